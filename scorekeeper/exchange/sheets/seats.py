"""Finds those who have a result in a row."""

from collections.abc import Callable
from itertools import compress

from scorekeeper.exchange.sheets.columns import Columns
from scorekeeper.exchange.sheets.faults import BadCell
from scorekeeper.exchange.sheets.rows import Cells, picker
from scorekeeper.text.errors import Refused

Seats = dict[str, Cells]
Finder = Callable[[Cells], Seats]
IsAway = Callable[[str], bool]


def _telling(roles: dict[str, int]) -> list[int]:
    """A running total beside the points may go on while its player is away."""
    return [at for role, at in roles.items() if role != "total" or len(roles) == 1]


def _named_in_header(columns: Columns, is_away: IsAway) -> Finder:
    owners = [(name, roles, at) for name, roles in columns.own.items() for at in _telling(roles)]
    results = picker([at for _name, _roles, at in owners])

    def find(shared: Cells) -> Seats:
        row, seats = shared.row, {}
        for name, roles, at in compress(owners, results(row)):
            if name not in seats and not is_away(row[at]):
                seats[name] = Cells(shared.table, shared.row_number, row, roles)
        return seats

    return find


def _named_beside(columns: Columns, is_away: IsAway) -> Finder:
    names = picker(list(columns.beside))
    owners = [(roles, _telling(roles)) for roles in columns.beside.values()]

    def find(shared: Cells) -> Seats:
        row, seats = shared.row, {}
        for name, (roles, telling) in zip(names(row), owners, strict=True):
            for at in telling:
                if at < len(row) and not is_away(row[at]):
                    if not name or name in seats:
                        cause = Refused("This score needs a name of its own beside it.")
                        raise BadCell(shared.place, [at], cause)
                    seats[name] = Cells(shared.table, shared.row_number, row, roles)
                    break
        return seats

    return find


def _add_up(shared: Cells, scores: list[int], is_away: IsAway) -> None:
    """Leaves the sum of several columns of points in the first."""
    parts, row = [shared.points_in(at) for at in scores], shared.row
    given = [part.number("points") for part in parts if not is_away(part.text("points"))]
    row += [""] * (scores[0] + 1 - len(row))
    row[scores[0]] = str(sum(given))


def _one_in_each_row(columns: Columns, is_away: IsAway) -> Finder:
    scores, name_at = columns.scores, columns.shared["player"]
    telling = [*scores, *(at for role, at in columns.shared.items() if role == "bid")]

    def find(shared: Cells) -> Seats:
        row = shared.row
        if name_at >= len(row) or not row[name_at]:
            return {}
        for at in telling:
            if at < len(row) and not is_away(row[at]):
                break
        else:
            if not shared.text("reason"):
                return {}
        name = row[name_at]
        if len(scores) > 1:
            _add_up(shared, scores, is_away)
        return {name: shared}

    return find


def seat_finder(columns: Columns, is_away: IsAway) -> Finder:
    """For the rows under one header. It raises `BadCell` for a score that is nobody's."""
    if columns.layout == "long":
        return _one_in_each_row(columns, is_away)
    return (_named_beside if columns.beside else _named_in_header)(columns, is_away)
