"""What the benchmark compares with what, and the highest ratio that each may have."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.inputs import Input

PYTHON = [sys.executable, "-P"]
MINIMAL = "import typer\ndef main(name: str): ...\ntyper.run(main)"
PANDAS = "import pandas, sys; print(pandas.{}.iloc[:, 2:].sum().sort_values(ascending=False))"
PANDAS_TABS = """import pandas, sys
tabs = pandas.read_excel(sys.argv[1], sheet_name=None, header=1, engine="calamine")
print(pandas.concat(tabs).iloc[:, 1:].sum().sort_values(ascending=False))"""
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


def _imports(new: Path) -> Iterator[Row]:
    each = ("--game", "truf", "--points", "each")
    for layout, name, options in [
        ("points", "points.csv", each),
        ("running totals", "running.csv", ("--game", "truf", "--points", "running")),
        ("deal lines", "lines.csv", ()),
        ("bid and tricks columns", "columns.csv", ()),
        ("bid, tricks and points columns", "columns-points.csv", ()),
        ("bid and tricks in one cell", "pairs.csv", ()),
        ("a row of bid and tricks for each player", "long.csv", ()),
        ("a row of points for each player", "long-points.csv", each),
        ("names with their scores", "named.csv", each),
        ("players down the side", "side.csv", each),
        ("a table for each evening", "evenings.csv", each),
        ("a Troggu log", "log.csv", ()),
        ("our own CSV", "export.csv", ()),
        ("our own JSON", "export.json", ()),
    ]:
        file = Input(MEDIUM, name, "troggu" if name == "log.csv" else "truf")
        work = f"`import` of {MEDIUM:,} deals as {layout}, against the pandas script"
        yield Row(work, 12, ours(new, "import", file, *options), _pandas_script(MEDIUM), 5)
    # The faster of pandas' two readers, which is also ours.
    for layout, book, script in [
        (
            "XLSX",
            Input(MEDIUM, "points.xlsx"),
            PANDAS.format("read_excel(sys.argv[1], engine='calamine')"),
        ),
        # Fewer, because pandas' own time grows faster than the number of tabs.
        ("XLSX with a tab for each evening", Input(20_000, "evenings.xlsx"), PANDAS_TABS),
    ]:
        work = f"`import` of {book.deals:,} deals as {layout}, against pandas reading that file"
        yield Row(work, 12, ours(new, "import", book, *each), [*PYTHON, "-c", script, book])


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


def _at_size(deals: int, scratch: Path) -> dict[str, Words]:
    club, points = Input(deals), Input(deals, "points.csv")
    return {
        "`import` of": ours(scratch / NEW, "import", points, "--game", "truf", "--points", "each"),
        "`import` of an unchanged copy of": ours(club, "import", Input(deals, "export.json")),
        "`export` of": ours(club, "export", scratch / f"{deals}.json"),
        "Rating the players over": ours(club, "standings", "--season", "all", "--by", "rating"),
        "`championship --json` over": _championship(deals, "--json"),
        "`balances` over": ours(Input(deals, games="troggu"), "balances"),
        "`check` of": ours(club, "check"),
    }


def every(scratch: Path) -> Iterator[Row]:
    yield from _commands()
    yield from _imports(scratch / NEW)
    yield from _reports(scratch)
    medium = _at_size(MEDIUM, scratch)
    for work, large in _at_size(LARGE, scratch).items():
        yield Row(f"{work} {LARGE:,} deals, against {MEDIUM:,}", 12, large, medium[work])
    # The terminal shows every evening, and the largest club does not have ten times as many.
    work = "`championship` over 20,000 deals, against 2,000"
    yield Row(work, 12, _championship(20_000), _championship(2000))
