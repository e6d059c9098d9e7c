"""Lays what the user says about tabs, columns and rows over a layout from a file."""

from scorekeeper.exchange.sheets.guessing.answers import Answers, role_and_player
from scorekeeper.exchange.sheets.layout import FROM_TAB, GIVEN, Column
from scorekeeper.exchange.sheets.reading.rows import cell
from scorekeeper.exchange.sheets.reading.tables import Found, no_such_tab
from scorekeeper.text.names import name_key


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
