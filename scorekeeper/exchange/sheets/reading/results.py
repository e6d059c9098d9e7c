"""From a file's entries to the sessions that are ready to store."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import pairwise

from scorekeeper.club.imports import Incoming
from scorekeeper.exchange.sheets.cells import days
from scorekeeper.exchange.sheets.faults import BadCell, Faults
from scorekeeper.exchange.sheets.layout import KINDS
from scorekeeper.exchange.sheets.options import Points, SheetOptions, split_answers
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.exchange.sheets.reading.evenings import check_table_sizes, shape
from scorekeeper.exchange.sheets.reading.points import settle_points
from scorekeeper.exchange.sheets.reading.sessions import (
    Dates,
    group_by_session,
    session_of,
    with_zeros,
)
from scorekeeper.exchange.sheets.reading.walking import Reading
from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.ways_out import WayOut


def no_deals(file: str) -> Refused:
    return Refused(
        "No deals were found in {file}. It needs a header row, such as: Date, Arif bid, Arif won, Budi bid, … "
        "or: Date, Players, Declarer, Contract, Card points, or a column of points for each player.",
        WayOut.GIVE_ROLES,
        file=file,
    )


def check_dated(entries: Sequence[Entry], has_dates: bool) -> None:
    """Refuses results that have no date."""
    for entry in entries:
        if entry.details and not entry.details.date:
            row = entry.place.in_tab([0])[0]
            if not has_dates:
                raise Refused("The sheet gives no date for row {row}.", WayOut.GIVE_DATE, row=row)
            raise Refused(
                "{sheet} gives no date for the results from row {row} on. They may be of another evening.",
                WayOut.GIVE_ROW_DATE,
                sheet=entry.place.sheet,
                row=row,
                key=entry.place.key,
            )


def checked(reading: Reading, file: str) -> None:
    """Shapes the entries as their tables say, and refuses every bad cell at once."""
    shape(reading.entries)
    check_table_sizes(reading.entries, reading.options.blank, reading.faults)
    reading.faults.refuse()
    if not any(entry.details for entry in reading.entries):
        raise no_deals(file)


def dates_of(reading: Reading, options: SheetOptions) -> Dates:
    """The day of each date's text."""
    return {"": datetime.date.min, **days.resolve(reading.days, options.dates)}


def _notices(
    reading: Reading, groups: Sequence[Sequence[Entry]], points: Points | None
) -> Iterator[Message]:
    steps = (
        pair for own in groups for pair in pairwise(each for each in own if each.kind == "deal")
    )
    if points not in (None, Points.EACH) and any(
        one.table is other.table and one.place.row > other.place.row for one, other in steps
    ):
        yield Message(
            N_(
                "The running totals were read in the order of the deal numbers or times, and not of the rows."
            )
        )
    # Those that make up a total have no rows of their own.
    made_up = [
        each for own in groups for each in own if each.kind == "adjustment" and not each.rows
    ]
    if made_up:
        listed = ", ".join(f"{each.players[0]} {(each.written or [0])[0]:+}" for each in made_up)
        text = N_("To agree with the sheet's totals, these adjustments are added: {points}.")
        yield Message(text, {"points": printable(listed, 200)})
    completed = [*reading.calendar.completed]
    if completed:
        text = N_("Some dates have no year, and got that of the dates around them: {dates}.")
        yield Message(text, {"dates": printable(", ".join(completed), 200)})
    if any(entry.zeros for entry in reading.entries):
        yield Message(N_("A 0 was read as “away”, where a player can hardly have played."))


def results(reading: Reading, file: str, options: SheetOptions) -> Incoming:
    """Every session of a `checked` reading, or a refusal of them all."""
    entries = reading.entries
    check_dated(entries, bool(reading.days))
    dates = dates_of(reading, options)
    groups = group_by_session(entries, dates)
    settle_points(entries, groups, options)
    kinds = {kind: Message(KINDS[kind]) for kind in reading.kinds}
    incoming, faults = Incoming(file, kinds, []), Faults()
    for own in groups:
        try:
            session = session_of(own, dates)
            incoming.sessions.append(session)
            if any(entry.zeros for entry in own):
                incoming.with_zeros[session.uid] = with_zeros(own, dates)
        except Refused as cause:
            faults.add(BadCell(own[0].place, [], cause))
    faults.refuse()
    played = {name for session in incoming.sessions for name in session.roster}
    reading.left_out.add(name for entry in entries for name in entry.zeros if name not in played)
    incoming.ignored = reading.left_out.listed()
    incoming.notices = list(_notices(reading, groups, options.points))
    incoming.aliases = split_answers(options.names, "Juerg=Jürg")
    return incoming
