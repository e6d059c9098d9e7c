import datetime

import pytest

from scorekeeper.games import GAMES
from scorekeeper.games.house_rules import MAX_DEALS, MAX_POINTS
from scorekeeper.session import actions
from scorekeeper.text.errors import Ended, InvalidDeal, NotFound, Refused
from tests.session.playing import ATAS, BAWAH, DAY, ZERO, Playing, played


def test_a_new_session_keeps_what_it_was_given():
    session = actions.new_session(
        GAMES["truf"], [" A ", "B", "C"], DAY, rules={"shift": 2}, dealer="c", name=" Late  night"
    )
    assert (session.players, session.date, session.name) == (["A", "B", "C"], DAY, "Late night")
    assert (session.rules.shift, session.shuffler.player) == (2, "C")


def test_without_a_dealer_the_lot_can_fall_on_anyone():
    sessions = [actions.new_session(GAMES["truf"], list("ABC"), DAY) for _try in range(80)]
    assert {session.shuffler.player for session in sessions} == set("ABC")


@pytest.mark.parametrize("players", ["AB", "ABCDEF", "ABCa"])
def test_a_table_of_the_wrong_size_or_with_a_name_twice_is_refused(players):
    with pytest.raises(Refused):
        Playing(players=players)


def test_a_deal_is_scored_and_shuffled_by_whoever_was_due():
    table = Playing(ATAS, dealer="D")
    action = table.do(actions.deal, BAWAH)
    assert table.session.totals == {"A": 6, "B": -5, "C": -8, "D": -7}
    assert table.dealers == ["D", "B"]
    assert (action.kind, action.detail["number"], action.detail["line"]) == ("deal", 2, BAWAH)


def test_another_shuffler_can_be_named_in_the_line_or_beside_it():
    table = Playing()
    table.do(actions.seat, list("DCBA"))
    table.do(actions.deal, f"{ATAS} dealer C")
    table.do(actions.deal, ATAS, dealer="D")
    assert table.dealers == ["C", "D"]


def test_a_deal_from_before_the_seats_changed_goes_to_those_who_played_it():
    table = Playing()
    table.do(actions.deal, ATAS, seats=list("EBCD"))
    assert table.session.totals == {"A": 0, "B": -4, "C": -4, "D": -3, "E": 4}
    assert (table.session.players, table.dealers) == (list("ABCD"), [None])


def test_stored_bids_are_completed_by_the_tricks_and_then_forgotten():
    table = Playing()
    action = table.do(actions.bid, "5, 4, 3, 1 naik")
    assert (action.kind, action.detail["line"]) == ("bid", "5 4 3 1 up")
    table.do(actions.deal, "6 4 2 1")
    assert (table.session.deals[0].points, table.session.bids) == ((6, -2, -4, -2), None)


def test_only_the_last_planned_deal_brings_a_notice():
    assert [len(played(*[ATAS] * n, deals=2).notices) for n in (1, 2, 3)] == [0, 1, 1]


def test_a_full_session_takes_no_more_deals():
    table = Playing(ATAS)
    table.session.deals *= MAX_DEALS - 1
    table.do(actions.deal, ATAS)
    with pytest.raises(Refused):
        table.do(actions.deal, ATAS)
    assert len(table.session.deals) == MAX_DEALS


def test_an_impossible_deal_changes_nothing():
    table = Playing(ATAS)
    table.do(actions.bid, "4 5 2 3")
    before = table.session.copy()
    with pytest.raises(InvalidDeal):
        table.do(actions.deal, "4 3 0 5")
    assert table.session == before


def test_a_corrected_deal_keeps_its_seats_and_shuffler():
    table = Playing(ATAS, ATAS, ATAS)
    table.do(actions.seat, list("EBCD"))
    action = table.do(actions.fix, 2, ZERO)
    assert table.session.totals == {"A": 1, "B": -10, "C": -12, "D": -8, "E": 0}
    assert table.dealers == ["A", "B", "B"]
    assert action.kind == "fix"
    assert [action.detail[key] for key in ("number", "line", "was")] == [2, ZERO, ATAS]


