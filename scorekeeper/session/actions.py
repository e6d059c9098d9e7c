"""What can be done to a session. Each action changes it in memory, or refuses, and says what it did."""

import datetime
import random
from collections.abc import Mapping, Sequence

from scorekeeper.games import AnyGame
from scorekeeper.games.house_rules import MAX_DEALS, MAX_POINTS
from scorekeeper.games.lines import split_dealer
from scorekeeper.session.action import Action
from scorekeeper.session.state import Adjustment, Deal, Session
from scorekeeper.text.errors import Ended, NotFound, Refused
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.names import MAX_NOTE, check_distinct, clean_text, find_seat, name_key


def new_session(
    game: AnyGame,
    players: Sequence[str],
    date: datetime.date,
    rules: Mapping[str, object] | None = None,
    dealer: str | None = None,
    name: str | None = None,
) -> Session:
    """Without a dealer, the first shuffler is drawn by lot."""
    session = Session(game, game.house_rules(rules or {}), date, [], [])
    session.seats = _slots(session, players)
    session.first_dealer = (
        find_seat(dealer, session.players) if dealer else random.choice(session.seats)
    )
    session.name = clean_text(name) if name else None
    return session


def _slots(session: Session, players: Sequence[str]) -> list[int]:
    """Newcomers join the roster."""
    session.game.check_table(len(players), session.rules)
    names = [clean_text(player) for player in players]
    check_distinct(names)
    keys = [name_key(name) for name in session.roster]
    session.roster += [name for name in names if name_key(name) not in keys]
    keys = [name_key(name) for name in session.roster]
    return [keys.index(name_key(name)) for name in names]


def _must_be_open(session: Session) -> None:
    if not session.open:
        raise Ended("Session {id} has ended. Reopen it to play on.", id=session.id)


def numbered(session: Session, number: int) -> Deal:
    """The deal with this number on the sheet."""
    if not session.deals:
        raise NotFound("Session {id} has no deals yet. Enter one first.", id=session.id)
    if not 1 <= number <= len(session.deals):
        raise NotFound(
            "Session {id} has no deal {number}. Give a number from 1 to {last}.",
            id=session.id,
            number=number,
            last=len(session.deals),
        )
    return session.deals[number - 1]


def _read(
    session: Session, line: str, seats: Sequence[int], dealer: str | None, bids: str | None
) -> Deal:
    players = session.names(seats)
    line, seat = split_dealer(line, players)
    seat = find_seat(dealer, players) if dealer else seat
    if bids:
        line = session.game.complete(bids, line, players, session.rules)
    facts = session.game.parse(line, players, session.rules)
    return session.scored(facts, seats, None if seat is None else seats[seat])


def _written(session: Session, deal: Deal) -> str:
    return session.line(deal) or " ".join(map(str, deal.points))


def check_room(deals: int) -> None:
    """Refuses more deals than a session can hold."""
    if deals > MAX_DEALS:
        raise Refused(
            "A session holds at most {limit} deals. End it and start another.", limit=MAX_DEALS
        )


def bid(session: Session, line: str) -> Action:
    """Stores the bids of the coming deal."""
    _must_be_open(session)
    session.bids = session.game.bid(line, session.players, session.rules).line
    return Action("bid", {"line": session.bids})


def deal(
    session: Session, line: str, dealer: str | None = None, seats: Sequence[str] = ()
) -> Action:
    """Records a deal. `seats` are for one that was played before the seats changed."""
    _must_be_open(session)
    check_room(len(session.deals) + 1)
    played = _read(
        session, line, _slots(session, seats) if seats else session.seats, dealer, session.bids
    )
    if (
        played.dealer is None
        and (due := session.roster.index(session.shuffler.player)) in played.seats
    ):
        played = played._replace(dealer=due)
    session.deals.append(played)
    session.bids = None
    if len(session.deals) == session.rules.deals:
        session.notices.append(
            Message(N_("That was the last planned deal. End the session, or play on."))
        )
    return Action("deal", {"number": len(session.deals), "line": _written(session, played)})


def fix(
    session: Session, number: int, line: str, dealer: str | None = None, seats: Sequence[str] = ()
) -> Action:
    """The deal keeps its own seats and shuffler, unless others are named."""
    old = numbered(session, number)
    new = _read(session, line, _slots(session, seats) if seats else old.seats, dealer, None)
    if new.dealer is None and old.dealer in new.seats:
        new = new._replace(dealer=old.dealer)
    session.deals[number - 1] = new
    return Action(
        "fix", {"number": number, "line": _written(session, new), "was": _written(session, old)}
    )


