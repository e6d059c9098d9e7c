"""A layout's table in a file: its rows, and which columns belong together."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from operator import itemgetter

from scorekeeper.exchange.sheets.cells.days import day_readings
from scorekeeper.exchange.sheets.cells.files import Row, Sheet
from scorekeeper.exchange.sheets.cells.words import role_of
from scorekeeper.exchange.sheets.faults import Place, letters
from scorekeeper.exchange.sheets.layout import (
    EVERY_TAB,
    FEWEST_PLAYERS,
    IGNORE,
    OF_A_PLAYER,
    Column,
    Table,
)
from scorekeeper.exchange.sheets.reading.rows import Roles, cell
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import clean_text, name_key
from scorekeeper.text.ways_out import WayOut

MOST_ACROSS = 2000  # rows of a table that runs across


def first_text(row: Sequence[str]) -> str:
    """What a row begins with, after any date."""
    return next((text for text in row if text and not day_readings(text)), "")


def _within(sheet: Sheet, table: Table) -> list[Row]:
    """The table's rows. Cells outside it are empty, so that each keeps its letter."""
    first = bisect_left(sheet.rows, table.top, key=itemgetter(0))
    last = bisect_right(sheet.rows, table.bottom, key=itemgetter(0)) if table.bottom else None
    rows = sheet.rows[first:last]
    if not table.left and table.right is None:
        return rows
    stop = None if table.right is None else table.right + 1
    cut = ((number, [""] * table.left + cells[table.left : stop]) for number, cells in rows)
    return [(number, cells) for number, cells in cut if any(cells)]


def with_whole_name(row: list[str], names: int, surnames: int) -> list[str]:
    """The row with its surname moved behind its first name."""
    whole = [cell(row, at) for at in range(max(len(row), names + 1, surnames + 1))]
    whole[names], whole[surnames] = f"{whole[names]} {whole[surnames]}".strip(), ""
    return whole


def _turned(rows: Sequence[Row], top: int, names: int) -> list[Row]:
    """A row for each column of the tab, with the names first."""
    by_number = dict(rows)
    if rows and rows[-1][0] - top > MOST_ACROSS:
        raise Refused("A table that runs across has at most {limit} rows.", limit=MOST_ACROSS)
    every = [by_number.get(number, []) for number in range(top, max(by_number, default=top) + 1)]
    lines = [(at, list(cells)) for at, cells in enumerate(zip_longest(*every, fillvalue=""))]
    header = lines[names] if names < len(lines) else (names, [])
    return [header, *(line for line in lines if line[0] != names and any(line[1]))]


def _may_differ(column: Column, heading: str) -> bool:
    """Whether a column may have another heading than the layout gives it.

    A heading that is a player's name may be anybody's, but no word such as Nr or Total.
    """
    return column.role in ("player", "bid/tricks") and not column.player and not role_of(heading)


class Found:
    """One table of a layout, as a file has it."""

    def __init__(self, sheet: Sheet, table: Table, several_tabs: bool) -> None:
        self.sheet, self.table = sheet, table
        self._labels = {name_key(label): role for label, role in table.labels.items()}
        rows, turned = _within(sheet, table), range(0)
        height = table.headings
        if table.names is not None:
            if table.surnames is not None:
                rows = [(at, with_whole_name(row, table.names, table.surnames)) for at, row in rows]
            rows, height = _turned(rows, table.top, table.names), 1
            turned = range(table.top, table.top + MOST_ACROSS + 1)
        self.header, self.rows = rows[:height], rows[height:]
        self.at = Place(
            sheet.name, rows[0][0] if rows else table.top, table.left, turned, several_tabs
        )
        above = zip_longest(*(cells for _number, cells in self.header), fillvalue="")
        self.headings = [" ".join(" ".join(texts).split()) for texts in above]

    def role_of(self, number: int, row: Sequence[str]) -> str | None:
        """The role or the date that the layout gives a row, if any."""
        if number in self.table.rows or not self._labels:
            return self.table.rows.get(number)
        return self._labels.get(name_key(first_text(row)))

    def key(self, at: int) -> str:
        """What the layout calls a column."""
        return str(self.table.top + at) if self.table.runs_across else letters(at)

    def check(self) -> None:
        """Refuses a file that is laid out otherwise than the one that the layout was made for."""
        columns, rows = self.table.columns, dict(self.rows) if self.table.begins else {}
        pairs = [
            (self.key(at), column.heading, cell(self.headings, at))
            for at, column in columns.items()
            if column.heading and not _may_differ(column, cell(self.headings, at))
        ]
        pairs += [
            (self.key(at), "", text) for at, text in enumerate(self.headings) if at not in columns
        ]
        for number, begins in self.table.begins.items():
            pairs.append((self.at.in_row(number).key, begins, first_text(rows.get(number, []))))
        for key, expected, found in pairs:
            if name_key(expected) != name_key(found):
                raise Refused(
                    "{sheet} does not fit the layout: {key} has '{found}', and the layout expects '{expected}'.",
                    WayOut.CORRECT_LAYOUT,
                    sheet=self.sheet.name,
                    key=key,
                    found=found,
                    expected=expected,
                )


