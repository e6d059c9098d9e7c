"""Storing what a club decides, with the time that tells two copies which decision is the later."""

import datetime

from scorekeeper.club import clock
from scorekeeper.competition.seasons import Season
from scorekeeper.store import settings
from scorekeeper.store.clubfile import Db
from scorekeeper.store.settings import (
    CHAMPIONSHIP,
    CLUB,
    FORMER_NAME,
    HOUSE_RULES,
    LONG_AGO,
    MARK,
    PAYMENT,
    SEASON,
    TAKEN_BACK,
    Setting,
)

__all__ = [
    "CHAMPIONSHIP",
    "CLUB",
    "FORMER_NAME",
    "HOUSE_RULES",
    "LONG_AGO",
    "MARK",
    "PAYMENT",
    "SEASON",
    "TAKEN_BACK",
    "Setting",
    "decide",
    "in_order",
    "season_value",
    "stamp",
]


def season_value(season: Season) -> dict[str, str]:
    """A season as its setting holds it."""
    return {"name": season.name, "from": str(season.first), "to": str(season.last)}


def stamp(moment: datetime.datetime) -> str:
    """A moment as `Setting.changed` holds it."""
    return moment.astimezone(datetime.UTC).isoformat(timespec="microseconds")


def decide(db: Db, kind: str, key: str, value: object, at: str | None = None) -> None:
    """A value of None removes it. It is later than what it replaces, even if another clock ran fast."""
    at = at or stamp(clock.moment())
    if (old := settings.get(db, kind, key)) and old.changed >= at:
        at = stamp(
            datetime.datetime.fromisoformat(old.changed) + datetime.timedelta(microseconds=1)
        )
    settings.put(db, Setting(kind, key, value, at))


def in_order(db: Db, kind: str) -> list[Setting]:
    """Those of one kind that have not been removed, as they were decided."""
    return sorted(
        (each for each in settings.shared(db, kind) if each.value), key=lambda each: each.changed
    )
