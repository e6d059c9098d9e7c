"""Joins the rows of a sheet that has one for each player."""

from collections.abc import Iterable, Sequence

from scorekeeper.exchange.sheets.rows import Cells, Roles
from scorekeeper.exchange.sheets.seats import Seats
from scorekeeper.text.names import name_key

LEAD = ("date", "deal", "game", "session", "reason")  # the cells that tell which deal a row is of
# A row, its players, its date, its session's label, and its cells in the roles of `LEAD`.
Result = tuple[Cells, Seats, str, str, Sequence[str]]
_ON_ANY_ROW = ("move", "mode", "dealer", "line")  # of a deal's rows, one may give these for all


def gather(rows: Iterable[Result], roles: Roles) -> list[Result]:
    """Joins the rows of each deal, wherever they stand. A name that comes again begins another."""
    deals: list[Result] = []
    last: dict[tuple[str, ...], tuple[list[str], Seats, list[str]]] = {}
    numbered = ""
    for_all = [roles[role] for role in _ON_ANY_ROW if role in roles]
    for result in rows:
        shared, seats, date, label, (_date, deal, game, _session, reason) = result
        row = shared.row
        if reason and not deal:
            deals.append(result)
            continue
        numbered = deal or game or numbered
        key, name = (date, label, game, numbered), name_key(*seats) if seats else None
        if name is None or not (known := last.get(key)) or name in known[2]:
            last[key] = row, seats, [] if name is None else [name]
            deals.append(result)
            continue
        first, seated, names = known
        seated |= seats
        names.append(name)
        for at in for_all:
            if at < len(row) and row[at] and not (at < len(first) and first[at]):
                first += [""] * (at + 1 - len(first))
                first[at] = row[at]
    return deals
