import pytest
from openskill.models import BradleyTerryFull


@pytest.fixture
def season(cli):
    cli.evening("troggu A B C --date 2026-01-09", "A talon 70", "A talon 70")  # 40 -20 -20
    cli.evening("troggu A B D --date 2026-01-16", "D solo 70")  # -20 -20 40
    cli.evening("troggu A B C --date 2026-01-23", "B solo 90", end=False)  # -40 80 -40
    return cli


def table(cli, options, *keys):
    rows = cli.json(f"standings {options}")["standings"]["troggu"]
    return [(row["rank"], row["player"], *(row[key] for key in keys)) for row in rows]


def test_by_points_with_shared_ranks_and_movement(season):
    assert table(season, "", "points", "movement") == [
        (1, "B", 40, 3),
        (1, "D", 40, 0),
        (3, "A", -20, -1),
        (4, "C", -60, -1),
    ]


def test_by_average_with_enough_deals(season):
    assert table(season, "--by average", "average") == [
        (1, "D", 40),
        (2, "B", 10),
        (3, "A", -5),
        (4, "C", -20),
    ]
    assert table(season, "--by average --min-deals 4") == [(1, "B"), (2, "A")]
    assert "smaller --min-deals" in season.ok("standings --min-deals 5")


def test_only_a_finished_session_is_a_win(season):
    assert table(season, "--by wins", "wins") == [
        (1, "A", 1),
        (1, "D", 1),
        (3, "B", 0),
        (3, "C", 0),
    ]


def test_rating_follows_dates_and_corrections(season):
    season.ok("edit --session 1 --date 2026-01-20")
    model = BradleyTerryFull()
    (a,), (b,), _d = model.rate([[model.rating()] for _name in "ABD"], ranks=[2, 2, 1])
    (a,), _b, _c = model.rate([[a], [b], [model.rating()]], ranks=[1, 2, 2])
    ratings = {
        name: rest for _rank, name, *rest in table(season, "--by rating", "rating", "uncertainty")
    }
    assert ratings["A"] == [round(a.mu, 2), round(a.sigma, 2)]
    season.ok("fix 1 A solo 70 --session 2")
    assert table(season, "--by rating")[0] == (1, "A")


def test_an_empty_season_names_the_others(season):
    assert "have deals: 2026" in season.refused("report --season 2020")
    assert "have deals: 2026" in season.ok("standings --season 2020")
