"""Lays what the user says over a layout from a file."""

from collections.abc import Sequence

from scorekeeper.exchange.sheets.faults import letters
from scorekeeper.exchange.sheets.guessing.answers import Answers, role_and_player
from scorekeeper.exchange.sheets.guessing.upright_blocks import names_its_players
from scorekeeper.exchange.sheets.layout import FROM_TAB, GIVEN, Column, Layout
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.reading.rows import cell
from scorekeeper.exchange.sheets.reading.tables import Found, no_such_tab, roster_of
from scorekeeper.text.names import name_key


def with_options(layout: Layout, options: SheetOptions) -> Layout:
    """The layout, with every option that the user gives now. New players take the seats of its own."""
    if len(options.players) == len(layout.options.players):
        successors = dict(zip(layout.options.players, options.players, strict=True))
        for column in (column for table in layout.tables for column in table.columns.values()):
            column.player = successors.get(column.player, column.player)
    said = {key: value for key, value in options._asdict().items() if value}
    return Layout(layout.options._replace(**said), layout.tables)


def check_players(found: Sequence[Found], players: Sequence[str], answers: Answers) -> None:
    """Refuses `--players` where the layout gives the columns to other people."""
    for each in found if players else ():
        roster = roster_of(each)
        are_named = answers.named >= {name_key(name) for name in roster.own}
        if roster.kind in ("points", "bids") and not are_named:
            first = min(at for roles in roster.own.values() for at in roles.values())
            raise names_its_players(roster.own, letters(first), answers)


def overrule(found: list[Found], answers: Answers) -> list[Found]:
    """The tables that are to be read, each checked against the file."""
    options = answers.options
    for tab in options.tabs:
        if all(name_key(each.sheet.name) != name_key(tab) for each in found):
            raise no_such_tab(tab, [each.sheet for each in found])
    tabs = {name_key(tab) for tab in options.tabs}
    found = [each for each in found if not tabs or name_key(each.sheet.name) in tabs]
    for each in found:
        table = each.table
        table.columns, table.rows = dict(table.columns), dict(table.rows)
        answers.note_header(each.headings)
        for at, said in answers.for_header(each.headings).items():
            role, player = role_and_player(said)
            table.columns[at] = Column(role, cell(each.headings, at), player)
        said_rows = answers.for_rows(each.headings)
        for at, row in each.rows if said_rows else ():
            place = each.at.in_row(at)
            said_row = answers.for_row(said_rows, place, row, each.headings)
            if said_row:
                table.rows[at] = said_row
                table.begins = {row: text for row, text in table.begins.items() if row != at}
        each.check()
    dated = [each.table for each in found if each.table.date not in (GIVEN, FROM_TAB)]
    titled = [table for table in dated if not table.date.startswith("table ")]
    if options.date and len(titled) == 1:
        titled[0].date = GIVEN
    answers.check_all_used()
    return found