def test_a_correction_can_name_another_shuffler_or_other_seats():
    table = Playing(ATAS, ATAS)
    table.do(actions.fix, 2, ATAS, dealer="D")
    table.do(actions.fix, 1, ATAS, seats=list("EBCD"))
    assert (table.seatings, table.dealers) == (["EBCD", "ABCD"], [None, "D"])


def test_later_deals_close_the_gap_of_a_dropped_one():
    table = Playing(ATAS, BAWAH, ZERO)
    action = table.do(actions.drop, 2)
    assert [table.session.line(deal) for deal in table.session.deals] == [ATAS, ZERO]
    assert (action.kind, action.detail["number"], action.detail["was"]) == ("drop", 2, BAWAH)


def test_a_dropped_deal_without_a_line_is_told_by_its_points():
    table = Playing(ATAS)
    table.session.deals[0] = table.session.deals[0]._replace(facts=None)
    assert table.do(actions.drop, 1).detail["was"] == "points 4 -4 -4 -3"


@pytest.mark.parametrize(("deals", "number"), [(0, 1), (2, 0), (2, -1), (2, 3)])
def test_a_deal_that_is_not_on_the_sheet_is_not_found(deals, number):
    with pytest.raises(NotFound):
        actions.numbered(played(*[ATAS] * deals), number)


def test_someone_who_comes_back_keeps_their_total_and_spelling():
    table = Playing(ATAS)
    table.do(actions.seat, list("EBCD"))
    action = table.do(actions.seat, list("EaCD"))
    table.do(actions.deal, BAWAH)
    assert table.session.totals == {"A": 3, "B": -4, "C": -8, "D": -7, "E": 2}
    assert (action.kind, action.detail["players"]) == ("seat", "E, A, C, D")


def test_stored_bids_are_dropped_only_if_the_seats_really_change():
    table = Playing()
    table.do(actions.bid, "4 5 2 3")
    table.do(actions.seat, list("ABCD"))
    assert (table.session.bids, table.session.notices) == ("4 5 2 3", [])
    table.do(actions.seat, list("BACD"))
    assert (table.session.bids, len(table.session.notices)) == (None, 1)


def test_an_adjustment_reaches_someone_who_has_left():
    table = Playing(ATAS)
    table.do(actions.seat, list("AECD"))
    action = table.do(actions.adjust, "b", -5, " revoke ")
    assert (table.session.totals["B"], action.kind) == (-9, "adjust")
    assert [action.detail[key] for key in ("player", "points", "reason")] == ["B", -5, "revoke"]


@pytest.mark.parametrize("sign", [1, -1])
def test_an_adjustment_and_its_reason_have_limits(sign):
    table = Playing()
    table.do(actions.adjust, "A", sign * MAX_POINTS, "x" * 200)
    for points, reason in [(sign * (MAX_POINTS + 1), "late"), (1, "x" * 201)]:
        with pytest.raises(Refused):
            table.do(actions.adjust, "A", points, reason)
    assert table.session.totals["A"] == sign * MAX_POINTS


@pytest.mark.parametrize(
    ("action", "given"),
    [(actions.deal, ATAS), (actions.bid, "4 5 2 3"), (actions.seat, list("BACD"))],
)
def test_play_goes_on_in_an_ended_session_only_once_it_is_reopened(action, given):
    table = Playing()
    assert table.do(actions.end).kind == "end" and table.session.open is False
    with pytest.raises(Ended):
        table.do(action, given)
    assert table.do(actions.reopen).kind == "reopen"
    assert table.do(action, given).kind == action.__name__


def test_an_ended_session_can_still_be_corrected():
    table = Playing(ATAS, ATAS)
    table.do(actions.end)
    table.do(actions.fix, 1, BAWAH)
    table.do(actions.drop, 2)
    table.do(actions.adjust, "A", 1, "fair play")
    assert table.session.totals == {"A": 3, "B": -1, "C": -4, "D": -4}


def test_ending_twice_or_reopening_an_open_session_is_refused():
    table = Playing()
    with pytest.raises(Refused):
        table.do(actions.reopen)
    table.do(actions.end)
    with pytest.raises(Refused):
        table.do(actions.end)


