from scorekeeper.competition.seating.fairness import make_fair, take_turns
from scorekeeper.competition.seating.hall import Hall, Past


def hall(players, *sizes):
    return Hall(players=players, preferred=4, sizes=sizes)


def test_byes_and_odd_tables_go_to_those_who_have_had_the_fewest():
    byes, odd = [2, 2, 1, 1, 1, 1, 1, 1], [2, 1, 0, 2, 1, 2, 1, 1]
    assert take_turns(hall(8, 4, 3), range(8), byes, odd) == ([0, 3, 5, 7], [1, 4, 6])
    assert (byes, odd) == ([2, 2, 2, 1, 1, 1, 1, 1], [2, 2, 0, 2, 2, 2, 2, 1])


def test_nobody_has_a_second_bye_before_everyone_has_had_one():
    past = Past.nothing(5)
    past.byes[4] = 1
    plan = make_fair(hall(5, 4), [[[0, 1, 2, 3]]] * 4, past)
    assert sorted(min(set(range(5)) - set(table)) for (table,) in plan) == [0, 1, 2, 3]
    assert past.byes == [0, 0, 0, 0, 1]


def test_the_odd_table_goes_round():
    plan = make_fair(hall(7, 4, 3), [[[0, 1, 2, 3], [4, 5, 6]]] * 7, Past.nothing(7))
    assert all(sorted(usual + odd) == list(range(7)) for usual, odd in plan)
    assert sorted(player for _usual, odd in plan for player in odd) == sorted([*range(7)] * 3)


def test_a_plan_for_one_more_player_keeps_its_tables():
    rough = [[0, 3, 6, 9], [1, 4, 7, 11], [2, 5, 8, 10]]
    (tables,) = make_fair(hall(11, 4, 4, 3), [rough], Past.nothing(11))
    assert tables == [[0, 3, 6, 9], [2, 5, 8, 10], [1, 4, 7]]


def test_newcomers_fill_the_gaps_and_the_new_tables():
    (tables,) = make_fair(hall(12, 4, 4, 4), [[[0, 2, 4], [1, 3, 5, 6]]], Past.nothing(12))
    assert (tables[0], tables[1][:3]) == ([1, 3, 5, 6], [0, 2, 4])
    assert sorted(player for table in tables for player in table) == list(range(12))


def test_a_table_that_is_too_large_gives_up_a_player():
    (tables,) = make_fair(hall(8, 4, 4), [[[0, 1, 2, 3, 4], [5, 6, 7]]], Past.nothing(8))
    assert tables == [[0, 1, 2, 3], [5, 6, 7, 4]]
