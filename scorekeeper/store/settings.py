"""The rows of what a club has decided, each under a kind and a key."""

from typing import Any, NamedTuple

from sqlmodel import col, func, select

from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import ChangeRow, SettingRow

HOUSE_RULES = "rules"  # by game
_LOCAL = "local"  # about this file alone, so it is in no export


class Setting(NamedTuple):
    """`changed` is when it was decided."""

    kind: str
    key: str
    value: Any
    changed: str


def get(db: Db, kind: str, key: str) -> Setting | None:
    row = db.get(SettingRow, (kind, key))
    return Setting(row.kind, row.key, row.value, row.changed) if row else None


def put(db: Db, setting: Setting) -> None:
    """Adds it, or replaces the one of its kind and key."""
    db.merge(SettingRow(**setting._asdict()))
    db.flush()


def shared(db: Db) -> list[Setting]:
    """All that belong in an export."""
    query = select(SettingRow).where(SettingRow.kind != _LOCAL)
    rows = db.exec(query.order_by(col(SettingRow.kind), col(SettingRow.key)))
    return [Setting(row.kind, row.key, row.value, row.changed) for row in rows]


def _latest_action(db: Db) -> int:
    return db.exec(select(func.max(ChangeRow.id))).one() or 0


def note_club_change(db: Db) -> None:
    """Remembers that the latest change, for now, is none of a session's actions."""
    put(db, Setting(_LOCAL, "changed after action", _latest_action(db), ""))


def is_latest_change(db: Db, action_row: int | None) -> bool:
    """Whether nothing in the club has changed since this action."""
    noted = get(db, _LOCAL, "changed after action")
    return action_row == _latest_action(db) and not (noted and noted.value == action_row)
