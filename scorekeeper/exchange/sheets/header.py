"""Finds a sheet's header, and what each column holds."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.cells import Row
from scorekeeper.exchange.sheets.games.base import GameSheet
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.rows import Roles
from scorekeeper.exchange.sheets.words import (
    NO_VALUE,
    counts_deals,
    is_blank,
    is_seat_heading,
    looks_like_date,
    number,
    own_role,
    player_and_role,
    role_of,
    row_label,
)
from scorekeeper.games import GAMES
from scorekeeper.text.dates import readings
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_
from scorekeeper.text.names import clean_text, name_key

_LAYOUTS = {
    "long": N_("one row for each player in each deal"),
    "lines": N_("a column of deal lines"),
    "points": N_("points only"),
}
_PAIR = re.compile(r"(?:[0-9]{1,2}|[ajqk])\D{0,9}/ ?[0-9]{1,2}", re.IGNORECASE)
_DIGIT = re.compile("[0-9]")
_LINE_START = 300  # characters that are enough to recognise a deal line


def describe_layout(layout: str) -> str:
    """The untranslated description of a general layout, or of a game's own."""
    owner = games.for_columns(layout, {})
    return owner.layout_description if owner else _LAYOUTS[layout]


@dataclass
class Columns:
    """What each column under one header holds."""

    layout: str = ""
    shared: Roles = field(default_factory=dict)
    own: dict[str, Roles] = field(default_factory=dict)  # for each player
    seats: list[int] = field(default_factory=list)  # "Player 1", "Player 2", …
    ignored: list[str] = field(default_factory=list)
    twice: list[int] = field(default_factory=list)

    def give(self, name: str, role: str, column: int) -> None:
        """Gives a player a column, and notes it in `twice` if they have one in this role."""
        name = next((known for known in self.own if name_key(known) == name_key(name)), name)
        if self.own.setdefault(name, {}).setdefault(role, column) != column:
            self.twice.append(column)

    def having(self, *roles: str) -> int:
        """Counts the players who have a column in any of these roles."""
        return sum(1 for own in self.own.values() if any(role in own for role in roles))


def _count(test: Callable[[str], object], cells: Iterable[str]) -> int:
    return len(list(filter(test, cells)))


def _is_number(cell: str) -> bool:
    return number(cell) is not None


def _names_to_the_left(top: list[str], below: list[str]) -> list[str]:
    """A merged cell has its text in its first column. A name that was centred by hand does not."""
    top, start, roles = top + [""] * (len(below) - len(top)), 0, set[str | None]()
    for at, role in enumerate(map(own_role, below)):
        if not role or role in roles or None in roles:
            start, roles = at, set()
        roles.add(role)
        if not top[start]:
            top[start], top[at] = top[at], ""
    return top


def _merged(top: list[str], below: list[str]) -> list[tuple[str, str]] | None:
    """A two-row header as name and role; either row may hold the names."""
    names_below = _count(own_role, top) > _count(own_role, below)
    top = top if names_below else _names_to_the_left(top, below)
    pairs, carried = [], ""
    for upper, lower in zip_longest(top, below, fillvalue=""):
        carried = upper or carried
        name, role = (lower, own_role(carried)) if names_below else (carried, own_role(lower))
        plain = (
            not name
            or (names_below and role_of(name))
            or (number(name) is not None and name[0] != "0")
        )
        pairs.append((name, role) if role and not plain else (lower or upper, ""))
    return pairs if len({name for name, role in pairs if role}) > 2 else None


def _content(cells: Sequence[str]) -> str | None:
    """What a column holds, by most of its cells."""
    filled = [cell for cell in cells if not is_blank(cell) and cell != NO_VALUE]
    if any(map(_PAIR.fullmatch, filled)) and 2 * _count(_DIGIT.search, filled) > len(filled):
        return "pair"
    numbers = _count(_is_number, filled)
    if numbers and 2 * numbers >= len(filled):
        return "points"
    if 2 * _count(games.looks_like_line, (cell[:_LINE_START] for cell in filled)) > len(filled):
        return "line"
    return None


