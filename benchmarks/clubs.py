"""Seeded, made-up clubs of any size, and the same deals as files."""

import csv
import datetime
import random
from pathlib import Path

from scorekeeper.club import demo, starting
from scorekeeper.games import GAMES
from scorekeeper.session import actions
from scorekeeper.store.clubfile import ClubFile

PLAYERS = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
DEALS_IN_SESSION = 20


def build(folder: Path, deals: int, games: tuple[str, ...] = ("truf",)) -> Path:
    """Writes club.sqlite, points.csv (a column for each player) and lines.csv (deal lines)."""
    folder = folder / f"{deals}-{'-'.join(games)}"
    if (folder / "done").exists():
        return folder
    folder.mkdir(parents=True)
    chance, count = random.Random(deals), deals // DEALS_IN_SESSION
    with (
        ClubFile(folder / "club.sqlite").writing(create=True) as db,
        (folder / "points.csv").open("w", newline="") as points_file,
        (folder / "lines.csv").open("w", newline="") as lines_file,
    ):
        points, lines = csv.writer(points_file), csv.writer(lines_file)
        points.writerow(["Date", "Deal", *PLAYERS])
        lines.writerow(["Date", "Deal", "Players", "Line"])
        for at in range(count):
            game, players = GAMES[games[at % len(games)]], chance.sample(PLAYERS, 4)
            date = datetime.date(2000, 1, 1) + datetime.timedelta(at * min(9000, count) // count)
            session = actions.new_session(game, players, date, dealer=players[0])
            for number in range(1, DEALS_IN_SESSION + 1):
                line = demo.LINES[game.name](chance, players)
                session.deals.append(
                    session.scored(
                        game.parse(line, players, session.rules), session.seats, number % 4
                    )
                )
                scored = dict(zip(players, session.deals[-1].points, strict=True))
                points.writerow([date, number, *map(scored.get, PLAYERS)])
                lines.writerow([date, number, ", ".join(players), line])
            session.open = False
            session.rate = "0.05" if game.zero_sum else None
            starting.begin(db, session)
    (folder / "done").touch()
    return folder
