"""The deals of a made-up club, written again in each layout that an import reads."""

import csv
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.clubs import PLAYERS
from scorekeeper import score_deal

Row = list[object]
Deal = tuple[str, str, list[str], str]  # its date, its number, its players and its line


def _seats(deal: Deal) -> tuple[dict[str, list[str]], str]:
    """Each player's bid and tricks, and which way the bids were moved."""
    words = deal[3].split()
    return dict(zip(deal[2], (word.split("/") for word in words), strict=False)), " ".join(
        words[4:]
    )


def _columns(deal: Deal) -> Iterator[Row]:
    seats, move = _seats(deal)
    yield [*deal[:2], *(cell for name in PLAYERS for cell in seats.get(name, ["", ""])), move]


def _pairs(deal: Deal) -> Iterator[Row]:
    seats, move = _seats(deal)
    yield [*deal[:2], *("/".join(seats.get(name, [])) for name in PLAYERS), move]


def _long(deal: Deal) -> Iterator[Row]:
    seats, move = _seats(deal)
    return ([*deal[:2], name, *own, move] for name, own in seats.items())


def _named(deal: Deal) -> Iterator[Row]:
    points = score_deal("truf", deal[3], deal[2]).points
    yield [*deal[:2], *(cell for pair in zip(deal[2], points, strict=True) for cell in pair)]


LAYOUTS: dict[str, tuple[list[str], Callable[[Deal], Iterator[Row]]]] = {
    "columns": (
        [*(f"{name} {role}" for name in PLAYERS for role in ("bid", "won")), "Shift"],
        _columns,
    ),
    "pairs": ([*PLAYERS, "Shift"], _pairs),
    "long": (["Player", "Bid", "Won", "Shift"], _long),
    "named": ([f"{word} {seat}" for seat in range(1, 5) for word in ("Name", "Score")], _named),
}


def write_layouts(folder: Path) -> None:
    """From the lines.csv of a club of Truf."""
    for name, (headings, rows) in LAYOUTS.items():
        with (
            (folder / "lines.csv").open() as lines,
            (folder / f"{name}.csv").open("w", newline="") as file,
        ):
            writer = csv.writer(file)
            writer.writerow(["Date", "Deal", *headings])
            for date, number, players, line in list(csv.reader(lines))[1:]:
                writer.writerows(rows((date, number, players.split(", "), line)))


def write_log(folder: Path) -> None:
    """From the lines.csv of a club of Troggu."""
    with (folder / "lines.csv").open() as lines, (folder / "log.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Date", "Deal", "Players", "Declarer", "Contract", "Card points"])
        for date, number, players, line in list(csv.reader(lines))[1:]:
            kind, _space, loser = line.partition(" ")
            cells = [loser, kind, ""] if kind == "misere" else line.rsplit(" ", 2)
            writer.writerow([date, number, players, cells[0].strip('"'), *cells[1:]])
