"""From a file's bytes to sessions that are ready to store."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import pairwise

from scorekeeper.club.imports import Incoming, Memory
from scorekeeper.exchange.sheets import days, twins
from scorekeeper.exchange.sheets.answers import COLUMN_ROLES, Answers, split_answers
from scorekeeper.exchange.sheets.block_dates import first_year
from scorekeeper.exchange.sheets.blocks import Block, blocks
from scorekeeper.exchange.sheets.cells import Sheet, read_sheets
from scorekeeper.exchange.sheets.columns import describe_layout
from scorekeeper.exchange.sheets.doubts import check_new_table, column_doubts
from scorekeeper.exchange.sheets.entries import Entry
from scorekeeper.exchange.sheets.evenings import tell_evenings_from_deals
from scorekeeper.exchange.sheets.faults import BadCell, BadSheet, Faults
from scorekeeper.exchange.sheets.glimpses import Glimpses
from scorekeeper.exchange.sheets.left_out import LeftOut
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.sessions import Dates, group_by_session, session_of, with_zeros
from scorekeeper.exchange.sheets.sheet_reader import SheetReader
from scorekeeper.exchange.sheets.summaries import find_doubtful_rows
from scorekeeper.exchange.sheets.totals_check import settle_points
from scorekeeper.games import find_game
from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import N_, Message, _
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

Tabs = list[tuple[Sheet, list[Block]]]


def _chosen(sheets: Sequence[Sheet], names: Sequence[str]) -> list[Sheet]:
    """The tabs that the user has named, or else all that are not hidden."""
    keys = {name_key(sheet.name) for sheet in sheets if sheet.in_workbook}
    for name in names:
        if name_key(name) not in keys:
            choices = ", ".join(sheet.name for sheet in sheets if sheet.in_workbook) or "–"
            raise Refused(
                "The file has no tab '{name}'. It has: {choices}.", name=name, choices=choices
            )
    wanted = {*map(name_key, names)}
    return [
        sheet
        for sheet in sheets
        if (name_key(sheet.name) in wanted if wanted else not sheet.hidden)
    ]


def _find_tables(sheets: Sequence[Sheet], answers: Answers, seen: Glimpses) -> Tabs:
    """Beside any other table, a mere list of names and points is a ranking."""
    chosen = _chosen(sheets, answers.options.tabs)
    tabs = [(sheet, blocks(sheet, answers, len(sheets) > 1)) for sheet in chosen if sheet.rows]
    if any(not block.columns.is_list for _sheet, found in tabs for block in found):
        is_named = bool(answers.options.tabs)
        tabs = [
            (sheet, found)
            for sheet, found in tabs
            if is_named or not all(block.columns.is_list for block in found)
        ]
    tabs = [(sheet, found) for sheet, found in tabs if found]
    read = {sheet.name for sheet, _found in tabs}
    unread = [sheet for sheet in chosen if sheet.rows and sheet.name not in read]
    read |= {sheet.name for sheet in unread if answers.options.tabs}
    seen.tabs = {
        sheet.name: sheet.name in read for sheet in sheets if sheet.rows and sheet.in_workbook
    }
    for _sheet, found in tabs:
        for block in found:
            answers.for_header(block.columns.headings, final=True)
            seen.add_block(block)
    for sheet in unread if answers.options.tabs or not tabs else ():
        seen.add_unknown(sheet, answers)
        if tabs:
            raise Refused(
                "No results were found in the tab {tab}. Leave it out.",
                WayOut.GIVE_ROLES,
                tab=sheet.name,
            )
    return tabs


def _ask_about_columns(tabs: Tabs, answers: Answers) -> None:
    game, faults, asked = answers.options.game, Faults(), set()
    for_stakes = bool(game and find_game(game).zero_sum) and not answers.options.scores
    every = [block for _sheet, found in tabs for block in found]
    for above, block in pairwise(every):
        check_new_table(block, above, answers)
    for block in every:
        for doubt in column_doubts(block, answers, for_stakes):
            if (key := doubt.cause.fields["key"]) not in asked:
                asked.add(key)
                faults.add(doubt)
    faults.refuse(BadSheet("Nothing was imported."))


def _check_dated(entries: Sequence[Entry], has_dates: bool) -> None:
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


def _leave_out(entries: Sequence[Entry], gone: Sequence[Entry], left_out: LeftOut) -> list[Entry]:
    """A table that goes whole takes its totals with it."""
    ids = {*map(id, gone)}
    staying = {entry.place.sheet for entry in entries if entry.details and id(entry) not in ids}
    for entry in gone:
        if entry.place.sheet not in staying:
            left_out.add([entry.place.sheet])
        else:
            left_out.row(entry.place, [_("results that another table has too")])
    parts = {*map(twins.part_of, gone)}
    return [
        entry
        for entry in entries
        if id(entry) not in ids and (entry.details or twins.part_of(entry) not in parts)
    ]


def _sessions_without_twins(
    reader: SheetReader, dates: Dates, options: SheetOptions
) -> list[list[Entry]]:
    def day_of(entry: Entry) -> object:
        details = entry.details
        return details and details.date and (dates[details.date], details.game.name)

    entries = reader.entries
    if running := twins.running_twins(entries, day_of):
        gone = [entry for entry in entries if entry.details and twins.part_of(entry) in running]
        entries = _leave_out(entries, gone, reader.left_out)
    groups = group_by_session(entries, dates)
    settle_points(entries, groups, options)
    if gone := twins.repeated(entries, day_of, not options.tabs):
        kept = {*map(id, _leave_out(entries, gone, reader.left_out))}
        groups = [group for group in groups if id(group[0]) in kept]
    _check_dated([group[0] for group in groups], bool(reader.days))
    return groups


def _notices(reader: SheetReader, answers: Answers) -> Iterator[Message]:
    if answers.recalled:
        roles = [
            f"{heading}: {_(COLUMN_ROLES.get(role, role))}"
            for heading, role in answers.recalled.items()
        ]
        yield Message(
            N_("As for an earlier file with these headings: {roles}."),
            {"roles": printable("; ".join(roles))},
        )
    if completed := [*reader.calendar.completed]:
        text = N_("Some dates have no year, and got that of the dates around them: {dates}.")
        yield Message(text, {"dates": printable(", ".join(completed), 200)})
    if any(entry.zeros for entry in reader.entries):
        yield Message(N_("A 0 was read as “away”, where a player can hardly have played."))


def read_sheet_file(
    data: bytes, name: str, options: SheetOptions, memory: Memory, seen: Glimpses
) -> Incoming:
    """Reads and checks every session in a spreadsheet, or refuses it all. Nothing is stored."""
    answers = Answers(options, memory)
    sheets = read_sheets(data, name, options.encoding, memory.players)
    tabs = _find_tables(sheets, answers, seen)
    _ask_about_columns(tabs, answers)
    year = first_year([sheet for sheet, _found in tabs], name, options.date)
    reader = SheetReader(answers, days.Calendar(year))
    reader.left_out.add(tab for tab, is_read in seen.tabs.items() if not is_read)
    layouts = {
        block.columns.layout: Message(describe_layout(block.columns.layout))
        for _sheet, found in tabs
        for block in found
    }
    del sheets
    while tabs:  # each is let go once it is read
        reader.read(*tabs.pop(0))
    find_doubtful_rows(reader.entries, reader.faults)
    tell_evenings_from_deals(reader.entries, answers.zero_is_away, reader.faults)
    reader.faults.refuse()
    never = {name: None for entry in reader.entries for name in entry.zeros}
    played = {name for entry in reader.entries if never and entry.details for name in entry.players}
    reader.left_out.add(name for name in never if name not in played)
    if not any(entry.details for entry in reader.entries):
        raise Refused(
            "No deals were found in {file}. It needs a header row, such as: Date, Arif bid, Arif won, Budi bid, … "
            "or: Date, Players, Declarer, Contract, Card points, or a column of points for each player.",
            WayOut.GIVE_ROLES,
            file=name,
        )
    answers.check_all_used()
    if len({*map(twins.part_of, reader.entries)}) == 1 or not reader.days:
        _check_dated(reader.entries, bool(reader.days))  # else it may yet turn out to be a summary
    dates = {"": datetime.date.min, **days.resolve(reader.days, options.dates)}
    incoming, faults = Incoming(name, layouts, []), Faults()
    for entries in _sessions_without_twins(reader, dates, options):
        try:
            incoming.sessions.append(session := session_of(entries, dates))
            if any(entry.zeros for entry in entries):
                incoming.with_zeros[session.uid] = with_zeros(entries, dates)
        except Refused as cause:
            faults.add(BadCell(entries[0].place, [], cause))
    faults.refuse()
    incoming.ignored, incoming.notices = reader.left_out.listed(), [*_notices(reader, answers)]
    incoming.aliases, incoming.answers = (
        split_answers(options.names, "Juerg=Jürg"),
        answers.to_remember,
    )
    return incoming
