"""What the benchmark compares with what, and the highest ratio that each may have."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.inputs import Input

PYTHON = [sys.executable, "-P"]
MINIMAL = "import typer\ndef main(name: str): ...\ntyper.run(main)"
PANDAS = "import pandas, sys; print(pandas.{}.iloc[:, 2:].sum().sort_values(ascending=False))"
SMALL, MEDIUM, LARGE = 1000, 100_000, 1_000_000
BOTH = "truf troggu"
NEW = "new.sqlite"  # in the scratch folder; it is deleted before each run


class AtPlay(NamedTuple):
    """A copy of a club, or else an empty club, in which a session has been started."""

    club: Input | None = None


Words = Sequence[str | Path | Input | AtPlay]


class Row(NamedTuple):
    work: str
    at_most: float
    ours: Words
    against: Words
    times: int = 1


def ours(club: Path | Input | AtPlay, *arguments: str | Path | Input) -> Words:
    return [*PYTHON, "-m", "scorekeeper", "--db", club, *arguments]


def _pandas_script(deals: int) -> Words:
    return [*PYTHON, "-c", PANDAS.format("read_csv(sys.argv[1])"), Input(deals, "points.csv")]


def _commands() -> Iterator[Row]:
    empty, imports = AtPlay(), [*PYTHON, "-c", "import typer, sqlmodel, rich.table"]
    work, minimal = "`--help`, against a minimal typer program's", [*PYTHON, "-c", MINIMAL]
    yield Row(work, 1.5, ours(empty, "--help"), [*minimal, "--help"], 21)
    for words in (("deal", "4/4 5/3 2/0 3/6"), ("next",)):
        for deals in (SMALL, MEDIUM):
            work = f"`{words[0]}` at {deals:,} deals, against the imports"
            yield Row(work, 1.4, ours(AtPlay(Input(deals)), *words), imports, 7)
        work = f"`{words[0]}` at {LARGE:,} deals, against an empty club"
        yield Row(work, 1.1, ours(AtPlay(Input(LARGE)), *words), ours(empty, *words), 15)
    work = "`next` in Finnish, against English"
    yield Row(work, 1.1, ours(empty, "--lang", "fi", "next"), ours(empty, "next"), 15)
    work = f"`standings` at {LARGE:,} deals, against the pandas script"
    standings = ours(Input(LARGE), "standings", "--season", "all")
    yield Row(work, 1.0, standings, _pandas_script(LARGE), 5)


def _files(scratch: Path) -> Iterator[Row]:
    """Whatever reads or writes a whole club must take no more than its size calls for."""
    each = ("--game", "truf", "--points", "each")

    def at_size(deals: int) -> dict[str, Words]:
        new, club = scratch / NEW, Input(deals)
        return {
            "`import` of points": ours(new, "import", Input(deals, "points.csv"), *each),
            "`import` of deal lines": ours(new, "import", Input(deals, "lines.csv")),
            "`import` of bid and tricks columns": ours(new, "import", Input(deals, "columns.csv")),
            "`import` of a row for each player": ours(
                new, "import", Input(deals, "long-points.csv"), *each
            ),
            "`import` of a table for each evening": ours(
                new, "import", Input(deals, "evenings.csv"), *each
            ),
            "`import` of a tab for each evening": ours(
                new, "import", Input(deals, "evenings.xlsx"), *each
            ),
            "`import` of an unchanged copy": ours(club, "import", Input(deals, "export.json")),
            "`export`": ours(club, "export", scratch / f"{deals}.json"),
            "`check`": ours(club, "check"),
        }

    smaller = at_size(MEDIUM // 10)
    for work, larger in at_size(MEDIUM).items():
        yield Row(f"{work}, {MEDIUM:,} deals against {MEDIUM // 10:,}", 12, larger, smaller[work])


def _reports(scratch: Path) -> Iterator[Row]:
    def report(deals: int, *options: str) -> Words:
        return ours(
            Input(deals, games=BOTH), "report", "--season", "all", "--out", scratch, *options
        )

    html, plotting = report(2000), [*PYTHON, "-c", "import pandas, matplotlib.pyplot"]
    yield Row("HTML report of 2,000 deals of both games, against the imports", 5, html, plotting, 3)
    work = "PDF report of 2,000 deals{}, against the HTML"
    yield Row(work.format(""), 1.5, report(2000, "--format", "pdf"), html, 3)
    with_sheets = report(2000, "--format", "pdf", "--sheets")
    yield Row(work.format(" with `--sheets`"), 3, with_sheets, html, 3)
    yield Row("HTML report of 20,000 deals, against one of 2,000", 12, report(20_000), html)


def _championship(deals: int, *options: str) -> Words:
    return ours(Input(deals), "championship", "--season", "all", *options)


def _at_size(deals: int) -> dict[str, Words]:
    club = Input(deals)
    return {
        "Rating the players over": ours(club, "standings", "--season", "all", "--by", "rating"),
        "`championship --json` over": _championship(deals, "--json"),
        "`balances` over": ours(Input(deals, games="troggu"), "balances"),
    }


def every(scratch: Path) -> Iterator[Row]:
    yield from _commands()
    yield from _files(scratch)
    yield from _reports(scratch)
    medium = _at_size(MEDIUM)
    for work, large in _at_size(LARGE).items():
        yield Row(f"{work} {LARGE:,} deals, against {MEDIUM:,}", 12, large, medium[work])
    # The terminal shows every evening, and the largest club does not have ten times as many.
    work = "`championship` over 20,000 deals, against 2,000"
    yield Row(work, 12, _championship(20_000), _championship(2000))
