"""Who played a deal, in a table whose rows list the players."""

import re
from collections.abc import Sequence
from contextlib import suppress

from scorekeeper.exchange.sheets.faults import BadCell
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS
from scorekeeper.exchange.sheets.reading.rows import Cells, Seats, cell
from scorekeeper.exchange.sheets.reading.tables import Found, Roster
from scorekeeper.games.lines import split_names
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

_BETWEEN_NAMES = re.compile(r"\s*[,;|]\s*| / | & ")


def _parts(text: str) -> list[str]:
    """A cell's names, of which some may still have line breaks."""
    if "\n" in text:
        return _BETWEEN_NAMES.split(text)
    return split_names(_BETWEEN_NAMES.sub(",", text))


def _listed(shared: Cells) -> str:
    """A row's cell of players. A tab in it is as open as a line break."""
    return shared.text("players").replace("\t", "\n")


class PlayerLists:
    """Finds who played in each row. A row that names nobody has the players of the last one that did."""

    def __init__(self, given: Sequence[str]) -> None:
        self._given = self._last = tuple(given)

    def begin(self, found: Found, roster: Roster) -> None:
        """Makes ready for the rows of this table."""
        self._seats = roster.seats
        self._lists: dict[str, list[str]] = {}  # by the text of a cell
        ats = [
            roster.shared[role]
            for role in ("players", "declarer", "partner")
            if role in roster.shared
        ]
        texts = {cell(row, at).replace("\t", "\n") for _number, row in found.rows for at in ats}
        parts = (part for text in texts for part in _BETWEEN_NAMES.split(text))
        self._known = {name_key(name) for name in (*parts, *self._given) if "\n" not in name}

    def _around_line_breaks(self, shared: Cells, text: str) -> list[str]:
        """The names in a cell that has line breaks.

        A line break may stand between two names, or within one. The table's other cells must tell.
        """
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        names: list[str] = []
        for line in lines:
            if names and name_key(f"{names[-1]} {line}") in self._known:
                names[-1] += f" {line}"
            else:
                names.append(line)
        is_one_a_line = text == _listed(shared)
        if len(names) < 2 or is_one_a_line or all(name_key(name) in self._known for name in names):
            return names
        cause = Refused(
            "A line break stands between '{one}' and '{other}'. Put a comma there, or a space if it is one name.",
            one=lines[0],
            other=lines[1],
        )
        raise shared.bad("players", cause)

    def note(self, shared: Cells) -> None:
        """Takes note of the players in a row that is left out, since the next may name none."""
        if shared.text("players") or self._seats:
            with suppress(BadCell, Refused):
                self.of_row(shared, {})

    def of_row(self, shared: Cells, seats: Seats) -> tuple[str, ...]:
        """The players of a row, in seat order."""
        text = _listed(shared)
        if text not in self._lists:
            parts = (self._around_line_breaks(shared, part) for part in _parts(text))
            self._lists[text] = [name for names in parts for name in names]
        listed = self._lists[text] or [
            cell(shared.row, at) for at in self._seats if cell(shared.row, at)
        ]
        self._last = tuple(listed) or self._last
        if self._last and (listed or len(seats) < FEWEST_PLAYERS or not self._given):
            return self._last
        if not seats:
            raise Refused("The sheet does not say who played.", WayOut.GIVE_PLAYERS)
        return tuple(seats)
