"""Joins the rows of a sheet that has one for each player."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

from scorekeeper.exchange.sheets.rows import Cells, Roles
from scorekeeper.exchange.sheets.seats import Seats
from scorekeeper.text.names import name_key

LEAD = ("date", "deal", "game", "session", "reason")  # the cells that tell which deal a row is of
# A row, its players, its date, its session's label, and its cells in the roles of `LEAD`.
Result = tuple[Cells, Seats, str, str, Sequence[str]]
_ON_ANY_ROW = ("move", "mode", "dealer", "line")  # of a deal's rows, one may give these for all


def _fill_in(first: list[str], row: list[str], at: int) -> None:
    if at < len(row) and row[at]:
        first += [""] * (at + 1 - len(first))
        first[at] = row[at]


def gather(rows: Iterable[Result], roles: Roles) -> list[Result]:
    """Joins the rows of each deal, wherever they stand. A name that comes again begins another."""
    deals: list[Result] = []
    last: dict[tuple[str, ...], tuple[list[str], Seats, list[str]]] = {}
    numbered = ""
    for_all = [roles[role] for role in _ON_ANY_ROW if role in roles]
    for (date, label, lead), run in groupby(rows, itemgetter(2, 3, 4)):
        _date, deal, game, _session, reason = lead
        if reason and not deal:
            deals += run
            continue
        numbered = deal or game or numbered
        known = last.get(key := (date, label, game, numbered))
        for result in run:
            row, seats = result[0].row, result[1]
            name = name_key(*seats) if seats else None
            if name is None or not known or name in known[2]:
                known = last[key] = row, seats, [] if name is None else [name]
                deals.append(result)
                continue
            first, seated, names = known
            seated |= seats
            names.append(name)
            for at in for_all:
                if at >= len(first) or not first[at]:
                    _fill_in(first, row, at)
    return deals
