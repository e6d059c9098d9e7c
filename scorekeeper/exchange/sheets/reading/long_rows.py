"""Joins the rows of a sheet that has one for each player."""

from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.exchange.sheets.reading.rows import Cells, Roles, Seats
from scorekeeper.text.names import name_key

_ON_ANY_ROW = ("move", "mode", "shuffler", "line")  # of a deal's rows, one may give these for all


class Result(NamedTuple):
    """A row that holds results."""

    shared: Cells
    seats: Seats
    date: str
    label: str  # of its session, if a date has several


def gather(rows: Iterable[Result], roles: Roles) -> list[Result]:
    """Joins the rows of each deal, wherever they stand. A name that comes again begins another."""
    deals: list[Result] = []
    last: dict[tuple[str, ...], tuple[Result, set[str]]] = {}
    numbered, on_any_row = "", [role for role in _ON_ANY_ROW if role in roles]
    for result in rows:
        shared, seats, date, label = result
        deal, game = shared.text("deal"), shared.text("game")
        if not deal and shared.text("reason"):
            deals.append(result)
            continue
        numbered = deal or game or numbered
        key, names = (date, label, game, numbered), set(map(name_key, seats))
        if not names or key not in last or names <= last[key][1]:
            last[key] = result, names
            deals.append(result)
            continue
        first, seated = last[key]
        first.seats.update(seats)
        seated |= names
        for role in on_any_row:
            if not first.shared.text(role) and shared.text(role):
                first.shared.put(role, shared.text(role))
    return deals
