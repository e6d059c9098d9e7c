"""Bids and tricks in a sheet."""

from collections.abc import Sequence

from scorekeeper.exchange.sheets.days import day_readings
from scorekeeper.exchange.sheets.rows import Cells
from scorekeeper.exchange.sheets.words import looks_like_date, number
from scorekeeper.games.truf.line import MOVE_WORDS
from scorekeeper.text.dates import Order
from scorekeeper.text.errors import Refused
from scorekeeper.text.ways_out import WayOut


def _pair(seat: Cells, order: Order | None) -> str:
    text = seat.text("pair")
    if not looks_like_date(text):
        return text
    if order and (day := day_readings(text).get(order)):
        return f"{day.day}/{day.month}" if order is Order.DAY_FIRST else f"{day.month}/{day.day}"
    raise seat.bad(
        "pair",
        Refused(
            "'{text}' is a date: the spreadsheet has changed a bid/tricks such as 4/3.",
            WayOut.GIVE_PAIR_ORDER,
            text=text,
        ),
    )


def _seat(seat: Cells, order: Order | None) -> str:
    if "pair" in seat.roles:
        return _pair(seat, order)
    bid = seat.text("bid")
    plain = number(bid)
    return (
        f"{seat.number('bid') if not bid else bid if plain is None else plain}/{seat.number('won')}"
    )


def _move(shared: Cells) -> str:
    move = shared.filled("move")
    if (step := number(move)) is not None:
        move = f"{'up' if step > 0 else 'down'} {abs(step)}" if step else ""
    mode = shared.filled("mode").casefold().removeprefix("main ")
    return move or (mode if mode in MOVE_WORDS else "")


def deal_line(shared: Cells, seats: Sequence[Cells], pairs: Order | None) -> str:
    return " ".join([*[_seat(seat, pairs) for seat in seats], _move(shared)]).rstrip()
