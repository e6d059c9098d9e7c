"""The rows that remember each import, and what its file said of each session."""

import datetime
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple, TypedDict, cast

from sqlmodel import col, delete, insert, select

from scorekeeper.session.difference import Difference
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import ImportedRow, ImportRow, SessionRow, TournamentRow

# One row of `imports list --json`.
ListedImport = TypedDict("ListedImport", {"import": int, "at": str, "file": str, "deals": int})


class Before(TypedDict):
    """A session as it was before another copy updated it."""

    session: Difference
    undone: list[bool]  # for each action of its history


class AsImported(NamedTuple):
    """What one import did with one session."""

    session_id: int
    date: datetime.date
    created: bool
    # What the file said, so that a sheet's session is known again after corrections and renames.
    names: list[str]  # by slot, as the file spelled them
    marks: list[str]
    actions: int  # how long its history was afterwards
    held: bool = False  # the file had it, and the club had it already
    before: Before | None = None


class Renamed(TypedDict):
    """A player whom an import renamed, or merged into another."""

    old: str
    new: str
    merged: bool
    sessions: list[int]
    tournaments: list[int]


class TournamentEffect(TypedDict):
    """A tournament that an import's file held."""

    id: int
    before: dict[str, Any] | None  # in plain form, if the import updated it
    changes: list[str]  # those that it knew afterwards


class Effects(TypedDict, total=False):
    """What an import did beyond its sessions."""

    from_sheet: bool
    layouts: list[str]  # those for which the club remembers its answers
    last_session: int  # the highest number that the club had afterwards
    settings: list[tuple[Sequence[Any] | None, Sequence[Any]]]  # each before, and after
    held_settings: list[Sequence[Any]]  # the file had these, and so had the club
    renamed: list[Renamed]
    tournaments: list[TournamentEffect]


def listed(db: Db) -> list[ListedImport]:
    """Oldest first."""
    rows = db.exec(select(ImportRow).order_by(col(ImportRow.id)))
    return [{"import": row.id, "at": row.at, "file": row.file, "deals": row.deals} for row in rows]


def add(db: Db, at: str, file: str, deals: int) -> int:
    """Gives the new import's number."""
    row = ImportRow(at=at, file=file, deals=deals, effects={})
    db.add(row)
    db.flush()
    return row.id


def effects(db: Db, import_id: int) -> Effects:
    return cast(Effects, deepcopy(db.get_one(ImportRow, import_id).effects))


def set_effects(db: Db, import_id: int, found: Effects) -> None:
    db.get_one(ImportRow, import_id).effects = dict(found)
    db.flush()


def put_sessions(db: Db, import_id: int, sessions: Sequence[AsImported]) -> None:
    """Remembers what this import did with these sessions."""
    if rows := [each._asdict() | {"marks": " ".join(each.marks)} for each in sessions]:
        statement = insert(ImportedRow).prefix_with("OR REPLACE").values(import_id=import_id)
        db.connection().execute(statement, rows)


def _as_imported(row: ImportedRow) -> AsImported:
    said = row.session_id, row.date, row.created, row.names, row.marks.split()
    return AsImported(*said, row.actions, row.held, cast(Before | None, row.before))


def last_said_of(db: Db, session_id: int) -> AsImported | None:
    """What the latest file that held this session said of it."""
    query = select(ImportedRow).where(ImportedRow.session_id == session_id, ImportedRow.marks != "")
    row = db.exec(query.order_by(col(ImportedRow.import_id).desc())).first()
    return _as_imported(row) if row else None


def said_by_sheets(db: Db) -> dict[int, AsImported]:
    """By session that is not deleted: what the latest sheet that held it said of it."""
    imports = db.exec(select(ImportRow))
    sheets = [each.id for each in imports if each.effects.get("from_sheet", True)]
    query = (
        select(ImportedRow)
        .join(SessionRow)
        .where(~col(SessionRow.deleted), ImportedRow.marks != "")
    )
    rows = db.exec(
        query.where(col(ImportedRow.import_id).in_(sheets)).order_by(col(ImportedRow.import_id))
    )
    return {row.session_id: _as_imported(row) for row in rows}


def former_days(db: Db) -> list[tuple[int, str, datetime.date]]:
    """Each session whose date was corrected after its import, with its game and the file's date."""
    query = select(SessionRow.id, SessionRow.game, col(ImportedRow.date)).join(ImportedRow)
    return list(db.exec(query.where(ImportedRow.date != SessionRow.date).distinct()))


def sessions_of(db: Db, import_id: int) -> list[AsImported]:
    """All that this import's file held."""
    rows = db.exec(select(ImportedRow).where(ImportedRow.import_id == import_id))
    return [_as_imported(row) for row in rows]


def ever_imported(db: Db) -> set[int]:
    """The sessions that any import's file held."""
    return set(db.exec(select(ImportedRow.session_id)))


def held_later(db: Db, import_id: int) -> dict[int, tuple[int, AsImported]]:
    """By session: the next import after this one whose file held it too."""
    query = select(ImportedRow).where(ImportedRow.import_id > import_id)
    rows = db.exec(query.order_by(col(ImportedRow.import_id).desc()))
    return {row.session_id: (row.import_id, _as_imported(row)) for row in rows}


def tournaments_added(db: Db, import_id: int) -> list[int]:
    return list(db.exec(select(TournamentRow.id).where(TournamentRow.import_id == import_id)))


def pass_tournament_on(db: Db, tournament_id: int, import_id: int | None) -> None:
    """From now on it counts as added by this import."""
    db.get_one(TournamentRow, tournament_id).import_id = import_id
    db.flush()


def remove(db: Db, import_id: int) -> None:
    """The tournaments that it brought go with it."""
    db.exec(delete(ImportRow).where(col(ImportRow.id) == import_id))
