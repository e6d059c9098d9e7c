"""The rows that remember each import, and what its file said of each session."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from sqlmodel import col, delete, insert, select

from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import ImportedRow, ImportRow, SessionRow, TournamentRow

# One row of `imports list --json`.
ListedImport = TypedDict("ListedImport", {"import": int, "at": str, "file": str, "deals": int})


class AsImported(NamedTuple):
    """What a file said of a session, so that it is known again after corrections and renames."""

    session_id: int
    date: datetime.date
    created: bool  # else the import added to a session that was there
    names: list[str]  # by slot, as the file spelled them
    marks: list[str]


class Brought(NamedTuple):
    """All that one import added or changed."""

    sessions: list[AsImported]
    seasons: list[str]
    tournaments: list[int]


def listed(db: Db) -> list[ListedImport]:
    """Oldest first."""
    rows = db.exec(select(ImportRow).order_by(col(ImportRow.id)))
    return [{"import": row.id, "at": row.at, "file": row.file, "deals": row.deals} for row in rows]


def add(db: Db, at: str, file: str, deals: int, seasons: list[str]) -> int:
    """Gives the new import's number."""
    row = ImportRow(at=at, file=file, deals=deals, seasons=seasons)
    db.add(row)
    db.flush()
    return row.id


def add_sessions(db: Db, import_id: int, sessions: Sequence[AsImported]) -> None:
    """Remembers what this import's file said of its sessions."""
    if rows := [each._asdict() | {"marks": " ".join(each.marks)} for each in sessions]:
        db.connection().execute(insert(ImportedRow).values(import_id=import_id), rows)


def _as_imported(row: ImportedRow) -> AsImported:
    return AsImported(row.session_id, row.date, row.created, row.names, row.marks.split())


def last_said_of(db: Db, session_id: int) -> AsImported | None:
    """What the latest file that held this session said of it."""
    query = select(ImportedRow).where(ImportedRow.session_id == session_id)
    row = db.exec(query.order_by(col(ImportedRow.import_id).desc())).first()
    return _as_imported(row) if row else None


def former_days(db: Db) -> list[tuple[int, str, datetime.date]]:
    """Each session whose date was corrected after its import, with its game and the file's date."""
    query = select(SessionRow.id, SessionRow.game, col(ImportedRow.date)).join(ImportedRow)
    return list(db.exec(query.where(ImportedRow.date != SessionRow.date).distinct()))


def brought(db: Db, import_id: int) -> Brought:
    rows = db.exec(select(ImportedRow).where(ImportedRow.import_id == import_id)).all()
    tournaments = db.exec(select(TournamentRow.id).where(TournamentRow.import_id == import_id))
    seasons = db.get_one(ImportRow, import_id).seasons
    return Brought([_as_imported(row) for row in rows], seasons, list(tournaments))


def built_on(db: Db, import_id: int) -> int | None:
    """A later import that added to this one's sessions."""
    own = select(ImportedRow.session_id).where(ImportedRow.import_id == import_id)
    later = select(ImportedRow.import_id).where(ImportedRow.import_id > import_id)
    return db.exec(later.where(col(ImportedRow.session_id).in_(own))).first()


def remove(db: Db, import_id: int) -> None:
    """The tournaments that it brought go with it."""
    db.exec(delete(ImportRow).where(col(ImportRow.id) == import_id))