def tables_in(sheets: Sequence[Sheet], tables: Sequence[Table]) -> Iterator[Found]:
    """Each table of a layout in its tab. Those for any tab are found in every tab that is not hidden."""
    by_name = {name_key(sheet.name): sheet for sheet in sheets}
    for_any = [table for table in tables if table.tab == EVERY_TAB]
    for sheet in sheets if for_any else ():
        if sheet.rows and not sheet.hidden:
            yield from (
                Found(sheet, replace(table, tab=sheet.name), len(sheets) > 1) for table in for_any
            )
    for table in tables:
        if table.tab != EVERY_TAB:
            if name_key(table.tab) not in by_name:
                raise no_such_tab(table.tab, sheets)
            yield Found(by_name[name_key(table.tab)], table, len(sheets) > 1)


def no_such_tab(name: str, sheets: Sequence[Sheet]) -> Refused:
    choices = ", ".join(sheet.name for sheet in sheets if sheet.in_workbook) or "–"
    return Refused("The file has no tab '{name}'. It has: {choices}.", name=name, choices=choices)


@dataclass
class Roster:
    """A table's columns, sorted by whom they are about."""

    shared: Roles = field(default_factory=dict)
    own: dict[str, Roles] = field(default_factory=dict)  # by player
    beside: dict[int, Roles] = field(default_factory=dict)  # by the column that names the player
    seats: list[int] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)  # beside one name in a row: they are added up

    @property
    def kind(self) -> str:
        """Which of `KINDS` these columns make, or nothing if they give no results."""
        shared, every = self.shared, [*self.own.values(), *self.beside.values()]
        bidders = sum(1 for roles in every if "bid/tricks" in roles or "bid" in roles)
        if {"declarer", "contract"} <= shared.keys():
            return "log"
        if self.beside:
            return "bids" if bidders == len(every) else "named"
        if "name" in shared and shared.keys() & OF_A_PLAYER:
            return "long"
        if bidders >= FEWEST_PLAYERS:
            return "bids"
        return "lines" if "line" in shared else "points" if every else ""


def roster_of(found: Found) -> Roster:
    """Refuses columns that give no results, or that give one thing twice."""
    roster, columns = Roster(), sorted(found.table.columns.items())
    has_names = any(column.role == "name" for _at, column in columns)
    for at, column in columns:
        role, player = column.role, column.player
        if role == "player" or (role == "bid/tricks" and not has_names):
            role, player = role.replace("player", "points"), player or cell(found.headings, at)
        roles = roster.shared
        if role in OF_A_PLAYER and player:
            known = (name for name in roster.own if name_key(name) == name_key(player))
            roles = roster.own.setdefault(next(known, None) or clean_text(player), {})
        elif role in OF_A_PLAYER and column.beside is not None:
            roles = roster.beside.setdefault(column.beside, {})
        elif column.role == "player" and any(cell(row, at) for _number, row in found.rows):
            raise Refused(
                "Column {key} has results, but no heading that names their player.",
                key=found.key(at),
            )
        elif role in (IGNORE, "seat") or column.role == "player":
            roster.seats += [at] if role == "seat" else []
            continue
        elif role == "points":
            roster.scores.append(at)
        is_repeatable = roles is roster.shared and role in ("points", "name")
        if roles.setdefault(role, at) != at and not is_repeatable:
            raise Refused(
                "The columns {one} and {other} have the same role. Give one of them another.",
                one=found.key(roles[role]),
                other=found.key(at),
            )
    if not roster.kind:
        raise Refused(
            "The columns of {sheet} give no results.", WayOut.GIVE_ROLES, sheet=found.sheet.name
        )
    return roster
