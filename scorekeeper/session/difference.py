"""What an action replaced in a session. Because this is kept, undo needs no code for each action."""

import datetime
import sys
from collections.abc import Sequence
from copy import copy
from dataclasses import asdict
from typing import Any, TypedDict, cast

from scorekeeper.session.state import Adjustment, Deal, Session

# The items from `from` up to `to` of a list took the place of those in `were`.
Splice = TypedDict("Splice", {"from": int, "to": int, "were": Sequence[Any]})


class Difference(TypedDict, total=False):
    """The old value of each part that changed. Club files and exports hold it as JSON."""

    name: str | None
    open: bool
    counted: bool
    bids: str | None
    seats: list[int]
    bench: list[int]
    deleted: bool
    first_dealer: int | None
    rate: str | None
    date: str
    rules: dict[str, Any]
    roster: int  # its length, if people only joined
    names: list[str]  # the whole roster, if it changed in another way
    deals: Splice
    adjustments: Splice


_PLAIN = ("name", "open", "counted", "bids", "seats", "bench", "deleted", "first_dealer", "rate")


def common_start(old: Sequence[object], new: Sequence[object]) -> int:
    """How many items two lists begin with alike."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(old), len(new)))


def _splice(old: Sequence[object], new: Sequence[object]) -> Splice:
    start = common_start(old, new)
    tail = common_start(old[start:][::-1], new[start:][::-1])
    return {"from": start, "to": len(new) - tail, "were": old[start : len(old) - tail]}


def between(before: Session, after: Session) -> Difference:
    """The least that turns `after` into `before` again."""
    changed = [key for key in _PLAIN if getattr(before, key) != getattr(after, key)]
    old = cast(Difference, {key: getattr(before, key) for key in changed})
    if before.date != after.date:
        old["date"] = before.date.isoformat()
    if before.rules != after.rules:
        old["rules"] = asdict(before.rules)
    if before.roster != after.roster[: len(before.roster)]:
        old["names"] = [*before.roster]
    elif before.roster != after.roster:
        old["roster"] = len(before.roster)
    if before.deals != after.deals:
        old["deals"] = _splice(before.deals, after.deals)
    if before.adjustments != after.adjustments:
        old["adjustments"] = _splice(before.adjustments, after.adjustments)
    return old


def whole(session: Session) -> Difference:
    """What turns any later state of the session into this one again."""
    old = cast(Difference, {key: copy(getattr(session, key)) for key in _PLAIN})
    old["date"], old["rules"] = session.date.isoformat(), asdict(session.rules)
    old["names"] = [*session.roster]
    old["deals"] = {"from": 0, "to": sys.maxsize, "were": [*session.deals]}
    old["adjustments"] = {"from": 0, "to": sys.maxsize, "were": [*session.adjustments]}
    return old


def put_back(session: Session, old: Difference) -> None:
    """Gives the session the old values again."""
    for key in _PLAIN:
        setattr(session, key, old.get(key, getattr(session, key)))
    if "date" in old:
        session.date = datetime.date.fromisoformat(old["date"])
    if "rules" in old:
        session.rules = session.game.house_rules(old["rules"])
    session.roster = old.get("names", session.roster)[: old.get("roster")]
    if cut := old.get("deals"):
        session.deals[cut["from"] : cut["to"]] = [
            Deal(tuple(seats), dealer, facts, tuple(points), *stretch)
            for seats, dealer, facts, points, *stretch in cut["were"]
        ]
    if cut := old.get("adjustments"):
        session.adjustments[cut["from"] : cut["to"]] = [Adjustment(*each) for each in cut["were"]]
