"""A reading for the user to look at: in a few sentences, or as the sheet's own cells with their roles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.exchange.sheets.cells.files import Sheet
from scorekeeper.exchange.sheets.faults import column_key
from scorekeeper.exchange.sheets.layout import (
    COLUMN_ROLES,
    IGNORE,
    ROW_ROLES,
    Column,
    Holds,
    Layout,
)
from scorekeeper.exchange.sheets.options import Blank, Points, SheetOptions
from scorekeeper.exchange.sheets.reading.rows import cell
from scorekeeper.exchange.sheets.reading.tables import Found, tables_in
from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import N_, _

TABLES, FIRST_ROWS, MOST_ROWS = 4, 5, 12
MEANINGS = {
    Points.EACH: N_("Of each deal or evening"),
    Points.RESTART: N_("Running, from 0 each evening"),
    Points.CARRIED: N_("Running, across evenings"),
}
_HOLDS = {
    Holds.EVENINGS: N_("Each row is a whole evening."),
    Holds.PARTS: N_("A player's rows of one date are added up."),
}


def _by_kind(found: Sequence[Found]) -> list[list[Found]]:
    """The tables that have the same columns, since a workbook may have the same on every tab."""
    kinds: dict[str, list[Found]] = {}
    for each in found:
        kinds.setdefault(repr(each.table.columns), []).append(each)
    return list(kinds.values())[:TABLES]


def _in_words(alike: Sequence[Found]) -> Iterator[str]:
    """How tables with the same columns were read, and on which tabs they are."""
    found, tabs = alike[0], dict.fromkeys(each.sheet.name for each in alike)
    by_role: dict[str, list[str]] = {}
    for at, column in sorted(found.table.columns.items()):
        if column.role != IGNORE:
            is_corner = found.table.runs_across and at == 0  # it heads the names, and not the dates
            heading = _("row {row}", row=found.key(at)) if is_corner else cell(found.headings, at)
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
    said = [text for alike in _by_kind(found) for text in _in_words(alike)]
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


class Excerpt(NamedTuple):
    """A table's first rows, its last, and those that are no deals."""

    tab: str
    headings: list[Heading]
    rows: list[Line]


def _excerpt(found: Found) -> Excerpt:
    table = found.table
    rows: list[tuple[int, str, list[str]]] = []
    for place, (at, row) in enumerate(found.rows):
        role = found.role_of(at, row)
        is_shown = place < FIRST_ROWS or (role and len(rows) < MOST_ROWS)
        if is_shown or place == len(found.rows) - 1:
            rows.append((at, role if role and role in ROW_ROLES else "deal", row))
    used = {at for _number, _role, row in rows for at, text in enumerate(row) if text}
    headings, shown = [], sorted(used | {at for at, key in enumerate(found.headings) if key})
    for at in shown:
        text, column = cell(found.headings, at), table.columns.get(at, Column(IGNORE))
        key = column_key(found.headings if len(found.header) < 2 else [], at)
        headings.append(Heading(printable(text, 40), key, column.role, column.player))
    lines = []
    for at, role, row in rows:
        key = found.at.in_row(at).key
        lines.append(
            Line(
                key.rpartition("!")[2],
                key,
                role,
                [printable(cell(row, each), 30) for each in shown],
            )
        )
    return Excerpt(printable(found.sheet.name, 40), headings, lines)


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

    def excerpts(self) -> list[Excerpt]:
        """One of each kind of table. A layout that does not fit the file gives none."""
        try:
            return [
                _excerpt(alike[0])
                for alike in _by_kind(list(tables_in(self.sheets, self.layout.tables)))
            ]
        except Refused:
            return []

    def as_toml(self) -> str:
        """The layout, for `--layout` to read."""
        from scorekeeper.exchange.sheets.layout_file import write_layout

        return write_layout(
            self.layout, sum(1 for sheet in self.sheets if sheet.rows and not sheet.hidden)
        )
