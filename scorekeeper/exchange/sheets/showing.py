"""A reading for the user to look at: in a few sentences, or as the sheet's own cells with their roles."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.exchange.sheets.cells.files import Row, Sheet
from scorekeeper.exchange.sheets.faults import Place, column_key
from scorekeeper.exchange.sheets.layout import (
    COLUMN_ROLES,
    IGNORE,
    MEANINGS,
    ROW_ROLES,
    Column,
    Holds,
    Layout,
)
from scorekeeper.exchange.sheets.options import Blank, SheetOptions
from scorekeeper.exchange.sheets.reading.rows import cell
from scorekeeper.exchange.sheets.reading.tables import Found, tables_in
from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import N_, _

TABLES, FIRST_ROWS, FOLDED_ROWS = 4, 5, 12  # what shows at first
MOST_TABLES, MOST_ROWS = 50, 1000  # what a page offers in all
_HOLDS = {
    Holds.EVENINGS: N_("Each row is a whole evening."),
    Holds.PARTS: N_("A player's rows of one date are added up."),
}


def _by_kind(found: Sequence[Found]) -> list[list[Found]]:
    """The tables that have the same columns, since a workbook may have the same on every tab."""
    kinds: dict[str, list[Found]] = {}
    for each in found:
        kinds.setdefault(repr(each.table.columns), []).append(each)
    return list(kinds.values())


def _in_words(alike: Sequence[Found]) -> Iterator[str]:
    """How tables with the same columns were read, and on which tabs they are."""
    found, tabs = alike[0], dict.fromkeys(each.sheet.name for each in alike)
    by_role: dict[str, list[str]] = {}
    for at, column in sorted(found.table.columns.items()):
        if column.role != IGNORE:
            # Beside a row of dates or deal numbers stands the heading of the names.
            is_corner = found.table.runs_across and (at == 0 or column.role == "deal")
            heading = found.in_words(at) if is_corner else cell(found.headings, at)
            name = column.player or heading or found.key(at)
            by_role.setdefault(column.role, []).append(printable(name, 30))
    roles = "; ".join(
        f"{_(COLUMN_ROLES[role])}: {', '.join(names)}" for role, names in by_role.items()
    )
    yield f"{printable(', '.join(tabs), 120)} · {roles}" if found.at.several_tabs else roles
    if found.table.holds in _HOLDS:
        yield _(_HOLDS[found.table.holds])


def reading_in_words(found: Sequence[Found], options: SheetOptions) -> list[str]:
    """How a file was read."""
    said = [text for alike in _by_kind(found)[:TABLES] for text in _in_words(alike)]
    roles = {column.role for each in found for column in each.table.columns.values()}
    if options.points in MEANINGS and roles & {"player", "points", "running total"}:
        said.append(f"{_('Points')}: {_(MEANINGS[options.points])}")
    if options.blank is Blank.ZERO:
        said.append(_("An empty cell is 0 points."))
    return list(dict.fromkeys(said))


class Heading(NamedTuple):
    """A column, what an answer calls it, and the role that it has now."""

    text: str
    key: str
    role: str
    player: str


class Line(NamedTuple):
    """A row, what an answer calls it, and the role that it has now."""

    label: str
    key: str
    role: str
    cells: list[str]
    is_folded: bool  # it shows only once the user asks for all rows


class Excerpt(NamedTuple):
    """One table, with as many of its rows as the page has room for."""

    tab: str
    headings: list[Heading]
    rows: list[Line]
    is_folded: bool  # since an earlier table has the same columns, or there are many


def _rows(
    found: Found, faulty: Container[tuple[str, int]], room: int
) -> Iterator[tuple[Row, str, bool]]:
    """Each row to show, with its role and whether it is folded.

    A table's first rows, its last, and some that are no deals or have a fault always show.
    """
    unfolded = 0
    for place, (at, row) in enumerate(found.rows):
        role = found.role_of(at, row)
        is_odd = (role or (found.at.sheet, at) in faulty) and unfolded < FOLDED_ROWS
        shows = bool(is_odd) or place < FIRST_ROWS or place == len(found.rows) - 1
        unfolded += shows
        if shows or place < room:
            yield (at, row), role if role and role in ROW_ROLES else "deal", not shows


def _excerpt(
    found: Found, faulty: Container[tuple[str, int]], room: int, is_folded: bool
) -> Excerpt:
    rows = list(_rows(found, faulty, room))
    filled = [found.headings, *(cells for (_at, cells), _role, _is_folded in rows)]
    shown = sorted({at for cells in filled for at, text in enumerate(cells) if text})
    headings = []
    for at in shown:
        column = found.table.columns.get(at, Column(IGNORE))
        key = column_key(found.headings if len(found.header) < 2 else [], at)
        text = printable(cell(found.headings, at), 40)
        headings.append(Heading(text, key, column.role, column.player))
    lines = []
    for (at, cells), role, folded in rows:
        place, texts = found.at.in_row(at), [printable(cell(cells, each), 30) for each in shown]
        lines.append(Line(place.name, place.key, role, texts, folded))
    tab = printable(found.sheet.name, 40)
    return Excerpt(tab, headings, lines, is_folded)


@dataclass
class Seen:
    """A file and its layout, as far as that was found, whether or not the file could then be read."""

    sheets: Sequence[Sheet] = ()
    layout: Layout = field(default_factory=lambda: Layout(SheetOptions(), []))

    @property
    def tabs(self) -> dict[str, bool]:
        """Whether each tab of a workbook is read."""
        read = {table.tab for table in self.layout.tables}
        return {
            each.name: each.name in read for each in self.sheets if each.rows and each.in_workbook
        }

    def excerpts(self, faults: Iterable[Place] = ()) -> list[Excerpt]:
        """The tables, of which one of each kind shows at first. A layout that does not fit the file gives none."""
        try:
            found = list(tables_in(self.sheets, self.layout.tables))
        except Refused:
            return []
        faulty = {(place.sheet, place.row) for place in faults}
        at_fault = [
            each for each in found if any((each.at.sheet, at) in faulty for at, _row in each.rows)
        ]
        of_each_kind = [alike[0] for alike in _by_kind(found)]
        first = {id(each) for each in of_each_kind[:TABLES] + at_fault[:TABLES]}
        excerpts, room = list[Excerpt](), MOST_ROWS
        for each in found:
            if id(each) in first or (room > 0 and len(excerpts) < MOST_TABLES):
                excerpts.append(_excerpt(each, faulty, room, id(each) not in first))
                room -= len(excerpts[-1].rows)
        return excerpts

    def as_toml(self) -> str:
        """The layout, for `--layout` to read."""
        from scorekeeper.exchange.sheets.layout_file import write_layout

        return write_layout(
            self.layout, sum(1 for sheet in self.sheets if sheet.rows and not sheet.hidden)
        )