def _named_games(
    headings: Sequence[tuple[str, str]], body: Sequence[Row], options: SheetOptions
) -> list[GameSheet]:
    """The games that the user or a Game column names."""
    names = {options.game or ""}
    for at, (heading, _given) in enumerate(headings):
        if role_of(heading) == "game":
            names.update(row[at] for _number, row in body if at < len(row))
    keys = {name.strip().casefold() for name in names}
    return [games.for_game(game) for name, game in GAMES.items() if name in keys]


def _holds_lines(heading: str, cells: Sequence[str], named_games: Sequence[GameSheet]) -> bool:
    starts = [cell[:_LINE_START] for cell in cells]
    return any(map(games.looks_like_line, starts)) or any(
        game.accepts_line_column(heading, starts) for game in named_games
    )


def _role(
    heading: str, cells: Sequence[str], content: str | None, named_games: Sequence[GameSheet]
) -> str | None:
    role = role_of(heading)
    if role in ("line", "deal", "game") and content == "line":
        return "line"
    if role == "line":  # a "Result" may also be "won" or "+30"
        return role if _holds_lines(heading, cells, named_games) else "other"
    # Dates and partners are never negative or 4/3: this is a player called Hari or Pari.
    scores = content == "pair" or (
        content == "points" and any((number(cell) or 0) < 0 for cell in cells)
    )
    return None if scores and role in ("date", "partner", "against", "contract", "mode") else role


