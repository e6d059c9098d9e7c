"""Finds those who have a result in a row."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import compress

from scorekeeper.exchange.sheets.cells.words import is_score, is_stroke, means_away
from scorekeeper.exchange.sheets.faults import BadCell
from scorekeeper.exchange.sheets.options import Blank, SheetOptions
from scorekeeper.exchange.sheets.reading.players import PlayerLists
from scorekeeper.exchange.sheets.reading.rows import Cells, Roles, Seats, cell
from scorekeeper.exchange.sheets.reading.tables import Roster
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key


def away_test(options: SheetOptions) -> Callable[[str], bool]:
    """The test of whether a player's cell holds no result, by our words and the user's."""
    words = {name_key(word) for word in options.away} - {"0", "none"}
    return cache(lambda text: means_away(text) or name_key(text) in words)


def _telling(roles: Roles) -> list[int]:
    """Those of a player's columns that tell whether they played.

    A running total beside the points may go on while its player is away.
    """
    results = {role: at for role, at in roles.items() if role != "surname"}
    return [at for role, at in results.items() if role != "running total" or len(results) == 1]


class SeatFinder:
    """Finds who sat in each row of one table. It raises `BadCell` for a score that is nobody's."""

    def __init__(
        self,
        roster: Roster,
        is_away: Callable[[str], bool],
        blank: Blank | None,
        lists: PlayerLists,
    ) -> None:
        self._lists = lists if roster.kind == "named" and roster.lists_players else None
        self._roster, self._is_away, self._blank_is_zero = roster, is_away, blank is Blank.ZERO
        self._is_long = roster.kind == "long"
        self._seat_of = {name: seat for seat, name in enumerate(roster.own)}
        self._owners = {at: name for name, roles in roster.own.items() for at in _telling(roles)}
        # In a table with a row for each player: the columns of their scores, and of any result.
        shared = roster.shared
        self._scores = roster.scores or [shared[role] for role in shared if role == "running total"]
        bids = [shared[role] for role in ("bid", "bid/tricks") if role in shared]
        self._results = [*self._scores, *bids]

    def find(self, shared: Cells) -> Seats:
        """Each player who sat, with the row as their own columns show it."""
        if self._is_long:
            return self._one_in_each_row(shared)
        if self._roster.beside:
            return self._named_beside(shared)
        if self._lists:
            return self._listed(shared, self._lists)
        return self._named_above(shared) if self._owners else {}

    def _played(self, row: list[str], columns: Iterable[int]) -> bool:
        for at in columns:
            text = cell(row, at)
            if not self._is_away(text) or (self._blank_is_zero and is_stroke(text)):
                return True
        return False

    def _named_above(self, shared: Cells) -> Seats:
        row, owners, own = shared.row, self._owners, self._roster.own
        filled = owners.keys() & compress(range(len(row)), row)
        if filled and self._blank_is_zero:  # a row that is empty for all is no deal
            names = {name for at, name in owners.items() if self._played(row, [at])}
        else:
            names = {owners[at] for at in filled if not self._is_away(row[at])}
        in_order = sorted(names, key=self._seat_of.__getitem__)
        return {name: shared.through(own[name]) for name in in_order}

    def _named_beside(self, shared: Cells) -> Seats:
        seats = {}
        for at, roles in self._roster.beside.items():
            name = f"{cell(shared.row, at)} {shared.through(roles).text('surname')}".strip()
            telling = _telling(roles)
            has_score = not all(self._is_away(cell(shared.row, each)) for each in telling)
            if has_score and (not name or name in seats):
                cause = Refused("This score needs a name of its own beside it.")
                raise BadCell(shared.place, telling[:1], cause)
            if name and self._played(shared.row, telling):
                seats[name] = shared.through(roles)
        return seats

    def _listed(self, shared: Cells, lists: PlayerLists) -> Seats:
        if not any(is_score(cell(shared.row, at)) for at in self._scores):
            return {}
        names = lists.of_row(shared, {})
        columns, beyond = dict(zip(names, self._scores, strict=False)), self._scores[len(names) :]
        spare = {cell(shared.row, at) for at in beyond} - {"0"}
        if len(columns) < len(names) or not all(map(self._is_away, spare)):
            cause = Refused(
                "This row needs one score for each of its {count} players.", count=len(names)
            )
            raise BadCell(shared.place, self._scores, cause)
        played = (name for name, at in columns.items() if self._played(shared.row, [at]))
        return {name: shared.through({"points": columns[name]}) for name in played}

    def _one_in_each_row(self, shared: Cells) -> Seats:
        name = " ".join(f"{shared.text('name')} {shared.text('surname')}".split())
        if not (name and (self._played(shared.row, self._results) or shared.text("reason"))):
            return {}
        if len(self._scores) > 1:
            parts = [shared.through({"points": at}) for at in self._scores]
            given = [part for part in parts if not self._is_away(part.text("points"))]
            shared.put("points", str(sum(part.number("points") for part in given)))
        return {name: shared}
