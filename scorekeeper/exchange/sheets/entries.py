"""Rows become entries: a deal, an adjustment or a total, as the sheet gives it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from scorekeeper.club import rulebook
from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.columns import Columns
from scorekeeper.exchange.sheets.faults import BadCell, Place
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.rows import Cells, role_picker
from scorekeeper.exchange.sheets.seats import Seats
from scorekeeper.exchange.sheets.words import is_blank, is_error, number
from scorekeeper.games import GAMES, AnyGame, find_game
from scorekeeper.games.house_rules import HouseRules
from scorekeeper.games.lines import split_dealer, split_names
from scorekeeper.games.points import numbers_after_points, read_points
from scorekeeper.session.actions import check_points, check_stretch
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import MAX_NOTE, check_distinct, clean_text, find_seat
from scorekeeper.text.ways_out import WayOut


class SessionDetails(NamedTuple):
    """What the rows of one session share."""

    sheet: str
    date: str
    label: str
    evening: int  # which of the file's tables, not counting those that only go on
    name: str
    game: AnyGame
    rules: HouseRules
    counted: bool | None  # only our own CSV says, and its points need no checking


@dataclass(slots=True)
class Entry:
    """One deal, adjustment or total, with the place where the sheet gives it."""

    kind: str  # "deal", "adjustment" or "total"
    place: Place
    details: SessionDetails | None
    players: tuple[str, ...]
    written: tuple[int | None, ...] | None  # the sheet's own numbers, by seat
    columns: tuple[int, ...]  # where they stand
    points: tuple[int, ...] | None = None  # ours
    text: str | None = None  # a deal's facts, or an adjustment's reason
    dealer: int | None = None
    number: int | None = None
    headed: str | None = None  # "points", "total" or "both", if a heading says what the numbers are
    stretch: int | None = None  # as in `Deal`
    bare: bool = False  # neither a date nor a number of its own, like a total without its label
    is_sure: bool = False  # the user has said that it is a deal
    is_long: bool = False  # each of its players had a row
    zeros: tuple[str, ...] = ()  # those whose 0 meant that they were away


@lru_cache(maxsize=4096)
def checked_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """Tidies the names, and refuses them if two are the same."""
    cleaned = tuple(map(clean_text, names))
    check_distinct(cleaned)
    return cleaned


@lru_cache(maxsize=4096)
def _listed(text: str) -> tuple[str, ...]:
    return tuple(split_names(re.sub(r"\s*[;|\n]\s*| / | & ", ",", text)))


@lru_cache(maxsize=4096)
def _shared_tuple(columns: tuple[int, ...]) -> tuple[int, ...]:
    return columns  # a million entries then hold one copy


def written(
    seats: Sequence[Cells | None], role: str
) -> tuple[tuple[int | None, ...] | None, tuple[int, ...]]:
    """Each seat's number in this role, or None if all are blank, and the columns of those."""
    if not any(seats):
        return None, ()
    numbers: list[int | None] = []
    columns = []
    for seat in seats:
        if seat and (at := seat.roles.get(role)) is not None:
            value = number(seat.row[at]) if at < len(seat.row) else None
            numbers.append(seat.number_or_none(role) if value is None else value)
            columns.append(at)
        else:
            numbers.append(None)
            columns.append(0)
    is_empty = numbers.count(None) == len(numbers)
    return None if is_empty else tuple(numbers), _shared_tuple(tuple(columns))


@lru_cache(maxsize=4096)
def _deal_number(text: str) -> int | None:
    return number(text.rpartition(" ")[2].strip("#."))


@lru_cache(maxsize=4096)
def _dealer_seat(dealer: str, players: tuple[str, ...]) -> int:
    return find_seat(dealer, players)


def _has_error(seat: Cells) -> bool:
    return is_error(seat.text("points")) or is_error(seat.text("total"))


class _Table:
    """What is the same for all the rows under one header."""

    def __init__(self, columns: Columns, evening: int) -> None:
        self.columns, self.evening = columns, evening
        self.owner = games.for_columns(columns.layout, columns.shared)
        self.lists_players = columns.layout == "lines" or bool(
            self.owner and self.owner.lists_players
        )
        every = [columns.shared, *columns.own.values(), *columns.beside.values()]
        self.has_scores = any("points" in roles or "total" in roles for roles in every)
        self.of_session = role_picker(columns.shared, "game", "rules", "counted", "name")
        self.of_deal = role_picker(columns.shared, "deal", "game", "date", "stretch", "dealer")


