"""Joins the rows of a sheet that has one for each player."""

from collections.abc import Iterator

from scorekeeper.exchange.sheets.entries import Seats
from scorekeeper.exchange.sheets.rows import Cells
from scorekeeper.text.names import name_key

Result = tuple[Cells, Seats, str, str]  # a row, its players, its date, and its session's label


def gather(rows: Iterator[Result]) -> Iterator[Result]:
    """Joins the rows of each deal, wherever they stand. A name that comes again begins another."""
    deals: list[Result] = []
    last: dict[tuple[str, ...], int] = {}
    numbered = ""
    for shared, seats, date, label in rows:
        if shared.text("reason") and not shared.text("deal"):
            deals.append((shared, seats, date, label))
            continue
        numbered = shared.text("deal") or shared.text("game") or numbered
        key = (date, label, shared.text("game"), numbered)
        if (
            key in last
            and not {*map(name_key, seats)} & {*map(name_key, deals[last[key]][1])}
            and seats
        ):
            deals[last[key]][1].update(seats)
            first = deals[last[key]][0].row
            for role in ("move", "mode", "dealer", "line"):  # given on any one of the deal's rows
                if (text := shared.text(role)) and not deals[last[key]][0].text(role):
                    first += [""] * (shared.roles[role] + 1 - len(first))
                    first[shared.roles[role]] = text
        else:
            last[key] = len(deals)
            deals.append((shared, seats, date, label))
    return iter(deals)
