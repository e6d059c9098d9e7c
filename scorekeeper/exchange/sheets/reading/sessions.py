"""Entries become sessions."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from scorekeeper.exchange.sheets.cells.words import SEATED
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.session.actions import check_points, check_room
from scorekeeper.session.state import Adjustment, Deal, Session
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import clean_text, name_key

Dates = Mapping[str, datetime.date]


def _is_another(entry: Entry, session: Sequence[Entry]) -> bool:
    """Whether an entry begins another session: the deal numbers begin again, or another table has wholly other players."""
    last = session[-1]
    if entry.number == 1 == session[0].number and last.number != 1:
        return True
    is_same_table = entry.details and last.details and entry.details.evening == last.details.evening
    return not is_same_table and set(entry.players).isdisjoint(last.players)


def _put_in_order(session: list[Entry]) -> None:
    """Sorts a session's entries by their deal numbers or their times, if each has one of its own."""
    if len({entry.number for entry in session} - {0, None}) == len(session):
        session.sort(key=lambda entry: entry.number or 0)
    elif len({entry.time for entry in session} - {None}) == len(session):
        session.sort(key=lambda entry: entry.time or 0)


def group_by_session(entries: Sequence[Entry], dates: Dates) -> list[list[Entry]]:
    """Groups the entries into sessions. A session is one date, label and game of a table."""
    found: list[list[Entry]] = []
    current: dict[object, list[Entry]] = {}
    for (details, part), own in groupby(entries, attrgetter("details", "place.part")):
        if not details:
            continue
        key = details.sheet, part, dates[details.date], details.label, details.game.name
        for entry in own:
            session = current.get(key)
            if not session or _is_another(entry, session):
                session = current[key] = []
                found.append(session)
            session.append(entry)
    for session in found:
        _put_in_order(session)
    return sorted(
        found,
        key=lambda session: (
            dates[session[0].details.date] if session[0].details else datetime.date.min
        ),
    )


def session_of(entries: Sequence[Entry], dates: Dates) -> Session:
    """One of the groups of `group_by_session`, once each deal has its points."""
    details = entries[0].details
    assert details
    session = Session(details.game, details.rules, dates[details.date], [], [], open=False)
    session.counted = details.counted is not False
    session.name = clean_text(details.name) if details.name else None
    slots: dict[str, int] = {}
    seatings: dict[tuple[str, ...], tuple[int, ...]] = {}
    for entry in entries:
        if entry.players not in seatings:
            session.roster += [name for name in entry.players if name_key(name) not in slots]
            slots = {name_key(name): slot for slot, name in enumerate(session.roster)}
            seatings[entry.players] = tuple(slots[name_key(name)] for name in entry.players)
        seats = seatings[entry.players]
        if entry.details and entry.details.rules is not session.rules:
            raise Refused("The house rules change within this session. Give all its rows the same.")
        if entry.kind == "deal":
            dealer = None if entry.dealer is None else seats[entry.dealer]
            session.deals.append(Deal(seats, dealer, entry.text, entry.points or (), entry.stretch))
        elif (entry.text, entry.written) != (SEATED, (0,)):
            points = (entry.written or (0,))[0] or 0
            check_points(points)
            session.adjustments.append(Adjustment(seats[0], points, entry.text or ""))
    check_room(len(session.deals))
    session.seats = list(session.deals[-1].seats if session.deals else range(len(session.roster)))
    session.first_dealer = session.deals[0].dealer if session.deals else None
    return session


def with_zeros(entries: Sequence[Entry], dates: Dates) -> Session:
    """The session as it would be if those whose 0 means "away" had played."""
    seated = [
        replace(
            entry,
            players=entry.players + entry.zeros,
            points=(*entry.points, *[0] * len(entry.zeros)),
        )
        if entry.points
        else entry
        for entry in entries
    ]
    return session_of(seated, dates)
