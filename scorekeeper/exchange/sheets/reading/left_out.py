"""The names of all that an import leaves out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from scorekeeper.exchange.sheets.cells.days import is_date
from scorekeeper.exchange.sheets.cells.files import Sheet
from scorekeeper.exchange.sheets.cells.words import is_score, means_away
from scorekeeper.exchange.sheets.faults import Place
from scorekeeper.exchange.sheets.layout import IGNORE
from scorekeeper.exchange.sheets.reading.rows import cell
from scorekeeper.exchange.sheets.reading.tables import Found, row_text
from scorekeeper.text.errors import printable
from scorekeeper.text.i18n import ngettext

NAMED_ROWS = 20


def _columns(found: Found) -> Iterator[str]:
    """Those without a role that have a heading or hold anything."""
    columns = found.table.columns
    players = {
        column.player or column.heading for column in columns.values() if column.role != IGNORE
    }
    for at in sorted(at for at, column in columns.items() if column.role == IGNORE):
        heading = cell(found.headings, at)
        is_named = heading and heading not in players
        texts = (cell(row, at) for _number, row in found.rows)
        if is_named and not (is_date(heading) and not any(map(is_score, texts))):
            yield heading
        elif not is_named and (heading or not all(map(means_away, texts))):
            yield found.in_words(at)


class LeftOut:
    """Lists what a layout does not read.

    Every tab and column is named. Rows that say the same are named once.
    """

    def __init__(self, sheets: Sequence[Sheet], found: Sequence[Found]) -> None:
        self._names: dict[str, None] = {}
        self._rows: dict[str, str] = {}
        by_tab = defaultdict(list)
        for each in found:
            by_tab[each.sheet.name].append(each)
        self.add(sheet.name for sheet in sheets if sheet.rows and sheet.name not in by_tab)
        for own in by_tab.values():
            self._outside(own)
            for each in own:
                self.add(_columns(each))

    def _outside(self, found: Sequence[Found]) -> None:
        """The rows of a tab that hold results, and that no table has."""
        sheet = found[0].sheet
        covered: set[int] = set()
        for each in found:
            covered.update(
                range(each.table.top, min(each.table.bottom or sheet.end, sheet.end) + 1)
            )
        for number, cells in sheet.rows:
            if number not in covered and sum(1 for text in cells if is_score(text)) > 1:
                self.row(Place(sheet.name, number, several_tabs=found[0].at.several_tabs), cells)

    def add(self, names: Iterable[str]) -> None:
        self._names |= dict.fromkeys(printable(name, 80) for name in names)

    def row(self, place: Place, cells: Sequence[str]) -> None:
        first = next(filter(None, cells), "")
        # A date or a number alone would not tell the row, and would seem to stand for others too.
        text = printable(row_text(cells, True) if is_score(first) or is_date(first) else first, 30)
        tab = f"{printable(place.sheet, 40)}, " if place.several_tabs else ""
        self._rows.setdefault(text, f"{text} ({tab}{place.in_words})")

    def listed(self) -> list[str]:
        rows, more = [*self._rows.values()], len(self._rows) - NAMED_ROWS
        rest = [ngettext("… and {n} more.", "… and {n} more.", more)] if more > 0 else []
        return [*self._names, *rows[:NAMED_ROWS], *rest]
