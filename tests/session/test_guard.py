import pytest

from scorekeeper.session import actions
from scorekeeper.session.guard import Guard
from tests.session.playing import ATAS, BAWAH, Playing, played


@pytest.mark.parametrize(
    ("believed", "holds"),
    [
        ({}, True),
        ({"version": 7}, True),
        ({"version": 6}, False),
        ({"version": 0}, False),
        ({"number": 2}, True),
        ({"number": 1}, False),
        ({"number": 3}, False),
        ({"players": list("abcd")}, True),
        ({"players": list("BACD")}, False),
        ({"bids": ["1 1 1 1", "4 5 2 3"]}, True),
        ({"bids": ["1 1 1 1"]}, False),
        ({"bids": []}, False),
        ({"version": 7, "number": 2, "players": list("ABCE")}, False),
    ],
)
def test_everything_that_a_screen_believed_must_still_hold(believed, holds):
    table = Playing(ATAS)
    table.do(actions.bid, "4 5 2 3")
    table.session.version = 7
    assert Guard(**believed).holds(table.session) is holds


def test_any_bids_may_be_sent_while_none_are_stored():
    assert Guard(bids=["4 5 2 3"]).holds(played())


def test_a_request_is_stamped_with_its_session():
    assert [Guard(request="r").stamp(session) for session in (3, None)] == ["3:r", "start:r"]
    assert Guard().stamp(3) is None


def test_a_late_scorer_is_shown_the_deal_that_is_stored():
    table = Playing(ATAS, BAWAH)
    fields = Guard(number=2).refusal(table.session, table.history).fields
    assert (fields["number"], fields["line"]) == (2, BAWAH)
    assert fields["points"] == "A +2, B -1, C -4, D -4"


@pytest.mark.parametrize("number", [None, 3])
def test_any_other_stale_screen_is_shown_the_latest_change(number):
    table = Playing(ATAS, BAWAH)
    assert BAWAH in str(Guard(number=number).refusal(table.session, table.history))
