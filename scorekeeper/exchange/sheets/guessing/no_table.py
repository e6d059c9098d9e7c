"""Why no table was found in a file: one option or one column may be all that stands in the way."""

from collections.abc import Sequence

from scorekeeper.club.imports import Memory
from scorekeeper.exchange.sheets.cells.files import Sheet
from scorekeeper.exchange.sheets.cells.words import player_and_role
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.blocks import MOST_TITLES, Block
from scorekeeper.exchange.sheets.guessing.side_by_side import blocks
from scorekeeper.exchange.sheets.guessing.tables import unknown_block
from scorekeeper.exchange.sheets.guessing.upright_blocks import names_its_players
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS, IGNORE
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.reading.results import no_deals
from scorekeeper.text.errors import Refused
from scorekeeper.text.ways_out import WayOut


def _first_table(sheet: Sheet, options: SheetOptions) -> Block | None:
    """The table that the top of this tab would have under other options, if any."""
    top = sheet._replace(rows=sheet.rows[: 2 * MOST_TITLES])
    try:
        return next(iter(blocks(top, Answers(options, Memory()), several_tabs=False)), None)
    except Refused:
        return None


def why_no_table(sheets: Sequence[Sheet], answers: Answers, file: str) -> Refused:
    """The refusal of a file in which no table was found, with the cause if the first tab shows one."""
    if not sheets:
        return no_deals(file)
    sheet, options = sheets[0], answers.options
    table = _first_table(sheet, options._replace(players=())) if options.players else None
    if table and table.columns.own:
        columns = table.columns
        return names_its_players(columns.own, columns.key(columns.of_players[0]), answers)
    # A lone "Trump bid" makes the other columns look like those of a table of bids.
    suspects = [text for text in unknown_block(sheet, answers).header[1] if player_and_role(text)]
    for heading in suspects if len(suspects) < FEWEST_PLAYERS else ():
        if _first_table(sheet, options._replace(columns=[*options.columns, f"{heading}={IGNORE}"])):
            return Refused(
                "'{key}' does not fit the other columns.", WayOut.LEAVE_OUT_COLUMN, key=heading
            )
    return no_deals(file)
