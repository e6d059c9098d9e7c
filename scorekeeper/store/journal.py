"""The journal's rows.

This file speaks plain SQL: every save in the hall benchmark writes here, and `export` reads it all.
"""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from scorekeeper.journal.change import Change, Journal, by_subject
from scorekeeper.journal.ids import new_id
from scorekeeper.store import settings
from scorekeeper.store.transaction import Db, driver

_COLUMNS = "kind, detail, writes, was, subject, uid, clock, at, action, reverses, absorbs, request"
_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def _select(db: Db, rest: str, *values: object) -> Iterator[Change]:
    for row in driver(db).execute(f"SELECT {_COLUMNS}, id FROM change {rest}", values):
        kind, detail, writes, was, subject, uid, clock, at, action, reverses, absorbs, *local = row
        yield Change(
            kind,
            json.loads(detail),
            json.loads(writes),
            json.loads(was),
            subject,
            uid,
            clock,
            at,
            action,
            reverses,
            absorbs.split() if absorbs else [],
            *local,
        )


def load(db: Db, subject: str) -> list[Change]:
    """A subject's changes, in order."""
    return list(_select(db, "WHERE subject = ? ORDER BY clock, uid", subject))


def in_row_order(db: Db, subject: str) -> list[Change]:
    """A subject's changes, in the order in which they came to this file."""
    return list(_select(db, "WHERE subject = ? ORDER BY id", subject))


def ids_in_row_order(db: Db, subject: str) -> list[str]:
    """Just the ids of those."""
    query = "SELECT uid FROM change WHERE subject = ? ORDER BY id"
    return [uid for (uid,) in driver(db).execute(query, [subject])]


def subjects(db: Db) -> list[str]:
    """Every subject that has a change."""
    return [subject for (subject,) in driver(db).execute("SELECT DISTINCT subject FROM change")]


def subjects_after(db: Db, row: int, most: int) -> list[tuple[int, str]]:
    """The rows that follow this one, each with its subject."""
    query = "SELECT id, subject FROM change WHERE id > ? ORDER BY id LIMIT ?"
    return driver(db).execute(query, [row, most]).fetchall()


def after(db: Db, row: int) -> Iterator[Change]:
    """The changes that came to this file after this row."""
    return _select(db, "WHERE id > ? ORDER BY id", row)


def highest_row(db: Db, subject: str | None = None) -> int:
    """The last row that is still there, of one subject or of all. 0 if there is none."""
    where, values = ("WHERE subject = ?", [subject]) if subject else ("", [])
    return driver(db).execute(f"SELECT max(id) FROM change {where}", values).fetchone()[0] or 0


def id_in_row(db: Db, row: int) -> str:
    """The id of the change in this row, or nothing."""
    found = driver(db).execute("SELECT uid FROM change WHERE id = ?", [row]).fetchone()
    return str(found[0]) if found else ""


def epoch(db: Db) -> str:
    """A text that stays the same for as long as rows are only added."""
    return str(settings.local(db, "epoch") or "first")


def begin_epoch(db: Db) -> None:
    """Tells the phones that rows which they have seen may be gone."""
    settings.put_local(db, "epoch", new_id())


def of_kind(db: Db, kind: str) -> Journal:
    """The changes of all subjects of one kind."""
    return by_subject(_select(db, "WHERE subject BETWEEN ? AND ?", f"{kind}/", f"{kind}0"))


def every(db: Db) -> Iterator[list[Change]]:
    """Each subject's changes in turn, so that a large club never sits in memory."""
    changes = _select(db, "ORDER BY subject, clock, uid")
    return (list(own) for _subject, own in groupby(changes, lambda change: change.subject))


def latest_first(db: Db) -> Iterator[Change]:
    """All changes, read only as far as they are asked for."""
    return _select(db, "ORDER BY clock DESC, id DESC")


def add(db: Db, changes: Iterable[Change]) -> None:
    """Stores changes, and tells each its row."""
    query = f"INSERT INTO change ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    connection = driver(db)
    for change in changes:
        values: list[object] = [
            change.kind,
            *map(_compact, (change.detail, change.writes, change.was)),
        ]
        values += [change.subject, change.id, change.clock, change.at]
        optional = [
            change.action,
            change.reverses,
            " ".join(change.absorbs) or None,
            change.request,
        ]
        change.row = connection.execute(query, [*values, *optional]).lastrowid


def remove(db: Db, changes: Iterable[Change]) -> None:
    """Deletes changes, as if they had never been here. Only taking back the import of a copy does this."""
    driver(db).executemany("DELETE FROM change WHERE id = ?", [[each.row] for each in changes])
    begin_epoch(db)


def latest_clock(db: Db) -> int:
    """The highest clock that this copy has seen."""
    return driver(db).execute("SELECT max(clock) FROM change").fetchone()[0] or 0


def last_row(db: Db) -> int:
    """The row that was added last, even if it has been removed since."""
    found = driver(db).execute("SELECT seq FROM sqlite_sequence WHERE name = 'change'").fetchone()
    return int(found[0]) if found else 0


def is_latest(db: Db, change: Change) -> bool:
    """Whether this change was made here, and nothing in the club has changed since."""
    query = "SELECT 1 FROM change WHERE id = ? AND import_id IS NULL"
    return change.row == last_row(db) and bool(driver(db).execute(query, [change.row]).fetchone())


def has(db: Db, subject: str, change_id: str | None = None) -> bool:
    """Whether the journal has this very change or, without an id, any change of the subject."""
    query = "SELECT 1 FROM change WHERE subject = ? AND uid = coalesce(?, uid)"
    return bool(driver(db).execute(query, [subject, change_id]).fetchone())


def ids(db: Db, subject: str) -> list[str]:
    """The ids of a subject's changes, with those that they absorb."""
    rows = driver(db).execute("SELECT uid, absorbs FROM change WHERE subject = ?", [subject])
    return sorted({each for uid, absorbs in rows for each in (uid, *(absorbs or "").split())})


def subject_of_request(db: Db, request: str | None) -> str | None:
    """The subject for which this very request was already carried out."""
    query = "SELECT subject FROM change WHERE request = ?"
    found = driver(db).execute(query, [request]).fetchone() if request else None
    return str(found[0]) if found else None


class Held(NamedTuple):
    """Where a change is stored, and what brought it."""

    row: int
    import_id: int | None
    action: str | None


def index(db: Db) -> dict[str, dict[str, Held]]:
    """Every change, by subject and id."""
    found: dict[str, dict[str, Held]] = {}
    query = "SELECT subject, uid, id, import_id, action FROM change"
    for subject, uid, *held in driver(db).execute(query):
        found.setdefault(subject, {})[uid] = Held(*held)
    return found


def credit(db: Db, import_id: int | None, rows: Iterable[int | None]) -> None:
    """Notes which import these rows belong to from now on."""
    query = "UPDATE change SET import_id = ? WHERE id = ?"
    driver(db).executemany(query, [[import_id, row] for row in rows])
