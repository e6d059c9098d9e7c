"""The deals of a made-up club, written again in each layout that an import reads."""

import csv
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.clubs import DEALS_IN_SESSION, PLAYERS
from scorekeeper import score_deal

Rows = Iterator[list[object]]
DEALS_ACROSS = 9 * DEALS_IN_SESSION


class Deal(NamedTuple):
    """A row of lines.csv."""

    date: str
    number: str
    players: list[str]
    line: str

    @property
    def seats(self) -> dict[str, list[str]]:
        """Each player's bid and tricks."""
        pairs = (word.split("/") for word in self.line.split())
        return dict(zip(self.players, pairs, strict=False))

    @property
    def move(self) -> str:
        return " ".join(self.line.split()[len(self.players) :])

    @property
    def points(self) -> dict[str, int]:
        scored = score_deal("truf", self.line, self.players).points
        return dict(zip(self.players, scored, strict=True))


def _running(deals: list[Deal]) -> Rows:
    yield ["Date", "Deal", *PLAYERS]
    totals = Counter[str]()
    for deal in deals:
        if deal.number == "1":
            totals.clear()
        totals.update(deal.points)
        yield [*deal[:2], *map(totals.get, PLAYERS)]


def _columns(deals: list[Deal]) -> Rows:
    headings = [f"{name} {role}" for name in PLAYERS for role in ("bid", "won")]
    yield ["Date", "Deal", *headings, "Shift"]
    for deal in deals:
        seats = deal.seats
        cells = [cell for name in PLAYERS for cell in seats.get(name, ["", ""])]
        yield [*deal[:2], *cells, deal.move]


def _pairs(deals: list[Deal]) -> Rows:
    yield ["Date", "Deal", *PLAYERS, "Shift"]
    for deal in deals:
        seats = deal.seats
        yield [*deal[:2], *("/".join(seats.get(name, [])) for name in PLAYERS), deal.move]


def _long(deals: list[Deal]) -> Rows:
    yield ["Date", "Deal", "Player", "Bid", "Won", "Shift"]
    for deal in deals:
        yield from ([*deal[:2], name, *own, deal.move] for name, own in deal.seats.items())


def _long_points(deals: list[Deal]) -> Rows:
    yield ["Date", "Deal", "Player", "Points"]
    for deal in deals:
        yield from ([*deal[:2], *pair] for pair in deal.points.items())


def _named(deals: list[Deal]) -> Rows:
    headings = [f"{word} {seat}" for seat in range(1, 5) for word in ("Name", "Score")]
    yield ["Date", "Deal", *headings]
    for deal in deals:
        yield [*deal[:2], *(cell for pair in deal.points.items() for cell in pair)]


def _side(deals: list[Deal]) -> Rows:
    """A sheet has at most 200 columns, so this is many tables, one above the other."""
    for start in range(0, len(deals), DEALS_ACROSS):
        own = deals[start : start + DEALS_ACROSS]
        # As pandas writes them. A player's plain 1, 2, 3 would be taken for a header of deals.
        points = [{name: float(n) for name, n in deal.points.items()} for deal in own]
        yield ["Name", *(deal.date for deal in own)]
        yield from ([name, *(each.get(name) for each in points)] for name in PLAYERS)
        yield []


def _evenings(deals: list[Deal]) -> Rows:
    for start in range(0, len(deals), DEALS_IN_SESSION):
        own = deals[start : start + DEALS_IN_SESSION]
        yield from ([own[0].date], ["Deal", *own[0].players])
        yield from ([deal.number, *deal.points.values()] for deal in own)
        yield []


def _log(deals: list[Deal]) -> Rows:
    yield ["Date", "Deal", "Players", "Declarer", "Contract", "Card points"]
    for date, number, players, line in deals:
        kind, _space, loser = line.partition(" ")
        cells = [loser, kind, ""] if kind == "misere" else line.rsplit(" ", 2)
        yield [date, number, ", ".join(players), *cells]


def _columns_with_points(deals: list[Deal]) -> Rows:
    headings = [f"{name} {role}" for name in PLAYERS for role in ("bid", "won", "points")]
    yield ["Date", "Deal", *headings, "Shift"]
    for deal in deals:
        points = deal.points
        seats = {name: [*own, points[name]] for name, own in deal.seats.items()}
        cells = [cell for name in PLAYERS for cell in seats.get(name, ["", "", ""])]
        yield [*deal[:2], *cells, deal.move]


LAYOUTS: dict[str, Callable[[list[Deal]], Rows]] = {
    "running": _running,
    "columns": _columns,
    "columns-points": _columns_with_points,
    "pairs": _pairs,
    "long": _long,
    "long-points": _long_points,
    "named": _named,
    "side": _side,
    "evenings": _evenings,
    "log": _log,
}


def write_layout(lines: Path, layout: str, path: Path) -> None:
    """From the lines.csv of a club."""
    with lines.open(newline="") as file:
        _header, *rows = csv.reader(file)
    deals = [Deal(date, number, who.split(", "), line) for date, number, who, line in rows]
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(LAYOUTS[layout](deals))
