"""Finds the tables that have their players down the side, one above another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from scorekeeper.exchange.sheets.cells.days import is_date
from scorekeeper.exchange.sheets.cells.files import Row
from scorekeeper.exchange.sheets.cells.words import (
    is_score,
    looks_like_name,
)
from scorekeeper.exchange.sheets.faults import Place
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.blocks import (
    MOST_TITLES,
    SAMPLE_ROWS,
    Block,
    is_row_of_names,
    no_results,
    titles_begin,
)
from scorekeeper.exchange.sheets.guessing.columns import count
from scorekeeper.exchange.sheets.guessing.header import recognise
from scorekeeper.exchange.sheets.guessing.turning import (
    MOST_PLAYERS,
    Across,
    headers_across,
    turned,
)
from scorekeeper.exchange.sheets.guessing.two_names import two_names
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS
from scorekeeper.exchange.sheets.options import Blank
from scorekeeper.exchange.sheets.reading.tables import with_whole_name
from scorekeeper.text.errors import Refused


def _check_all_turned(rows: Sequence[Row], found: dict[int, Across], answers: Answers) -> None:
    """Refuses a tab that has both turned and upright tables.

    Among turned tables, the deals of an upright one would be lost or read as players.
    """
    first = min(found)
    for at, ((row, cells), (_number, below)) in enumerate(pairwise(rows)):
        if found.keys() & {at, at + 1} or not is_row_of_names(cells, answers):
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


def _has_dates_above(rows: Sequence[Row], at: int, across: Across) -> bool:
    """Whether a header of deals or times has the dates of several evenings in the row over it."""
    if not at or across.heading == "Date" or rows[at - 1][0] + 1 != rows[at][0]:
        return False
    return count(is_date, rows[at - 1][1][across.first :]) > 1


def _of_players(rows: Sequence[Row], across: Across, blank: Blank | None) -> Iterator[Row]:
    """The players' rows beneath a header across. If a blank is 0, one may have only its name."""
    last = rows[0][0]
    for at, cells in rows[1:]:
        is_name = (
            at == last + 1 and count(bool, cells) == 1 and looks_like_name(across.name_in(cells))
        )
        if any(map(is_score, cells)) or (is_name and blank is Blank.ZERO):
            last = at
            yield at, cells


def _headers_across(rows: Sequence[Row], answers: Answers) -> dict[int, Across]:
    """The headers of the turned tables, with the players in whichever column the user has called the names."""
    found = headers_across(rows)
    dates = {at - 1 for at in found if _has_dates_above(rows, at, found[at])}
    for at in found.keys() - dates:
        said = answers.column_called("name", rows[at][1])
        if said is not None:
            found[at] = found[at]._replace(names=said)
    return {at: each for at, each in found.items() if at not in dates}


def turned_blocks(rows: Sequence[Row], answers: Answers) -> list[Block]:
    """The turned tables in these rows, from top to bottom."""
    header, parts = two_names(rows[:MOST_TITLES], answers)
    if parts:
        # A title has fewer cells, and may have its date in either column.
        rows = [
            (at, with_whole_name(row, *parts) if count(bool, row) > 2 else row) for at, row in rows
        ]
    found = _headers_across(rows, answers)
    if not found:
        return []
    if parts:
        answers.note_words([header[at] for at in parts], ("name", "surname"))
        found = {at: each._replace(names=parts[0]) for at, each in found.items()}
    _check_all_turned(rows, found, answers)
    read, unread = [], []
    tops = {at: at - _has_dates_above(rows, at, found[at]) for at in found}
    starts = [0, *(titles_begin(rows, tops[at], above + 1, True) for above, at in pairwise(found))]
    for start, at, stop in zip(starts, found, [*starts[1:], len(rows)], strict=True):
        head = rows[tops[at] : at + 1]
        players = list(_of_players(rows[at:stop], found[at], answers.options.blank))
        made, left_out = turned(head, players[:MOST_PLAYERS], found[at])
        if len(players) < MOST_PLAYERS and (known := recognise(made, answers)):
            answers.note_words([found[at].name_in(rows[at][1])], ["name"])
            place = Place("", 0, turned=[number for number, _cells in [*head, *players]])
            titles = rows[start : tops[at]]
            read.append(Block(known[0], titles, made[0], made[1:], start > 0, place, left_out))
            read[-1].surnames = parts[1] if parts else None
        elif players:
            unread.append(rows[at])
    if read and unread:
        raise no_results(unread[0])
    return read
