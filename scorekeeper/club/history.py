"""What a change replaced, how to put it back, and how to tell of it."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from sqlmodel import col, select

from scorekeeper.club.table import Adjustment, Deal, Table
from scorekeeper.i18n import N_, Message
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import Change

_PLAIN = ("name", "open", "bids", "seats")
WORDING = {
    "start": N_("Started with {players}"),
    "import": N_("Imported from {file}"),
    "bid": N_("Bids: {line}"),
    "deal": N_("Deal {number}: {line}"),
    "fix": N_("Corrected deal {number}: {line} (was {was})"),
    "drop": N_("Removed deal {number} (was {was})"),
    "seat": N_("Seats: {players}"),
    "adjust": N_("Adjusted {player} by {points}: {reason}"),
    "end": N_("Ended"),
    "reopen": N_("Reopened"),
    "edit": N_("Now called {title}"),
    "swap": N_("Sat in each other's seats: {players}"),
    "undo": N_("Taken back: {change}"),
}


def snapshot(table: Table) -> Table:
    return replace(
        table, roster=[*table.roster], deals=[*table.deals], adjustments=[*table.adjustments]
    )


def common_start(old: Sequence[object], new: Sequence[object]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(old), len(new)))


def _splice(old: Sequence[object], new: Sequence[object]) -> dict[str, Any]:
    start = common_start(old, new)
    tail = common_start(old[start:][::-1], new[start:][::-1])
    return {"from": start, "to": len(new) - tail, "were": old[start : len(old) - tail]}


def replaced(before: Table, after: Table) -> dict[str, Any]:
    """The least that turns `after` into `before` again."""
    old = {
        key: getattr(before, key) for key in _PLAIN if getattr(before, key) != getattr(after, key)
    }
    if before.date != after.date:
        old["date"] = before.date.isoformat()
    if len(before.roster) != len(after.roster):
        old["roster"] = len(before.roster)
    for key in ("deals", "adjustments"):
        if getattr(before, key) != getattr(after, key):
            old[key] = _splice(getattr(before, key), getattr(after, key))
    return old


def put_back(table: Table, old: Mapping[str, Any]) -> None:
    for key in _PLAIN:
        setattr(table, key, old.get(key, getattr(table, key)))
    if "date" in old:
        table.date = datetime.date.fromisoformat(old["date"])
    table.roster = table.roster[: old.get("roster")]
    if cut := old.get("deals"):
        table.deals[cut["from"] : cut["to"]] = [
            Deal(tuple(seats), dealer, facts, tuple(points))
            for seats, dealer, facts, points in cut["were"]
        ]
    if cut := old.get("adjustments"):
        table.adjustments[cut["from"] : cut["to"]] = [Adjustment(*each) for each in cut["were"]]


def in_words(action: str, detail: Mapping[str, Any]) -> Message:
    if action == "undo":
        return Message(WORDING[action], {"change": in_words(detail["action"], detail["detail"])})
    return Message(WORDING[action], detail)


def now() -> str:
    return datetime.datetime.now().astimezone().isoformat(timespec="seconds")


def changes(db: Db, session: int) -> Sequence[Change]:
    return db.exec(
        select(Change).where(Change.session_id == session).order_by(col(Change.id))
    ).all()


def standing(all_changes: Sequence[Change]) -> list[Change]:
    """Those still in force, the latest first."""
    return [
        each
        for each in reversed(all_changes)
        if each.action not in ("undo", "swap") and not each.undone
    ]


def undoable(all_changes: Sequence[Change]) -> list[Change]:
    """Undo stops at an import, which is taken back as a whole."""
    return list(
        takewhile(lambda each: each.action not in ("start", "import"), standing(all_changes))
    )


def as_json(change: Change) -> dict[str, Any]:
    return {
        "at": change.at,
        "action": change.action,
        "detail": change.detail,
        "undone": change.undone,
    }
