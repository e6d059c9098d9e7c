"""Tells rows that are whole evenings from rows that are deals, and a 0 that means "away" from a result."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from scorekeeper.exchange.sheets.guessing.columns import ENOUGH_ROWS
from scorekeeper.exchange.sheets.layout import Holds, Zeros
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.exchange.sheets.reading.evenings import bare, by_session, misfit, zeros

_BEYOND_A_DEAL = 100  # points that one deal hardly gives
_SINGLE_SHARE = Fraction(4, 5)  # of the dates in a list of evenings, since a few had two sessions
_AWAY_SHARE = Fraction(1, 6)  # of all totals: far more than end at exactly 0


def _has_one_row_each(rows: Sequence[Entry]) -> bool:
    """Whether nobody has two results on one date. A long list may have a few double evenings."""
    sessions = by_session(rows)
    times = (Counter(name for row in own for name in row.players) for own in sessions)
    single = sum(1 for each in times if max(each.values()) == 1)
    numbers = {row.number for row in rows}
    are_deals = numbers == {1} or (len(sessions) == 1 and None not in numbers)
    are_most = single >= ENOUGH_ROWS and single >= _SINGLE_SHARE * len(sessions)
    return not are_deals and (single == len(sessions) or are_most)


def _is_ledger(rows: Sequence[Entry]) -> bool:
    """Whether the rows are a ledger of what each player won in an evening.

    Whoever comes back has a second row, so the rows make no deals, and yet each evening comes out even.
    """

    def balance(own: Sequence[Entry]) -> int:
        return sum(value or 0 for row in own for value in row.written or ())

    if not all(row.is_long and row.number is None for row in rows):
        return False
    return any(balance([row]) for row in rows) and not any(map(balance, by_session(rows)))


def _holds(rows: Sequence[Entry], has_one_row_each: bool, is_alone: bool) -> Holds:
    if _is_ledger(rows):
        return Holds.PARTS
    first = rows[0]
    is_large = max(abs(value or 0) for value in first.written or [0]) > _BEYOND_A_DEAL
    may_be_a_deal = is_alone and not (
        first.is_long or is_large or misfit(first, len(first.players))
    )
    return Holds.EVENINGS if has_one_row_each and not may_be_a_deal else Holds.DEALS


def _zeros(rows: Sequence[Entry], holds: Holds) -> Zeros:
    """What a 0 means in these rows.

    A sheet that leaves the absent empty means its zeros. Else they must be too many to be results.
    """
    count = sum(row.written.count(0) for row in rows if row.written)
    if not count or len({row.players for row in rows}) > 1:
        return Zeros.RESULT
    if holds is not Holds.DEALS:
        totals = sum(len(row.players) for row in rows)
        are_many = count >= ENOUGH_ROWS and count >= _AWAY_SHARE * totals
        return Zeros.AWAY if are_many else Zeros.RESULT
    if misfit(rows[0], len(rows[0].players)):
        return Zeros.AWAY
    has_idle = any(
        len(own) >= ENOUGH_ROWS and set.intersection(*map(zeros, own)) for own in by_session(rows)
    )
    return Zeros.IDLE if has_idle else Zeros.RESULT


def guess_evenings(entries: Sequence[Entry], said_zeros: Zeros | None) -> None:
    """Gives each table its `holds` and `zeros`. Tables that stand one above the other are judged together."""
    parts = defaultdict(list)
    for row in bare(entries):
        if row.stretch is None:
            parts[row.place.sheet, row.place.part].append(row)
    single = {part: len(rows) for part, rows in parts.items() if _has_one_row_each(rows)}
    is_alone = sum(single.values()) == 1
    for part, rows in parts.items():
        holds = _holds(rows, part in single, is_alone)
        meaning = said_zeros or _zeros(rows, holds)
        for row in rows:
            row.table.holds, row.table.zeros = holds, meaning
