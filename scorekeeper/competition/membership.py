"""Who is a member, and since when."""

import datetime
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple


class Status(StrEnum):
    """Everyone is a member until they are marked otherwise."""

    MEMBER = auto()
    GUEST = auto()
    FORMER = auto()


class Mark(NamedTuple):
    """A player's status from this day on, or from the beginning."""

    player: str
    status: Status
    since: datetime.date | None


def statuses(marks: Iterable[Mark], day: datetime.date) -> dict[str, Status]:
    """`marks` are in the order of making, and each replaces what the earlier said from its day on."""
    return {each.player: each.status for each in marks if each.since is None or each.since <= day}
