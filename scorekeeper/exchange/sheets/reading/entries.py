"""Rows become entries: a deal, an adjustment, a total or an opening, as the sheet gives it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.cells.words import (
    is_error,
    minutes_into_the_evening,
    number,
    stem_and_number,
)
from scorekeeper.exchange.sheets.faults import BadCell, Place
from scorekeeper.exchange.sheets.layout import Table
from scorekeeper.exchange.sheets.options import Blank, SheetOptions
from scorekeeper.exchange.sheets.reading.details import DetailsFinder, SessionDetails
from scorekeeper.exchange.sheets.reading.players import PlayerLists
from scorekeeper.exchange.sheets.reading.rows import Cells, Seats
from scorekeeper.exchange.sheets.reading.tables import Found, Roster
from scorekeeper.games.lines import split_dealer
from scorekeeper.games.points import numbers_after_points, read_points
from scorekeeper.session.actions import check_points, check_stretch
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import MAX_NOTE, check_distinct, clean_text, find_seat, name_key

_WITH_A_TIME = ("time", "deal", "date", "timestamp")


@dataclass(slots=True)
class Entry:
    """One deal, adjustment or total, with the place where the sheet gives it."""

    kind: str  # "deal", "adjustment", "total" or "opening"
    table: Table
    place: Place
    details: SessionDetails | None
    players: tuple[str, ...]
    written: tuple[int | None, ...] | None  # the sheet's own numbers, by seat
    columns: tuple[int, ...]  # where they stand
    points: tuple[int, ...] | None = None  # ours
    text: str | None = None  # a deal's facts, or an adjustment's reason
    dealer: int | None = None
    number: int | None = None
    time: int | None = None  # of day, for a deal without a number
    headed: str | None = None  # "points", "running total" or "both", if a role says so
    stretch: int | None = None  # as in `Deal`
    bare: bool = False  # neither a date nor a number of its own, like a total without its label
    rows: tuple[int, ...] = ()  # all that it has in the sheet
    opening: dict[str, int] | None = None  # the totals carried forward to it, by name key
    is_long: bool = False  # each of its players had a row
    zeros: tuple[str, ...] = ()  # those whose 0 meant that they were away


@lru_cache(maxsize=4096)
def checked_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """Tidies the names, and refuses them if two are the same."""
    cleaned = tuple(map(clean_text, names))
    check_distinct(cleaned)
    return cleaned


def _written(
    seats: Sequence[Cells | None], role: str
) -> tuple[tuple[int | None, ...], tuple[int, ...]]:
    """Each seat's number in this role, and its column."""
    numbers = [seat.number_or_none(role) if seat else None for seat in seats]
    columns = [seat.roles.get(role, 0) if seat else 0 for seat in seats]
    return tuple(numbers), tuple(columns)


def sum_row(
    kind: str,
    table: Table,
    shared: Cells,
    seats: Seats,
    roles: Sequence[str] = ("points", "running total", "bid/tricks"),
) -> list[Entry]:
    """A total or an opening, if the row has numbers. Under bids and tricks, they only add those up."""
    cells = {}
    for player, seat in seats.items():
        filled = [role for role in seat.roles if number(seat.text(role)) is not None]
        scores = [role for role in roles if role in filled]
        if scores or (filled == ["bid"] and "points" not in seat.roles):
            cells[player] = seat.through({"points": seat.roles[(scores or filled)[0]]})
    numbers, columns = _written(list(cells.values()), "points")
    entry = Entry(
        kind, table, shared.place, None, tuple(cells), numbers, columns, rows=(shared.row_number,)
    )
    return [entry] if cells else []


@lru_cache(maxsize=4096)
def _deal_number(text: str) -> int | None:
    """The number in "3", "#3", "Deal 3" or "3rd"."""
    return number(text.rpartition(" ")[2].strip("#.")) or stem_and_number(text)[1]


def _has_error(seat: Cells) -> bool:
    return is_error(seat.text("points")) or is_error(seat.text("running total"))


