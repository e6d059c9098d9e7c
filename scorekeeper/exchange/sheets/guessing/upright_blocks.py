"""Finds the tables that have their headings across the top, one above another."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, pairwise

from scorekeeper.exchange.sheets.cells.files import Row
from scorekeeper.exchange.sheets.cells.words import (
    is_score,
    looks_like_name,
    may_name_a_seat,
    number,
    role_of,
)
from scorekeeper.exchange.sheets.faults import letters
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.blocks import (
    MOST_TITLES,
    SAMPLE_ROWS,
    Block,
    is_row_of_names,
    no_results,
    titles_begin,
)
from scorekeeper.exchange.sheets.guessing.columns import Columns, count
from scorekeeper.exchange.sheets.guessing.header import recognise, without_header
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS
from scorekeeper.exchange.sheets.reading.rows import Roles, cell
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

HeaderOf = Callable[[int, int], tuple[Columns, int] | None]  # `recognise`, from one row to another


def _repeats_headings(cells: list[str], seen: set[str]) -> bool:
    has_no_results = all(number(cell) is None or cell in seen for cell in cells)
    repeats = len(seen.intersection(map(str.casefold, cells)))
    return has_no_results and (any(map(role_of, cells)) or repeats > 1)


def _likely_headers(
    rows: Sequence[Row], first: int, columns: Columns, answers: Answers
) -> list[int]:
    """The rows that may be the headers of further tables.

    One repeats some of the first header's headings or, among rows of numbers, is a row of names.
    """
    seen = {cell.casefold() for cell in rows[first][1] if cell}
    is_wide = columns.kind in ("points", "bids") and not columns.beside
    below = [cells for _number, cells in rows[first + 2 :]]
    headings = {cell for cell in {*chain.from_iterable(below)} if cell.casefold() in seen}
    return [
        at
        for at, cells in enumerate(below if headings or is_wide else (), first + 2)
        if (headings and not headings.isdisjoint(cells) and _repeats_headings(cells, seen))
        or (is_wide and is_row_of_names(cells, answers))
    ]


def _later_headers(
    rows: Sequence[Row], likely: Sequence[int], is_wide: bool, header_of: HeaderOf
) -> Iterator[int]:
    """Those of the likely rows that really are headers.

    Each is judged on its own rows and, if those are too few to tell, on what follows.
    """
    after = 0
    for at, following in pairwise([*likely, len(rows)]):
        if at > after:
            stop = min(titles_begin(rows, following, at + 1, is_wide), at + SAMPLE_ROWS)
            found = (stop > at + 2 and header_of(at, stop)) or header_of(at, at + SAMPLE_ROWS)
            if found:
                after = at + found[1] - 1
                yield at


def names_its_players(names: Iterable[str], first_column: str, answers: Answers) -> Refused:
    """The refusal of `--players` for a sheet that has these names itself."""
    return Refused(
        "The sheet names its players itself: {names}.",
        WayOut.LEAVE_OUT_PLAYERS,
        names=", ".join(names),
        key=first_column,
        name=answers.options.players[0],
    )


def _check_unnamed(titles: Sequence[Row], columns: Columns, answers: Answers) -> None:
    """Refuses `--players` for a sheet that names other players above its columns.

    The user's players are given out by position, which is right only if the sheet names none.
    """
    ats = columns.of_players
    above = [cell(titles[-1][1], at) for at in ats] if titles and answers.options.players else []
    given = [name_key(name) for name in answers.options.players]
    is_so_above = any(
        [name_key(cell(cells, at)) for at in ats] == given for _number, cells in titles
    )
    are_seats = all(map(may_name_a_seat, above))
    are_letters = any(
        each.startswith("".join(above).upper()) for each in ("ABCDEFGH", "NESW", "NOSW")
    )
    has_names = count(looks_like_name, above) >= FEWEST_PLAYERS
    if has_names and not (is_so_above or are_seats or are_letters):
        raise names_its_players(filter(None, above), letters(ats[0]), answers)


def upright_blocks(rows: Sequence[Row], answers: Answers) -> Iterator[Block]:
    """The upright tables in these rows, from top to bottom."""

    @cache
    def header_of(at: int, stop: int) -> tuple[Columns, int] | None:
        return recognise(rows[at:stop], answers, above=rows[at - 1][1] if at else [])

    for first in range(min(len(rows), MOST_TITLES)):
        found = header_of(first, min(first + SAMPLE_ROWS, len(rows)))
        if found:
            break
    else:
        results = [
            at
            for at, (_number, cells) in enumerate(rows[:MOST_TITLES])
            if any(map(is_score, cells))
        ]
        is_told = answers.has_letters or answers.options.players
        if results and is_told and (bare := without_header(rows[results[0] :], answers)):
            _check_unnamed(rows[: results[0]], bare, answers)
            yield Block(
                bare, rows[: results[0]], (rows[results[0]][0], []), rows[results[0] :], height=0
            )
        return
    is_wide = found[0].kind in ("points", "bids", "named")
    likely = _likely_headers(rows, first, found[0], answers)
    headers = [first, *_later_headers(rows, likely, is_wide, header_of)]
    starts = [0, *(titles_begin(rows, at, last + 1, is_wide) for last, at in pairwise(headers))]
    earlier: Roles = {}
    for start, at, stop in zip(starts, headers, [*starts[1:], len(rows)], strict=True):
        found = header_of(at, stop)
        if found:
            columns, height = found
            # A later row of names may leave Date and Deal unheaded, or put the evening's date there.
            taken = {*columns.shared.values(), *columns.of_players}
            inherited = {role: at for role, at in earlier.items() if at not in taken}
            columns.shared = earlier = inherited | columns.shared
            after_gap = start > 0 and rows[at][0] - rows[start - 1][0] > at - start + 1
            yield Block(
                columns,
                rows[start:at],
                rows[at],
                rows[at + height : stop],
                after_gap,
                height=height,
            )
        elif any(is_score(cell) for _number, cells in rows[at + 1 : stop] for cell in cells[1:]):
            raise no_results(rows[at])
