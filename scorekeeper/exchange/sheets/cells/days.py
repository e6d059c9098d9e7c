"""The dates of a whole file, read in one order, and given the year that some lack."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from scorekeeper.exchange.sheets.cells.files import Sheet
from scorekeeper.exchange.sheets.cells.words import number, role_of, speaks_of
from scorekeeper.text.dates import Order, readings
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import without_accents
from scorekeeper.text.ways_out import WayOut

_SERIAL = re.compile(r"([2-7][0-9]{4})(?:[.,][0-9]+)?")
_DAY_MONTH = re.compile(r"(?<![0-9])([0-9]{1,2})(?:st|nd|rd|th)?[-./ ]*(?:of )?([a-z]+)")
_MONTH_DAY = re.compile(r"([a-z]+)[-./ ]+([0-9]{1,2})(?![0-9:])")
_DOTTED = re.compile(r"(?<![0-9.])([0-9]{1,2})\. ?([0-9]{1,2})\.(?![0-9])")
_SHORT = re.compile(r"(?<![0-9./-])[0-9]{1,2}([-./])[0-9]{1,2}(?![0-9./-])")
_YEAR = re.compile(r"(?<![0-9])(19[89][0-9]|20[0-9]{2})(?![0-9])")
_ANOTHER_DAY = re.compile(r"\b(next|nächste\w*|seuraava\w*|berikut\w*)\b", re.IGNORECASE)
_MORE_MONTHS = {"sept": 9, "mrz": 3, "maerz": 3}
_DAY_ZERO = datetime.date(1899, 12, 30)
# A step from one of these to the other is taken to cross New Year.
_AUTUMN, _SPRING = range(9, 13), range(1, 5)


Readings = dict[Order, datetime.date]


@lru_cache(maxsize=4096)
def day_readings(text: str) -> Readings:
    """The date that a text or a spreadsheet's serial number means, in each order that fits."""
    found = _SERIAL.fullmatch(text)
    if found:
        return dict.fromkeys(Order, _DAY_ZERO + datetime.timedelta(int(found[1])))
    return readings(text)


@cache
def _names(kind: str) -> dict[str, int]:
    """The months from 1, or the weekdays from 0, in our four languages."""
    from babel.dates import get_day_names, get_month_names

    listed = get_month_names if kind == "months" else get_day_names
    widths: list[Literal["wide", "abbreviated"]] = ["wide"]
    if kind == "months":  # the weekdays' short forms are ordinary words too
        widths.append("abbreviated")
    return {
        without_accents(name).strip("."): at
        for locale in ("en", "id", "de", "fi")
        for context in ("format", "stand-alone")
        for width in widths
        for at, name in listed(width, context, locale).items()
    }


class Yearless(NamedTuple):
    """A date that lacks its year."""

    written: str  # with {year} where the year belongs
    weekday: int | None


@lru_cache(maxsize=4096)
def yearless(text: str, is_surely_date: bool = False) -> Yearless | None:
    """Reads "Friday 20 March" and "20.3.". "20/3" may be a bid, unless a date is known to stand here."""
    plain = without_accents(text[:200])
    if not any(map(str.isdigit, plain)):
        return None
    weekdays = (_names("days").get(word) for word in re.findall("[a-z]{3,}", plain))
    weekday = next((each for each in weekdays if each is not None), None)
    named = [*_DAY_MONTH.findall(plain), *(pair[::-1] for pair in _MONTH_DAY.findall(plain))]
    dated = ((day, _names("months").get(word) or _MORE_MONTHS.get(word)) for day, word in named)
    written = next((f"{day}.{month}.{{year}}" for day, month in dated if month), None)
    if not written and (found := _DOTTED.search(plain)):
        written = f"{found[1]}.{found[2]}.{{year}}"
    if not written and (is_surely_date or weekday is not None) and (found := _SHORT.search(plain)):
        written = f"{found[0]}{found[1]}{{year}}"
    return Yearless(written, weekday) if written and readings(written.format(year=2024)) else None


@lru_cache(maxsize=4096)
def is_date(text: str) -> bool:
    """Whether a text is a date, with or without its year."""
    return bool(readings(text) or yearless(text))


