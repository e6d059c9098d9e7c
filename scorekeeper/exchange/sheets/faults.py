"""Everything that is wrong with a sheet, by sheet, row and column."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import _, ngettext

LISTED = 10_000


class Place(NamedTuple):
    sheet: str
    row: int


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A for 0, and AA for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


class BadCell(Exception):
    """One row's fault. It is collected, so that the user sees all of them at once."""

    def __init__(self, place: Place, columns: Iterable[int], cause: Refused) -> None:
        self.place, self.columns, self.cause = place, sorted(columns), cause


class BadSheet(Refused):
    """Its text is the list of faults, and then the way out."""

    faults: "Faults"

    def __str__(self) -> str:
        return "\n".join([*self.faults.lines(), super().__str__()])


class Faults:
    """Counts every fault, and keeps the first `LISTED` of them."""

    def __init__(self) -> None:
        self.listed: list[tuple[Place, list[int], str]] = []
        self.count = 0

    def add(self, fault: BadCell) -> None:
        self.count += 1
        if self.count <= LISTED:
            self.listed.append((fault.place, fault.columns, str(fault.cause)))

    def lines(self) -> Iterable[str]:
        """One line for each kept fault, in the order of the file."""
        sheets = list(dict.fromkeys(place.sheet for place, *_rest in self.listed))
        for place, columns, cause in sorted(
            self.listed, key=lambda f: (sheets.index(f[0].sheet), f[0].row, f[1])
        ):
            span = "–".join(map(letters, dict.fromkeys(columns[:1] + columns[-1:]))) or "A"
            yield _(
                "{sheet}, row {row}, column {column}: {cause}",
                sheet=printable(place.sheet),
                row=place.row,
                column=span,
                cause=cause,
            )
        if self.count > LISTED:
            yield ngettext("… and {n} more.", "… and {n} more.", self.count - LISTED)

    def refuse(self, refusal: BadSheet | None = None) -> None:
        """Raises `BadSheet` with these faults, if there are any."""
        if self.count:
            refusal = refusal or BadSheet(
                "Nothing was imported. Correct these cells and try again."
            )
            refusal.faults = self
            raise refusal
