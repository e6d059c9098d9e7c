"""Times the merge of two copies, in clubs whose every deal is a change of its own."""

import datetime
import random
import shutil
import statistics
import tempfile
from decimal import Decimal
from functools import partial
from pathlib import Path

from benchmarks.clubs import DEALS_IN_SESSION, PLAYERS
from benchmarks.measuring import Cost, compare, run
from benchmarks.rows import PYTHON
from scorekeeper.club import demo, money, sessions, starting
from scorekeeper.competition.balances import Debt
from scorekeeper.games import GAMES
from scorekeeper.session import actions
from scorekeeper.session.story import Step
from scorekeeper.store.clubfile import ClubFile

TURNS = 3


def command(club: Path, *words: str | Path) -> list[str | Path]:
    return [*PYTHON, "-m", "scorekeeper", "--db", club, *words]


def play(path: Path, deals: int) -> Path:
    chance = random.Random(deals)
    with ClubFile(path).writing(create=True) as db:
        for at in range(deals // DEALS_IN_SESSION):
            players, day = (
                chance.sample(PLAYERS, 4),
                datetime.date(2000, 1, 1) + datetime.timedelta(at),
            )
            session = starting.begin(db, actions.new_session(GAMES["truf"], players, day))
            for _deal in range(DEALS_IN_SESSION):
                sessions.apply(
                    db, session, partial(actions.deal, line=demo.truf_line(chance, players))
                )
    return path


def correct(path: Path, count: int, numbers: range) -> None:
    """Corrects these deals in every session."""
    chance = random.Random(numbers.start)
    with ClubFile(path).writing() as db:
        for session in (sessions.load(db, at + 1) for at in range(count)):
            for number in numbers:
                step: Step = partial(
                    actions.fix, number=number, line=demo.truf_line(chance, session.players)
                )
                sessions.apply(db, session, step)


def on_a_copy(club: Path, *words: str | Path) -> Cost:
    """The median of a command that changes the club, each time from the same state."""
    costs = [
        run(command(Path(shutil.copy(club, club.with_name("turn.sqlite"))), *words))
        for _turn in range(TURNS)
    ]
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def merge(folder: Path, changes: int) -> tuple[Cost, int]:
    """Each side has corrected half of all deals. Also gives how much the file grows by more exchanges."""
    ours, export = play(folder / f"ours-{changes}.sqlite", 2 * changes), folder / f"{changes}.json"
    theirs = Path(shutil.copy(ours, folder / f"theirs-{changes}.sqlite"))
    for path, numbers in ((ours, range(1, 11)), (theirs, range(11, 21))):
        correct(path, 2 * changes // DEALS_IN_SESSION, numbers)
    run(command(theirs, "export", export))
    cost = on_a_copy(ours, "import", export)
    run(command(ours, "import", export))
    size = ours.stat().st_size
    for _turn in range(TURNS):
        run(command(ours, "import", export))
    return cost, ours.stat().st_size - size


def take_back(folder: Path, payments: int) -> Cost:
    theirs, ours = (
        play(folder / f"paid-{payments}.sqlite", 1000),
        folder / f"told-{payments}.sqlite",
    )
    with ClubFile(theirs).writing() as db:
        for at in range(payments):
            money.record(db, Debt(PLAYERS[0], PLAYERS[1], Decimal(at + 1)))
    run(command(ours, "import", theirs))
    return on_a_copy(ours, "imports", "undo")


def row(work: str, ours: Cost, against: Cost, at_most: float) -> None:
    ratio = ours.seconds / against.seconds
    print(
        f"| {work} | {ours} | {against} | {ratio:.2f}{' **missed**' * (ratio > at_most)} | {at_most} |",
        flush=True,
    )


def main(folder: Path) -> None:
    print("| Work | Ours | Against | Ratio | At most |\n|---|---|---|---|---|")
    club = play(folder / "large.sqlite", 100_000)
    run(command(club, "start", "truf", "A", "B", "C", "D"))
    imports = [*PYTHON, "-c", "import typer, sqlmodel, rich.table"]
    for words in (("deal", "4/4 5/3 2/0 3/6"), ("next",)):
        ours, against = compare([command(club, *words), imports], 7, folder / "none")
        row(f"`{words[0]}` at 100,000 changes, against the imports", ours, against, 1.4)
    (small, _grown), (large, grown) = merge(folder, 2000), merge(folder, 20_000)
    row("Merging 20,000 corrections with 20,000 others, against 2,000", large, small, 12)
    row(
        "Taking back 8,000 payments, against 800",
        take_back(folder, 8000),
        take_back(folder, 800),
        12,
    )
    print(f"\n{TURNS} more imports of that file grow the club by {grown} bytes.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
