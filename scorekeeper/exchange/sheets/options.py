"""What a user can say about a sheet. Light enough for `--help` to import."""

import datetime
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.text.dates import Order


class Points(StrEnum):
    EACH = "each"
    RUNNING = "running"  # as RESTART, but refused where the numbers look carried
    RESTART = "restart"
    CARRIED = "carried"


class Scores(StrEnum):
    SHEET = "sheet"
    OURS = "ours"


class Encoding(StrEnum):
    """For a text file that is not Unicode."""

    WINDOWS = "windows"
    MAC = "mac"
    DOS = "dos"


class SheetOptions(NamedTuple):
    game: str | None = None
    date: datetime.date | None = None
    players: Sequence[str] = ()
    points: Points | None = None
    dates: Order | None = None
    pairs: Order | None = None  # how a spreadsheet read the 4/3 that it turned into a date
    scores: Scores | None = None
    rules: str | None = None
    rule: Sequence[str] = ()
    tabs: Sequence[str] = ()
    columns: Sequence[str] = ()  # each HEADING=ROLE
    rows: Sequence[str] = ()  # each NUMBER=ROLE
    names: Sequence[str] = ()  # each THEIRS=OURS
    away: Sequence[str] = ()  # what a cell says of a player who was away
    encoding: Encoding | None = None