class EntryReader:
    """Reads the rows of one file in order, since a row may leave out who played."""

    def __init__(self, options: SheetOptions) -> None:
        self.options = options
        self.lists = PlayerLists(options.players)
        self.details = DetailsFinder(options)

    def begin(self, found: Found, roster: Roster, evening: int) -> None:
        """The rows that follow are those of this table."""
        self.table, self.roster, self.kind = found.table, roster, roster.kind
        roles = {column.role for column in found.table.columns.values()}
        self._has_numbers = not roles.isdisjoint(("player", "points", "running total"))
        self.owner = games.for_columns(self.kind, roster.shared)
        self.lists.begin(found, roster)
        self.details.begin(found.table.tab, evening, self.owner)

    def _players(self, shared: Cells, seats: Seats) -> tuple[str, ...]:
        if self.kind == "lines" or (self.owner and self.owner.lists_players):
            return self.lists.of_row(shared, seats)
        if self.kind == "long" and self.options.blank is Blank.ZERO:  # whoever has no row has 0
            named = {name_key(name) for name in seats}
            return (*seats, *(name for name in self.options.players if name_key(name) not in named))
        return tuple(seats)

    def _add_numbers(self, entry: Entry, seats: Seats, names: Sequence[str]) -> None:
        """Gives an entry the sheet's own numbers, and notes what their roles say that they are."""
        roles = next(iter(seats.values())).roles
        headed = "points" if "points" in roles else "running total"
        if self._has_numbers:
            own = [seats.get(name) for name in names]
            # Beside the facts, we can do without a score that was never worked out.
            if headed in roles and self.kind not in ("points", "long", "named"):
                own = [None if seat and _has_error(seat) else seat for seat in own]
            numbers, entry.columns = _written(own, headed)
            if numbers.count(None) < len(numbers) or self.options.blank is Blank.ZERO:
                entry.written = numbers
        if self.roster.own and "points" in roles and "running total" in roles:
            entry.headed = "both"
        elif headed == "running total" or self.kind in ("long", "named"):
            entry.headed = headed

    def _entry(
        self, shared: Cells, seats: Seats, details: SessionDetails, names: tuple[str, ...]
    ) -> Entry:
        """A row's entry with the sheet's own numbers, and not yet with ours."""
        entry = Entry("deal", self.table, shared.place, details, checked_names(names), None, ())
        entry.is_long, entry.rows = self.kind == "long", (shared.row_number,)
        if entry.is_long:
            entry.rows = tuple(seat.row_number for seat in seats.values())
        if seats:
            self._add_numbers(entry, seats, names)
        return entry

    def read(self, shared: Cells, seats: Seats, date: str, label: str) -> Entry:
        """Reads one row.

        Raises BadCell for one row's fault, and Refused for what is wrong with the whole sheet.
        """
        details = self.details.of_row(shared, date, label)
        game, rules = details.game, details.rules
        role, names = "players", self._players(shared, seats)
        try:
            entry = self._entry(shared, seats, details, names)
            players = entry.players
            entry.number = _deal_number(shared.text("deal") or shared.text("game"))
            if entry.number is None:
                entry.bare = not shared.text("date")
                entry.time = minutes_into_the_evening(" ".join(map(shared.text, _WITH_A_TIME)))
            if len(players) == 1 and shared.text("reason"):
                role = "points"
                check_points(next(iter(seats.values()), shared).number(role))
                entry.kind, entry.text = "adjustment", clean_text(shared.text("reason"), MAX_NOTE)
                return entry
            if shared.text("totals of deals"):
                role = "totals of deals"
                entry.stretch = shared.number(role)
                if entry.stretch:
                    check_stretch(entry.stretch)
            role = "line"
            reader = self.owner or games.for_game(game)
            line = reader.deal_line(self.kind, shared, list(seats.values()), players, self.options)
            if line:
                if entry.stretch is None:  # a row of bare points may turn out to be a whole evening
                    role = "players"
                    game.check_table(len(players), rules)
                    role = "line"
                if "line" in shared.roles:
                    line, entry.dealer = split_dealer(line, players)
                numbers = numbers_after_points(line, players)
                if numbers is not None:
                    entry.points = read_points(game, numbers, players)
                else:
                    entry.text, entry.points = game.dump_and_score(line, players, rules)
            elif not entry.written or (
                None in entry.written and self.options.blank is not Blank.ZERO
            ):
                raise Refused("This deal has no result. Fill it in, or remove the row.")
            role = "shuffler"
            if shared.filled("shuffler"):
                entry.dealer = find_seat(shared.text("shuffler"), players)
        except Refused as cause:
            raise _blame(cause, role, shared, seats) from None
        return entry


def _blame(cause: Refused, role: str, shared: Cells, seats: Seats) -> BadCell:
    """Finds the columns that a refusal is about."""
    if role in shared.roles:
        return shared.bad(role, cause)
    seat = seats.get(str(cause.fields.get("player")))
    if seat:
        return seat.bad("bid" if "bid" in cause.fields else "tricks", cause)
    quoted = {str(cause.fields[key]) for key in ("name", "text") if key in cause.fields}
    columns = [at for at, text in enumerate(shared.row) if text in quoted]
    columns = columns or [at for seat in seats.values() for at in seat.roles.values()]
    return BadCell(shared.place, columns or shared.roles.values(), cause)
