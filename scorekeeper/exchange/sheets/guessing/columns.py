"""What each column under one header holds, and what its cells look like."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.cells.days import is_date
from scorekeeper.exchange.sheets.cells.words import (
    is_decimal,
    is_error,
    is_pair,
    looks_like_name,
    number,
)
from scorekeeper.exchange.sheets.faults import column_key
from scorekeeper.exchange.sheets.layout import IGNORE
from scorekeeper.exchange.sheets.layout import Column as LaidOut
from scorekeeper.exchange.sheets.reading.rows import Roles
from scorekeeper.text.names import name_key

ENOUGH_ROWS = 4  # fewer rows of small numbers fit a pattern by chance
SAMPLE = 500  # cells that are enough to tell what a column holds
LINE_START = 300  # characters that are enough to recognise a deal line


def count(test: Callable[[str], object], cells: Iterable[str]) -> int:
    return len(list(filter(test, cells)))


def most_are(test: Callable[[str], object], cells: Collection[str]) -> bool:
    """Whether more than half of the cells pass a test. Each different text is tried once."""
    return 2 * sum(times for cell, times in Counter([*cells]).items() if test(cell)) > len(cells)


def without(test: Callable[[str], object], cells: Sequence[str]) -> list[str]:
    return [*filterfalse(test, cells)]


def is_number(cell: str) -> bool:
    return number(cell) is not None


def _has_digits(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def content_of(cells: Sequence[str]) -> str | None:
    """What a column holds, by most of its cells. Those that say "away" have been left out."""
    texts = {cell for cell in {*cells} if number(cell) is None}
    filled = without(is_error, cells) if any(map(is_error, texts)) else cells
    if not filled:
        return "errors" if cells else None
    if any(map(is_pair, texts)) and most_are(_has_digits, filled):
        return "pair"
    if not most_are(texts.__contains__, filled):
        return "points"
    tests: dict[str, Callable[[str], object]] = {
        "decimals": lambda cell: is_number(cell) or is_decimal(cell),
        "line": lambda cell: games.looks_like_line(cell[:LINE_START]),
        "dates": is_date,
        "names": looks_like_name,
    }
    return next((kind for kind, test in tests.items() if most_are(test, filled)), None)


@dataclass
class Column:
    """One column, while its role is being worked out."""

    at: int
    heading: str
    own: str  # beside a player's name in a two-row header, the role that the other row gives it
    cells: list[str]  # a sample of those that hold anything
    content: str | None
    said: str | None  # by the user
    role: str | None = None

    @cached_property
    def numbers(self) -> list[int]:
        return [value for value in map(number, self.cells) if value is not None]


@dataclass
class Columns:
    """What each column under one header holds."""

    every: list[Column]
    kind: str = ""  # one of `KINDS`, or nothing if the columns give no results
    shared: Roles = field(default_factory=dict)
    own: dict[str, Roles] = field(default_factory=dict)  # for each player
    beside: dict[int, Roles] = field(default_factory=dict)  # for whoever a column's cell names
    seats: list[int] = field(default_factory=list)  # "Player 1", "Player 2", …
    scores: list[int] = field(default_factory=list)  # beside one column of names: those that count
    twice: list[int] = field(default_factory=list)

    def give(self, name: str, role: str, column: int) -> None:
        """Gives a player a column, and notes it in `twice` if they have one in this role."""
        name = next((known for known in self.own if name_key(known) == name_key(name)), name)
        if self.own.setdefault(name, {}).setdefault(role, column) != column:
            self.twice.append(column)

    def having(self, *roles: str) -> int:
        """Counts the players who have a column in any of these roles."""
        return sum(1 for own in self.own.values() if any(role in own for role in roles))

    @property
    def of_players(self) -> list[int]:
        """The columns that belong to a player of the header."""
        return [at for roles in self.own.values() for at in roles.values()]

    @property
    def headings(self) -> list[str]:
        return [each.heading for each in self.every]

    @property
    def is_list(self) -> bool:
        """Whether the table has only names and points, and so may be an evening or a ranking."""
        return self.kind == "long" and not {"deal", "game", "date", "bid"} & self.shared.keys()

    def key(self, at: int) -> str:
        """What a user calls a column in an answer."""
        return column_key(self.headings, at)

    def _in_a_layout(self, at: int) -> LaidOut:
        for name, roles in self.own.items():
            for role in (role for role in roles if roles[role] == at):
                is_heading = (
                    len(roles) == 1 and name == self.every[at].heading and not self.every[at].own
                )
                if is_heading and role in ("points", "bid/tricks"):
                    return LaidOut("player" if role == "points" else "bid/tricks")
                return LaidOut(role, player=name)
        for name_at, roles in self.beside.items():
            for role in (role for role in roles if roles[role] == at):
                return LaidOut(role, beside=name_at)
        if at in self.beside or at in self.seats:
            return LaidOut("name" if at in self.beside else "seat")
        role = next((role for role, column in self.shared.items() if column == at), IGNORE)
        if at in self.scores and role != "running total":
            return LaidOut("points")
        # Beside a column for each player, these are only a summary.
        is_summary = (
            role in ("points", "running total", "name", "surname", "bid", "tricks")
            and self.kind != "long"
        )
        return LaidOut(IGNORE if is_summary else role)

    def as_layout(self) -> list[tuple[int, LaidOut]]:
        """Each column that has a heading or holds anything, as a layout has it."""
        found = [(each, self._in_a_layout(each.at)) for each in self.every]
        return [
            (each.at, own)
            for each, own in found
            if each.heading or each.cells or own.role != IGNORE
        ]
