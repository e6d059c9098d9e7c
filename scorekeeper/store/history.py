"""The rows of each session's history.

This file speaks plain SQL: every save in the hall benchmark writes here, and `export` reads it all.
"""

import json
from collections.abc import Iterable

from scorekeeper.session.action import Action
from scorekeeper.session.history import History
from scorekeeper.store.clubfile import Db, driver

_COLUMNS = "action, detail, replaced, undone, at, request, uid, absorbs"


def _select(db: Db, where: str, *values: object) -> History:
    rows = driver(db).execute(
        f"SELECT {_COLUMNS}, id FROM change WHERE {where} ORDER BY id", values
    )
    return [
        Action(
            kind,
            json.loads(detail),
            json.loads(replaced),
            bool(undone),
            at,
            request,
            row,
            uid,
            absorbs.split() if absorbs else [],
        )
        for kind, detail, replaced, undone, at, request, uid, absorbs, row in rows
    ]


def load(db: Db, session_id: int) -> History:
    """Oldest first."""
    return _select(db, "session_id = ?", session_id)


def add(db: Db, session_id: int, actions: Iterable[Action], now: str) -> None:
    """Stores the actions that have no row yet. Those without a time happened `now`."""
    query = f"INSERT INTO change (session_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    for action in actions:
        if action.row is None:
            action.at = action.at or now
            values = [session_id, action.kind, *_changeable(action), action.at, action.request]
            values += [action.id, " ".join(action.absorbs) or None]
            action.row = driver(db).execute(query, values).lastrowid


def update(db: Db, actions: Iterable[Action]) -> None:
    """Writes stored actions again, after an undo or a rename."""
    driver(db).executemany(
        "UPDATE change SET detail = ?, replaced = ?, undone = ? WHERE id = ?",
        [(*_changeable(action), action.row) for action in actions if action.row],
    )


def _changeable(action: Action) -> tuple[str, str, bool]:
    return json.dumps(action.detail), json.dumps(action.replaced), action.undone


def remove(db: Db, actions: Iterable[Action]) -> None:
    """As if they had never been here. Only taking an import back does this."""
    driver(db).executemany("DELETE FROM change WHERE id = ?", [[each.row] for each in actions])


def absorbed(db: Db) -> dict[str, int]:
    """Each id that a session took over from another copy, with that session."""
    rows = driver(db).execute("SELECT absorbs, session_id FROM change WHERE absorbs IS NOT NULL")
    return {each: session_id for ids, session_id in rows for each in ids.split()}


def every_id(db: Db) -> set[str]:
    """Of the actions of all sessions."""
    return {uid for (uid,) in driver(db).execute("SELECT uid FROM change")}


def holding_names(db: Db) -> History:
    """The few actions, of any session, that would seat someone by name if they were undone."""
    return _select(db, """replaced LIKE '%"names":%' OR detail LIKE '%"named":%'""")


def has(db: Db, session_id: int, action_id: str | None) -> bool:
    """Whether this very action is stored already."""
    query = "SELECT 1 FROM change WHERE session_id = ? AND uid = ?"
    return bool(action_id and driver(db).execute(query, [session_id, action_id]).fetchone())


def session_of_request(db: Db, request: str | None) -> int | None:
    """The session in which this very request was already carried out."""
    query = "SELECT session_id FROM change WHERE request = ?"
    found = driver(db).execute(query, [request]).fetchone() if request else None
    return int(found[0]) if found else None


def ids_by_session(db: Db) -> dict[int, set[str]]:
    """The ids of each session's actions."""
    found: dict[int, set[str]] = {}
    for session_id, action_id in driver(db).execute("SELECT session_id, uid FROM change"):
        found.setdefault(session_id, set()).add(action_id)
    return found
