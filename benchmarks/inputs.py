"""The files that the benchmark works on. Each is made when a row first needs it."""

import csv
import datetime
import subprocess
import sys
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from benchmarks.measuring import Command


class Input(NamedTuple):
    """A file of the made-up club that has so many deals of these games."""

    deals: int
    name: str = "club.sqlite"
    games: str = "truf"

    def path(self, folder: Path) -> Path:
        # In a child, so that this process stays small: a child's peak memory starts at its parent's.
        command: Command = [sys.executable, "-m", "benchmarks.inputs", folder, *map(str, self)]
        return Path(subprocess.check_output(command, text=True).strip())


def _value(cell: str) -> object:
    """Dates and numbers as such, as a spreadsheet program saves them."""
    if cell.count("-") == 2:
        return datetime.date.fromisoformat(cell)
    return int(cell) if cell.lstrip("-").isdigit() else cell


def _write_workbook(sheet: Path, path: Path) -> None:
    """Each table gets a tab of its own."""
    import xlsxwriter

    with (
        sheet.open(newline="") as file,
        xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book,
    ):
        for rows in (rows for is_table, rows in groupby(csv.reader(file), bool) if is_table):
            tab = book.add_worksheet()
            for at, cells in enumerate(rows):
                tab.write_row(at, 0, [*map(_value, cells)])


def _make(club: Path, name: str) -> Path:
    from benchmarks.layouts import write_layout
    from scorekeeper.exchange.archive.writing import export
    from scorekeeper.store.clubfile import ClubFile

    path = club / name
    if not path.exists():
        unfinished = path.with_stem("unfinished")
        if path.stem == "export":
            export(ClubFile(club / "club.sqlite"), unfinished)
        elif path.suffix == ".xlsx":
            _write_workbook(_make(club, f"{path.stem}.csv"), unfinished)
        else:
            write_layout(club / "lines.csv", path.stem, unfinished)
        unfinished.rename(path)
    return path


def main(folder: str, deals: str, name: str, games: str) -> None:
    from benchmarks.clubs import build

    print(_make(build(Path(folder), int(deals), tuple(games.split())), name))


if __name__ == "__main__":
    main(*sys.argv[1:])
