import pytest

from scorekeeper.text.errors import Refused
from tests.competition.tournament.events import settings


def test_checked_settings_are_tidy_and_have_every_house_rule():
    found = settings(name=" Big  Cup", game="TRUF", date="20260306", rules={"deals": "8"}).checked()
    assert (found.name, found.game, found.date) == ("Big Cup", "truf", "2026-03-06")
    assert (found.rules["deals"], found.rules["zero_bonus"]) == (8, 5)


@pytest.mark.parametrize(
    ("setting", "low", "high"),
    [
        ("rounds", 1, 30),
        ("finals", 0, 100),
        ("minutes", 1, 1440),
        ("bye_points", -10_000, 10_000),
        ("table_size", 3, 5),
    ],
)
def test_a_setting_is_taken_up_to_its_bounds_and_no_further(setting, low, high):
    for value in (low, high):
        assert getattr(settings(**{setting: value}).checked(), setting) == value
    for value in (low - 1, high + 1):
        with pytest.raises(Refused):
            settings(**{setting: value}).checked()
