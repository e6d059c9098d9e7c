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
from scorekeeper.exchange.sheets.games.base import GameSheet
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.rows import Cells
from scorekeeper.exchange.sheets.words import is_error, number
from scorekeeper.games import GAMES, AnyGame, find_game
from scorekeeper.games.house_rules import HouseRules
from scorekeeper.games.lines import split_dealer, split_names
from scorekeeper.games.points import numbers_after_points, read_points
from scorekeeper.session.actions import check_points, check_stretch
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import MAX_NOTE, check_distinct, clean_text, find_seat
from scorekeeper.text.ways_out import WayOut

Seats = dict[str, Cells]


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
    numbers = tuple([seat.number_or_none(role) if seat else None for seat in seats])
    columns = _shared_tuple(tuple([seat.roles.get(role, 0) if seat else 0 for seat in seats]))
    return (None if numbers.count(None) == len(numbers) else numbers), columns


class EntryReader:
    """Reads the rows of one file in order, since a row may leave out who played."""

    def __init__(self, options: SheetOptions) -> None:
        self.options = options
        self.game = find_game(options.game) if options.game else None
        self.players = tuple(options.players)  # carried down from the last row that named them
        self.rules = cache(self._rules)
        self.guess_game = lru_cache(maxsize=4096)(games.guess_game)
        self.details = cache(SessionDetails)

    def _rules(self, game: AnyGame, own: str | None) -> HouseRules:
        """Our own CSV gives each session's rules."""
        source, settings = (
            (self.options.rules, self.options.rule) if own is None else (None, own.split())
        )
        rules: HouseRules = game.house_rules(rulebook.gather(game, source, settings))
        return rules

    def _game(self, owner: GameSheet | None, shared: Cells) -> AnyGame:
        """A Game cell decides. Otherwise the user does, and then the line or the columns."""
        if named := GAMES.get(shared.text("game").casefold()):
            return named
        implied = owner.game if owner else None
        if self.game:
            if implied and implied.name != self.game.name:
                raise Refused(
                    "This is a sheet of {game} deals.", WayOut.LEAVE_OUT_GAME, game=implied.title
                )
            return self.game
        if line := shared.text("line"):
            implied = self.guess_game(line)
        if not implied:
            raise Refused("The sheet does not say which game it is.", WayOut.GIVE_GAME)
        return implied

    def _players(
        self, columns: Columns, owner: GameSheet | None, shared: Cells, seats: Seats
    ) -> tuple[str, ...]:
        if columns.layout == "lines" or (owner and owner.lists_players):
            row = shared.row
            listed = _listed(shared.text("players")) or tuple(
                row[at] for at in columns.seats if at < len(row) and row[at]
            )
            self.players = listed or self.players
            if self.players and not (len(seats) > 2 and self.options.players and not listed):
                return self.players
            if not seats:
                raise Refused("The sheet does not say who played.", WayOut.GIVE_PLAYERS)
        return tuple(seats)

    def read(
        self, columns: Columns, shared: Cells, seats: Seats, date: str, label: str, evening: int
    ) -> Entry:
        """Raises BadCell for one row's fault, and Refused for what is wrong with the whole sheet."""
        owner = games.for_columns(columns.layout, shared.roles)
        game = self._game(owner, shared)
        own_rules = (
            shared.text("rules")
            if "rules" in shared.roles and "=" in shared.text("rules")
            else None
        )
        rules = self.rules(game, own_rules)
        counted = {"1": True, "0": False}.get(shared.text("counted"))
        details = self.details(
            shared.place.sheet, date, label, evening, shared.text("name"), game, rules, counted
        )
        role = "players"
        names = self._players(columns, owner, shared, seats)
        try:
            players = checked_names(names)
            own = [seats.get(name) for name in names]
            # We can do without a score that was never worked out.
            if columns.layout not in ("points", "long", "named"):
                own = [
                    seat
                    if seat and not any(is_error(seat.text(role)) for role in ("points", "total"))
                    else None
                    for seat in own
                ]
            first = next(iter(seats.values()), shared)
            headed = "points" if "points" in first.roles else "total"
            entry = Entry("deal", shared.place, details, players, *written(own, headed))
            if "points" in first.roles and "total" in first.roles and columns.own:
                entry.headed = "both"
            elif headed == "total" or columns.layout in ("long", "named"):
                entry.headed = headed
            entry.is_long = columns.layout == "long"
            entry.number = number(
                (shared.text("deal") or shared.text("game")).rpartition(" ")[2].strip("#.")
            )
            entry.bare = entry.number is None and not shared.text("date")
            if len(players) == 1 and (reason := shared.text("reason")):
                role = "points"
                check_points(first.number(role))
                entry.kind, entry.text = "adjustment", clean_text(reason, MAX_NOTE)
                return entry
            if "stretch" in shared.roles and shared.text(role := "stretch"):
                entry.stretch = shared.number(role)
                if entry.stretch:
                    check_stretch(entry.stretch)
            role = "line"
            reader = owner or games.for_game(game)
            line = reader.deal_line(
                columns.layout, shared, list(seats.values()), players, self.options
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
                    facts = game.parse(line, players, rules)
                    entry.points, entry.text = (
                        game.score(facts, len(players), rules),
                        game.dump(facts),
                    )
            elif not entry.written or None in entry.written:
                raise Refused("This deal has no result. Fill it in, or remove the row.")
            role = "dealer"
            if dealer := shared.filled(role):
                entry.dealer = find_seat(dealer, players)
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
