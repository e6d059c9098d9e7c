"""Finds the columns whose numbers are unlike a player's, such as a sum of others or each deal's value."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, permutations
from operator import add, eq, sub
from statistics import median

from scorekeeper.exchange.sheets.cells.words import number, row_label
from scorekeeper.exchange.sheets.guessing.blocks import Block
from scorekeeper.exchange.sheets.guessing.columns import ENOUGH_ROWS
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS
from scorekeeper.exchange.sheets.reading.rows import cell
from scorekeeper.games.house_rules import MAX_POINTS
from scorekeeper.text.i18n import N_

Numbers = dict[int, list[int]]  # by column, its number in each row
_ROWS = 300  # are enough to judge a column by
_SMALL = 10  # as a Truf deal's points are
_LARGE = 50  # numbers of this size seldom fit a pattern by chance
_MOST_TO_PAIR = 12  # every two columns are tried, which would be slow for more
_FAR_OFF, _TIMES_THE_OTHERS = 200, 25  # no player's points are that much larger than the table's
IS_THE_VALUE = N_("'{heading}' looks like the value of each deal, and not like a player.")
_FAR = N_("The numbers under '{heading}' are far from what the game gives.")


def numbers_under(block: Block, ats: Sequence[int]) -> Numbers:
    """The numbers of these columns, in the first rows that have at least two. An empty cell is 0."""
    rows = [
        [number(cell(row, at)) for at in ats]
        for _number, row in block.rows[:_ROWS]
        if not any(map(row_label, row[:2]))
    ]
    filled = [row for row in rows if row.count(None) < len(row) - 1]
    return {at: [row[place] or 0 for row in filled] for place, at in enumerate(ats)}


def comes_out_even(block: Block) -> bool | None:
    """Whether a table's first rows of bare points add up to 0. None for any other table."""
    columns = block.columns
    ats = [
        own["points"]
        for own in (*columns.own.values(), *columns.beside.values())
        if "points" in own
    ]
    if columns.kind == "long" and columns.scores:
        return not sum(
            number(cell(row, at)) or 0 for _number, row in block.rows for at in columns.scores
        )
    ats = ats or columns.scores
    if columns.kind not in ("points", "named") or not ats:
        return None
    return not any(map(sum, zip(*numbers_under(block, ats).values(), strict=True)))


def _size(values: Iterable[int]) -> float:
    """The usual size of those values that are not 0."""
    sizes = [abs(value) for value in values if value]
    return median(sizes) if sizes else 0


def _is_sum_or_difference(own: list[int], others: Sequence[list[int]]) -> bool:
    return any(
        all(map(eq, own, map(combine, one, other)))
        for one, other in permutations([each for each in others if any(each)], 2)
        for combine in (add, sub)
    )


def _is_derived(own: list[int], others: Sequence[list[int]], rest: list[int], rows: int) -> bool:
    """Whether a column's numbers are worked out from the other columns.

    Small numbers agree by chance, so the fewer different rows there are, the larger they must be.
    """
    if rows < 2:
        return False
    is_large = _size(own) > _LARGE
    is_long_sum = len(others) > FEWEST_PLAYERS
    if own == rest and (rows > 2 or is_large or is_long_sum):
        return True
    is_telling = rows >= ENOUGH_ROWS or is_large
    return is_telling and len(others) <= _MOST_TO_PAIR and _is_sum_or_difference(own, others)


def _runs_along(own: list[int], other: list[int]) -> bool:
    """Whether a column is the running total of another."""
    return (
        own[0] == other[0]
        and own[-1] == sum(other)
        and own != other
        and all(map(eq, own, accumulate(other)))
    )


def _steps(totals: list[int], has_gaps: bool) -> Iterator[int]:
    """What running totals move by. With `has_gaps`, they are written only where they change."""
    last = 0
    for total in totals:
        now = last if has_gaps and not total else total
        yield now - last
        last = now


def _is_the_value(own: list[int], others: Sequence[list[int]]) -> bool:
    """Whether a column holds each deal's value.

    Each deal's value is what somebody wins or loses, or the others' totals move by it.
    """
    if len(others) < FEWEST_PLAYERS or len(own) < ENOUGH_ROWS or 0 in own or len({*own}) < 3:
        return False
    if min(chain(*others)) < 0 and min(own) > 2 * max(map(abs, chain(*others))):
        return True
    # In a few rows of small numbers a player matches somebody by chance, so there all must fit.
    is_telling = len(own) >= 2 * ENOUGH_ROWS or _size(own) > _SMALL

    def is_paid(value: int, *row: int) -> bool:
        if value < 0:  # a declarer's loss, where nobody else scores
            return value in row and row.count(0) == len(row) - 1
        return value in map(abs, row) and (is_telling or not any(each % value for each in row))

    steps = [[_steps(each, has_gaps) for each in others] for has_gaps in (False, True)]
    return any(all(map(is_paid, own, *table)) for table in [others, *steps])


def odd_columns(numbers: Numbers, for_stakes: bool) -> dict[int, str]:
    """For each column whose numbers are unlike a player's, why."""
    if _size(chain(*numbers.values())) > MAX_POINTS:
        return dict.fromkeys(numbers, _FAR)
    rows = [*zip(*numbers.values(), strict=True)]
    sums, different = [*map(sum, rows)], len({*rows})

    def cause(at: int) -> str | None:
        own, others = numbers[at], [values for column, values in numbers.items() if column != at]
        size = _size(own)
        if size > _FAR_OFF and size > _TIMES_THE_OTHERS * max(1, _size(chain(*others))):
            return _FAR
        if not any(sums):  # what one loses, another wins
            return None
        rest = [*map(sub, sums, own)]
        if _is_the_value(own, others):
            return IS_THE_VALUE
        is_even_without = len(others) >= FEWEST_PLAYERS and any(own) and not any(rest)
        if is_even_without and (for_stakes or different > 2):
            return N_("The rows add up to 0 only without '{heading}'.") if len(own) > 1 else None
        if any(own) and _is_derived(own, others, rest, different):
            return N_("'{heading}' is the sum or the difference of other columns.")
        if len(own) >= ENOUGH_ROWS and any(_runs_along(own, each) for each in others):
            return N_("'{heading}' is the running total of another column.")
        return None

    causes = {at: cause(at) for at in numbers}
    return {at: found for at, found in causes.items() if found}
