import pytest

from scorekeeper.competition.rating import Rating
from scorekeeper.competition.standings import By, Tallies, Tally, rank

WHOLE = {
    "D": Tally(points=10, deals=3, sessions=1, wins=1),
    "C": Tally(points=20, deals=20, sessions=4, wins=3),
    "B": Tally(points=20, deals=10, sessions=3, wins=0),
    "A": Tally(points=30, deals=40, sessions=5, wins=2),
    "E": Tally(),
}


def table(added=None, **options):
    return rank(Tallies(whole=WHOLE, latest_sessions=[2], added=added or {}), **options)


def column(rows, key):
    return [(row["player"], row[key]) for row in rows]


@pytest.mark.parametrize(
    ("options", "players", "ranks"),
    [
        ({}, "ABCD", [1, 2, 2, 4]),
        ({"by": By.AVERAGE}, "DBCA", [1, 2, 3, 4]),
        ({"by": By.WINS}, "CADB", [1, 2, 3, 4]),
        ({"by": By.AVERAGE, "min_deals": 10}, "BCA", [1, 2, 3]),
        ({"by": By.AVERAGE, "min_deals": 11}, "CA", [1, 2]),
    ],
)
def test_those_with_enough_deals_are_ranked_by_the_chosen_measure(options, players, ranks):
    rows = table(**options)
    assert column(rows, "rank") == list(zip(players, ranks, strict=True))
    assert {row["movement"] for row in rows} == {0}


def test_a_row_has_the_players_sums_and_no_rating_unless_asked():
    row = table()[-1]
    assert [row[key] for key in ("points", "deals", "sessions", "wins")] == [10, 3, 1, 1]
    assert row["average"] == 3.3333 and "rating" not in row


def test_someone_with_only_an_adjustment_is_ranked():
    whole = {"A": Tally(points=-5, sessions=1)}
    (row,) = rank(Tallies(whole=whole, latest_sessions=[1], added=whole))
    assert (row["rank"], row["points"]) == (1, -5)


def test_movement_is_the_places_gained_in_the_latest_session():
    rows = table({"A": Tally(points=25, deals=4, sessions=1), "D": WHOLE["D"]})
    assert column(rows, "movement") == [("A", 2), ("B", -1), ("C", -1), ("D", None)]


RATED = [
    Rating(session=1, player="A", rating=30.0, uncertainty=8.0),
    Rating(session=1, player="B", rating=20.0, uncertainty=8.0),
    Rating(session=2, player="A", rating=24.111, uncertainty=7.126),
    Rating(session=2, player="B", rating=24.112, uncertainty=7.0),
    Rating(session=2, player="C", rating=24.111 + 1e-9, uncertainty=8.0),
]


def test_ranking_by_rating_takes_the_latest_and_ignores_rounding_noise():
    rows = table(by=By.RATING, rated=RATED)
    assert column(rows, "rank") == [("B", 1), ("A", 2), ("C", 2)]
    assert column(rows, "movement") == [("B", 1), ("A", -1), ("C", None)]


def test_ratings_are_shown_rounded_for_those_who_have_one():
    first, *_others, last = table(rated=RATED)
    assert (first["rating"], first["uncertainty"]) == (24.11, 7.13)
    assert (last["rating"], last["uncertainty"]) == (None, None)


def test_equals_are_listed_by_name_whatever_the_letter_case():
    whole = {name: Tally(sessions=1) for name in ("Cla", "anna", "Beat")}
    rows = rank(Tallies(whole=whole, latest_sessions=[1], added={}))
    assert [row["player"] for row in rows] == ["anna", "Beat", "Cla"]
