"""Reads a tab's tables from top to bottom, carrying along what is written only once."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.answers import IGNORE, ROW_ROLES, Answers
from scorekeeper.exchange.sheets.block_dates import BlockDates, announces_a_day, date_in
from scorekeeper.exchange.sheets.blocks import Block
from scorekeeper.exchange.sheets.cells import Sheet
from scorekeeper.exchange.sheets.columns import Columns
from scorekeeper.exchange.sheets.days import Calendar, Readings, day_readings, is_date
from scorekeeper.exchange.sheets.entries import Entry, EntryReader, written
from scorekeeper.exchange.sheets.faults import BadCell, Faults, row_doubt
from scorekeeper.exchange.sheets.left_out import LeftOut
from scorekeeper.exchange.sheets.long_rows import LEAD, Result, gather
from scorekeeper.exchange.sheets.rows import Cells, role_picker
from scorekeeper.exchange.sheets.seats import Seats, seat_finder
from scorekeeper.exchange.sheets.words import is_blank, is_score, names_money, number, row_label
from scorekeeper.text.i18n import N_, _
from scorekeeper.text.progress import track

_RESULTS = ("declarer", "contract", "card_points", "line", "bid", "won", "points", "total")
_SMALL_HOURS = re.compile(r"[ T](?!00:00(?::00)?$)0?[0-4]:[0-9]{2}(?!.*pm)", re.IGNORECASE)


def _first_text(row: Sequence[str]) -> str:
    return next((cell for cell in row if cell and not day_readings(cell)), "")


@lru_cache(maxsize=8192)
def _kind(text: str) -> str | None:
    return row_label(text) or ("aside" if names_money(text) else None)


def _label(shared: Cells) -> str | None:
    """It stands where the date or number would, or first. A note may hold the same word."""
    if not any(map(_kind, filter(None, shared.row))):
        return None
    texts = [shared.text(role) for role in ("date", "deal", "game")]
    if not any(map(shared.filled, ("deal", "contract", "line", "reason"))):
        first = _first_text(shared.row)
        named = first in map(shared.text, ("player", "players", "dealer", "name", "session"))
        # A total is checked against the deals, so a wrong guess shows. A skipped row would not.
        is_leading = first == next(filter(None, shared.row)) and not named and not texts[0]
        if row_label(first) == "total" or is_leading:
            texts.append(first)
    return next(filter(None, map(_kind, texts)), None)


def _past_midnight(before: str, now: str) -> bool:
    if not _SMALL_HOURS.search(now):
        return False
    days = day_readings(before), day_readings(now)
    return any((days[1][o] - days[0][o]).days == 1 for o in days[0].keys() & days[1])


class SheetReader:
    """Collects the entries, dates and faults of all the sheets of one file."""

    def __init__(self, answers: Answers, calendar: Calendar) -> None:
        self.answers, self.calendar, self.reader = answers, calendar, EntryReader(answers.options)
        self.entries: list[Entry] = []
        self.faults = Faults()
        self.days: dict[str, Readings] = {}  # by every date's text
        self.left_out = LeftOut()
        self.date = self.label = ""
        self._date_cell = ""  # as it was written, perhaps without its year
        self._surely_deals: set[int] = set()  # rows that the user has called so
        self._evening = 0  # counts the tables that do not go on from the one above

    def read(self, sheet: Sheet, found: Sequence[Block]) -> None:
        """Adds one tab. A row's fault is kept in `faults`, and the whole sheet's is raised."""
        dates = BlockDates(sheet, found, self.answers.options.date, self.calendar)
        for block, date, goes_on in dates.each():
            self.date, self._date_cell = date, ""
            if not goes_on:
                self.label = ""
                self._evening += 1
            self.left_out.add([*block.columns.left_out(), *block.left_out])
            for at, cells in block.results_above:
                self.left_out.row(block.place(at)._replace(turned=()), cells)
            start = len(self.entries)
            self._block(block)
            played = (each.details.date for each in reversed(self.entries[start:]) if each.details)
            dates.ended.append(next(played, self.date))  # a note beneath may name another day

    def _block(self, block: Block) -> None:
        columns, start, deals = block.columns, len(self.entries), self._rows(block)
        self._surely_deals.clear()
        self.reader.begin(columns, self._evening)
        is_long = columns.layout == "long"
        for shared, seats, date, label, _lead in (
            gather(deals, columns.shared) if is_long else deals
        ):
            if date not in self.days and date:
                self.days[date] = day_readings(date)
            try:
                entry = self.reader.read(shared, seats, date, label)
                entry.is_sure = shared.row_number in self._surely_deals
                self.entries.append(entry)
                if entry.headed == "both":  # the running totals beside the points are checked too
                    self._total(shared, seats, ("total",))
            except BadCell as fault:
                self.faults.add(fault)
        self.entries[start:] = sorted(self.entries[start:], key=attrgetter("place.row"))

    def _is_text(self, columns: Columns, shared: Cells, seats: Seats) -> bool:
        """A title or a note has no result in it."""
        if len(shared.row) - shared.row.count("") == 1:
            text = shared.row[-1]
            is_result = is_score(text) or (shared.text("line") and games.is_line_not_date(text))
            return not is_result and (is_date(text) or not shared.text("line"))
        if columns.layout not in ("points", "bids", "named") or number(shared.text("deal")):
            return False
        cells = [seat.text(role) for seat in seats.values() for role in seat.roles]
        has_digits = any(map(str.isdigit, "".join(cells)))
        return not any(map(is_score, cells)) and (len(seats) < 3 or not has_digits)

    def _read_text(self, shared: Cells) -> None:
        date = shared.filled("date")
        # A remark that follows the date does not announce it.
        if date and announces_a_day(shared.row[: shared.roles["date"] + 1]):
            self.left_out.row(shared.place, shared.row)
            return
        found = (date, True) if date and is_date(date) else date_in(shared.row)
        if found and (whole := self.calendar.whole(*found)):
            self.date, self.label, self._date_cell = whole, "", found[0]
            return
        self._carry(shared, False)
        notes = [cell for cell in shared.row if not (self.answers.is_away(cell) or is_score(cell))]
        if {*notes} - {shared.text("session"), shared.text("game"), self._date_cell}:
            self.left_out.row(shared.place, notes)

    def _rows(self, block: Block) -> Iterator[Result]:
        columns, is_long = block.columns, block.columns.layout == "long"
        has_own = bool(columns.own or columns.beside)
        result_roles = [
            role
            for role in _RESULTS
            if role in columns.shared and not (has_own and role in ("points", "total"))
        ]
        headings = columns.headings
        said_roles = self.answers.for_rows(headings)
        find_seats = seat_finder(columns, self.answers.is_away)
        lead_of = role_picker(columns.shared, *LEAD)
        above: Sequence[str] = ()
        for at, row in track(block.rows, _("Reading rows")):
            shared = Cells(block.at, at, row, columns.shared)
            said = said_roles and self.answers.for_row(
                said_roles, shared.place, _first_text(row), headings
            )
            if said and said not in ROW_ROLES:
                self.date, self.label, said = said, "", None
            if (lead := lead_of(row)) != above:  # the rows of one deal begin alike
                date, deal, game, session, _reason = above = lead
                # Most rows have a deal's number, and then a label could only stand in these cells.
                is_numbered, kind = not is_blank(deal), _kind(date) or _kind(deal) or _kind(game)
            label = None if said else kind if is_numbered else _label(shared)
            if said == IGNORE or label == "aside" or (label and is_long):
                self.left_out.row(shared.place, row)
                continue
            try:
                seats = find_seats(shared)
            except BadCell as fault:
                self.faults.add(fault)
                continue
            if "total" in (said, label):
                self._total(shared, seats)
            elif (
                not said
                and not (is_long and is_numbered and seats)
                and (len(seats) < 3 or not is_score(row[-1]))
                and self._is_text(columns, shared, seats)
            ):
                self._read_text(shared)
            else:
                results = bool(seats) or (
                    not (is_long and shared.text("player"))
                    and any(map(shared.filled, result_roles))
                )
                if said:
                    self._surely_deals.add(at)
                if (session and session != self.label) or not date or date != self._date_cell:
                    self._carry(shared, results and not said)
                if results:
                    yield shared, seats, self.date, self.label, lead

    def _carry(self, shared: Cells, needs_date: bool) -> None:
        text = shared.filled("date") or shared.filled("timestamp")
        if text and text != self._date_cell and not _past_midnight(self.date, text):
            if date := self.calendar.whole(text, True):
                self.date, self.label, self._date_cell = date, "", text
            elif needs_date:
                cause = N_(
                    "'{text}' is not a date. Write it as in 2026-03-06 or, if this row is no deal, remove it."
                )
                self.faults.add(
                    row_doubt(
                        shared.place, [shared.roles["date"]], cause, IGNORE, "deal", text=text
                    )
                )
        self.label = shared.text("session") or self.label

    def _total(
        self, shared: Cells, seats: Seats, roles: Sequence[str] = ("points", "total", "pair")
    ) -> None:
        """A total under bids and tricks only adds those up, unless it is the player's one number."""
        cells = {}
        for player, seat in seats.items():
            filled = [
                role
                for role in seat.roles
                if seat.filled(role) and number(seat.text(role)) is not None
            ]
            scores = [role for role in roles if role in filled]
            alone = filled == ["bid"] and "points" not in seat.roles
            if scores or alone:
                cells[player] = seat.points_in(seat.roles[(scores or filled)[0]])
        if cells:
            self.entries.append(
                Entry(
                    "total",
                    shared.place,
                    None,
                    tuple(cells),
                    *written(list(cells.values()), "points"),
                )
            )
