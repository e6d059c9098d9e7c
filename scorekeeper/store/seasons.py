"""The rows of the named seasons."""

from sqlmodel import col, delete, select

from scorekeeper.competition.seasons import Season
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import SeasonRow
from scorekeeper.text.names import name_key


def named(db: Db) -> list[Season]:
    """The earliest first."""
    rows = db.exec(select(SeasonRow).order_by(col(SeasonRow.first), col(SeasonRow.key)))
    return [Season(row.name, row.first, row.last) for row in rows]


def lookup(db: Db, name: str) -> Season | None:
    """The named season that is called this, in any letter case."""
    row = db.get(SeasonRow, name_key(name))
    return Season(row.name, row.first, row.last) if row else None


def add(db: Db, season: Season) -> None:
    db.add(SeasonRow(key=name_key(season.name), **season._asdict()))
    db.flush()


def remove(db: Db, name: str) -> None:
    db.exec(delete(SeasonRow).where(col(SeasonRow.key) == name_key(name)))
