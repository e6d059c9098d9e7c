"""Storing what a club decides."""

from dataclasses import replace

from scorekeeper.club.recording import record
from scorekeeper.competition.seasons import Season
from scorekeeper.journal.settings import DECIDED, Setting, change_of, setting_of
from scorekeeper.store import journal, settings
from scorekeeper.store.clubfile import Db


def season_value(season: Season) -> dict[str, str]:
    """A season as its setting holds it."""
    return {"name": season.name, "from": str(season.first), "to": str(season.last)}


def note(db: Db, kind: str, key: str, value: object, how: str = DECIDED) -> Setting:
    """Records a decision in the journal alone, and gives the setting that follows from it."""
    people = settings.people(db)
    change = replace(change_of(kind, key, value, people), kind=how)
    earlier = journal.load(db, change.subject)
    change.write(earlier[-1].writes if earlier else {}, change.writes)
    record(db, [change])
    return setting_of(change, people)


def decide(db: Db, kind: str, key: str, value: object) -> None:
    """Gives a setting this value. None removes it."""
    settings.put(db, note(db, kind, key, value))


def in_order(db: Db, kind: str) -> list[Setting]:
    """Those of one kind that have not been removed, as they were decided."""
    return sorted(
        (each for each in settings.shared(db, kind) if each.value), key=lambda each: each.changed
    )
