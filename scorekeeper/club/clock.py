"""The one place that asks what time it is. The layers below are told."""

import datetime

from scorekeeper.text.dates import read_date


def now() -> str:
    """This moment as it is stored, with the room's offset from UTC."""
    return datetime.datetime.now().astimezone().isoformat(timespec="seconds")


def today() -> datetime.date:
    return datetime.date.today()


def read_day(text: str) -> datetime.date:
    """A typed date, which may be "today" or "yesterday"."""
    return read_date(text, today())