def test_editing_changes_only_what_is_given():
    table, later = Playing(), datetime.date(2026, 4, 1)
    assert table.do(actions.edit, name="Final").detail["title"] == "2026-03-06 Final"
    table.do(actions.edit, date=later)
    assert (table.session.date, table.session.name) == (later, "Final")
    assert table.do(actions.edit, name="").detail["title"] == "2026-04-01"
    assert table.session.name is None
    with pytest.raises(Refused):
        table.do(actions.edit)


@pytest.mark.parametrize(("counted", "kind"), [(True, "count"), (False, "uncount")])
def test_a_session_goes_into_the_season_or_out_of_it(counted, kind):
    table = Playing()
    assert (table.do(actions.count, counted).kind, table.session.counted) == (kind, counted)


def test_a_seats_scores_go_to_whoever_sat_in_it():
    table = Playing(ATAS)
    table.do(actions.exchange, "A", "X")
    assert table.session.totals == {"X": 4, "B": -4, "C": -4, "D": -3}


def test_two_at_one_table_exchange_their_seats_and_scores():
    table = Playing(ATAS)
    table.do(actions.exchange, "A", "D", both_here=True)
    assert table.session.players == list("DBCA")
    assert table.session.totals == {"A": -3, "B": -4, "C": -4, "D": 4}


def test_a_name_that_the_table_has_put_right_gets_the_earlier_scores_too():
    table = Playing(ATAS, ATAS)
    table.do(actions.adjust, "A", 10, "bonus")
    table.do(actions.adjust, "B", 1, "bonus")
    table.do(actions.seat, list("XBCD"))
    table.do(actions.deal, BAWAH)
    table.do(actions.exchange, "A", "X")
    assert table.session.totals == {"A": 0, "B": -8, "C": -12, "D": -10, "X": 20}
    assert (table.dealers, table.session.players) == (["X", "B", "C"], list("XBCD"))


def test_an_exchange_leaves_alone_a_deal_that_both_played():
    table = Playing(ATAS)
    table.do(actions.adjust, "A", 10, "bonus")
    table.do(actions.deal, BAWAH, seats=list("AXCD"))
    table.do(actions.exchange, "A", "X")
    assert (table.seatings, table.dealers) == (["XBCD", "AXCD"], ["X", None])
    assert (table.session.totals["A"], table.session.totals["X"]) == (12, 3)
    assert table.session.players == list("XBCD")


def test_a_longer_sheet_adds_to_the_same_people_under_their_old_spellings():
    table, more = Playing(ATAS), Playing(BAWAH, players="EbZD", dealer="Z")
    more.do(actions.adjust, "Z", -5, "late")
    action = table.do(actions.extend, more.session, list("ZBCD"), "sheet.csv")
    assert table.session.totals == {"A": -5, "B": -5, "C": -4, "D": -7, "E": 2}
    assert (table.seatings, table.dealers) == (["ABCD", "EBAD"], ["A", "A"])
    assert table.session.line(table.session.deals[1]) == BAWAH
    assert (action.kind, action.detail["file"]) == ("import", "sheet.csv")


def test_deals_added_under_other_house_rules_keep_only_their_points():
    table = Playing()
    table.do(actions.extend, played(ATAS, multiplier=10), list("ABCD"), "sheet.csv")
    (deal,) = table.session.deals
    assert (deal.facts, deal.points) == (None, (40, -40, -40, -30))


def test_a_sheet_cannot_overfill_a_session():
    table = Playing(ATAS)
    table.session.deals *= MAX_DEALS
    with pytest.raises(Refused):
        table.do(actions.extend, played(ATAS), list("ABCD"), "sheet.csv")


def test_a_longer_sheet_keeps_earlier_adjustments_and_needs_no_shufflers():
    table, more = Playing(), played(ATAS)
    table.do(actions.adjust, "A", 10, "bonus")
    more.deals[0] = more.deals[0]._replace(dealer=None)
    table.do(actions.extend, more, list("ABCD"), "sheet.csv")
    assert (table.session.totals["A"], table.dealers) == (14, [None])
