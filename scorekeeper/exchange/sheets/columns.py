"""What each column under one header holds, and what its cells look like."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.answers import IGNORE
from scorekeeper.exchange.sheets.days import is_date
from scorekeeper.exchange.sheets.faults import letters
from scorekeeper.exchange.sheets.rows import Roles
from scorekeeper.exchange.sheets.words import is_decimal, is_error, is_pair, looks_like_name, number
from scorekeeper.text.i18n import N_, _
from scorekeeper.text.names import name_key

_LAYOUTS = {
    "long": N_("one row for each player"),
    "named": N_("each name with its score beside it"),
    "lines": N_("a column of deal lines"),
    "points": N_("points only"),
}
LINE_START = 300  # characters that are enough to recognise a deal line
_AS_ANSWERED = {"player": "name", "session": "table", "total": "points", "timestamp": "date"}


def describe_layout(layout: str) -> str:
    """The untranslated description of a general layout, or of a game's own."""
    owner = games.for_columns(layout, {})
    return owner.layout_description if owner else _LAYOUTS[layout]


def count(test: Callable[[str], object], cells: Iterable[str]) -> int:
    return len(list(filter(test, cells)))


def without(test: Callable[[str], object], cells: Sequence[str]) -> list[str]:
    """Cells repeat, so each different one is tested once."""
    unwanted = {*filter(test, {*cells})}
    return [*filterfalse(unwanted.__contains__, cells)] if unwanted else [*cells]


def is_number(cell: str) -> bool:
    return number(cell) is not None


def _has_digits(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _is_mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(times for cell, times in Counter(cells).items() if test(cell)) > len(cells)


def content_of(cells: Sequence[str]) -> str | None:
    """What a column holds, by most of its cells. Those that say "away" have been left out."""
    texts = {cell for cell in {*cells} if number(cell) is None}
    filled = without(is_error, cells) if any(map(is_error, texts)) else cells
    if not filled:
        return "errors" if cells else None
    if any(map(is_pair, texts)) and _is_mostly(_has_digits, filled):
        return "pair"
    if 2 * count(texts.__contains__, filled) <= len(filled):
        return "points"
    tests: dict[str, Callable[[str], object]] = {
        "decimals": lambda cell: is_number(cell) or is_decimal(cell),
        "line": lambda cell: games.looks_like_line(cell[:LINE_START]),
        "dates": is_date,
        "names": looks_like_name,
    }
    return next((kind for kind, test in tests.items() if _is_mostly(test, filled)), None)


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
    layout: str = ""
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
    def headings(self) -> list[str]:
        return [each.heading for each in self.every]

    @property
    def is_list(self) -> bool:
        """Names and points alone may be an evening, and may be a ranking."""
        return self.layout == "long" and not {"deal", "game", "date", "bid"} & self.shared.keys()

    def key(self, at: int) -> str:
        """What a user calls a column in an answer."""
        heading = self.every[at].heading
        is_alone = [*map(name_key, self.headings)].count(name_key(heading)) == 1
        return heading if heading and is_alone else letters(at)

    def role_at(self, at: int) -> str:
        """As a user would answer it, or else our own word for it."""
        if any(at in roles.values() for roles in self.own.values()):
            return "player"
        if at in self.beside or at in self.seats:
            return "name"
        if at in self.scores or any(at in roles.values() for roles in self.beside.values()):
            return "points"
        role = next((role for role, column in self.shared.items() if column == at), IGNORE)
        if role in ("points", "total", "player") and self.layout in ("points", "bids", "named"):
            return IGNORE  # beside a column for each player, these are only a summary
        return _AS_ANSWERED.get(role, role)

    def left_out(self) -> list[str]:
        """Those without a role that have a heading or hold anything."""
        return [
            _("column {letter}", letter=letters(each.at))
            if each.heading in ("", *self.own)
            else each.heading
            for each in self.every
            if (each.heading or each.cells)
            and self.role_at(each.at) == IGNORE
            and not is_date(each.heading)
        ]
