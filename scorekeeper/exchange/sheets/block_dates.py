"""Which date each table of a tab has, before its rows say otherwise."""

import datetime
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.cells import Sheet
from scorekeeper.exchange.sheets.days import Calendar, day_readings, is_date, yearless
from scorekeeper.exchange.sheets.rows import Cells
from scorekeeper.exchange.sheets.words import number, role_of, row_label, speaks_of
from scorekeeper.text.dates import readings

_YEAR = re.compile(r"(?<![0-9])(19[89][0-9]|20[0-9]{2})(?![0-9])")
_ANOTHER_DAY = re.compile(r"\b(next|nächste\w*|seuraava\w*|berikut\w*)\b", re.IGNORECASE)


def first_year(sheets: Sequence[Sheet], file: str, given: datetime.date | None) -> int | None:
    """For dates that lack one: the user's, or that of the file's first date, or any that a title names."""
    if given:
        return given.year
    texts = [
        text
        for sheet in sheets
        for text in [sheet.name, *(cell for _number, cells in sheet.rows[:100] for cell in cells)]
        if number(text) is None
    ]
    dated = (next(iter(days.values())).year for text in texts if (days := readings(text)))
    named = (int(found[0]) for text in [*texts, file] if (found := _YEAR.search(text)))
    return next(dated, None) or next(named, None)


def announces_a_day(cells: Sequence[str]) -> bool:
    """The date in "Next evening: 27 March" is not that of the deals beneath."""
    return bool(_ANOTHER_DAY.search(" ".join(cells)))


def date_in(cells: Sequence[str]) -> tuple[str, bool] | None:
    """The cell of a title that has a date, and whether a label says so."""
    filled = [cell for cell in cells if cell]
    if announces_a_day(filled):
        return None
    for label, cell in zip(["", *filled], filled, strict=False):
        is_labelled = role_of(label) == "date" or speaks_of("date", cell)
        if is_date(cell) or (is_labelled and (day_readings(cell) or yearless(cell, True))):
            return cell, is_labelled
    return None


def _own(block: Block) -> tuple[str, bool] | None:
    """A later title is the nearer one, but the first table's first may be followed by the day of printing."""
    titles = [cells for _number, cells in block.titles]
    in_header = [] if block.at.turned else [[cell for cell in block.header[1] if is_date(cell)]]
    rows = in_header + (titles[::-1] if block.after_gap or block.results_above else titles)
    found = [each for cells in rows if (each := date_in(cells))]
    return max(found, key=lambda each: each[1], default=None)


def is_a_table_of(block: Block) -> bool:
    """Whether its title says "Table 2", and so that the evening has others."""
    return any(speaks_of("session", cell) for _number, cells in block.titles for cell in cells)


def _goes_on(block: Block, before: Block) -> bool:
    """The header is only repeated, as after a page break or a change of players."""
    rows = (Cells(block.at, *row, block.columns.shared) for row in block.rows[:3])
    numbers = (number((row.text("deal") or row.text("game")).strip("#.")) for row in rows)
    if (first := next(filter(None, numbers), None)) is not None:
        return first > 1
    is_summed = any(row_label(cell) for _number, cells in before.rows[-1:] for cell in cells)
    return not (block.titles or block.after_gap or is_summed)


class BlockDates:
    """A table takes the date of another only on evidence that it belongs to the same evening."""

    def __init__(
        self, sheet: Sheet, found: Sequence[Block], given: datetime.date | None, calendar: Calendar
    ) -> None:
        self._calendar, self._blocks = calendar, found
        self._parts = [block.at.part for block in found]  # which never fall
        self._tab = (sheet.in_workbook and calendar.whole(sheet.name)) or ""
        self._given = given.isoformat() if given else ""
        self.ended: list[str] = []  # the reader adds the date of each table's last row
        self._own = [*map(_own, found)]
        titled = sum(1 for own in self._own if own)
        evenings = sum(1 for at in range(len(found)) if self._own[at] or self._leader(at) is None)
        # A lone title may well give the day of printing, so there the tab and the user come first.
        self._titles_first = titled > 1 or (evenings > 1 and not self._tab)

    def _leader(self, at: int) -> int | None:
        """The earlier table of the same evening."""
        block = self._blocks[at]
        above = (
            self._blocks[at - 1] if at and self._blocks[at - 1].at.part == block.at.part else None
        )
        if above and _goes_on(block, above):
            return at - 1
        players = block.columns.own.keys()
        for left in reversed(range(bisect_left(self._parts, block.at.part))):
            other = self._blocks[left]
            if other.top <= block.top:
                is_twin = players == other.columns.own.keys() and other.top == block.top
                return (
                    left
                    if is_twin or not players & other.columns.own.keys() or is_a_table_of(block)
                    else None
                )
        return at - 1 if above and is_a_table_of(block) else None

    def each(self) -> Iterator[tuple[Block, str, bool]]:
        """Each table with its date, which is empty if nothing gives one, and whether it goes on from the last."""
        for at, block in enumerate(self._blocks):
            own, leader = self._own[at], self._leader(at)
            outside = self._tab or self._given
            if own and (self._titles_first or not outside):
                date = self._calendar.whole(*own) or ""
            else:
                date = outside if leader is None else self.ended[leader]
            is_below = leader == at - 1 and self._blocks[at - 1].at.part == block.at.part
            yield block, date, is_below and not own and not is_a_table_of(block)
