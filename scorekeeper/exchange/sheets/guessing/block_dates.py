"""Where each table of a tab has its date from, before its rows say otherwise."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from scorekeeper.exchange.sheets.cells.days import date_in, is_date
from scorekeeper.exchange.sheets.cells.files import Sheet
from scorekeeper.exchange.sheets.cells.words import number, row_label, speaks_of
from scorekeeper.exchange.sheets.faults import letters
from scorekeeper.exchange.sheets.guessing.blocks import Block
from scorekeeper.exchange.sheets.layout import FROM_TAB, GIVEN
from scorekeeper.exchange.sheets.reading.rows import Cells


def _own(block: Block) -> str | None:
    """The cell with its date. A later title is the nearer one, but the first may be followed by the day of printing."""
    titles = list(block.titles[::-1] if block.after_gap or block.results_above else block.titles)
    # Beside a column of names, a date over numbers that are left out is that of another evening.
    numbers = {each.at for each in block.columns.every if each.content == "points"}
    others = numbers - set(block.columns.scores) if block.columns.kind == "long" else set()
    headings = enumerate(block.header[1])
    dates = [text if is_date(text) and at not in others else "" for at, text in headings]
    in_header = (block.header[0], dates)
    rows = titles if block.at.turned else [in_header, *titles]
    found = [
        (date[1], f"{letters(cells.index(date[0]))}{at}")
        for at, cells in rows
        if (date := date_in(cells))
    ]
    return max(found, key=lambda each: each[0])[1] if found else None


def is_a_table_of(block: Block) -> bool:
    """Whether its title says "Table 2", and so that the evening has others."""
    return any(speaks_of("table", cell) for _number, cells in block.titles for cell in cells)


def _goes_on(block: Block, before: Block) -> bool:
    """Whether a table only continues the one before it, as after a page break or a change of players."""
    rows = (Cells(block.at, *row, block.columns.shared) for row in block.rows[:3])
    numbers = (number((row.text("deal") or row.text("game")).strip("#.")) for row in rows)
    first = next(filter(None, numbers), None)
    if first is not None:
        return first > 1
    is_summed = any(row_label(cell) for _number, cells in before.rows[-1:] for cell in cells)
    return not (block.titles or block.after_gap or is_summed)


def _leader(blocks: Sequence[Block], at: int) -> int | None:
    """The earlier table of the same evening. There is one only on evidence."""
    block = blocks[at]
    above = blocks[at - 1] if at and blocks[at - 1].at.part == block.at.part else None
    if above and _goes_on(block, above):
        return at - 1
    players = block.columns.own.keys()
    for left in reversed(range(bisect_left(blocks, block.at.part, key=lambda each: each.at.part))):
        other = blocks[left]
        if other.top <= block.top:
            is_twin = players == other.columns.own.keys() and other.top == block.top
            are_others = not players & other.columns.own.keys()
            return left if is_twin or are_others or is_a_table_of(block) else None
    return at - 1 if above and is_a_table_of(block) else None


def date_sources(
    sheet: Sheet, blocks: Sequence[Block], is_given: bool
) -> Iterator[tuple[str, bool]]:
    """For each table, its `date` and whether it `goes_on`."""
    in_tab = sheet.in_workbook and is_date(sheet.name)
    pairs = [(_own(block), _leader(blocks, at)) for at, block in enumerate(blocks)]
    titled = sum(1 for own, _before in pairs if own)
    evenings = sum(1 for own, leader in pairs if own or leader is None)
    # A lone title may well give the day of printing, so there the tab and the user come first.
    titles_first = titled > 1 or (evenings > 1 and not in_tab) or not (in_tab or is_given)
    for at, (own, leader) in enumerate(pairs):
        if own and titles_first:
            source = own
        elif leader is None:
            source = FROM_TAB if in_tab else GIVEN
        else:
            source = f"table {leader + 1}"
        is_below = leader == at - 1 and blocks[at - 1].at.part == blocks[at].at.part
        yield source, is_below and not own and not is_a_table_of(blocks[at])
