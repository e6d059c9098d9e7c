from collections import Counter
from copy import deepcopy

import pytest

from scorekeeper.competition.seating.chance import Chance
from scorekeeper.competition.seating.hall import Past
from scorekeeper.competition.seating.positions import balance


@pytest.mark.parametrize(
    ("players", "size", "rounds"), [(12, 4, 4), (40, 4, 8), (15, 3, 6), (30, 5, 5)]
)
def test_everyone_has_each_seat_equally_often_at_the_same_tables(players, size, rounds):
    for seed in range(5):
        chance = Chance(seed)
        orders = [chance.shuffled(range(players)) for _round in range(rounds)]
        plan = [[sorted(each[at : at + size]) for at in range(0, players, size)] for each in orders]
        even = balance(plan, Past.nothing(players))
        assert [[sorted(table) for table in tables] for tables in even] == plan
        turns = Counter(pair for tables in even for table in tables for pair in enumerate(table))
        assert set(turns.values()) == {rounds // size}


def test_past_seats_count_and_are_left_as_they_were():
    past = Past.nothing(3)
    for player, seats in enumerate([(0, 1), (1, 2), (0, 2)]):
        past.seats[player].update(seats)
    before = deepcopy(past)
    assert balance([[[0, 1, 2]]], past) == [[[1, 2, 0]]]
    assert past == before


def test_tables_of_different_sizes_keep_their_players():
    plan = [[[0, 1, 2, 3], [4, 5, 6]], [[0, 4, 5, 6], [1, 2, 3]]] * 3
    even = balance(plan, Past.nothing(7))
    assert [[sorted(table) for table in tables] for tables in even] == plan


def test_a_round_without_tables_stays_empty():
    assert balance([[]], Past.nothing(2)) == [[]]
