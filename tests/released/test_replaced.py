"""The history of exports and phones, which says what each action replaced, to changes and back."""

import datetime
import json

import pytest

from scorekeeper.released.difference import put_back
from scorekeeper.released.history import Entry, changes_of
from scorekeeper.released.replaced import replaced_by
from scorekeeper.journal.people import People
from scorekeeper.games.house_rules import MAX_DEALS
from scorekeeper.text.errors import Refused
from scorekeeper.session import actions
from scorekeeper.session.fields import common_start
from tests.session.playing import ATAS, BAWAH, ZERO, Playing


def replaced(table, *step):
    done = table.do(*step)
    return replaced_by(table.story.changes, People())[done.id]


def entries(table):
    """Its history as an export holds it."""
    old = json.loads(json.dumps(replaced_by(table.story.changes, People())))
    return [
        Entry(each.kind, each.detail, id=each.id, undone=each.undone, replaced=old[each.id])
        for each in table.history
    ]


@pytest.mark.parametrize(
    ("old", "new", "alike"),
    [("", "ab", 0), ("xb", "ab", 0), ("abc", "axc", 1), ("abc", "ab", 2), ("ab", "ab", 2)],
)
def test_the_common_start_ends_at_the_first_difference(old, new, alike):
    assert common_start(old, new) == alike


def test_an_action_that_changes_nothing_replaces_nothing():
    assert replaced(Playing(ATAS), actions.seat, list("ABCD")) == {}


def test_only_the_corrected_deal_is_kept():
    table = Playing(ATAS, BAWAH, ZERO, ATAS, BAWAH)
    old = table.session.deals[1]
    cut = replaced(table, actions.fix, 2, ZERO)["deals"]
    assert (cut["from"], cut["to"], cut["were"]) == (1, 2, [old])


def test_the_whole_roster_is_kept_only_if_names_changed():
    table = Playing()
    joined = replaced(table, actions.seat, list("EBCD"))
    assert (joined["roster"], "names" in joined) == (4, False)
    assert replaced(table, actions.exchange, "B", "X")["names"] == list("ABCDE")


@pytest.mark.parametrize(
    "step",
    [
        (actions.deal, ATAS),
        (actions.drop, 1),
        (actions.drop, 3),
        (actions.fix, 2, ZERO),
        (actions.bid, "4 5 2 3"),
        (actions.seat, list("FBCD")),
        (actions.adjust, "B", 3, "bonus"),
        (actions.edit, datetime.date(2027, 1, 2), "Final"),
        (actions.end,),
        (actions.count, False),
        (actions.exchange, "A", "X"),
        (actions.exchange, "A", "E"),
    ],
)
def test_a_difference_that_went_through_json_restores_the_session(step):
    table = Playing(ATAS, ATAS, ATAS)
    for player in "CAD":
        table.do(actions.adjust, player, -5, "late")
    table.do(actions.seat, list("EBCD"))
    before = table.session.copy()
    stored = json.dumps(replaced(table, *step))
    assert table.session != before
    put_back(table.session, json.loads(stored))
    assert table.session == before


def test_such_a_history_gives_the_changes_that_it_was_made_from():
    table = Playing(ATAS, BAWAH, ZERO)
    table.undo()
    for step in [(actions.drop, 1), (actions.insert, 1, ZERO), (actions.adjust, "A", -5, "late")]:
        table.do(*step)
    table.undo()
    table.story.redo()
    table.do(actions.deal, ATAS)
    changes = changes_of(table.session, entries(table), People())
    assert [(each.writes, each.reverses) for each in changes] == [
        (each.writes, each.reverses) for each in table.story.changes
    ]


def test_a_swap_of_the_first_release_which_kept_no_record_is_worked_out():
    table = Playing(ATAS)
    table.do(actions.exchange, "A", "X")
    *earlier, swap = entries(table)
    swap.detail, swap.replaced = {"players": "A, X"}, {}
    changes = changes_of(table.session, [*earlier, swap], People())
    assert (changes[0].writes["slot/0"], changes[-1].writes) == ("A", {"slot/0": "X"})


@pytest.mark.parametrize("old", [{"seats": [0, 1, 2, 9]}, {"roster": 4}, {"names": list("ABC")}])
def test_a_history_that_would_spoil_the_seats_is_refused(old):
    table = Playing()
    table.do(actions.deal, ATAS, seats=list("EBCD"))
    table.do(actions.end)
    history = entries(table)
    history[-1].replaced = old
    with pytest.raises(Refused):
        changes_of(table.session, history, People())


def test_a_history_that_would_bring_back_wrong_points_is_refused():
    table = Playing(ATAS, BAWAH, ZERO)
    table.do(actions.drop, 2)
    history = entries(table)
    history[-1].replaced["deals"]["were"][0][3] = [9, 9, 9, 9]
    with pytest.raises(Refused):
        changes_of(table.session, history, People())


def test_a_history_that_would_overfill_the_session_is_refused():
    table = Playing(ATAS, BAWAH)
    table.do(actions.drop, 2)
    table.session.deals *= MAX_DEALS
    with pytest.raises(Refused):
        changes_of(table.session, entries(table), People())