def announces_a_day(cells: Sequence[str]) -> bool:
    """Whether a row speaks of another day.

    The date in "Next evening: 27 March" is not that of the deals beneath.
    """
    return bool(_ANOTHER_DAY.search(" ".join(cells)))


def date_in(cells: Sequence[str]) -> tuple[str, bool] | None:
    """The cell of a title that has a date, and whether a label says so."""
    filled = [cell for cell in cells if cell]
    if announces_a_day(filled):
        return None
    for label, cell in zip(["", *filled], filled, strict=False):
        is_labelled = role_of(label) == "date" or speaks_of("date", cell)
        if is_date(cell) or (is_labelled and (day_readings(cell) or yearless(cell, True))):
            return cell, is_labelled
    return None


class Calendar:
    """Gives a date its missing year, from the dates before it."""

    def __init__(self, year: int | None) -> None:
        self.year, self.latest, self.backwards = year, 0, False
        self.completed: dict[str, None] = {}

    @classmethod
    def of(cls, sheets: Sequence[Sheet], file: str, given: datetime.date | None) -> "Calendar":
        """A file's calendar.

        It begins in the user's year, or that of the file's first date, or any that a title names.
        """

        def texts() -> Iterator[str]:
            for sheet in {each.name: each for each in sheets}.values():
                yield sheet.name
                yield from (
                    text
                    for _number, cells in sheet.rows
                    for text in cells
                    if text and number(text) is None
                )

        dated = (next(iter(days.values())).year for text in texts() if (days := day_readings(text)))
        named = (int(found[0]) for text in chain(texts(), [file]) if (found := _YEAR.search(text)))
        return cls(given.year if given else next(dated, None) or next(named, None))

    def _note(self, day: datetime.date) -> None:
        if self.latest and (day.year, day.month) != (self.year, self.latest):
            self.backwards = (day.year, day.month) < (self.year, self.latest)
        self.year, self.latest = day.year, day.month

    def _years(self, month: int, year: int) -> list[int]:
        """The years that a date in this month may have, the likeliest first.

        A season may run over New Year.
        """
        if self.backwards and self.latest in _SPRING and month in _AUTUMN:
            return [year - 1, year]
        if not self.backwards and self.latest in _AUTUMN and month in _SPRING:
            return [year + 1, year]
        return [year, year + 1, year - 1]

    def whole(self, text: str, is_surely_date: bool = False) -> str | None:
        """The text as one that names a day, or None if it is no date."""
        days = (day_readings if is_surely_date else readings)(text)
        if days:
            self._note(next(iter(days.values())))
            return text
        short = yearless(text, is_surely_date)
        if not short:
            return None
        if self.year is None:
            raise Refused(
                "'{text}' has no year, and nothing else in the file gives one. Any day of that year will do.",
                WayOut.GIVE_DATE,
                text=text,
            )
        month = next(iter(readings(short.written.format(year=2024)).values())).month
        for year in self._years(month, self.year):
            full = short.written.format(year=year)
            days = readings(full)
            if days and short.weekday in (None, *(day.weekday() for day in days.values())):
                self._note(next(iter(days.values())))
                self.completed[f"{text} ({year})"] = None
                return full
        raise Refused(
            "'{text}' fits no year near {year}. Write its year beside it.",
            text=text,
            year=self.year,
        )


def resolve(
    found: Mapping[str, Mapping[Order, datetime.date]], chosen: Order | None
) -> dict[str, datetime.date]:
    """The day that each text means, or a refusal if the order of day and month is open.

    One date such as 20/03/2026 settles the order for all.
    """
    orders = [
        order
        for order in ([chosen] if chosen else Order)
        if all(order in days for days in found.values())
    ]
    if not orders:
        one = next(text for text, days in found.items() if (chosen or Order.DAY_FIRST) not in days)
        raise Refused(
            "'{text}' is not in the same order of day and month as the other dates, or as you chose. "
            "Write them all one way, such as 2026-03-06.",
            text=one,
        )
    for text, days in found.items():
        if len({days[order] for order in orders}) > 1:
            raise Refused(
                "The date '{text}' is ambiguous: {one} or {other}.",
                WayOut.GIVE_DATE_ORDER,
                text=text,
                one=days[Order.DAY_FIRST].isoformat(),
                other=days[Order.MONTH_FIRST].isoformat(),
            )
    return {text: days[orders[0]] for text, days in found.items()}
