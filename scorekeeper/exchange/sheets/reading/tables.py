"""A layout's table in a file: its rows, and which columns belong together."""

from bisect import bisect_left, bisect_right
from collections import Counter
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
from scorekeeper.text.i18n import _
from scorekeeper.text.names import clean_text, name_key
from scorekeeper.text.ways_out import WayOut

MOST_ACROSS = 2000  # rows of a table that runs across


def first_text(row: Sequence[str]) -> str:
    """What a row begins with, after any date."""
    return next((text for text in row if text and not day_readings(text)), "")


def row_text(row: Sequence[str], with_dates: bool) -> str:
    """All that a row says, by which a layout knows it again."""
    return ", ".join(text for text in row if text and (with_dates or not day_readings(text)))


def _begins_with(row: Sequence[str], expected: str) -> bool:
    texts = (name_key(row_text(row, with_dates)) for with_dates in (True, False))
    return any(f"{text}, ".startswith(f"{name_key(expected)}, ") for text in texts)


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

    def __init__(
        self, sheet: Sheet, table: Table, several_tabs: bool, is_shared: bool = False
    ) -> None:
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
            sheet.name,
            rows[0][0] if rows else table.top,
            table.left,
            turned,
            several_tabs,
            is_shared,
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

    def in_words(self, at: int) -> str:
        """Where the tab has this column."""
        return (
            _("row {row}", row=self.key(at))
            if self.table.runs_across
            else _("column {letter}", letter=self.key(at))
        )

    def _misfit(self, where: str, found: str, expected: str) -> Refused:
        return Refused(
            "{sheet} does not fit the layout: {key} has '{found}', and the layout expects '{expected}'.",
            WayOut.CORRECT_LAYOUT,
            sheet=self.sheet.name,
            key=where,
            found=found,
            expected=expected,
        )

    def check(self) -> None:
        """Refuses a file that is laid out otherwise than the one that the layout was made for."""
        for at, column in self.table.columns.items():
            heading = cell(self.headings, at)
            is_fixed = column.heading and not _may_differ(column, heading)
            if is_fixed and name_key(heading) != name_key(column.heading):
                raise self._misfit(self.in_words(at), heading, column.heading)
        for at, heading in enumerate(self.headings):
            if heading and at not in self.table.columns:
                raise self._misfit(self.in_words(at), heading, "")
        rows = dict(self.rows) if self.table.begins else {}
        for number, begins in self.table.begins.items():
            row = rows.get(number, [])
            if not _begins_with(row, begins):
                raise self._misfit(self.at.in_row(number).in_words, row_text(row, True), begins)


def tables_in(sheets: Sequence[Sheet], tables: Sequence[Table]) -> Iterator[Found]:
    """Each table of a layout in its tab. Those for any tab are found in every tab that is not hidden."""
    by_name = {name_key(sheet.name): sheet for sheet in sheets}
    for_any = [table for table in tables if table.tab == EVERY_TAB]
    shown = [sheet for sheet in sheets if sheet.rows and not sheet.hidden]
    named = [replace(table, tab=sheet.name) for sheet in shown for table in for_any]
    named += [table for table in tables if table.tab != EVERY_TAB]
    across = Counter(table.tab for table in named if table.runs_across)
    columns = Counter(tab for tab, _left in {(table.tab, table.left) for table in named})
    for table in named:
        if name_key(table.tab) not in by_name:
            raise no_such_tab(table.tab, sheets)
        is_shared = (across if table.runs_across else columns)[table.tab] > 1
        yield Found(by_name[name_key(table.tab)], table, len(sheets) > 1, is_shared)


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
    def lists_players(self) -> bool:
        """Whether its scores are, in order, those of the players whom each row lists."""
        is_listed = "players" in self.shared and not {"name", "line"} & self.shared.keys()
        return is_listed and len(self.scores) >= FEWEST_PLAYERS

    @property
    def kind(self) -> str:
        """Which of `KINDS` these columns make, or nothing if they give no results."""
        shared, every = self.shared, [*self.own.values(), *self.beside.values()]
        bidders = sum(1 for roles in every if "bid/tricks" in roles or "bid" in roles)
        if {"declarer", "contract"} <= shared.keys():
            return "log"
        if self.beside:
            return "bids" if bidders == len(every) else "named"
        if self.lists_players:
            return "named"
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
        elif role in (*OF_A_PLAYER, "surname") and column.beside is not None:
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