def _read(
    headings: Sequence[tuple[str, str]], body: Sequence[Row], options: SheetOptions
) -> Columns:
    columns, named, loose = Columns(), {name_key(name) for name in options.players}, []
    named_games = _named_games(headings, body, options)
    for at, (heading, given) in enumerate(headings):
        cells = [row[at] for _number, row in body if at < len(row) and row[at]]
        counter = (
            heading
            and not role_of(heading)
            and "deal" not in columns.shared
            and counts_deals(heading, cells)
        )
        cells = cells[:: len(cells) // 500 + 1]
        content = _content(cells)
        if name_key(heading) in named:
            role = None
        elif counter:
            role = "deal"
        else:
            role = _role(heading, cells, content, named_games)
        if given:
            columns.give(heading, given, at)
        elif role and role != "other" and role not in columns.shared:
            columns.shared[role] = at
        elif role:
            columns.ignored.append(heading)
        elif is_seat_heading(heading) and not content:
            columns.seats.append(at)
        elif name_key(heading) not in named and (found := player_and_role(heading)):
            columns.give(*found, at)
        elif heading:
            loose.append((at, heading, content, cells))
    has_bids = columns.having("bid")
    has_pairs = not has_bids and any(content == "pair" for _at, _heading, content, _cells in loose)
    for at, heading, content, cells in loose:
        # A spreadsheet may have turned a whole column of 4/3 into dates.
        dates = bool(cells) and 2 * _count(looks_like_date, cells) > len(cells)
        if content == "line" and columns.shared:  # alone, it is only a title above such lines
            columns.shared.setdefault("line", at)
        elif has_bids or (named and name_key(heading) not in named):
            columns.ignored.append(heading)
        elif content == "pair" or (
            dates and (has_pairs or not any(each[2] == "points" for each in loose if each[0] != at))
        ):
            columns.give(heading, "pair", at)
        elif content == "points" and not has_pairs:
            columns.give(heading, "points", at)
        else:
            columns.ignored.append(heading)
    return columns


def _layout(columns: Columns) -> str:
    shared = columns.shared
    for game in games.SHEETS.values():
        if game.layout and game.adopt_columns(shared):
            return game.layout
    # Beside a column for each player, "Player" and "Total" are only a summary.
    wide = columns.having("points", "pair", "bid") > 2
    if (
        "player" in shared
        and not wide
        and ({"bid", "won"} <= shared.keys() or {"points", "total"} & shared.keys())
    ):
        return "long" if {"deal", "game", "date", "bid"} & shared.keys() else ""
    if columns.having("bid", "pair") > 2:
        return "bids"
    if "line" in shared:
        if "player" in shared:
            shared.setdefault("players", shared.pop("player"))
        return "lines"
    return "points" if columns.having("points", "total") > 2 else ""


def recognise(rows: Sequence[Row], options: SheetOptions) -> tuple[Columns, int] | None:
    """If these rows begin with a header: its columns, and how many rows it takes."""
    top = rows[0][1]
    merged = _merged(top, rows[1][1]) if len(rows) > 1 else None
    height = 2 if merged else 1
    headings = merged or [(cell, "") for cell in top]
    if sum(1 for cell, _role in headings if _is_number(cell) and cell[0] != "0") > 1:
        return None
    body = [row for row in rows[height:] if not row_label(row[1][0])]
    columns = _read(headings, body, options)
    columns.layout = _layout(columns)
    if columns.layout in ("points", "bids") and not merged and body:
        # Text straight below means that this row is a title, and the header is yet to come.
        below = body[0][1]
        own = [
            below[at] for roles in columns.own.values() for at in roles.values() if at < len(below)
        ]
        texts = [cell for cell in own if len(cell) > 2 and not _DIGIT.search(cell)]
        if len(texts) > 1:
            return None
    if columns.layout and columns.twice:
        raise Refused(
            "Row {row} has two columns for '{heading}'. If these are two people, tell them apart.",
            row=rows[0][0],
            heading=headings[columns.twice[0]][0],
        )
    if not columns.layout:
        return None
    if columns.layout == "bids" and body:
        _check_bid_columns(columns, rows[0][0])
    columns.own = {clean_text(name): roles for name, roles in columns.own.items()}
    return columns, height


def _check_bid_columns(columns: Columns, row: int) -> None:
    for name, roles in columns.own.items():
        if "pair" not in roles and not {"bid", "won"} <= roles.keys():
            raise Refused(
                "Row {row} needs a column each for the bids and the tricks of {name}. "
                "Head them '{name} bid' and '{name} won'.",
                row=row,
                name=name,
            )


def _later_headers(rows: Sequence[Row], first: int, options: SheetOptions) -> Iterator[int]:
    """They repeat some of the first one's headings, and hold no results."""
    seen = {cell.casefold() for cell in rows[first][1] if cell}
    for at in range(first + 2, len(rows)):
        cells = rows[at][1]
        if (
            not seen.isdisjoint(map(str.casefold, cells))
            and all(number(cell) is None or cell in seen for cell in cells)
            and (any(map(role_of, cells)) or len(seen.intersection(map(str.casefold, cells))) > 1)
            and recognise(rows[at : at + 200], options)
        ):
            yield at


def upright(rows: Sequence[Row]) -> Sequence[Row]:
    """Turns a sheet that has the players down the side and the deals across."""
    for at, (_number, cells) in enumerate(rows[:10]):
        if cells[1:4] == ["1", "2", "3"] and (
            not cells[0] or role_of(cells[0]) in ("player", "players")
        ):
            turned = zip_longest(
                ["Deal", *cells[1:]], *(row for _at, row in rows[at + 1 : at + 200]), fillvalue=""
            )
            return [*rows[:at], *((n, list(row)) for n, row in enumerate(turned, rows[at][0]))]
    return rows


def blocks(
    rows: Sequence[Row], options: SheetOptions
) -> Iterator[tuple[Columns | None, Sequence[Row]]]:
    """The titles, with no columns, and then each header with the rows beneath it."""
    first = next(
        (at for at in range(min(len(rows), 30)) if recognise(rows[at : at + 200], options)), None
    )
    if first is None:
        return
    yield None, rows[:first]
    starts = [first, *_later_headers(rows, first, options)]
    shared: Roles = {}
    for start, stop in zip(starts, [*starts[1:], len(rows)], strict=True):
        if found := recognise(rows[start:stop], options):
            # A later row of names may leave Date and Deal unheaded, or put the evening's date there.
            columns, height = found
            taken = {
                at for roles in (columns.shared, *columns.own.values()) for at in roles.values()
            }
            shared = columns.shared = {
                role: at for role, at in shared.items() if at not in taken
            } | columns.shared
            dates = [cell for cell in rows[start][1] if readings(cell)]
            columns.ignored = [heading for heading in columns.ignored if heading not in dates]
            yield (
                columns,
                [*((rows[start][0], [date]) for date in dates[:1]), *rows[start + height : stop]],
            )
        elif stop - start > 2:
            raise Refused(
                "The rows under the header in row {row} are not results. Remove them.",
                row=rows[start][0],
            )
