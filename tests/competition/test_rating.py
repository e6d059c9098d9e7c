import itertools

import pytest

from scorekeeper.competition.rating import latest, replay
from scorekeeper.games.ranking import ranks

PLACES = {"C": 3, "A": 1, "D": 4, "B": 2}


def test_a_better_place_gives_a_higher_rating():
    now = latest(replay([(1, PLACES)]))
    assert now["A"].rating > now["B"].rating > now["C"].rating > now["D"].rating


def test_a_shared_place_gives_the_same_rating():
    now = latest(replay([(1, {"A": 1, "B": 1, "C": 3})]))
    assert now["A"].rating == pytest.approx(now["B"].rating)


def test_winning_again_raises_the_rating_and_makes_it_surer():
    first, second = [each for each in replay([(4, PLACES), (9, PLACES)]) if each.player == "A"]
    assert (first.session, second.session) == (4, 9)
    assert second.rating > first.rating and second.uncertainty < first.uncertainty


def test_whoever_stays_away_keeps_their_rating():
    now = latest(replay([(1, PLACES), (2, {"B": 1, "C": 2, "D": 3})]))
    assert now["A"] == latest(replay([(1, PLACES)]))["A"]
    assert now["B"].session == 2


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_among_equally_rated_players_a_better_place_never_gains_less(players):
    for results in itertools.combinations_with_replacement(range(players), players):
        places = ranks(dict(enumerate(results)))
        now = latest(replay([(1, places)]))
        for one, other in itertools.combinations(places, 2):
            gap = round(now[one].rating - now[other].rating, 9)
            assert gap > 0 if places[one] < places[other] else gap == 0, results
