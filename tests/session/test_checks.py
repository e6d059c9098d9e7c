from dataclasses import replace

import pytest

from scorekeeper.session import actions, checks
from scorekeeper.text.errors import Refused
from tests.session.playing import ATAS, Playing, played


@pytest.mark.parametrize("change", [{}, {"dealer": None}, {"facts": None, "points": (1, 2, 3, 4)}])
def test_a_sound_deal_passes(change):
    session = played(ATAS)
    checks.check_deal(session, session.deals[0]._replace(**change))


@pytest.mark.parametrize(
    "change",
    [
        {"points": (4, -4, -4, -2)},
        {"seats": (0, 1, 2, 2)},
        {"seats": (0, 1, 2, 4)},
        {"seats": (0, 1, 2, -1)},
        {"dealer": 4},
        {"facts": "4/4 5/3 2/0 3/5"},
        {"facts": None, "points": (1, 2, 3)},
        {"facts": None, "points": (1, 2, 3, 4, 5)},
        {"facts": None, "seats": (0, 1), "points": (1, 2)},
    ],
)
def test_a_deal_whose_parts_do_not_fit_is_refused(change):
    session = played(ATAS)
    with pytest.raises(Refused):
        checks.check_deal(session, session.deals[0]._replace(**change))


@pytest.mark.parametrize("check", [checks.check_frame, checks.check_seats])
@pytest.mark.parametrize(
    "change",
    [
        {"seats": [], "bids": None},
        {"seats": [0, 1, 2, 2]},
        {"seats": [0, 1, 2, 5]},
        {"first_dealer": 5},
        {"bids": "4 5 2"},
        {"roster": list("ABCD")},
    ],
)
def test_a_session_whose_parts_do_not_fit_is_refused(check, change):
    table = Playing()
    table.do(actions.seat, list("EBCD"))
    table.do(actions.adjust, "E", -5, "late")
    table.do(actions.seat, list("ABCD"))
    table.do(actions.bid, "4 5 2 3")
    check(table.session)
    with pytest.raises(Refused):
        check(replace(table.session, **change))


def test_one_person_cannot_have_two_slots():
    with pytest.raises(Refused):
        checks.check_seats(replace(played(), roster=list("ABCDa")))


@pytest.mark.parametrize("change", [{"seats": (0, 1, 2, 4)}, {"dealer": 4}])
def test_every_deal_was_played_and_shuffled_by_the_sessions_people(change):
    session = played(ATAS, ATAS)
    session.deals[1] = session.deals[1]._replace(**change)
    with pytest.raises(Refused):
        checks.check_seats(session)


def test_a_troggu_deal_is_checked_for_its_own_table_size():
    session = played("B solo 71", players="ABC", game="troggu")
    checks.check_deal(session, session.deals[0])
    with pytest.raises(Refused):
        checks.check_deal(session, session.deals[0]._replace(points=(40, -20, -20)))