class EntryReader:
    """Reads the rows of one file in order, since a row may leave out who played."""

    def __init__(self, options: SheetOptions) -> None:
        self.options = options
        self.game = find_game(options.game) if options.game else None
        self.players = tuple(options.players)  # carried down from the last row that named them
        self.rules = cache(self._rules)
        self.details = cache(SessionDetails)

    def begin(self, columns: Columns, evening: int) -> None:
        """The rows that follow stand under this header."""
        self.table = _Table(columns, evening)
        self._latest: tuple[object, SessionDetails] | None = None

    def _rules(self, game: AnyGame, own: str | None) -> HouseRules:
        """Our own CSV gives each session's rules."""
        source, settings = (
            (self.options.rules, self.options.rule) if own is None else (None, own.split())
        )
        rules: HouseRules = game.house_rules(rulebook.gather(game, source, settings))
        return rules

    def _game(self, cell: str, shared: Cells) -> AnyGame:
        """A Game cell decides. Otherwise the user does, and then the line or the columns."""
        if named := GAMES.get(cell.casefold()):
            return named
        implied = self.table.owner.game if self.table.owner else None
        if self.game:
            if implied and implied.name != self.game.name:
                raise Refused(
                    "This is a sheet of {game} deals.", WayOut.LEAVE_OUT_GAME, game=implied.title
                )
            return self.game
        if line := shared.text("line"):
            implied = games.guess_game(line)
        if not implied:
            raise Refused("The sheet does not say which game it is.", WayOut.GIVE_GAME)
        return implied

    def _details(self, shared: Cells, date: str, label: str) -> SessionDetails:
        cells = self.table.of_session(shared.row)
        game = self._game(cells[0], shared)
        key = cells, game, date, label
        if not self._latest or self._latest[0] != key:
            _game, own_rules, counted, name = cells
            rules = self.rules(game, own_rules if "=" in own_rules else None)
            is_counted = {"1": True, "0": False}.get(counted)
            where = shared.place.sheet, date, label, self.table.evening
            self._latest = key, self.details(*where, name, game, rules, is_counted)
        return self._latest[1]

    def _players(self, shared: Cells, seats: Seats) -> tuple[str, ...]:
        if self.table.lists_players:
            row = shared.row
            listed = _listed(shared.text("players")) or tuple(
                row[at] for at in self.table.columns.seats if at < len(row) and row[at]
            )
            self.players = listed or self.players
            if self.players and not (len(seats) > 2 and self.options.players and not listed):
                return self.players
            if not seats:
                raise Refused("The sheet does not say who played.", WayOut.GIVE_PLAYERS)
        return tuple(seats)

    def _entry(
        self, shared: Cells, seats: Seats, details: SessionDetails, names: tuple[str, ...]
    ) -> Entry:
        """With the sheet's own numbers, and not yet with ours."""
        columns, layout = self.table.columns, self.table.columns.layout
        entry = Entry("deal", shared.place, details, checked_names(names), None, ())
        first = next(iter(seats.values()), shared)
        headed = "points" if "points" in first.roles else "total"
        if self.table.has_scores and seats:
            own = [*map(seats.get, names)]
            # We can do without a score that was never worked out.
            if layout not in ("points", "long", "named") and any(
                map(is_error, filter(None, shared.row))
            ):
                own = [None if seat and _has_error(seat) else seat for seat in own]
            entry.written, entry.columns = written(own, headed)
        if columns.own and headed == "points" and "total" in first.roles:
            entry.headed = "both"
        elif headed == "total" or layout in ("long", "named"):
            entry.headed = headed
        entry.is_long = layout == "long"
        return entry

    def read(self, shared: Cells, seats: Seats, date: str, label: str) -> Entry:
        """Raises BadCell for one row's fault, and Refused for what is wrong with the whole sheet."""
        table, details = self.table, self._details(shared, date, label)
        game, rules = details.game, details.rules
        deal, game_cell, date_cell, stretch, dealer = table.of_deal(shared.row)
        role, names = "players", self._players(shared, seats)
        try:
            entry = self._entry(shared, seats, details, names)
            players, entry.number = entry.players, _deal_number(deal or game_cell)
            entry.bare = entry.number is None and not date_cell
            if len(players) == 1 and (reason := shared.text("reason")):
                role = "points"
                check_points(next(iter(seats.values()), shared).number(role))
                entry.kind, entry.text = "adjustment", clean_text(reason, MAX_NOTE)
                return entry
            if stretch:
                role = "stretch"
                entry.stretch = shared.number(role)
                if entry.stretch:
                    check_stretch(entry.stretch)
            role = "line"
            reader = table.owner or games.for_game(game)
            line = reader.deal_line(
                table.columns.layout, shared, list(seats.values()), players, self.options
            )
            if line:
                if entry.stretch is None:  # a row of bare points may turn out to be a whole evening
                    role = "players"
                    game.check_table(len(players), rules)
                    role = "line"
                if "line" in shared.roles:
                    line, entry.dealer = split_dealer(line, players)
                if (numbers := numbers_after_points(line, players)) is not None:
                    entry.points = read_points(game, numbers, players)
                else:
                    entry.text, entry.points = game.dump_and_score(line, players, rules)
            elif not entry.written or None in entry.written:
                raise Refused("This deal has no result. Fill it in, or remove the row.")
            role = "dealer"
            if not is_blank(dealer):
                entry.dealer = _dealer_seat(dealer, players)
        except Refused as cause:
            raise _blame(cause, role, shared, seats) from None
        return entry


def _blame(cause: Refused, role: str, shared: Cells, seats: Seats) -> BadCell:
    """Finds the columns that a refusal is about."""
    if role in shared.roles:
        return shared.bad(role, cause)
    if seat := seats.get(str(cause.fields.get("player"))):
        return seat.bad("bid" if "bid" in cause.fields else "won", cause)
    quoted = {str(cause.fields[key]) for key in ("name", "text") if key in cause.fields}
    columns = [at for at, text in enumerate(shared.row) if text in quoted]
    columns = columns or [at for seat in seats.values() for at in seat.roles.values()]
    return BadCell(shared.place, columns or shared.roles.values(), cause)
