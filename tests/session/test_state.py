from scorekeeper.session import actions
from tests.session.playing import ATAS, BAWAH, Playing, played


def test_a_copy_is_untouched_by_later_actions():
    table = Playing(ATAS, deals=1)
    copy = table.session.copy()
    table.session.seats.reverse()
    table.do(actions.seat, list("EBCD"))
    table.do(actions.deal, BAWAH)
    table.do(actions.adjust, "A", 1, "bonus")
    assert copy == played(ATAS, deals=1) and copy.notices == []


def test_whoever_has_no_result_by_the_end_has_no_place():
    table = Playing(ATAS, ATAS)
    table.do(actions.seat, list("AEFD"))
    table.do(actions.adjust, "E", -3, "late")
    table.do(actions.adjust, "E", -4, "late")
    sums = table.session.sums()
    assert [each.points for each in sums] == [8, -8, -8, -6, -7, 0]
    assert [each.deals for each in sums] == [2, 2, 2, 2, 0, 0]
    assert [each.place for each in sums] == [1, 5, 5, 3, 4, 2]
    table.do(actions.end)
    assert [each.place for each in table.session.sums()] == [1, 4, 4, 2, 3, None]


def test_equal_totals_share_the_lead():
    assert played("5/5 5/5 4/3", players="ABC").leaders == ["A", "B"]
    assert played().leaders == []


def test_the_first_seat_shuffles_if_the_first_shuffler_has_left():
    table = Playing(dealer="C")
    table.do(actions.seat, list("DBA"))
    assert table.session.shuffler.player == "D"


def test_truf_is_shuffled_by_the_lowest_and_troggu_in_turn():
    assert played(ATAS, BAWAH).shuffler.player == "C"
    assert played("A talon 70", game="troggu", dealer="D").shuffler.player == "A"


def test_the_plan_is_shown_until_it_is_passed():
    shown = [played(*[ATAS] * n, deals=2).progress for n in range(3)]
    assert shown == ["Deal 1 of 2", "Deal 2 of 2", "Deal 3"]


def test_a_stored_line_takes_todays_names():
    session = played("B talon 70", game="troggu")
    session.roster[1] = "Beat"
    result = session.result(session.deals[0])
    assert session.line(session.deals[0]) == result.line == "Beat talon 70"
    assert result.points == (-10, 30, -10, -10)


def test_a_deal_of_bare_points_has_a_result_but_no_line():
    session = played(ATAS)
    deal = session.deals[0]._replace(facts=None)
    result = session.result(deal)
    assert (session.line(deal), session.facts(deal)) == (None, None)
    assert (result.points, len(result.reasons)) == ((4, -4, -4, -3), 4)


def test_the_json_tells_the_state_of_the_table():
    table = Playing(ATAS, zero_bonus=7)
    assert table.session.as_json()["bids"] is None
    table.do(actions.adjust, "D", 1, "bonus")
    table.do(actions.bid, "5h 4 3 1 up")
    shown = table.session.as_json()
    (deal,), (adjustment,), bids = shown["deals"], shown["adjustments"], shown["bids"]
    assert (shown["game"], shown["date"], shown["open"]) == ("truf", "2026-03-06", True)
    assert (shown["players"], shown["rules"]["zero_bonus"]) == (list("ABCD"), 7)
    assert (shown["totals"], shown["leaders"]) == ({"A": 4, "B": -4, "C": -4, "D": -2}, ["A"])
    assert (shown["next_shuffler"], shown["shuffler_tie"]) == ("B", ["B", "C"])
    assert (deal["number"], deal["dealer"], deal["line"]) == (1, "A", ATAS)
    assert deal["points"] == {"A": 4, "B": -4, "C": -4, "D": -3}
    assert [adjustment[key] for key in ("player", "points", "reason")] == ["D", 1, "bonus"]
    assert (bids["line"], bids["trump"], bids["mode"]) == ("5h 4 3 1 up", "hearts", "atas")
    assert bids["targets"] == {"A": 6, "B": 5, "C": 4, "D": 2}
