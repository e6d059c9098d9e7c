"""Reads an export's settings. Each kind of value is checked as if a user had given it."""

from dataclasses import asdict

from scorekeeper.club.decisions import (
    FORMER_NAME,
    HOUSE_RULES,
    LONG_AGO,
    SEASON,
    TAKEN_BACK,
    Setting,
    season_value,
    stamp,
)
from scorekeeper.competition import seasons
from scorekeeper.exchange.archive.schema import (
    ClubData,
    FormerNameData,
    SeasonData,
    SettingData,
    TakenBackData,
)
from scorekeeper.games import find_game
from scorekeeper.text.names import check_distinct, name_key


def _season(given: SeasonData, changed: str) -> Setting:
    season = seasons.checked(given.name, given.first, given.to)
    return Setting(SEASON, name_key(season.name), season_value(season), changed)


def _setting(given: SettingData) -> Setting:
    changed = stamp(given.changed)
    if given.kind == HOUSE_RULES:
        game = find_game(given.key)
        return Setting(HOUSE_RULES, game.name, asdict(game.house_rules(dict(given.value))), changed)
    if given.kind == TAKEN_BACK:
        gone = TakenBackData(uid=given.key, changes=given.value)
        return Setting(TAKEN_BACK, gone.uid, gone.changes, changed)
    if given.value is None:
        return Setting(given.kind, name_key(given.key), None, changed)
    if given.kind == SEASON:
        return _season(SeasonData.model_validate(given.value), changed)
    former = FormerNameData.model_validate(given.value)
    return Setting(FORMER_NAME, name_key(former.name), former.model_dump(), changed)


def read_settings(club: ClubData) -> list[Setting]:
    """Version 1 has only its list of seasons, and does not say when they were named."""
    check_distinct(each.name for each in club.seasons)
    found = [*(_season(each, LONG_AGO) for each in club.seasons), *map(_setting, club.settings)]
    return list({(each.kind, each.key): each for each in found}.values())
