"""A change's clock: microseconds since 1970, but always past every change that its maker had seen."""

import datetime

_EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
_TICK = datetime.timedelta(microseconds=1)


def clock_of(moment: datetime.datetime | str) -> int:
    """The clock of a moment. One that does not say its time zone counts as UTC."""
    if isinstance(moment, str):
        moment = datetime.datetime.fromisoformat(moment)
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=datetime.UTC)
    return (moment - _EPOCH) // _TICK


def next_clock(moment: datetime.datetime | str, latest: int) -> int:
    """The clock of a change that is made at this moment, by someone who has seen `latest`."""
    return max(clock_of(moment), latest + 1)


def as_text(clock: int) -> str:
    """The clock in UTC and to the microsecond, so that such texts sort as the clocks do."""
    return (_EPOCH + clock * _TICK).isoformat(timespec="microseconds")
