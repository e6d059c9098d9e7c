"""One row of a sheet, read by role."""

from typing import NamedTuple

from scorekeeper.exchange.sheets.faults import BadCell, Place
from scorekeeper.exchange.sheets.header import Roles
from scorekeeper.exchange.sheets.words import NO_VALUE, is_blank, number
from scorekeeper.text.errors import Refused


class Cells(NamedTuple):
    """A row, seen through the shared columns or through one player's."""

    place: Place
    row: list[str]
    roles: Roles

    def text(self, role: str) -> str:
        at = self.roles.get(role)
        return "" if at is None or at >= len(self.row) else self.row[at]

    def filled(self, role: str) -> str:
        text = self.text(role)
        return "" if is_blank(text) else text

    def bad(self, role: str, cause: Refused) -> BadCell:
        return BadCell(
            self.place, [self.roles[role]] if role in self.roles else self.roles.values(), cause
        )

    def number_or_none(self, role: str) -> int | None:
        text = self.text(role)
        value = number(text)
        if value is not None or is_blank(text):
            return value
        if text == NO_VALUE:
            raise self.bad(
                role,
                Refused(
                    "This formula has no saved result. Type the number, or open and save the workbook."
                ),
            )
        raise self.bad(
            role, Refused("'{text}' is not a whole number. Type it in plain digits.", text=text)
        )

    def number(self, role: str) -> int:
        value = self.number_or_none(role)
        if value is None:
            raise self.bad(role, Refused("This cell is empty. Fill it in."))
        return value
