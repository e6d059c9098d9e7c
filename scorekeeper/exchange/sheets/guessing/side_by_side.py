"""Cuts a tab into the tables that stand side by side, and finds the blocks of each."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from scorekeeper.exchange.sheets.cells.days import is_date
from scorekeeper.exchange.sheets.cells.files import Row, Sheet
from scorekeeper.exchange.sheets.cells.words import is_score, number, role_of
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.blocks import (
    MOST_TITLES,
    SAMPLE_ROWS,
    Block,
)
from scorekeeper.exchange.sheets.guessing.columns import count
from scorekeeper.exchange.sheets.guessing.turned_blocks import turned_blocks
from scorekeeper.exchange.sheets.guessing.upright_blocks import upright_blocks
from scorekeeper.exchange.sheets.layout import HEADING, IGNORE


def _one_above_another(rows: Sequence[Row], answers: Answers) -> list[Block]:
    """The tables in these rows, from top to bottom."""
    is_upright = any(
        answers.names_a_header(cells, besides="name") for _number, cells in rows[:MOST_TITLES]
    )
    return (not is_upright and turned_blocks(rows, answers)) or list(upright_blocks(rows, answers))


def _cuts(rows: Sequence[Row]) -> list[int]:
    """The columns at which another table may begin: after an empty one, or at a heading's second time."""
    wide = [cells for _number, cells in rows[:SAMPLE_ROWS] if count(bool, cells) > 2]
    used = sorted({at for cells in wide for at, cell in enumerate(cells) if cell})
    cuts = {after for before, after in pairwise(used) if after > before + 1}
    for cells in wide[:3]:
        start = next(filter(None, cells))
        if role_of(start) in ("deal", "date", "game"):
            cuts.update([at for at, cell in enumerate(cells) if cell == start][1:])
    return sorted(cuts)


def _strip(rows: Sequence[Row], first: int, stop: int | None) -> list[Row]:
    """The rows with only these columns filled, so that each cell keeps its letter."""
    cut = ((at, [""] * first + cells[first:stop]) for at, cells in rows if any(cells[first:stop]))
    return [(at, cells[: max(n for n, cell in enumerate(cells) if cell) + 1]) for at, cells in cut]


def _stands_alone(block: Block, left: Block) -> bool:
    """Whether the columns right of an empty one are a table of their own, and not part of the table to their left."""
    columns, titled = block.columns, any(any(cells) for _number, cells in block.titles)
    if columns.is_list:
        return any(
            is_date(cell) for _number, cells in [*block.titles, block.header] for cell in cells
        )
    if (
        titled
        or {"deal", "date", "game"} & columns.shared.keys()
        or columns.own.keys() & left.columns.own.keys()
    ):
        return True
    ats = columns.of_players
    sums = [
        sum(number(row[at]) or 0 for at in ats if at < len(row))
        for _number, row in block.rows[:SAMPLE_ROWS]
    ]
    return columns.kind == "bids" or not any(sums) or len(block.rows) != len(left.rows)


def _starts(rows: Sequence[Row], answers: Answers) -> list[int]:
    """The first column of each of the tables that stand side by side."""
    starts, left, cuts = [0], list[Block](), _cuts(rows)
    for first, stop in zip([0, *cuts], [*cuts, None], strict=True) if cuts else ():
        found = _one_above_another(_strip(rows[:SAMPLE_ROWS], first, stop), answers)
        if found and left and _stands_alone(found[0], left[0]):
            starts.append(first)
        left = found or left
    return starts


def _joined(rows: list[Row], second_lines: set[int]) -> list[Row]:
    """The rows, with each second line of the headings written behind the line above it."""
    joined: list[Row] = []
    for at, cells in rows if second_lines else ():
        if at in second_lines and joined:
            top, first_line = joined.pop()
            pairs = zip_longest(first_line, cells, fillvalue="")
            joined.append((top, [" ".join(pair).strip() for pair in pairs]))
        else:
            joined.append((at, cells))
    return joined or rows


def blocks(sheet: Sheet, answers: Answers, several_tabs: bool) -> list[Block]:
    """The tables of a tab, from left to right and then from top to bottom."""
    # A line of the headings that the user leaves out must not mislead the search for them.
    answered = sheet.rows if answers.options.rows else []
    texts = [at for at, cells in answered if count(is_score, cells) < 2]
    unwanted = {at for at in texts if answers.calls_row(sheet.name, at, IGNORE)}
    every = [row for row in sheet.rows if row[0] not in unwanted] if unwanted else sheet.rows
    second_lines = {at for at in texts if answers.calls_row(sheet.name, at, HEADING)}
    every = _joined(every, second_lines)
    starts, found = _starts(every, answers), []
    for first, stop in zip(starts, [*starts[1:], None], strict=True):
        rows = _strip(every, first, stop) if starts[1:] else every
        for block in _one_above_another(rows, answers):
            block.at = block.at._replace(sheet=sheet.name, part=first, several_tabs=several_tabs)
            if block.header[0] + 1 in second_lines:
                block.height += 1
            block.right = stop and stop - 1
            block.aside = [*block.aside, *([] if block.at.turned else unwanted)]
            found.append(block)
    return found
