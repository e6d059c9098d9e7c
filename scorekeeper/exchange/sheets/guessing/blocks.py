"""A table while it is being guessed: its header, the rows beneath and the titles above."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.cells.files import Row
from scorekeeper.exchange.sheets.cells.words import (
    is_score,
    looks_like_name,
    role_of,
)
from scorekeeper.exchange.sheets.faults import Place
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.columns import Columns, count
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS
from scorekeeper.text.errors import Refused
from scorekeeper.text.ways_out import WayOut

SAMPLE_ROWS = 200  # enough to tell what a table holds
MOST_TITLES = 40  # rows above the first header


@dataclass
class Block:
    """One header with the rows beneath it, and the titles above."""

    columns: Columns
    titles: Sequence[Row]
    header: Row
    rows: Sequence[Row]
    after_gap: bool = False  # an empty row stands above it
    at: Place = field(default_factory=lambda: Place("", 0))  # what all its rows' places share
    aside: Sequence[int] = ()  # rows that hold no results
    height: int = 1  # of its header
    right: int | None = None
    bottom: int | None = None
    surnames: int | None = None  # as in a `Table`

    def place(self, row: int) -> Place:
        return self.at.in_row(row)

    @property
    def results_above(self) -> list[Row]:
        """Rows among the titles that hold results, which no header explains."""
        return [row for row in self.titles if count(is_score, row[1]) > 1]

    @property
    def top(self) -> int:
        """The row of the tab in which its header stands."""
        return self.at.turned[0] if self.at.turned else self.header[0]


def is_row_of_names(cells: list[str], answers: Answers) -> bool:
    """Whether a row has enough names for a table, and no result."""
    if is_score(cells[-1]) or any(map(is_score, filter(None, cells))):
        return False
    return (
        count(lambda cell: looks_like_name(cell) and not answers.is_away(cell), cells)
        >= FEWEST_PLAYERS
    )


def titles_begin(rows: Sequence[Row], header: int, earliest: int, is_wide: bool) -> int:
    """Where the rows of text begin that lead up to a header."""
    at = header
    while at > earliest:
        cells = [cell for cell in rows[at - 1][1] if cell]
        has_results = any(is_score(cell) or games.looks_like_line(cell) for cell in cells)
        is_numbered = len(cells) < 3 and role_of(cells[0]) in ("table", "date")  # as in: Table, 2
        after_gap = rows[at - 1][0] > rows[at - 2][0] + 1
        # A deal in a log may be nothing but words.
        if (has_results and not is_numbered) or not (is_wide or after_gap or len(cells) == 1):
            break
        at -= 1
    return at


def no_results(header: Row) -> Refused:
    return Refused(
        "The rows under the header in row {row} are not results.", WayOut.EDIT_LAYOUT, row=header[0]
    )