def drop(session: Session, number: int) -> Action:
    """Removes a deal. Later deals close the gap."""
    old = numbered(session, number)
    del session.deals[number - 1]
    return Action("drop", {"number": number, "was": _written(session, old)})


def seat(session: Session, players: Sequence[str]) -> Action:
    """Sets the seats from the next deal on."""
    _must_be_open(session)
    seats = _slots(session, players)
    if session.bids and seats != session.seats:
        session.bids = None
        session.notices.append(
            Message(N_("The stored bids were for the old seats. Enter them again."))
        )
    session.seats = seats
    return Action("seat", {"players": ", ".join(session.players)})


def check_points(points: int) -> None:
    """Refuses a penalty or bonus that is too large to be meant."""
    if abs(points) > MAX_POINTS:
        raise Refused("Give at most {limit} points, either way.", limit=MAX_POINTS)


def adjust(session: Session, player: str, points: int, reason: str) -> Action:
    """Gives a penalty or bonus to anyone who has sat in the session."""
    check_points(points)
    slot, reason = find_seat(player, session.roster), clean_text(reason, MAX_NOTE)
    session.adjustments.append(Adjustment(slot, points, reason))
    return Action("adjust", {"player": session.roster[slot], "points": points, "reason": reason})


def end(session: Session) -> Action:
    """Closes the session. Its deals can still be corrected."""
    if not session.open:
        raise Refused("Session {id} has already ended. Reopen it to play on.", id=session.id)
    session.open = False
    return Action("end")


def reopen(session: Session) -> Action:
    """Opens an ended session for more deals."""
    if session.open:
        raise Refused("Session {id} is still open. Just enter the next deal.", id=session.id)
    session.open = True
    return Action("reopen")


def edit(session: Session, date: datetime.date | None = None, name: str | None = None) -> Action:
    """Changes what is given. An empty name removes the name."""
    if date is None and name is None:
        raise Refused("There is nothing to change. Give a new date or a new name.")
    session.date = date or session.date
    if name is not None:
        session.name = clean_text(name) if name else None
    return Action("edit", {"title": f"{session.date} {session.name or ''}".strip()})


def count(session: Session, counted: bool) -> Action:
    """Takes a tournament's session into the season's standings, or out of them."""
    session.counted = counted
    return Action("count" if counted else "uncount")


def exchange(session: Session, named: str, sat: str, both_here: bool = False) -> Action:
    """The seat of `named` was really taken by `sat`, who gets all that was scored in it.

    With `both_here`, the two belong to this table and took each other's seats.
    """
    if named in session.roster and sat in session.roster and not both_here:
        _hand_over(session, session.roster.index(named), session.roster.index(sat))
    else:
        names = {named: sat, sat: named}
        session.roster = [names.get(name, name) for name in session.roster]
    detail = {"players": f"{named}, {sat}", "named": named, "sat": sat, "both_here": int(both_here)}
    return Action("swap", detail)


def _hand_over(session: Session, old: int, new: int) -> None:
    """The table has already put the name right with `seat`, so one person has two slots."""

    def moved(seats: Sequence[int]) -> tuple[int, ...]:
        if new in seats:
            return tuple(seats)
        return tuple(new if slot == old else slot for slot in seats)

    for at, played in enumerate(session.deals):
        seats = moved(played.seats)
        dealer = played.dealer if played.dealer in (None, *seats) else new
        session.deals[at] = played._replace(seats=seats, dealer=dealer)
    session.seats = list(moved(session.seats))
    if not any(old in played.seats for played in session.deals):
        session.adjustments = [
            each._replace(slot=new) if each.slot == old else each for each in session.adjustments
        ]


def extend(session: Session, more: Session, spellings: Sequence[str], file: str) -> Action:
    """Adds the deals and adjustments of `more`, which a sheet has gained since it was imported.

    `spellings` are the sheet's names for our slots, which may have been renamed since.
    """
    slots = {
        name_key(name): slot
        for names in (spellings, session.roster)
        for slot, name in enumerate(names)
    }

    def ours(theirs: int) -> int:
        name = more.roster[theirs]
        if name_key(name) not in slots:
            slots[name_key(name)] = len(session.roster)
            session.roster.append(name)
        return slots[name_key(name)]

    check_room(len(session.deals) + len(more.deals))
    for seats, dealer, facts, points in more.deals:
        # Under other house rules, the facts would not give these points.
        kept = facts if more.rules == session.rules else None
        shuffler = None if dealer is None else ours(dealer)
        session.deals.append(Deal(tuple(map(ours, seats)), shuffler, kept, points))
    session.adjustments += [each._replace(slot=ours(each.slot)) for each in more.adjustments]
    return Action("import", {"file": file})
