"""The rows of what a club has decided, each under a kind and a key."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlmodel import col, delete, func, select

from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import ChangeRow, SettingRow

HOUSE_RULES = "rules"  # by game
SEASON = "season"  # by the key of its name
FORMER_NAME = "former name"  # by its key, with the `name` and what that player is called `now`
TAKEN_BACK = "taken back"  # by uid, the changes of a session that went with its sheet's import
CLUB = "club"  # by "name", "currency" and "rate"
CHAMPIONSHIP = "championship"  # by season and game
MARK = "mark"  # by an id, a player's status from some day on
PAYMENT = "payment"  # by an id
NAMING_PLAYERS = {
    MARK: ("player",),
    PAYMENT: ("from", "to"),
}  # the keys of their values that hold names
_LOCAL = "local"  # about this file alone, so it is in no export
LONG_AGO = "1970-01-01T00:00:00.000000+00:00"  # the first release kept no times


class Setting(NamedTuple):
    """One that was removed stays with the value None, so that another copy does not bring it back."""

    kind: str
    key: str
    value: Any
    changed: str  # in UTC and to the microsecond, so that these sort as text

    def with_names(self, name_of: Callable[[str], str]) -> "Setting":
        """With each player that it names renamed. That is no new decision, so its time stays."""
        keys = NAMING_PLAYERS.get(self.kind, ()) if self.value else ()
        names = {key: name_of(self.value[key]) for key in keys if self.value[key]}
        return self._replace(value=self.value | names) if names else self

    def is_later_than(self, other: "Setting | None") -> bool:
        """Where two copies have decided otherwise, the later decision holds."""
        return other is None or self.changed > other.changed


def get(db: Db, kind: str, key: str) -> Setting | None:
    row = db.get(SettingRow, (kind, key))
    return Setting(row.kind, row.key, row.value, row.changed) if row else None


def put(db: Db, setting: Setting) -> None:
    """Adds it, or replaces the one of its kind and key."""
    db.merge(SettingRow(**setting._asdict()))
    db.flush()


def remove(db: Db, kind: str, key: str) -> None:
    """As if it had never been decided."""
    db.exec(delete(SettingRow).where(col(SettingRow.kind) == kind, col(SettingRow.key) == key))


def shared(db: Db, kind: str | None = None) -> list[Setting]:
    """All that belong in an export, or those of one kind."""
    wanted = SettingRow.kind == kind if kind else SettingRow.kind != _LOCAL
    rows = db.exec(
        select(SettingRow).where(wanted).order_by(col(SettingRow.kind), col(SettingRow.key))
    )
    return [Setting(row.kind, row.key, row.value, row.changed) for row in rows]


def local(db: Db, key: str) -> Any:
    """A value that belongs to this file alone, or None."""
    found = get(db, _LOCAL, key)
    return found.value if found else None


def put_local(db: Db, key: str, value: object) -> None:
    put(db, Setting(_LOCAL, key, value, ""))


def club_id(db: Db) -> str | None:
    """What a club file shares with its backups."""
    found: str | None = local(db, "club")
    return found


def _latest_action(db: Db) -> int:
    return db.exec(select(func.max(ChangeRow.id))).one() or 0


def note_club_change(db: Db) -> None:
    """Remembers that the latest change, for now, is none of a session's actions."""
    put_local(db, "changed after action", _latest_action(db))


def is_latest_change(db: Db, action_row: int | None) -> bool:
    """Whether nothing in the club has changed since this action."""
    return action_row == _latest_action(db) and local(db, "changed after action") != action_row
