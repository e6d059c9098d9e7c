"""From a file's bytes to sessions that are ready to store."""

import datetime
from collections.abc import Mapping, Sequence

from scorekeeper.club.imports import Incoming
from scorekeeper.exchange.sheets import days
from scorekeeper.exchange.sheets.cells import read_sheets
from scorekeeper.exchange.sheets.entries import Entry
from scorekeeper.exchange.sheets.faults import BadCell, Faults
from scorekeeper.exchange.sheets.header import LAYOUTS
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.reckoning import settle_points
from scorekeeper.exchange.sheets.summaries import find_unlabelled_totals, repeats_an_evening
from scorekeeper.exchange.sheets.walk import Walk
from scorekeeper.session.actions import check_points, check_room
from scorekeeper.session.state import Adjustment, Deal, Session
from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import Message
from scorekeeper.text.names import clean_text, name_key

Dates = Mapping[str, datetime.date]


def _sessions(entries: Sequence[Entry], dates: Dates) -> list[list[Entry]]:
    """One for each evening of a tab, and another where the deal numbers begin again."""
    found: list[list[Entry]] = []
    current: dict[object, list[Entry]] = {}
    for entry in entries:
        if evening := entry.evening:
            key = (evening.sheet, dates[evening.date], evening.label, evening.game.name)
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
            dates[session[0].evening.date] if session[0].evening else datetime.date.min
        ),
    )


def _table(entries: Sequence[Entry], dates: Dates) -> Session:
    evening = entries[0].evening
    assert evening
    table = Session(evening.game, evening.rules, dates[evening.date], [], [], open=False)
    table.counted = evening.counted is not False
    table.name = clean_text(evening.name) if evening.name else None
    slots: dict[str, int] = {}
    seatings: dict[tuple[str, ...], tuple[int, ...]] = {}
    for entry in entries:
        if entry.players not in seatings:
            table.roster += [name for name in entry.players if name_key(name) not in slots]
            slots = {name_key(name): slot for slot, name in enumerate(table.roster)}
            seatings[entry.players] = tuple(slots[name_key(name)] for name in entry.players)
        seats = seatings[entry.players]
        if entry.evening and entry.evening.rules is not table.rules:
            raise Refused("The house rules change within this session. Give all its rows the same.")
        if entry.kind == "deal":
            dealer = None if entry.dealer is None else seats[entry.dealer]
            table.deals.append(Deal(seats, dealer, entry.text, entry.points or ()))
        else:
            check_points(points := (entry.written or (0,))[0] or 0)
            table.adjustments.append(Adjustment(seats[0], points, entry.text or ""))
    check_room(len(table.deals))
    table.seats = list(table.deals[-1].seats if table.deals else range(len(table.roster)))
    table.game.check_table(len(table.seats), table.rules)
    table.first_dealer = table.deals[0].dealer if table.deals else None
    return table


def read_sheet_file(data: bytes, name: str, options: SheetOptions) -> Incoming:
    walk = Walk(options)
    sheets = read_sheets(data, name)
    while sheets:  # each is let go once it is read
        walk.sheet(sheets.pop(0))
    find_unlabelled_totals(walk.entries, walk.faults)
    walk.faults.refuse()
    if not any(entry.evening for entry in walk.entries):
        raise Refused(
            "No deals were found in {file}. It needs a header row, such as: Date, Arif bid, Arif won, Budi bid, … "
            "or: Date, Players, Declarer, Contract, Card points, or a column of points for each player.",
            file=name,
        )
    dates = days.resolve(walk.days, options.dates)
    sessions = _sessions(walk.entries, dates)
    settle_points(walk.entries, sessions, options)
    tables, faults = [], Faults()
    for entries in sessions:
        try:
            tables.append(_table(entries, dates))
        except Refused as cause:
            faults.add(BadCell(entries[0].place, [], cause))
    faults.refuse()
    summaries = repeats_an_evening(tables)
    walk.ignored += [sessions[at][0].place.sheet for at in summaries]
    tables = [table for at, table in enumerate(tables) if at not in summaries]
    layouts = {layout: Message(LAYOUTS[layout]) for layout in walk.layouts}
    return Incoming(
        name, layouts, tables, [printable(each, 80) for each in dict.fromkeys(walk.ignored)]
    )
