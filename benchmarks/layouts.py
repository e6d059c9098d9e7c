"""The deals of a made-up club, written again in other layouts that an import reads."""

import csv
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.clubs import DEALS_IN_SESSION, PLAYERS
from scorekeeper import score_deal

Rows = Iterator[list[object]]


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


def _columns(deals: list[Deal]) -> Rows:
    headings = [f"{name} {role}" for name in PLAYERS for role in ("bid", "won")]
    yield ["Date", "Deal", *headings, "Shift"]
    for deal in deals:
        seats = deal.seats
        cells = [cell for name in PLAYERS for cell in seats.get(name, ["", ""])]
        yield [*deal[:2], *cells, deal.move]


def _long_points(deals: list[Deal]) -> Rows:
    yield ["Date", "Deal", "Player", "Points"]
    for deal in deals:
        yield from ([*deal[:2], *pair] for pair in deal.points.items())


def _evenings(deals: list[Deal]) -> Rows:
    for start in range(0, len(deals), DEALS_IN_SESSION):
        own = deals[start : start + DEALS_IN_SESSION]
        yield from ([own[0].date], ["Deal", *own[0].players])
        yield from ([deal.number, *deal.points.values()] for deal in own)
        yield []


LAYOUTS: dict[str, Callable[[list[Deal]], Rows]] = {
    "columns": _columns,
    "long-points": _long_points,
    "evenings": _evenings,
}


def write_layout(lines: Path, layout: str, path: Path) -> None:
    """From the lines.csv of a club."""
    with lines.open(newline="") as file:
        _header, *rows = csv.reader(file)
    deals = [Deal(date, number, who.split(", "), line) for date, number, who, line in rows]
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(LAYOUTS[layout](deals))
