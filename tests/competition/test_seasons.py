from datetime import date

import pytest

from scorekeeper.competition import seasons
from scorekeeper.text.errors import NotFound, Refused

WINTER = seasons.Season(name="Winter", first=date(2025, 11, 1), last=date(2026, 2, 28))
CUP = seasons.Season(name="Cup", first=date(2026, 2, 1), last=date(2026, 2, 7))
OWN_YEAR = seasons.Season(name="2026", first=date(2026, 3, 1), last=date(2027, 2, 28))


@pytest.mark.parametrize(
    ("day", "name"),
    [
        (date(2025, 10, 31), "2025"),
        (date(2025, 11, 1), "Winter"),
        (date(2026, 2, 3), "Cup"),
        (date(2026, 2, 28), "Winter"),
        (date(2026, 3, 1), "2026"),
    ],
)
def test_a_day_belongs_to_the_latest_season_that_holds_it_or_to_its_year(day, name):
    assert seasons.around(day, [WINTER, CUP]).name == name


def test_a_year_is_a_season_without_being_named():
    shown = seasons.called(" 2024 ", []).as_json()
    assert (shown["from"], shown["to"]) == (date(2024, 1, 1), date(2024, 12, 31))
    assert shown["name"] == "2024"


@pytest.mark.parametrize(
    ("name", "season"), [("winter", WINTER), ("ALL", seasons.ALL), ("2026", OWN_YEAR)]
)
def test_a_season_is_found_by_its_name_before_any_year(name, season):
    assert seasons.called(name, [WINTER, OWN_YEAR]) == season


@pytest.mark.parametrize("name", ["Summer", "0000", "202", "20260"])
def test_an_unknown_season_is_refused_with_those_that_there_are(name):
    with pytest.raises(NotFound, match="Winter, all"):
        seasons.called(name, [WINTER])


def test_days_are_covered_by_named_seasons_and_then_by_the_other_years():
    days = [date(2026, 6, 1), date(2025, 12, 1), date(2024, 1, 1)]
    found = seasons.covering(days, [WINTER, CUP, OWN_YEAR])
    assert [season.name for season in found] == ["Winter", "2026", "2024", "2025"]


def test_a_season_may_last_one_day():
    season = seasons.checked(" Cup ", CUP.first, CUP.first)
    assert (season.name, season.first, season.last) == ("Cup", CUP.first, CUP.first)


@pytest.mark.parametrize("given", [("All", CUP.first, CUP.last), ("Cup", CUP.last, CUP.first)])
def test_a_season_cannot_be_called_all_or_run_backwards(given):
    with pytest.raises(Refused):
        seasons.checked(*given)
