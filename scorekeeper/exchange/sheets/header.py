"""Finds a sheet's header, and what each column holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from scorekeeper.exchange.sheets.cells import Row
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
from scorekeeper.text.dates import readings
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_
from scorekeeper.text.names import clean_text, name_key

LAYOUTS = {
    "long": N_("one row for each player in each deal"),
    "bids": N_("bid and tricks for each player"),
    "log": N_("one row for each Troggu deal"),
    "lines": N_("a column of deal lines"),
    "points": N_("points only"),
}
_PAIR = re.compile(r"(?:[0-9]{1,2}|[ajqk])\D{0,9}/ ?[0-9]{1,2}", re.IGNORECASE)
_DEAL_LINE = re.compile(
    r".*/.* .*/.* .*/|.*\b(talon|tapp|solo) (against )?[0-9]|mis[eè]re \S", re.IGNORECASE
)
_DIGIT = re.compile("[0-9]")
Roles = dict[str, int]  # the column of each role


@dataclass
class Columns:
    layout: str = ""
    shared: Roles = field(default_factory=dict)
    own: dict[str, Roles] = field(default_factory=dict)  # for each player
    seats: list[int] = field(default_factory=list)  # "Player 1", "Player 2", …
    ignored: list[str] = field(default_factory=list)
    twice: list[int] = field(default_factory=list)

    def give(self, name: str, role: str, column: int) -> None:
        name = next((known for known in self.own if name_key(known) == name_key(name)), name)
        if self.own.setdefault(name, {}).setdefault(role, column) != column:
            self.twice.append(column)

    def having(self, *roles: str) -> int:
        return sum(any(role in own for role in roles) for own in self.own.values())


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
    names_below = sum(map(bool, map(own_role, top))) > sum(map(bool, map(own_role, below)))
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
    numbers = sum(number(cell) is not None for cell in filled)
    if any(map(_PAIR.fullmatch, filled)) and 2 * sum(
        bool(_DIGIT.search(cell)) for cell in filled
    ) > len(filled):
        return "pair"
    if numbers and 2 * numbers >= len(filled):
        return "points"
    return (
        "line"
        if filled and 2 * sum(bool(_DEAL_LINE.match(cell[:300])) for cell in filled) > len(filled)
        else None
    )


def _role(heading: str, cells: Sequence[str], content: str | None) -> str | None:
    role = role_of(heading)
    if role in ("line", "deal", "game") and content == "line":
        return "line"
    if role == "line":  # a "Result" may also be "won" or "+30"
        return role if any(_DEAL_LINE.match(cell[:300]) for cell in cells) else "other"
    # Dates and partners are never negative or 4/3: this is a player called Hari or Pari.
    scores = content == "pair" or (
        content == "points" and any((number(cell) or 0) < 0 for cell in cells)
    )
    return None if scores and role in ("date", "partner", "against", "contract", "mode") else role


def _read(
    headings: Sequence[tuple[str, str]], body: Sequence[Row], players: Sequence[str]
) -> Columns:
    columns, named, loose = Columns(), {name_key(name) for name in players}, []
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
        role = (
            None
            if name_key(heading) in named
            else "deal"
            if counter
            else _role(heading, cells, content)
        )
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
        dates = bool(cells) and 2 * sum(map(looks_like_date, cells)) > len(cells)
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
    if "contract" in shared or "declarer" in shared:
        if "declarer" not in shared and "player" in shared:
            shared["declarer"] = shared.pop("player")
        if "contract" not in shared and (role := "game" if "game" in shared else "bid") in shared:
            shared["contract"] = shared.pop(role)
        if "card_points" not in shared and "points" in shared:
            shared["card_points"] = shared.pop("points")
        if {"declarer", "contract"} <= shared.keys():
            if "player" in shared and "players" not in shared:  # Spieler and pemain are plurals too
                shared["players"] = shared.pop("player")
            return "log"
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


def recognise(rows: Sequence[Row], players: Sequence[str]) -> tuple[Columns, int] | None:
    """If these rows begin with a header: its columns, and how many rows it takes."""
    top = rows[0][1]
    merged = _merged(top, rows[1][1]) if len(rows) > 1 else None
    height = 2 if merged else 1
    headings = merged or [(cell, "") for cell in top]
    if sum(number(cell) is not None and cell[0] != "0" for cell, _role in headings) > 1:
        return None
    body = [row for row in rows[height:] if not row_label(row[1][0])]
    columns = _read(headings, body, players)
    columns.layout = _layout(columns)
    if columns.layout in ("points", "bids") and not merged and body:
        # Text straight below means that this row is a title, and the header is yet to come.
        below = body[0][1]
        own = [
            below[at] for roles in columns.own.values() for at in roles.values() if at < len(below)
        ]
        if (
            sum(not is_blank(cell) and not _DIGIT.search(cell) and len(cell) > 2 for cell in own)
            > 1
        ):
            return None
    if columns.layout and columns.twice:
        raise Refused(
            "Row {row} has two columns for '{heading}'. If these are two people, tell them apart.",
            row=rows[0][0],
            heading=headings[columns.twice[0]][0],
        )
    for name, roles in columns.own.items() if columns.layout == "bids" and body else ():
        if "pair" not in roles and not {"bid", "won"} <= roles.keys():
            raise Refused(
                "Row {row} needs a column each for the bids and the tricks of {name}. "
                "Head them '{name} bid' and '{name} won'.",
                row=rows[0][0],
                name=name,
            )
    if columns.layout:
        columns.own = {clean_text(name): roles for name, roles in columns.own.items()}
    return (columns, height) if columns.layout else None


def _later_headers(rows: Sequence[Row], first: int, players: Sequence[str]) -> Iterator[int]:
    """They repeat some of the first one's headings, and hold no results."""
    seen = {cell.casefold() for cell in rows[first][1] if cell}
    for at in range(first + 2, len(rows)):
        cells = rows[at][1]
        if (
            not seen.isdisjoint(map(str.casefold, cells))
            and all(number(cell) is None or cell in seen for cell in cells)
            and (any(map(role_of, cells)) or len(seen.intersection(map(str.casefold, cells))) > 1)
            and recognise(rows[at : at + 200], players)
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
    rows: Sequence[Row], players: Sequence[str]
) -> Iterator[tuple[Columns | None, Sequence[Row]]]:
    """The titles, with no columns, and then each header with the rows beneath it."""
    first = next(
        (at for at in range(min(len(rows), 30)) if recognise(rows[at : at + 200], players)), None
    )
    if first is None:
        return
    yield None, rows[:first]
    starts = [first, *_later_headers(rows, first, players)]
    shared: Roles = {}
    for start, stop in zip(starts, [*starts[1:], len(rows)], strict=True):
        if found := recognise(rows[start:stop], players):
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
