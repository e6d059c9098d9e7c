"""Turns a table that has its players down the side, and its deals or evenings across."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, zip_longest
from typing import NamedTuple

from scorekeeper.exchange.sheets.cells.days import is_date, yearless
from scorekeeper.exchange.sheets.cells.files import Row
from scorekeeper.exchange.sheets.cells.words import (
    is_clock,
    is_score,
    looks_like_date,
    looks_like_name,
    role_of,
    row_label,
    stem_and_number,
)
from scorekeeper.exchange.sheets.guessing.columns import count, most_are
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS, IGNORE

MOST_PLAYERS = 400
_LOOK = 12  # rows to tell whether the first is a header


class Across(NamedTuple):
    """A header of deals, dates or times."""

    names: int  # the column that has the players
    first: int  # the first of the deals or dates
    heading: str  # what those are, once they stand down the side

    def name_in(self, cells: Sequence[str]) -> str:
        """A row's cell in the players' column, which a short row lacks."""
        return cells[self.names] if self.names < len(cells) else ""


def _first_numbered(cells: Sequence[str]) -> int | None:
    parts = [*map(stem_and_number, cells)]
    for at, (stem, first) in enumerate(parts):
        if first != 1:
            continue
        enough = 2 if stem or (at and role_of(cells[at - 1]) == "name") else 3
        if parts[at : at + enough] == [(stem, n + 1) for n in range(enough)]:
            return None if role_of(stem) == "name" else at
    return None


def _is_day(cell: str) -> bool:
    return is_date(cell) or looks_like_date(cell)


@lru_cache(maxsize=4096)
def _may_head(cell: str) -> bool:
    """Whether a cell is a first deal or a day, as a header across has one.

    This spares most rows a closer look.
    """
    return (
        stem_and_number(cell)[1] == 1
        or is_clock(cell)
        or _is_day(cell)
        or bool(yearless(cell, True))
    )


def _players_rows(rows: Sequence[Row], first: int) -> list[list[str]]:
    """The rows beneath a header across that hold a player's results.

    A row of units, or a total, may stand among the first three. Later it may end the table.
    """
    found: list[list[str]] = []
    for _number, row in rows:
        is_labelled = any(map(row_label, row)) or "name" in map(role_of, row)
        if any(map(is_score, row[first:])) and not is_labelled:
            found.append(row)
        elif len(found) >= FEWEST_PLAYERS:
            break
    return found


def _across(rows: Sequence[Row]) -> Across | None:
    """Whether the first of these rows is such a header."""
    cells, heading = rows[0][1], "Deal"
    texts = {*cells[1:]}
    if "date" in map(role_of, texts):  # each row has a date of its own
        return None
    if not any(map(_may_head, texts | {cells[0]})):
        return None
    first = _first_numbered(cells)
    times = [at for at, cell in enumerate(cells) if is_clock(cell)]
    if first is None and len(times) > 1 and not any(map(is_score, cells)):
        first, heading = times[0], "Time"
    if first is None:
        filled = [*compress(enumerate(cells), cells)]
        days = [at for at, cell in filled if _is_day(cell)]
        short = [at for at, cell in filled if yearless(cell, True)]
        if not days and len(short) > 1 and role_of(cells[short[0] - 1]) == "name":
            days = short
        if not days or count(lambda cell: is_score(cell) and not _is_day(cell), cells) > len(short):
            return None
        first, heading = days[0], "Date"
    below = _players_rows(rows[1:], first)
    is_one_date = heading == "Date" and len(days) < 2 and role_of(cells[first - 1]) != "name"
    if len(below) < FEWEST_PLAYERS or is_one_date:
        return None
    headed = [at for at, cell in enumerate(cells) if role_of(cell) in ("name", "players")]
    for at in headed + [
        at for at in range(first) if role_of(cells[at]) in (None, "date", "deal", "game")
    ]:
        names = [row[at] for row in below[:5] if at < len(row) and row[at]]
        are_names = most_are(lambda name: looks_like_name(name) or name.isalpha(), names)
        if (
            len(set(names)) == len(names) >= FEWEST_PLAYERS
            and are_names
            and not any(map(is_score, names))
        ):
            return Across(at, first, heading)
    return None


def _is_numbered(cell: str) -> bool:
    return stem_and_number(cell)[1] is not None


def _begins_like(cells: Sequence[str], header: Sequence[str], found: Across) -> bool:
    """Whether a row is a shorter repeat of the header across.

    An evening of one or two deals has too few numbers in its header to be known alone.
    """
    own = [cell for cell in cells[found.first :] if _is_numbered(cell)]
    if not own or own != header[found.first : found.first + len(own)]:
        return False
    corner = found.name_in(cells)
    is_deals_only = len(own) >= count(is_score, cells[found.first :])
    return is_deals_only and (corner == found.name_in(header) or is_date(corner))


def _is_a_player(above: Row, row: Row, found: Across) -> bool:
    """Whether a row that looks like a header across is a player's. Somebody may well score 1, 2 and 3."""
    corner = found.name_in(row[1])
    is_name = looks_like_name(corner) and not role_of(stem_and_number(corner)[0])
    over = above[1][found.first :]
    is_in_a_table = above[0] + 1 == row[0] and (
        count(bool, over) > 2 or any(map(_is_numbered, over))
    )
    return is_name and is_in_a_table and is_score(row[1][found.first])


def headers_across(rows: Sequence[Row]) -> dict[int, Across]:
    """The headers of a tab's turned tables, by their place among the rows."""
    if not any(_across(rows[at : at + _LOOK]) for at in range(min(len(rows), _LOOK))):
        return {}
    found: dict[int, Across] = {}
    for at, row in enumerate(rows):
        each = _across(rows[at : at + _LOOK])
        if each and not (at and _is_a_player(rows[at - 1], row, each)):
            found[at] = each
    of_deals = [at for at in found if found[at].heading == "Deal"]
    if of_deals:
        widest = max(of_deals, key=lambda at: len(rows[at][1]))
        model = found[widest]
        alike = (at for at, row in enumerate(rows) if _begins_like(row[1], rows[widest][1], model))
        found |= dict.fromkeys(alike, model)
    return dict(sorted(found.items()))


def _label(text: str, is_result: bool, heading: str) -> str:
    if is_result and heading == "Deal" and (numbered := stem_and_number(text)[1]):
        return str(numbered)
    return "Total" if role_of(text) == "points" else text


def turned(
    head: Sequence[Row], players: Sequence[Row], found: Across
) -> tuple[list[Row], list[int]]:
    """A row for each column, numbered by that column. And those that hold no results.

    `head` is the header across, with a row of dates above it if it has one.
    """
    columns = [*zip_longest(*(row for _number, row in [*head, *players]), fillvalue="")]
    height = len(head)
    headings = [*["Date"] * (height - 1), found.heading, *columns[found.names][height:]]
    made, left_out = [(found.names, headings)], []
    for at, column in enumerate(columns):
        (*dates, text), cells = column[:height], column[height:]
        if at == found.names or not any(cells):
            continue
        is_aside = role_of(text) in (IGNORE, "deal") or (at < found.first and not text)
        if is_aside or not any(map(is_score, filter(None, cells))):
            left_out.append(at)
        else:
            made.append((at, [*dates, _label(text, at >= found.first, found.heading), *cells]))
    return made, left_out
