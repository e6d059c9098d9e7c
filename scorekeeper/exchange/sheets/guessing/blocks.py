"""Finds the tables that stand one above another, upright or turned."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, pairwise

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.cells.files import Row
from scorekeeper.exchange.sheets.cells.words import (
    SEATS,
    is_score,
    looks_like_name,
    number,
    role_of,
    stem_and_number,
)
from scorekeeper.exchange.sheets.faults import Place, letters
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.columns import Columns, count
from scorekeeper.exchange.sheets.guessing.header import recognise, without_header
from scorekeeper.exchange.sheets.guessing.turning import (
    MOST_PLAYERS,
    Across,
    headers_across,
    turned,
)
from scorekeeper.exchange.sheets.guessing.two_names import two_names
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS
from scorekeeper.exchange.sheets.reading.rows import Roles, cell
from scorekeeper.exchange.sheets.reading.tables import with_whole_name
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key, without_accents
from scorekeeper.text.ways_out import WayOut

SAMPLE_ROWS = 200  # enough to tell what a table holds
MOST_TITLES = 40  # rows above the first header
HeaderOf = Callable[[int, int], tuple[Columns, int] | None]  # `recognise`, from one row to another


@dataclass
class Block:
    """One header with the rows beneath it, and the titles above."""

    columns: Columns
    titles: Sequence[Row]
    header: Row
    rows: Sequence[Row]
    after_gap: bool = False  # an empty row stands above it
    at: Place = field(default_factory=lambda: Place("", 0))  # what all its rows' places share
    aside: Sequence[int] = ()  # rows that hold no results
    height: int = 1  # of its header
    right: int | None = None
    bottom: int | None = None
    surnames: int | None = None  # as in a `Table`

    def place(self, row: int) -> Place:
        return self.at.in_row(row)

    @property
    def results_above(self) -> list[Row]:
        """Rows among the titles that hold results, which no header explains."""
        return [row for row in self.titles if count(is_score, row[1]) > 1]

    @property
    def top(self) -> int:
        """The row of the tab in which its header stands."""
        return self.at.turned[0] if self.at.turned else self.header[0]


def _repeats_headings(cells: list[str], seen: set[str]) -> bool:
    has_no_results = all(number(cell) is None or cell in seen for cell in cells)
    repeats = len(seen.intersection(map(str.casefold, cells)))
    return has_no_results and (any(map(role_of, cells)) or repeats > 1)


def _is_row_of_names(cells: list[str], answers: Answers) -> bool:
    if is_score(cells[-1]) or any(map(is_score, filter(None, cells))):
        return False
    return (
        count(lambda cell: looks_like_name(cell) and not answers.is_away(cell), cells)
        >= FEWEST_PLAYERS
    )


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
        or (is_wide and _is_row_of_names(cells, answers))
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
            stop = min(_titles_begin(rows, following, at + 1, is_wide), at + SAMPLE_ROWS)
            found = (stop > at + 2 and header_of(at, stop)) or header_of(at, at + SAMPLE_ROWS)
            if found:
                after = at + found[1] - 1
                yield at


def _titles_begin(rows: Sequence[Row], header: int, earliest: int, is_wide: bool) -> int:
    """Where the rows of text begin that lead up to a header."""
    at = header
    while at > earliest:
        cells = [cell for cell in rows[at - 1][1] if cell]
        has_results = any(is_score(cell) or games.looks_like_line(cell) for cell in cells)
        is_numbered = len(cells) < 3 and role_of(cells[0]) in ("table", "date")  # as in: Table, 2
        after_gap = rows[at - 1][0] > rows[at - 2][0] + 1
        # A deal in a log may be nothing but words.
        if (has_results and not is_numbered) or not (is_wide or after_gap or len(cells) == 1):
            break
        at -= 1
    return at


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
    are_seats = all(stem_and_number(text)[1] or without_accents(text) in SEATS for text in above)
    are_letters = "ABCDEFGH".startswith("".join(above).upper())
    has_names = count(looks_like_name, above) >= FEWEST_PLAYERS
    if has_names and not (is_so_above or are_seats or are_letters):
        raise names_its_players(filter(None, above), letters(ats[0]), answers)


def _stacked(tab: str, rows: Sequence[Row], answers: Answers) -> Iterator[Block]:
    for first in range(min(len(rows), MOST_TITLES)):
        found = recognise(rows[first : first + SAMPLE_ROWS], answers)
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
    header_of = cache(lambda at, stop: recognise(rows[at:stop], answers))
    is_wide = found[0].kind in ("points", "bids", "named")
    likely = _likely_headers(rows, first, found[0], answers)
    likely = [at for at in likely if not answers.leaves_out(tab, rows[at][0])]
    headers = [first, *_later_headers(rows, likely, is_wide, header_of)]
    starts = [0, *(_titles_begin(rows, at, above + 1, is_wide) for above, at in pairwise(headers))]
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
            raise _no_results(rows[at])


def _no_results(header: Row) -> Refused:
    return Refused(
        "The rows under the header in row {row} are not results.", WayOut.EDIT_LAYOUT, row=header[0]
    )


def _check_all_turned(rows: Sequence[Row], found: dict[int, Across], answers: Answers) -> None:
    """Refuses a tab that has both turned and upright tables.

    Among turned tables, the deals of an upright one would be lost or read as players.
    """
    first = min(found)
    for at, ((row, cells), (_number, below)) in enumerate(pairwise(rows)):
        if found.keys() & {at, at + 1} or not _is_row_of_names(cells, answers):
            continue
        is_deal = count(is_score, below) >= FEWEST_PLAYERS and not looks_like_name(
            found[first].name_in(below)
        )
        if is_deal and recognise(rows[at : at + SAMPLE_ROWS], answers):
            raise Refused(
                "The table in row {row} has its players across the top, and the one in row {other} "
                "down the side. Move one of them to a tab or a file of its own.",
                row=row,
                other=rows[first][0],
            )


def _turned(rows: Sequence[Row], answers: Answers) -> list[Block]:
    header, parts = two_names(rows[:MOST_TITLES], answers)
    if parts:
        # A title has fewer cells, and may have its date in either column.
        rows = [
            (at, with_whole_name(row, *parts) if count(bool, row) > 2 else row) for at, row in rows
        ]
    found = headers_across(rows)
    if not found:
        return []
    if parts:
        answers.note_words([header[at] for at in parts], ("name", "surname"))
        found = {at: each._replace(names=parts[0]) for at, each in found.items()}
    _check_all_turned(rows, found, answers)
    read, unread = [], []
    starts = [0, *(_titles_begin(rows, at, above + 1, True) for above, at in pairwise(found))]
    for start, at, stop in zip(starts, found, [*starts[1:], len(rows)], strict=True):
        table = [rows[at], *(row for row in rows[at + 1 : stop] if any(map(is_score, row[1])))]
        made, left_out = turned(table[: MOST_PLAYERS + 1], found[at])
        if len(table) <= MOST_PLAYERS and (known := recognise(made, answers)):
            place = Place("", 0, turned=[number for number, _cells in table])
            titles = rows[start:at]
            read.append(Block(known[0], titles, made[0], made[1:], start > 0, place, left_out))
            read[-1].surnames = parts[1] if parts else None
        elif table[1:]:
            unread.append(rows[at])
    if read and unread:
        raise _no_results(unread[0])
    return read


def one_above_another(tab: str, rows: Sequence[Row], answers: Answers) -> list[Block]:
    """The tables in these rows, from top to bottom."""
    is_upright = any(answers.names_a_header(cells) for _number, cells in rows[:MOST_TITLES])
    return (not is_upright and _turned(rows, answers)) or list(_stacked(tab, rows, answers))
