"""Reads a file's tables from top to bottom, carrying along what is written only once."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.cells.days import (
    Calendar,
    Readings,
    date_in,
    day_readings,
    is_date,
)
from scorekeeper.exchange.sheets.cells.files import Sheet
from scorekeeper.exchange.sheets.cells.words import is_score, means_carried, number, row_label
from scorekeeper.exchange.sheets.faults import BadCell, Faults, column_of, row_doubt
from scorekeeper.exchange.sheets.layout import (
    FEWEST_PLAYERS,
    FROM_TAB,
    GIVEN,
    IGNORE,
    OF_A_PLAYER,
    ROW_ROLES,
    Layout,
)
from scorekeeper.exchange.sheets.reading.entries import Entry, EntryReader, sum_row
from scorekeeper.exchange.sheets.reading.left_out import LeftOut
from scorekeeper.exchange.sheets.reading.long_rows import Result, gather
from scorekeeper.exchange.sheets.reading.nights import Nights, date_cell
from scorekeeper.exchange.sheets.reading.rows import Cells, Seats, cell
from scorekeeper.exchange.sheets.reading.seats import SeatFinder, away_test
from scorekeeper.exchange.sheets.reading.tables import (
    Found,
    Roster,
    roster_of,
    tables_in,
)
from scorekeeper.text.i18n import N_, _
from scorekeeper.text.names import name_key
from scorekeeper.text.progress import track

_OF_A_DEAL = ("declarer", "contract", "card points", "line", *OF_A_PLAYER)


def _is_text(kind: str, shared: Cells, seats: Seats) -> bool:
    """Whether a row is a title or a note, which has no result in it."""
    if len(shared.row) - shared.row.count("") == 1:
        text = next(filter(None, shared.row))
        is_result = is_score(text) or (shared.text("line") and games.is_line_not_date(text))
        is_named_blank = kind != "long" and bool(seats) and not any(map(str.isalnum, text))
        return not is_result and not is_named_blank and (is_date(text) or not shared.text("line"))
    if kind not in ("points", "bids", "named") or number(shared.text("deal")):
        return False
    texts = [seat.text(role) for seat in seats.values() for role in seat.roles]
    if any(map(is_score, texts)) or (texts and not any(map(str.isalnum, "".join(texts)))):
        return False
    return len(seats) < FEWEST_PLAYERS or not any(map(str.isdigit, "".join(texts)))


def _likely_role(label: str, is_first: bool) -> str:
    """The role to offer for a row that has this text where its date belongs."""
    if row_label(label) == "total" and not means_carried(label):
        return "total"
    return "opening" if is_first or means_carried(label) else IGNORE


def _carry_forward(entries: Sequence[Entry]) -> None:
    """Hands each opening to the deal after it."""
    opening: dict[str, int] = {}
    for entry in entries:
        if entry.kind == "opening":
            opening.update(
                zip(
                    map(name_key, entry.players),
                    (value or 0 for value in entry.written or ()),
                    strict=True,
                )
            )
        elif entry.kind == "deal" and opening:
            entry.opening, opening = opening, {}


class Reading:
    """A file's rows as entries, with their dates, their faults and all that was left out."""

    def __init__(self, sheets: Sequence[Sheet], file: str, layout: Layout) -> None:
        self.options = layout.options
        self.found = list(tables_in(sheets, layout.tables))
        self.entries: list[Entry] = []
        self.faults = Faults()
        # By the id of a table, the rows with words under its players.
        self.remarks: dict[int, list[int]] = {}
        self.kinds: dict[str, None] = {}
        self.days: dict[str, Readings] = {}  # by one text for each day
        self.left_out = LeftOut(sheets, self.found)
        self.calendar = Calendar.of([each.sheet for each in self.found], file, self.options.date)
        self._texts: dict[object, str] = {}
        self._reader, self._is_away = EntryReader(self.options), away_test(self.options)
        self._date = self._date_cell = self._label = ""
        self._evening = 0  # counts the tables that do not go on from the one before
        self._last_dates: list[str] = []  # by table of this tab
        for at, found in enumerate(self.found):
            if at and found.sheet is not self.found[at - 1].sheet:
                self._last_dates = []
            self._table(found)

    def _first_date(self, found: Found) -> str:
        source, given = found.table.date, self.options.date.isoformat() if self.options.date else ""
        if source == GIVEN:
            return given
        if source == FROM_TAB:
            return self.calendar.whole(found.sheet.name) or given
        if source.startswith("table "):
            return cell(self._last_dates, int(source.removeprefix("table ")) - 1)
        letters = source.rstrip("0123456789")
        row = found.sheet.row(int(source.removeprefix(letters)))
        return self.calendar.whole(cell(row, column_of(letters)), True) or given

    def _day(self) -> str:
        """One text for the present day, whatever time or spelling its cells have."""
        if self._date and self._date not in self._texts:
            days = day_readings(self._date)
            self._texts[self._date] = self._texts.setdefault(tuple(days.items()), self._date)
            self.days[self._texts[self._date]] = days
        return self._texts.get(self._date, "")

    def _table(self, found: Found) -> None:
        roster, start = roster_of(found), len(self.entries)
        self.kinds[roster.kind] = None
        self._date, self._date_cell = self._first_date(found), ""
        self._first_row = found.rows[0][0] if found.rows else None
        self._nights = Nights(found, roster.shared)
        if not found.table.goes_on:
            self._label, self._evening = "", self._evening + 1
        self._reader.begin(found, roster, self._evening)
        results = self._results(found, roster)
        for result in gather(results, roster.shared) if roster.kind == "long" else results:
            try:
                self.entries.append(self._reader.read(*result))
                # The running totals beside the points are checked too.
                if self.entries[-1].headed == "both":
                    self.entries += sum_row("total", found.table, *result[:2], ("running total",))
            except BadCell as fault:
                self.faults.add(fault)
        self.entries[start:] = sorted(self.entries[start:], key=attrgetter("place.row"))
        _carry_forward(self.entries[start:])
        # A note beneath the table may name another day.
        played = (each.details.date for each in reversed(self.entries[start:]) if each.details)
        self._last_dates.append(next(played, self._date))

    def _results(self, found: Found, roster: Roster) -> Iterator[Result]:
        table, kind = found.table, roster.kind
        finder = SeatFinder(roster, self._is_away, self.options.blank, self._reader.lists)
        of_deal = [role for role in _OF_A_DEAL if role in roster.shared]
        for at, row in track(found.rows, _("Reading rows")):
            shared = Cells(found.at, at, row, roster.shared)
            role = found.role_of(at, row)
            if role and role not in ROW_ROLES:
                self._date, self._label, role = role, "", None
                if not row_label(shared.text("date")):  # the layout's date beats the row's own
                    self._date_cell = shared.filled("date")
            if role in (IGNORE, "opening") or (role == "total" and kind == "long"):
                is_bare_opening = role == "opening" and not any(map(means_carried, row))
                self.left_out.row(shared.place, [_(ROW_ROLES[role])] if is_bare_opening else row)
                if role == IGNORE:
                    self._pass_over(shared)
                if role != "opening":
                    continue
            try:
                seats = finder.find(shared)
            except BadCell as fault:
                self.faults.add(fault)
                continue
            if role == "total":
                self.entries += sum_row(role, table, shared, seats)
            elif role == "opening":
                # The day in "Carried forward from 27 February" is not that of the rows beneath.
                if not means_carried(shared.text("date")):
                    self._carry(shared, needs_date=False)
                self.entries += sum_row(role, table, shared, seats)
            elif not role and _is_text(kind, shared, seats):
                if (
                    len(seats) >= FEWEST_PLAYERS
                    and " ".join(row).split() != " ".join(found.headings).split()
                ):
                    self.remarks.setdefault(id(table), []).append(at)
                self._read_text(shared)
            else:
                is_unnamed = (
                    not seats and not shared.text("name") and any(map(shared.filled, of_deal))
                )
                self._carry(shared, needs_date=bool(seats or is_unnamed) and not role)
                if seats or is_unnamed:
                    yield Result(shared, seats, self._day(), self._label)

    def _read_text(self, shared: Cells) -> None:
        """Reads a row without results, which may give the date of those beneath it."""
        date = shared.filled("date")
        found = (date, True) if date and is_date(date) else date_in(shared.row)
        if found and (whole := self.calendar.whole(*found)):
            self._date, self._label, self._date_cell = whole, "", found[0]
            return
        self._carry(shared, needs_date=False)
        notes = [text for text in shared.row if not (self._is_away(text) or is_score(text))]
        if {*notes} - {shared.text("table"), shared.text("game"), self._date_cell}:
            self.left_out.row(shared.place, notes)

    def _pass_over(self, shared: Cells) -> None:
        """Reads what a result that is left out says for those beneath it too, such as their date."""
        if any(is_score(text) or games.looks_like_line(text) for text in shared.row):
            self._carry(shared, needs_date=False)
            self._reader.lists.note(shared)

    def _carry(self, shared: Cells, needs_date: bool) -> None:
        text = date_cell(shared)
        if text and (text != self._date_cell or "time" in shared.roles):
            text = self._nights.evening_of(text, shared.text("time"), self._date)
        if text and text != self._date_cell:
            date = self.calendar.whole(text, True)
            if date:
                is_same_day = day_readings(date) == day_readings(self._date)
                self._date, self._date_cell = date, text
                self._label = self._label if is_same_day else ""
            elif needs_date:
                cause = N_(
                    "'{text}' is not a date. Write it as in 2026-03-06 or, if this row is no deal, remove it."
                )
                column = shared.roles["date" if shared.filled("date") else "timestamp"]
                offered = _likely_role(text, shared.row_number == self._first_row), "deal"
                self.faults.add(row_doubt(shared.place, [column], cause, *offered, text=text))
        self._label = shared.text("table") or self._label
