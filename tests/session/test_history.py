import datetime

import pytest

from scorekeeper.journal.people import People
from scorekeeper.session import actions, history
from scorekeeper.text.errors import Refused
from tests.session.playing import ATAS, BAWAH, ZERO, Playing, played

EVENING = [
    (actions.deal, ATAS),
    (actions.bid, "2 4 3 1"),
    (actions.deal, "2 3 5 3"),
    (actions.bid, "4 5 2 3"),
    (actions.seat, list("EBCD")),
    (actions.deal, ZERO),
    (actions.adjust, "A", -5, "late"),
    (actions.fix, 2, ZERO, "F", list("FBCD")),
    (actions.drop, 1),
    (actions.edit, datetime.date(2026, 4, 1), "Final"),
    (actions.end,),
    (actions.reopen,),
]


def test_undo_walks_back_through_every_state_of_an_evening():
    table, states = Playing(), []
    for step in EVENING:
        states.append(table.session.copy())
        table.do(*step)
    for state in reversed(states):
        table.undo()
        assert table.session == state
    with pytest.raises(Refused):
        table.undo()


def test_an_undo_is_added_to_the_history_and_announced():
    table = Playing(ATAS, BAWAH)
    entry = table.undo()
    assert [each.kind for each in table.history] == ["start", "deal", "deal", "undo"]
    assert [each.undone for each in table.history] == [False, False, True, False]
    assert entry == table.history[-1] and entry.detail["action"] == "deal"
    assert [*map(str, table.session.notices)] == [str(entry.in_words())]


def test_undo_stops_at_an_import():
    table = Playing(ATAS)
    table.do(actions.extend, played(BAWAH), list("ABCD"), "sheet.csv")
    with pytest.raises(Refused):
        table.undo()
    assert len(table.session.deals) == 2


def test_an_empty_history_has_nothing_to_undo():
    assert history.next_to_undo([]) is None


def test_undo_passes_over_what_the_organiser_did():
    table = Playing(ATAS, BAWAH)
    table.do(actions.count, True)
    table.do(actions.count, False)
    assert [each.detail.get("number") for each in history.in_force(table.history)] == [2, 1, None]
    table.undo()
    assert (len(table.session.deals), table.session.counted) == (1, False)


@pytest.mark.parametrize(
    ("swaps", "seated"),
    [
        ([("A", "X", False)], "XBCD"),
        ([("A", "D", True)], "DBCA"),
        ([("A", "X", False), ("X", "B", True), ("C", "Y", False)], "BXYD"),
    ],
)
def test_exchanges_outlast_the_undoing_of_earlier_deals(swaps, seated):
    table = Playing(ATAS, BAWAH)
    for swap in swaps:
        table.do(actions.exchange, *swap)
    table.undo()
    assert table.session.totals == dict(zip(seated, (4, -4, -4, -3), strict=True))
    table.undo()
    assert (table.session.players, table.session.deals) == (list(seated), [])


def test_an_exchange_before_the_undone_deal_is_not_touched():
    table = Playing()
    swap = table.do(actions.exchange, "A", "D", both_here=True)
    table.do(actions.deal, ATAS)
    table.undo()
    assert (swap.undone, table.session.players) == (False, list("DBCA"))


def test_undoing_the_tables_own_change_of_name_keeps_the_organisers_exchange():
    table = Playing(ATAS)
    table.do(actions.seat, list("XBCD"))
    table.do(actions.deal, BAWAH)
    table.do(actions.exchange, "A", "X")
    table.undo()
    assert (table.session.totals["X"], table.session.totals["A"]) == (4, 0)
    table.undo()
    assert table.session.totals == {"X": 4, "B": -4, "C": -4, "D": -3}
    assert table.session.players == list("XBCD")


def test_a_dropped_deal_comes_back_to_whoever_really_sat_there():
    table = Playing(ATAS)
    table.do(actions.seat, list("XBCD"))
    table.do(actions.drop, 1)
    table.do(actions.exchange, "A", "X")
    table.undo()
    assert (table.seatings, table.dealers) == (["XBCD"], ["X"])


def test_undo_after_a_rename_seats_the_new_names():
    table = Playing(ATAS, BAWAH)
    table.do(actions.exchange, "A", "D", both_here=True)
    table.do(actions.exchange, "C", "X")
    names = {"A": "P", "D": "Q"}
    table.session.roster = [names.get(name, name) for name in table.session.roster]
    table.story.people = People(
        {old.lower(): {"uid": old, "name": new} for old, new in names.items()}
    )
    table.undo()
    assert table.session.totals == {"Q": 4, "B": -4, "X": -4, "P": -3}
