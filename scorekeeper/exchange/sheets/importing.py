"""From a file's bytes to sessions that are ready to store."""

import datetime
from collections.abc import Mapping, Sequence

from scorekeeper.club.imports import Incoming
from scorekeeper.exchange.sheets import days
from scorekeeper.exchange.sheets.cells import read_sheets
from scorekeeper.exchange.sheets.entries import Entry
from scorekeeper.exchange.sheets.faults import BadCell, Faults
from scorekeeper.exchange.sheets.header import describe_layout
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.sheet_reader import SheetReader
from scorekeeper.exchange.sheets.summaries import find_summary_sessions, find_unlabelled_totals
from scorekeeper.exchange.sheets.totals_check import settle_points
from scorekeeper.exchange.sheets.words import SEATED
from scorekeeper.session.actions import check_points, check_room
from scorekeeper.session.state import Adjustment, Deal, Session
from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import Message
from scorekeeper.text.names import clean_text, name_key

Dates = Mapping[str, datetime.date]


def _group_by_session(entries: Sequence[Entry], dates: Dates) -> list[list[Entry]]:
    """A session is one date, label and game of a tab, until the deal numbers begin again."""
    found: list[list[Entry]] = []
    current: dict[object, list[Entry]] = {}
    for entry in entries:
        if details := entry.details:
            key = (details.sheet, dates[details.date], details.label, details.game.name)
            session = current.get(key)
            if not session or (entry.number == 1 == session[0].number and session[-1].number != 1):
                session = current[key] = []
                found.append(session)
            session.append(entry)
    for session in found:
        numbers = [entry.number or 0 for entry in session]
        if len(set(numbers) - {0}) == len(numbers):
            session.sort(key=lambda entry: entry.number or 0)
    return sorted(
        found,
        key=lambda session: (
            dates[session[0].details.date] if session[0].details else datetime.date.min
        ),
    )


def _session(entries: Sequence[Entry], dates: Dates) -> Session:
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
            check_points(points := (entry.written or (0,))[0] or 0)
            session.adjustments.append(Adjustment(seats[0], points, entry.text or ""))
    check_room(len(session.deals))
    session.seats = list(session.deals[-1].seats if session.deals else range(len(session.roster)))
    session.first_dealer = session.deals[0].dealer if session.deals else None
    return session


def read_sheet_file(data: bytes, name: str, options: SheetOptions) -> Incoming:
    """Reads and checks every session in a spreadsheet, or refuses it all. Nothing is stored."""
    reader = SheetReader(options)
    sheets = read_sheets(data, name)
    while sheets:  # each is let go once it is read
        reader.read(sheets.pop(0))
    find_unlabelled_totals(reader.entries, reader.faults)
    reader.faults.refuse()
    if not any(entry.details for entry in reader.entries):
        raise Refused(
            "No deals were found in {file}. It needs a header row, such as: Date, Arif bid, Arif won, Budi bid, … "
            "or: Date, Players, Declarer, Contract, Card points, or a column of points for each player.",
            file=name,
        )
    dates = days.resolve(reader.days, options.dates)
    groups = _group_by_session(reader.entries, dates)
    settle_points(reader.entries, groups, options)
    sessions, faults = [], Faults()
    for entries in groups:
        try:
            sessions.append(_session(entries, dates))
        except Refused as cause:
            faults.add(BadCell(entries[0].place, [], cause))
    faults.refuse()
    summaries = find_summary_sessions(sessions)
    reader.ignored += [groups[at][0].place.sheet for at in summaries]
    sessions = [session for at, session in enumerate(sessions) if at not in summaries]
    layouts = {layout: Message(describe_layout(layout)) for layout in reader.layouts}
    return Incoming(
        name, layouts, sessions, [printable(each, 80) for each in dict.fromkeys(reader.ignored)]
    )
