"""Prints every speed ratio, from whole processes run side by side: python -m benchmarks [FOLDER]

FOLDER keeps the clubs for the next run. Needs Linux or macOS.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import scorekeeper
from benchmarks import hall
from benchmarks.clubs import build

PYTHON = [sys.executable, "-P"]
MINIMAL = "import typer\ndef main(name: str): ...\ntyper.run(main)"
PANDAS = "import pandas, sys; print(pandas.read_csv(sys.argv[1]).iloc[:, 2:].sum().sort_values(ascending=False))"
Command = list[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(command: Command) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {command}")
    return Cost(
        time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    )


def ours(club: Path, *arguments: str | Path) -> Command:
    return [*PYTHON, "-m", "scorekeeper", "--db", club, *arguments]


def compare(
    work: str,
    target: float,
    command: Command,
    against: Command,
    times: int,
    fresh: Path | None = None,
) -> None:
    """The two take turns, and the medians count. `fresh` is deleted before each run."""
    costs: list[list[Cost]] = [[], []]
    for _time in range(times):
        for each, own in zip((command, against), costs, strict=True):
            if fresh:
                fresh.unlink(missing_ok=True)
            own.append(run(each))
    a, b = (Cost(*map(statistics.median, zip(*own, strict=True))) for own in costs)
    ratio = a.seconds / b.seconds
    print(
        f"| {work} | {a} | {b} | {ratio:.2f}{' **missed**' * (ratio > target)} | {target} |",
        flush=True,
    )


def main(folder: Path, scratch: Path) -> None:
    # As an installed one is.
    run([*PYTHON, "-m", "compileall", "-q", Path(scorekeeper.__file__).parent])
    # In a child, so that this process stays small: a child's peak memory starts at its parent's.
    for deals, games in (
        (1000, ()),
        (100_000, ()),
        (1_000_000, ()),
        (2000, ("troggu",)),
        (20_000, ("troggu",)),
    ):
        run(
            [
                sys.executable,
                "-c",
                f"from benchmarks.clubs import *; build(Path({str(folder)!r}), {deals}, {('truf', *games)})",
            ]
        )
    small, medium, large = (build(folder, deals) for deals in (1000, 100_000, 1_000_000))
    season, seasons = (
        build(folder, deals, ("truf", "troggu")) / "club.sqlite" for deals in (2000, 20_000)
    )
    clubs = {
        each: Path(shutil.copy(each / "club.sqlite", scratch / f"{each.name}.sqlite"))
        for each in (small, medium, large)
    }
    empty, new = scratch / "empty.sqlite", scratch / "new.sqlite"
    for club in (empty, *clubs.values()):
        run(ours(club, "start", "truf", "A", "B", "C", "D"))

    print("| Work | Ours | Against | Ratio | At most |\n|---|---|---|---|---|")
    compare(
        "`--help`, against a minimal typer program's",
        1.5,
        ours(empty, "--help"),
        [*PYTHON, "-c", MINIMAL, "--help"],
        21,
    )
    imports: Command = [*PYTHON, "-c", "import typer, sqlmodel, rich.table"]
    for words in (("deal", "4/4 5/3 2/0 3/6"), ("next",)):
        compare(
            f"`{words[0]}` at 1,000 deals, against the imports",
            1.4,
            ours(clubs[small], *words),
            imports,
            11,
        )
        compare("the same at 100,000", 1.4, ours(clubs[medium], *words), imports, 21)
        compare(
            "the same at 1,000,000, against an empty club",
            1.1,
            ours(clubs[large], *words),
            ours(empty, *words),
            21,
        )
    compare(
        "`next` in Finnish, against English",
        1.1,
        ours(empty, "--lang", "fi", "next"),
        ours(empty, "next"),
        21,
    )
    script: dict[Path, Command] = {
        each: [*PYTHON, "-c", PANDAS, each / "points.csv"] for each in (medium, large)
    }
    compare(
        "`standings` at 1,000,000, against the pandas script",
        1.0,
        ours(clubs[large], "standings", "--season", "all"),
        script[large],
        5,
    )

    def bring_in(club: Path, name: str = "points.csv") -> Command:
        return ours(new, "import", club / name, "--game", "truf", "--points", "each")

    def report(club: Path) -> Command:
        return ours(club, "report", "--season", "all", "--out", scratch)

    compare(
        "`import` of 100,000 deals' points, against the pandas script",
        15,
        bring_in(medium),
        script[medium],
        3,
        new,
    )
    compare(
        "the same as deal lines, which are scored",
        15,
        bring_in(medium, "lines.csv"),
        script[medium],
        3,
        new,
    )
    plotting: Command = [*PYTHON, "-c", "import pandas, matplotlib.pyplot"]
    compare(
        "HTML report of 2,000 deals of both games, against the imports",
        5,
        report(season),
        plotting,
        5,
    )
    compare("report: 20,000 deals against 2,000", 12, report(seasons), report(season), 1)
    compare("`import`: 1,000,000 against 100,000", 12, bring_in(large), bring_in(medium), 1, new)
    for name, *words in (
        ("`export`", "export", scratch / "club.json"),
        ("rating", "standings", "--season", "all", "--by", "rating"),
        ("`check`", "check"),
    ):
        compare(f"{name}: likewise", 12, ours(clubs[large], *words), ours(clubs[medium], *words), 1)
    print(flush=True)
    hall.main()
    print(flush=True)
    # Importing a browser's driver here would raise the least memory that can be read.
    subprocess.run([sys.executable, "-m", "benchmarks.pocket"], check=True)


with tempfile.TemporaryDirectory() as temporary:
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(temporary), Path(temporary))
