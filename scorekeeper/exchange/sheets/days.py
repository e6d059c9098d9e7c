"""The dates of a whole file, read in one order."""

import datetime
import re
from collections.abc import Mapping

from scorekeeper.text.dates import Order, readings
from scorekeeper.text.errors import Refused
from scorekeeper.text.ways_out import WayOut

_SERIAL = re.compile(r"([2-7][0-9]{4})(?:[.,][0-9]+)?")
_DAY_ZERO = datetime.date(1899, 12, 30)


Readings = dict[Order, datetime.date]


def day_readings(text: str) -> Readings:
    """The date that a text or a spreadsheet's serial number means, in each order that fits."""
    if found := _SERIAL.fullmatch(text):
        return dict.fromkeys(Order, _DAY_ZERO + datetime.timedelta(int(found[1])))
    return readings(text)


def resolve(
    found: Mapping[str, Mapping[Order, datetime.date]], chosen: Order | None
) -> dict[str, datetime.date]:
    """One date such as 20/03/2026 settles the order for all."""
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
