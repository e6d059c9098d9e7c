"""Bids and tricks in a sheet."""

import re
from collections.abc import Sequence

from scorekeeper.exchange.sheets.cells.days import day_readings
from scorekeeper.exchange.sheets.cells.words import looks_like_date, number
from scorekeeper.exchange.sheets.games.base import PatternSheet
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.reading.rows import Cells
from scorekeeper.games.truf.line import MOVE_WORDS
from scorekeeper.text.dates import Order
from scorekeeper.text.errors import Refused
from scorekeeper.text.ways_out import WayOut


def _pair(seat: Cells, order: Order | None) -> str:
    text = seat.text("bid/tricks")
    if not looks_like_date(text):
        return text
    if order and (day := day_readings(text).get(order)):
        return f"{day.day}/{day.month}" if order is Order.DAY_FIRST else f"{day.month}/{day.day}"
    raise seat.bad(
        "bid/tricks",
        Refused(
            "'{text}' is a date: the spreadsheet has changed a bid/tricks such as 4/3.",
            WayOut.GIVE_PAIR_ORDER,
            text=text,
        ),
    )


def _seat(seat: Cells, order: Order | None) -> str:
    if "bid/tricks" in seat.roles:
        return _pair(seat, order)
    text = seat.text("bid")
    # A bid that is no number names a card, such as 3h.
    bid = text if text and number(text) is None else seat.number("bid")
    return f"{bid}/{seat.number('tricks')}"


def _move(move: str, mode: str) -> str:
    step = number(move)
    if step == 0:
        move = ""
    elif step is not None:
        move = f"up {step}" if step > 0 else f"down {-step}"
    mode = mode.casefold().removeprefix("main ")
    return move or (mode if mode in MOVE_WORDS else "")


class TrufSheet(PatternSheet):
    """Truf has a bid and tricks for each player, in two cells or as a pair such as 4/3."""

    kind = "bids"
    telling_roles = ("bid", "bid/tricks")
    lines_resemble_dates = True
    line_pattern = re.compile(r".*/.* .*/.* .*/")

    def claims_line(self, line: str) -> bool:
        return line.count("/") > 2

    def deal_line(
        self,
        kind: str,
        shared: Cells,
        seats: Sequence[Cells],
        players: Sequence[str],
        options: SheetOptions,
    ) -> str:
        if kind != self.kind and not shared.text("bid") and not shared.text("bid/tricks"):
            return shared.text("line")
        words = [_seat(seat, options.pairs) for seat in seats]
        words.append(_move(shared.filled("move"), shared.filled("mode")))
        return " ".join(words).rstrip()
