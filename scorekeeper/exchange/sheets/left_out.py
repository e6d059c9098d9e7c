"""The names of all that an import leaves out."""

from collections.abc import Iterable, Sequence

from scorekeeper.exchange.sheets.faults import Place, letters
from scorekeeper.text.errors import printable
from scorekeeper.text.i18n import _, ngettext

NAMED_ROWS = 20


class LeftOut:
    """Every tab and column is named. Rows that say the same are named once."""

    def __init__(self) -> None:
        self._names: dict[str, None] = {}
        self._rows: dict[str, str] = {}

    def add(self, names: Iterable[str]) -> None:
        self._names |= dict.fromkeys(printable(name, 80) for name in names)

    def row(self, place: Place, cells: Sequence[str]) -> None:
        text = printable(next(filter(None, cells), ""), 30)
        where = (
            _("column {letter}", letter=letters(place.row))
            if place.turned
            else _("row {row}", row=place.row)
        )
        self._rows.setdefault(
            text,
            f"{text} ({printable(place.sheet, 40)}, {where})"
            if place.several_tabs
            else f"{text} ({where})",
        )

    def listed(self) -> list[str]:
        rows, more = [*self._rows.values()], len(self._rows) - NAMED_ROWS
        rest = [ngettext("… and {n} more.", "… and {n} more.", more)] if more > 0 else []
        return [*self._names, *rows[:NAMED_ROWS], *rest]
