"""What can happen at a table. Each move changes a `Table` in memory and says what it did."""

import datetime
import random
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scorekeeper.club.table import Adjustment, Deal, Table
from scorekeeper.errors import Ended, NotFound, Refused
from scorekeeper.games import AnyGame
from scorekeeper.games.house_rules import MAX_DEALS, MAX_POINTS
from scorekeeper.games.lines import split_dealer
from scorekeeper.games.names import MAX_NOTE, check_distinct, clean_text, find_seat, name_key
from scorekeeper.i18n import N_, Message


class Entry(NamedTuple):
    """A move as the history keeps it."""

    action: str
    detail: dict[str, Any] = {}


def new_table(
    game: AnyGame,
    players: Sequence[str],
    rules: Mapping[str, object] | None = None,
    dealer: str | None = None,
    date: datetime.date | None = None,
    name: str | None = None,
) -> Table:
    table = Table(game, game.house_rules(rules or {}), date or datetime.date.today(), [], [])
    table.seats = _slots(table, players)
    table.first_dealer = find_seat(dealer, table.players) if dealer else random.choice(table.seats)
    table.name = clean_text(name) if name else None
    return table


def _slots(table: Table, players: Sequence[str]) -> list[int]:
    """Newcomers join the roster."""
    table.game.check_table(len(players), table.rules)
    names = [clean_text(player) for player in players]
    check_distinct(names)
    keys = [name_key(name) for name in table.roster]
    table.roster += [name for name in names if name_key(name) not in keys]
    keys = [name_key(name) for name in table.roster]
    return [keys.index(name_key(name)) for name in names]


def _must_be_open(table: Table) -> None:
    if not table.open:
        raise Ended("Session {id} has ended. Reopen it to play on.", id=table.id)


def numbered(table: Table, number: int) -> Deal:
    if not table.deals:
        raise NotFound("Session {id} has no deals yet. Enter one first.", id=table.id)
    if not 1 <= number <= len(table.deals):
        raise NotFound(
            "Session {id} has no deal {number}. Give a number from 1 to {last}.",
            id=table.id,
            number=number,
            last=len(table.deals),
        )
    return table.deals[number - 1]


def _read(
    table: Table, line: str, seats: Sequence[int], dealer: str | None, bids: str | None
) -> Deal:
    players = table.names(seats)
    line, seat = split_dealer(line, players)
    seat = find_seat(dealer, players) if dealer else seat
    if bids:
        line = table.game.complete(bids, line, players, table.rules)
    facts = table.game.parse(line, players, table.rules)
    return table.scored(facts, seats, None if seat is None else seats[seat])


def _written(table: Table, deal: Deal) -> str:
    return table.line(deal) or " ".join(map(str, deal.points))


def check_room(deals: int) -> None:
    if deals > MAX_DEALS:
        raise Refused(
            "A session holds at most {limit} deals. End it and start another.", limit=MAX_DEALS
        )


def bid(table: Table, line: str) -> Entry:
    _must_be_open(table)
    table.bids = table.game.bid(line, table.players, table.rules).line
    return Entry("bid", {"line": table.bids})


def deal(table: Table, line: str, dealer: str | None = None, seats: Sequence[str] = ()) -> Entry:
    """`seats` are for a deal that was played before the seats changed."""
    _must_be_open(table)
    check_room(len(table.deals) + 1)
    played = _read(table, line, _slots(table, seats) if seats else table.seats, dealer, table.bids)
    if played.dealer is None and (due := table.roster.index(table.shuffler.player)) in played.seats:
        played = played._replace(dealer=due)
    table.deals.append(played)
    table.bids = None
    if len(table.deals) == table.rules.deals:
        table.notices.append(
            Message(N_("That was the last planned deal. End the session, or play on."))
        )
    return Entry("deal", {"number": len(table.deals), "line": _written(table, played)})


def fix(
    table: Table, number: int, line: str, dealer: str | None = None, seats: Sequence[str] = ()
) -> Entry:
    """The deal keeps its own seats and shuffler, unless others are named."""
    old = numbered(table, number)
    new = _read(table, line, _slots(table, seats) if seats else old.seats, dealer, None)
    if new.dealer is None and old.dealer in new.seats:
        new = new._replace(dealer=old.dealer)
    table.deals[number - 1] = new
    return Entry(
        "fix", {"number": number, "line": _written(table, new), "was": _written(table, old)}
    )


def drop(table: Table, number: int) -> Entry:
    old = numbered(table, number)
    del table.deals[number - 1]
    return Entry("drop", {"number": number, "was": _written(table, old)})


def seat(table: Table, players: Sequence[str]) -> Entry:
    _must_be_open(table)
    seats = _slots(table, players)
    if table.bids and seats != table.seats:
        table.bids = None
        table.notices.append(
            Message(N_("The stored bids were for the old seats. Enter them again."))
        )
    table.seats = seats
    return Entry("seat", {"players": ", ".join(table.players)})


def check_points(points: int) -> None:
    if abs(points) > MAX_POINTS:
        raise Refused("Give at most {limit} points, either way.", limit=MAX_POINTS)


def adjust(table: Table, player: str, points: int, reason: str) -> Entry:
    check_points(points)
    slot, reason = find_seat(player, table.roster), clean_text(reason, MAX_NOTE)
    table.adjustments.append(Adjustment(slot, points, reason))
    return Entry("adjust", {"player": table.roster[slot], "points": points, "reason": reason})


def end(table: Table) -> Entry:
    if not table.open:
        raise Refused("Session {id} has already ended. Reopen it to play on.", id=table.id)
    table.open = False
    return Entry("end")


def reopen(table: Table) -> Entry:
    if table.open:
        raise Refused("Session {id} is still open. Just enter the next deal.", id=table.id)
    table.open = True
    return Entry("reopen")


def edit(table: Table, date: datetime.date | None = None, name: str | None = None) -> Entry:
    if date is None and name is None:
        raise Refused("There is nothing to change. Give a new date or a new name.")
    table.date = date or table.date
    if name is not None:
        table.name = clean_text(name) if name else None
    return Entry("edit", {"title": f"{table.date} {table.name or ''}".strip()})
