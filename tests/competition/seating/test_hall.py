import pytest

from scorekeeper.competition.seating.hall import lay_out, lower_bound, meetings, repeats


@pytest.mark.parametrize(
    ("players", "preferred", "allowed", "byes", "sizes"),
    [
        (8, 4, (3, 4, 5), False, (4, 4)),
        (9, 4, (3, 4, 5), False, (4, 5)),
        (10, 4, (3, 4, 5), False, (4, 3, 3)),
        (11, 4, (3, 4, 5), False, (4, 4, 3)),
        (9, 4, (3, 4), False, (3, 3, 3)),
        (5, 4, (3, 4), False, (4,)),
        (7, 4, (4, 5), False, (5,)),
        (9, 6, range(3, 9), False, (5, 4)),
        (2, 4, (3, 4, 5), False, ()),
        (11, 4, (3, 4, 5), True, (4, 4)),
        (3, 4, (3, 4, 5), True, (3,)),
    ],
)
def test_tables_are_as_near_the_preferred_size_as_allowed(players, preferred, allowed, byes, sizes):
    hall = lay_out(players, preferred, allowed, byes)
    assert (hall.sizes, hall.preferred, hall.byes) == (sizes, preferred, players - sum(sizes))


def test_every_meeting_after_a_pairs_first_is_a_repeat():
    plan = [[[0, 1, 2]], [[1, 0, 3]], [[4, 1, 0]]]
    assert (meetings(plan)[0, 1], meetings(plan)[1, 3], repeats(plan)) == (3, 1, 2)


@pytest.mark.parametrize(
    ("players", "byes", "rounds", "floor"),
    [
        (16, False, 5, 0),
        (16, False, 6, 24),
        (4, False, 2, 6),
        (8, False, 1, 0),
        (8, False, 2, 4),
        (8, False, 3, 8),
        (12, False, 3, 6),
        (7, False, 2, 3),
        (11, True, 2, 0),
        (2, False, 2, 0),
    ],
)
def test_counting_shows_the_repeats_that_cannot_be_avoided(players, byes, rounds, floor):
    assert lower_bound(lay_out(players, 4, (3, 4, 5), byes), rounds) == floor


def test_there_are_no_byes_unless_they_are_asked_for_or_needed():
    assert lay_out(9, 4, (3, 4, 5)).byes == 0


def test_many_small_tables_do_not_beat_those_of_the_preferred_size():
    assert lay_out(12, 6, range(3, 9)).sizes == (6, 6)


def test_one_table_repeats_every_pair():
    assert lower_bound(lay_out(3, 4, (3, 4, 5)), 3) == 6
