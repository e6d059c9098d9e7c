"""Finds the unlabelled rows that only say what each player begins with."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from scorekeeper.exchange.sheets.guessing.summaries import is_sure
from scorekeeper.exchange.sheets.options import Points
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.exchange.sheets.reading.evenings import bare

_LEAST_STACK = 100  # no deal gives so much to all


def _beginnings(rows: Sequence[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """The first two rows of each evening. The file's very first row may stand above its date."""
    for at, (first, second) in enumerate(pairwise(rows)):
        is_first = not at or rows[at - 1].details is not first.details or second.number == 1
        if is_first and (first.details is second.details or (first.bare and not at)):
            yield first, second


def _is_a_start(row: Entry, following: Entry) -> bool:
    """Whether a row without a deal number gives everybody 0, or the same stack."""
    has_everybody = set(row.players) >= set(following.players)
    numbers = {value for value in row.written or () if value is not None}
    if len(numbers) != 1 or not has_everybody or row.number or is_sure(row):
        return False
    return numbers == {0} or row.number == 0 or min(numbers) >= _LEAST_STACK


def openings(entries: Sequence[Entry], points: Points | None) -> list[Entry]:
    """The rows that only have the 0, or the stack, with which each player begins.

    A drawn deal for stakes looks the same, so there the deal numbers or the other evenings must tell.
    """
    rows = bare(entries)
    beginnings = list(_beginnings(rows))
    starts = [pair for pair in beginnings if _is_a_start(*pair)]

    def may_be_a_draw(first: Entry, second: Entry) -> bool:
        is_each = points is Points.EACH or (not points and first.headed == "points")
        is_told = (
            second.number or len(starts) == len(beginnings) or (first is rows[0] and not is_each)
        )
        is_even = first.details and first.details.game.zero_sum and not any(first.written or ())
        return bool(is_even and not is_told)

    return [first for first, second in starts if not may_be_a_draw(first, second)]
