"""One row of a sheet, read by role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.exchange.sheets.cells.words import (
    is_blank,
    is_decimal,
    is_error,
    is_stroke,
    number,
)
from scorekeeper.exchange.sheets.faults import BadCell, Place
from scorekeeper.exchange.sheets.layout import COLUMN_ROLES, OF_A_PLAYER
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import Message
from scorekeeper.text.ways_out import WayOut

Roles = dict[str, int]  # the column of each role


def cell(row: Sequence[str], at: int) -> str:
    """A row's cell, which is empty beyond its end."""
    return row[at] if at < len(row) else ""


def _is_empty(text: str) -> bool:
    return is_blank(text) or is_stroke(text)


def _no_number(text: str, is_a_players: bool) -> Refused:
    """Why a cell is no whole number. Only a word in a player's own cell can mean "away"."""
    if _is_empty(text):
        return Refused("This cell is empty. Fill it in.")
    if is_error(text):
        return Refused(
            "This formula shows an error, or has no saved result. Type the number, or open and save the workbook."
        )
    if is_decimal(text):
        return Refused("'{text}' has decimals, and points are whole. Round it.", text=text)
    if is_a_players and not any(map(str.isdigit, text)):
        return Refused(
            "'{text}' is a note, where a number belongs.",
            WayOut.GIVE_AWAY_WORD,
            text=text,
            key=text,
        )
    if re.fullmatch(r"[+\-−]?[0-9]+\W*\s\W*[^\W\d].*|[+\-−]?[0-9]+\s*[(*!?].*", text, re.DOTALL):
        return Refused(
            "'{text}' has a note beside its number. Move the note to a column of its own.",
            text=text,
        )
    return Refused("'{text}' is not a whole number. Type it in plain digits.", text=text)


@dataclass(slots=True)
class Cells:
    """A row, seen through the shared columns or through one player's."""

    table: Place
    row_number: int
    row: list[str]
    roles: Roles

    @property
    def place(self) -> Place:
        return self.table.in_row(self.row_number)

    def through(self, roles: Roles) -> "Cells":
        """The same row, seen through other columns."""
        return Cells(self.table, self.row_number, self.row, roles)

    def text(self, role: str) -> str:
        """The cell in this role, which is empty if the row has no such column."""
        at = self.roles.get(role)
        return "" if at is None or at >= len(self.row) else self.row[at]

    def filled(self, role: str) -> str:
        """Like `text`, but a dash or a cross also counts as empty."""
        text = self.text(role)
        return text if text and not is_blank(text) else ""

    def put(self, role: str, text: str) -> None:
        """Gives this role's cell another text. The sheet keeps its own row."""
        at = self.roles[role]
        self.row = [*self.row, *[""] * (at + 1 - len(self.row))]
        self.row[at] = text

    def bad(self, role: str, cause: Refused) -> BadCell:
        """A fault at this role's column or, if there is none, at all of these columns."""
        return BadCell(
            self.place, [self.roles[role]] if role in self.roles else self.roles.values(), cause
        )

    def number_or_none(self, role: str) -> int | None:
        """Gives None for a blank cell, and raises `BadCell` for one that is no whole number."""
        text = self.text(role)
        value = number(text)
        return self.number(role) if value is None and not _is_empty(text) else value

    def number(self, role: str) -> int:
        """Raises `BadCell` unless the cell holds a whole number."""
        text = self.text(role)
        value = number(text)
        if value is None and role not in self.roles:
            cause = Refused("No column has the role '{role}'.", role=Message(COLUMN_ROLES[role]))
            raise self.bad(role, cause)
        if value is None:
            raise self.bad(role, _no_number(text, role in OF_A_PLAYER))
        return value


Seats = dict[str, Cells]  # those who have a result in a row, each with their own columns
