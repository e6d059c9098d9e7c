import datetime
import json

import pytest

from scorekeeper.session import actions, difference
from tests.session.playing import ATAS, BAWAH, ZERO, Playing


@pytest.mark.parametrize(
    ("old", "new", "alike"),
    [("", "ab", 0), ("xb", "ab", 0), ("abc", "axc", 1), ("abc", "ab", 2), ("ab", "ab", 2)],
)
def test_the_common_start_ends_at_the_first_difference(old, new, alike):
    assert difference.common_start(old, new) == alike


def test_an_action_that_changes_nothing_replaces_nothing():
    assert Playing(ATAS).do(actions.seat, list("ABCD")).replaced == {}


def test_only_the_corrected_deal_is_kept():
    table = Playing(ATAS, BAWAH, ZERO, ATAS, BAWAH)
    old = table.session.deals[1]
    cut = table.do(actions.fix, 2, ZERO).replaced["deals"]
    assert (cut["from"], cut["to"], cut["were"]) == (1, 2, [old])


def test_the_whole_roster_is_kept_only_if_names_changed():
    table = Playing()
    joined = table.do(actions.seat, list("EBCD")).replaced
    assert (joined["roster"], "names" in joined) == (4, False)
    assert table.do(actions.exchange, "B", "X").replaced["names"] == list("ABCDE")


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
    stored = json.dumps(table.do(*step).replaced)
    assert table.session != before
    difference.put_back(table.session, json.loads(stored))
    assert table.session == before
