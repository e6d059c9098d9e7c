"""Everything that is wrong with a sheet, by sheet, row and column."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import _, ngettext
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

LISTED = 10_000


class Place(NamedTuple):
    """A row of a tab. Where the players stand down the side, it is one of the tab's columns."""

    sheet: str
    row: int
    part: int = 0  # which of the tables that stand side by side
    turned: Sequence[int] = ()  # the tab's row for each of our columns
    several_tabs: bool = False
    is_shared: bool = False  # another of the tab's tables has a row of the same number or letter

    def in_row(self, row: int) -> "Place":
        """Another row of the same table."""
        return Place(self.sheet, row, self.part, self.turned, self.several_tabs, self.is_shared)

    @property
    def name(self) -> str:
        """Its number in the tab or, where the players stand down the side, its letter."""
        return letters(self.row) if self.turned else str(self.row)

    @property
    def in_words(self) -> str:
        return (
            _("column {letter}", letter=self.name) if self.turned else _("row {row}", row=self.name)
        )

    @property
    def key(self) -> str:
        """What a user calls it in an answer. Where that would not tell the table, it is its first cell."""
        own = self.name
        if self.is_shared:
            own = f"{own}{self.turned[0]}" if self.turned else f"{letters(self.part)}{own}"
        return f"{self.sheet}!{own}" if self.several_tabs else own

    def in_tab(self, columns: Sequence[int]) -> tuple[int, Sequence[int]]:
        """The row and the columns under which a spreadsheet shows these cells."""
        if self.turned:
            return self.turned[columns[0] if len(columns) == 1 else 0], [self.row]
        return self.row, columns


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A for 0, and AA for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def column_key(headings: Sequence[str], at: int) -> str:
    """What a user calls a column in an answer: its heading if no other has the same, or else its letter."""
    heading = headings[at] if at < len(headings) else ""
    is_alone = [name_key(each) for each in headings].count(name_key(heading)) == 1
    return heading if heading and is_alone else letters(at)


def column_of(name: str) -> int:
    """The column that has these letters."""
    return sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(name.upper()))) - 1


class BadCell(Exception):
    """One row's fault. It is collected, so that the user sees all of them at once."""

    def __init__(self, place: Place, columns: Iterable[int], cause: Refused) -> None:
        self.place, self.columns, self.cause = place, sorted(columns), cause

    @property
    def column_key(self) -> str:
        """What a user calls its last column in an answer."""
        return letters(self.columns[-1] if self.columns else 0)

    def told(self, cause: str | None = None) -> str:
        """The fault in words, with its tab, row and column. `cause` stands in for its own wording."""
        row, columns = self.place.in_tab(self.columns)
        return _(
            "{sheet}, row {row}, column {column}: {cause}",
            sheet=printable(self.place.sheet),
            row=row,
            column="–".join(map(letters, dict.fromkeys([*columns[:1], *columns[-1:]]))) or "A",
            cause=cause or str(self.cause),
        )


class BadSheet(Refused):
    """The refusal of a sheet with faults. Its text is the list of faults, and then the way out."""

    faults: "Faults"

    def __str__(self) -> str:
        return "\n".join([*self.faults.lines(), super().__str__()])


class Faults:
    """Counts every fault, and keeps the first `LISTED` of them."""

    def __init__(self) -> None:
        self.listed: list[BadCell] = []
        self.count = 0

    def add(self, fault: BadCell) -> None:
        self.count += 1
        if self.count <= LISTED:
            self.listed.append(fault.with_traceback(None))

    def in_order(self) -> list[BadCell]:
        """The listed faults, as they stand in the file."""
        sheets = list(dict.fromkeys(fault.place.sheet for fault in self.listed))
        return sorted(
            self.listed,
            key=lambda each: (sheets.index(each.place.sheet), *each.place.in_tab(each.columns)),
        )

    def questions(self) -> list[BadCell]:
        """Those that an answer settles. One answer may settle many."""
        found: dict[object, BadCell] = {}
        for each in self.in_order():
            if each.cause.way_out:
                found.setdefault((each.cause.way_out, each.cause.fields.get("key")), each)
        return list(found.values())

    def lines(self) -> Iterable[str]:
        """One line for each kept fault."""
        yield from (each.told() for each in self.in_order())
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


def row_doubt(
    place: Place, columns: Iterable[int], cause: str, one: str, other: str, **fields: object
) -> BadCell:
    """A row that may have either of two roles, the likelier first."""
    question = Refused(cause, WayOut.GIVE_ROW_ROLE, key=place.key, one=one, other=other, **fields)
    return BadCell(place, columns, question)
