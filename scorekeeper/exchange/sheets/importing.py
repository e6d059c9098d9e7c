"""From a file's bytes to sessions that are ready to store, by a layout that is given or proposed."""

from collections.abc import Sequence

from scorekeeper.club.imports import Incoming, Memory
from scorekeeper.exchange.sheets.cells.files import Sheet, read_sheets
from scorekeeper.exchange.sheets.faults import BadCell, BadSheet
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.proposing import Proposal
from scorekeeper.exchange.sheets.guessing.summaries import sums_among_deals
from scorekeeper.exchange.sheets.layout import Layout
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.overruling import check_players, overrule, with_options
from scorekeeper.exchange.sheets.reading.results import checked, results
from scorekeeper.exchange.sheets.reading.tables import tables_in
from scorekeeper.exchange.sheets.reading.walking import Reading
from scorekeeper.exchange.sheets.showing import Seen, reading_in_words
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import Message
from scorekeeper.text.ways_out import WayOut


def _by_layout(sheets: Sequence[Sheet], name: str, layout: Layout, answers: Answers) -> Reading:
    layout.tables = [
        found.table for found in overrule(list(tables_in(sheets, layout.tables)), answers)
    ]
    reading = Reading(sheets, name, layout)
    for found in reading.found:
        for row in reading.remarks.get(id(found.table), ()):
            cause = Refused(
                "This row has words under the players. If it is a header, give it a table of its own in the layout.",
                WayOut.LEAVE_OUT_ROW,
                key=found.at.in_row(row).key,
            )
            reading.faults.add(BadCell(found.at.in_row(row), [], cause))
    checked(reading, name)
    return reading


def _with_a_way_out(refusal: BadSheet, layout: Layout) -> Refused:
    """The refusal, with the way to leave the faulty part out, since the user may not need that part."""
    first = refusal.faults.in_order()[0]
    faulty = {fault.place.sheet for fault in refusal.faults.listed}
    sound = [table.tab for table in layout.tables if table.tab not in faulty]
    asks_a_role = first.cause.way_out in (WayOut.GIVE_COLUMN_ROLE, WayOut.GIVE_ROW_ROLE)
    if refusal.way_out or asks_a_role or (first.cause.way_out and not sound):
        return refusal
    refusal.way_out = WayOut.CHOOSE_TABS if sound else WayOut.LEAVE_OUT_PART
    refusal.fields = (
        {"key": sound[0]} if sound else {"key": first.place.key, "column": first.column_key}
    )
    return refusal


def read_sheet_file(
    data: bytes, name: str, options: SheetOptions, memory: Memory, seen: Seen
) -> Incoming:
    """Reads and checks every session in a spreadsheet, or refuses it all. Nothing is stored."""
    layout = Layout(options, [])
    if options.layout is not None:
        from scorekeeper.exchange.sheets.layout_file import read_layout

        layout = with_options(read_layout(options.layout), options)
    answers = Answers(layout.options, memory if options.layout is None else Memory())
    seen.sheets, seen.layout = read_sheets(data, name, layout.options.encoding), layout
    warnings: list[Message] = []
    try:
        if options.layout is None:
            reading = Proposal(seen.sheets, name, answers, layout).read()
        else:
            reading = _by_layout(seen.sheets, name, layout, answers)
            check_players(reading.found, options.players, answers)
            warnings += sums_among_deals(reading.entries, reading.found)
        incoming = results(reading, name, layout.options)
    except BadSheet as refusal:
        raise _with_a_way_out(refusal, layout) from None
    games = {session.game.name for session in incoming.sessions}
    if games:
        layout.options = layout.options._replace(
            game=games.pop() if len(games) == 1 else layout.options.game
        )
    incoming.reading = reading_in_words(reading.found, layout.options)
    remembered, said = answers.remembered, answers.options
    incoming.notices[:0] = [*remembered.notices(said, layout.options), *warnings]
    incoming.answers = remembered.for_the_next_file(reading.found[0], said, layout.options)
    return incoming
