"""Reads the sheets from top to bottom, carrying along what is written only once."""

import re
from collections.abc import Iterator, Sequence

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.cells import Row, Sheet
from scorekeeper.exchange.sheets.days import Readings, day_readings
from scorekeeper.exchange.sheets.entries import Entry, EntryReader, Seats, written
from scorekeeper.exchange.sheets.faults import BadCell, Faults, Place
from scorekeeper.exchange.sheets.header import Columns, blocks, upright
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.rows import Cells
from scorekeeper.exchange.sheets.words import is_blank, number, row_label
from scorekeeper.text.dates import readings
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _
from scorekeeper.text.names import name_key
from scorekeeper.text.progress import track
from scorekeeper.text.ways_out import WayOut

_RESULTS = ("declarer", "contract", "card_points", "line", "bid", "won", "points", "total")


_SMALL_HOURS = re.compile(r"[ T](?!00:00(?::00)?$)0?[0-4]:[0-9]{2}(?!.*pm)", re.IGNORECASE)


def _label(shared: Cells) -> str | None:
    """It stands where the date or number would, or first. A note may hold the same word."""
    if not any(map(row_label, shared.row)):
        return None
    texts = [shared.text(role) for role in ("date", "deal", "game")]
    if not any(map(shared.filled, ("deal", "contract", "line", "reason"))):
        first = next((cell for cell in shared.row if cell and not day_readings(cell)), "")
        named = first in map(shared.text, ("player", "players", "dealer", "name", "session"))
        # A total is checked against the deals, so a wrong guess shows. A skipped row would not.
        if row_label(first) == "total" or (first == shared.row[0] and not named and not texts[0]):
            texts.append(first)
    return next(filter(None, map(row_label, texts)), None)


def _past_midnight(before: str, now: str) -> bool:
    if not _SMALL_HOURS.search(now):
        return False
    days = day_readings(before), day_readings(now)
    return any((days[1][o] - days[0][o]).days == 1 for o in days[0].keys() & days[1])


class SheetReader:
    """Collects the entries, dates and faults of all the sheets of one file."""

    def __init__(self, options: SheetOptions) -> None:
        self.options, self.reader = options, EntryReader(options)
        self.entries: list[Entry] = []
        self.faults = Faults()
        self.days: dict[str, Readings] = {}  # by every date's text
        self.layouts: list[str] = []
        self.ignored: list[str] = []
        self.date = self.label = ""

    def read(self, sheet: Sheet) -> None:
        """Adds one sheet. A row's fault is kept in `faults`, and the whole sheet's is raised."""
        self.label, self.date = "", self.options.date.isoformat() if self.options.date else ""
        found = False
        for columns, rows in blocks(upright(sheet.rows), self.options):
            found = True
            if columns is None:
                # A title may well give the day of printing, so it comes last. A tab may lack the year.
                tab = [sheet.name, f"{sheet.name} {self.date[:4]}"] if sheet.in_workbook else []
                texts = tab + [self.date] + [cell for _row, cells in rows for cell in cells]
                self.date = next(filter(readings, texts), "")
            else:
                self.layouts.append(columns.layout)
                self.ignored += columns.ignored
                self._block(sheet.name, columns, rows)
        if not found and sheet.rows:
            self.ignored.append(sheet.name)

    def _block(self, name: str, columns: Columns, rows: Sequence[Row]) -> None:
        start, deals = len(self.entries), self._rows(name, columns, rows)
        for shared, seats, date, label in _gather(deals) if columns.layout == "long" else deals:
            if not date:
                raise Refused(
                    "The sheet gives no date for row {row}.",
                    WayOut.GIVE_DATE,
                    row=shared.place.row,
                )
            if date not in self.days:
                self.days[date] = day_readings(date)
            try:
                self.entries.append(entry := self.reader.read(columns, shared, seats, date, label))
                if entry.headed == "both":  # the running totals beside the points are checked too
                    self._total(shared, seats, ("total",))
            except BadCell as fault:
                self.faults.add(fault)
        self.entries[start:] = sorted(self.entries[start:], key=lambda entry: entry.place.row)

    def _rows(
        self, name: str, columns: Columns, rows: Sequence[Row]
    ) -> Iterator[tuple[Cells, Seats, str, str]]:
        shared_roles, owners = columns.shared, list(columns.own.items())
        # A running total beside the points may go on while its player is away.
        owner = {
            column: at
            for at, (_name, roles) in enumerate(owners)
            for role, column in roles.items()
            if role != "total" or len(roles) == 1
        }
        own_roles = [
            role
            for role in _RESULTS
            if role in shared_roles and not (owners and role in ("points", "total"))
        ]
        for at, row in track(rows, _("Reading rows")):
            place = Place(name, at)
            shared = Cells(place, row, shared_roles)
            present = {
                owner[column]
                for column, cell in enumerate(row)
                if cell and column in owner and not is_blank(cell)
            }
            seats = {
                owners[each][0]: Cells(place, row, owners[each][1]) for each in sorted(present)
            }
            if columns.layout == "long" and (player := shared.text("player")):
                seats = {player: shared}
            lone = len(set(row) - {""}) == 1
            if label := _label(shared):
                self._total(shared, seats if label == "total" else {})
            elif lone and readings(row[-1]) and not games.is_line_not_date(shared.text("line")):
                self.date, self.label = row[-1], ""
            else:
                results = any(map(shared.filled, own_roles)) or (seats and columns.layout != "long")
                self._carry(shared, bool(results))
                if results:
                    yield shared, seats, self.date, self.label

    def _carry(self, shared: Cells, has_results: bool) -> None:
        date = shared.filled("date")
        if date and date != self.date and not _past_midnight(self.date, date):
            if date in self.days or day_readings(date):
                self.date, self.label = date, ""
            elif has_results:
                cause = Refused(
                    "'{text}' is not a date. Write it as in 2026-03-06 or, if this row is no deal, remove it.",
                    text=date,
                )
                self.faults.add(shared.bad("date", cause))
                self.date = self.date or "2000-01-01"  # only to find the other faults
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
                cells[player] = seat._replace(roles={"points": seat.roles[(scores or filled)[0]]})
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


def _gather(
    rows: Iterator[tuple[Cells, Seats, str, str]],
) -> Iterator[tuple[Cells, Seats, str, str]]:
    """Joins the rows of each deal, wherever they stand. A name that comes again begins another."""
    deals: list[tuple[Cells, Seats, str, str]] = []
    last: dict[tuple[str, ...], int] = {}
    numbered = ""
    for shared, seats, date, label in rows:
        if shared.text("reason") and not shared.text("deal"):
            deals.append((shared, seats, date, label))
            continue
        numbered = shared.text("deal") or shared.text("game") or numbered
        key = (date, label, shared.text("game"), numbered)
        if (
            key in last
            and not {*map(name_key, seats)} & {*map(name_key, deals[last[key]][1])}
            and seats
        ):
            deals[last[key]][1].update(seats)
            first = deals[last[key]][0].row
            for role in ("move", "mode", "dealer", "line"):  # given on any one of the deal's rows
                if (text := shared.text(role)) and not deals[last[key]][0].text(role):
                    first += [""] * (shared.roles[role] + 1 - len(first))
                    first[shared.roles[role]] = text
        else:
            last[key] = len(deals)
            deals.append((shared, seats, date, label))
    return iter(deals)
