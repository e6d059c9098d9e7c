"""Proposes a file's layout: first from its headings, and then from the results that those give."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from scorekeeper.exchange.sheets.cells.files import Sheet
from scorekeeper.exchange.sheets.faults import BadSheet, Faults
from scorekeeper.exchange.sheets.guessing import twins
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.doubts import (
    check_new_table,
    column_doubts,
)
from scorekeeper.exchange.sheets.guessing.each_or_running import guess_points
from scorekeeper.exchange.sheets.guessing.evenings import guess_evenings
from scorekeeper.exchange.sheets.guessing.no_table import why_no_table
from scorekeeper.exchange.sheets.guessing.odd_numbers import comes_out_even
from scorekeeper.exchange.sheets.guessing.openings import openings
from scorekeeper.exchange.sheets.guessing.row_roles import set_rows
from scorekeeper.exchange.sheets.guessing.summaries import unlabelled_totals
from scorekeeper.exchange.sheets.guessing.tables import (
    Tabs,
    chosen,
    find_blocks,
    table_of,
    tables_of,
    unknown_block,
)
from scorekeeper.exchange.sheets.layout import IGNORE, Layout
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.exchange.sheets.reading.results import check_dated, checked, dates_of
from scorekeeper.exchange.sheets.reading.running import read_as
from scorekeeper.exchange.sheets.reading.sessions import group_by_session
from scorekeeper.exchange.sheets.reading.walking import Reading
from scorekeeper.games import find_game
from scorekeeper.text.errors import Refused
from scorekeeper.text.ways_out import WayOut


def _column_doubts(tabs: Tabs, answers: Answers) -> Faults:
    game, faults, asked = answers.options.game, Faults(), set()
    for_stakes = bool(game and find_game(game).zero_sum) and not answers.options.scores
    for block in (block for _sheet, found in tabs for block in found):
        for doubt in column_doubts(block, answers, for_stakes):
            key = doubt.cause.fields["key"]
            if key not in asked:
                asked.add(key)
                faults.add(doubt)
    return faults


def _is_one_part(reading: Reading) -> bool:
    return len({(found.at.sheet, found.at.part) for found in reading.found}) == 1


class Proposal:
    """Guesses a file's layout.

    `layout` is as far as the guess has come, so that it can be shown beside a question.
    """

    def __init__(
        self, sheets: Sequence[Sheet], file: str, answers: Answers, layout: Layout
    ) -> None:
        self._sheets, self._file, self._answers = sheets, file, answers
        self.layout = layout

    def _from_headings(self) -> None:
        sheets, answers, layout = self._sheets, self._answers, self.layout
        every = chosen(sheets, answers.options.tabs)
        # If no table is found, the user still sees the first tabs and can give their columns roles.
        layout.tables = [table_of(sheet, unknown_block(sheet, answers)) for sheet in every[:3]]
        tabs = find_blocks(sheets, answers)
        if not tabs:
            raise why_no_table(every, answers, self._file)
        for block in (block for _sheet, found in tabs for block in found):
            answers.note_header(block.columns.headings)
        first, blank = tabs[0][1][0], layout.options.blank
        options = answers.remembered.complete(
            answers.options, first.columns.headings, comes_out_even(first)
        )
        layout.options = answers.options = options
        if layout.options.blank is not blank:  # then an empty column is a player too
            tabs = find_blocks(sheets, answers)
        doubts = _column_doubts(tabs, answers)
        layout.tables = list(tables_of(tabs, answers))
        read = {sheet.name for sheet, _found in tabs}
        for sheet in every if answers.options.tabs else ():
            if sheet.name not in read:
                layout.tables.append(table_of(sheet, unknown_block(sheet, answers)))
                raise Refused(
                    "No results were found in the tab {tab}. Leave it out.",
                    WayOut.GIVE_ROLES,
                    tab=sheet.name,
                )
        for above, block in pairwise(block for _sheet, found in tabs for block in found):
            check_new_table(block, above, answers)
        doubts.refuse(BadSheet("Nothing was imported."))

    def _read(self) -> Reading:
        return Reading(self._sheets, self._file, self.layout)

    def _with_roles(self, reading: Reading, entries: Sequence[Entry], role: str) -> None:
        rows: Mapping[int, dict[int, str]] = defaultdict(dict)
        for entry in entries:
            rows[id(entry.table)].update(dict.fromkeys(entry.rows, role))
        for found in reading.found:
            set_rows(found, rows[id(found.table)])

    def _without(self, reading: Reading, gone: Sequence[Entry]) -> Reading:
        """Leaves out results that another table has too, and the totals that included them."""
        if not gone:
            return reading
        ids, parts = {id(entry) for entry in gone}, {twins.part_of(entry) for entry in gone}
        sums = [
            each for each in reading.entries if not each.details and twins.part_of(each) in parts
        ]
        for table in {id(entry.table): entry.table for entry in sums}.values():
            table.labels |= dict.fromkeys(
                [each for each in table.labels if table.labels[each] == "total"], IGNORE
            )
        self._with_roles(reading, [*gone, *sums], IGNORE)
        staying = {
            each.place.sheet for each in reading.entries if each.details and id(each) not in ids
        }
        self.layout.tables = [table for table in self.layout.tables if table.tab in staying]
        reading = self._read()
        checked(reading, self._file)
        return reading

    def _without_twins(self, reading: Reading) -> Reading:
        """Leaves out the tables that only repeat others.

        Also settles what the numbers mean, since tables are compared by their points.
        """
        layout, dates = self.layout, dates_of(reading, self.layout.options)

        def day_of(entry: Entry) -> object:
            details = entry.details
            return details and details.date and (dates[details.date], details.game.name)

        if not _is_one_part(reading):
            if not layout.options.tabs:
                twins.check_no_tab_of_money(reading.entries, day_of)
            reading = self._without(reading, twins.running_twins(reading.entries, day_of))
        groups = group_by_session(reading.entries, dates)
        meaning = guess_points(
            reading.entries, groups, layout.options.points, self._answers.remembered.points
        )
        layout.options = layout.options._replace(points=meaning)
        if _is_one_part(reading):
            return reading
        points = read_as(meaning, groups)
        gone = twins.repeated(reading.entries, points, day_of, not layout.options.tabs)
        return self._without(reading, gone)

    def read(self) -> Reading:
        """The file as the proposed layout reads it, or a question."""
        self._from_headings()
        reading = self._read()
        starts = openings(reading.entries, self.layout.options.points)
        if starts:
            self._with_roles(reading, starts, "opening")
            reading = self._read()
        totals = unlabelled_totals(
            reading.entries, reading.found, reading.faults, bool(self.layout.options.points)
        )
        if totals:
            self._with_roles(reading, totals, "total")
            reading = reading if reading.faults.count else self._read()
        guess_evenings(reading.entries, self._answers.zeros)
        checked(reading, self._file)
        self._answers.check_all_used()
        # Among several tables, one without a date may yet turn out to be a summary.
        if _is_one_part(reading) or not reading.days:
            check_dated(reading.entries, bool(reading.days))
        for found in reading.found:
            set_rows(found, dict.fromkeys(reading.remarks.get(id(found.table), ()), IGNORE))
        return self._without_twins(reading)
