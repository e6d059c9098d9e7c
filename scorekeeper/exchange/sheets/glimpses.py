"""The first rows of a file's tables, for a page on which the user picks each column's role."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.exchange.sheets.answers import Answers
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.cells import Sheet
from scorekeeper.exchange.sheets.columns import Columns, count
from scorekeeper.exchange.sheets.roles import give_roles
from scorekeeper.exchange.sheets.words import is_score
from scorekeeper.text.errors import printable

ROWS, TABLES = 4, 4


class Heading(NamedTuple):
    """A column, what an answer calls it, and the role that it has now."""

    text: str
    key: str
    role: str


class Glimpse(NamedTuple):
    """One kind of table in the file."""

    tab: str
    headings: list[Heading]
    rows: list[list[str]]


class Glimpses:
    """What has been seen of a file, whether or not it could then be read."""

    def __init__(self) -> None:
        self.tables: list[Glimpse] = []
        self.tabs: dict[str, bool] = {}  # whether each is read

    def _add(self, tab: str, columns: Columns, rows: Sequence[list[str]]) -> None:
        if len(self.tables) == TABLES:
            return
        shown = [each for each in columns.every if each.heading or each.cells]
        headings = [
            Heading(printable(each.heading, 40), columns.key(each.at), columns.role_at(each.at))
            for each in shown
        ]
        if all(headings != each.headings for each in self.tables):
            cells = [
                [printable("".join(row[each.at : each.at + 1]), 30) for each in shown]
                for row in rows
            ]
            self.tables.append(Glimpse(printable(tab, 40), headings, cells))

    def add_block(self, block: Block) -> None:
        self._add(block.at.sheet, block.columns, [cells for _number, cells in block.rows[:ROWS]])

    def add_unknown(self, sheet: Sheet, answers: Answers) -> None:
        """No header was found, so the row above the first numbers stands for one, if it has none itself."""
        rows = sheet.rows[:200]
        first = next(
            (at for at, (_number, cells) in enumerate(rows) if any(map(is_score, cells))), 0
        )
        above = rows[first - 1][1] if first and count(bool, rows[first - 1][1]) > 1 else []
        columns = give_roles([(cell, "") for cell in above], rows[first:], answers)
        self._add(sheet.name, columns, [cells for _number, cells in rows[first : first + ROWS]])
