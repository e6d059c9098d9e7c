"""Keeps a deal that was played after midnight with the evening before."""

import re
from functools import cached_property
from itertools import pairwise

from scorekeeper.exchange.sheets.cells.days import day_readings
from scorekeeper.exchange.sheets.reading.rows import Cells, Roles
from scorekeeper.exchange.sheets.reading.tables import Found

_SMALL_HOURS = re.compile(
    r"[ T](?!00:00(?::00)?$)(?:0?[0-4][:.][0-9]{2}(?![.][0-9]{2})(?!.*pm)|12:[0-9:]+ ?am)",
    re.IGNORECASE,
)


def date_cell(shared: Cells) -> str:
    """What a row gives as its date. A form's date beats its timestamp."""
    return shared.filled("date") or shared.filled("timestamp")


def _day(text: str) -> object:
    return tuple(day_readings(text).items())


def _is_the_day_before(before: str, now: str) -> bool:
    one, other = day_readings(before), day_readings(now)
    return any((other[order] - one[order]).days == 1 for order in one.keys() & other)


class Nights:
    """The dates of one table, which may run from the oldest or from the newest."""

    def __init__(self, found: Found, roles: Roles) -> None:
        self._found, self._roles = found, roles

    @cached_property
    def _following(self) -> dict[object, str]:
        """For each day, a date cell of the day that comes next in the table."""
        rows = (Cells(self._found.at, at, row, self._roles) for at, row in self._found.rows)
        days = {_day(text): text for text in map(date_cell, rows) if day_readings(text)}
        return {day: days[following] for day, following in pairwise(days)}

    def evening_of(self, date: str, time: str, above: str) -> str:
        """The date of a row's evening. Before 05:00 it is that above or below, if that is the day before."""
        if not _SMALL_HOURS.search(f"{date} {time}".strip()):
            return date
        if _is_the_day_before(above, date):
            return above
        below = self._following.get(_day(date), "")
        return below if _is_the_day_before(below, date) else date
