import datetime
import random

from scorekeeper.club import starting
from scorekeeper.club.demo import LINES
from scorekeeper.games import GAMES
from scorekeeper.session import actions

FIRST = [
    "Arif",
    "Jürg",
    "Citra",
    "Doni",
    "Säde",
    "Fitri",
    "Gret",
    "Hans",
    "Muhammad",
    "René",
    "Eka",
    "Beat",
]
NAMES = [
    f"{first} {last}".strip()
    for last in ("", "Imboden", "Wijaya", "Zumstein", "Virtanen")
    for first in FIRST
]


def make_season(cli, players, evenings, games=("truf",), deals=6):
    """Made up. Most come most weeks, and sit at tables of four or five."""
    luck = random.Random(players)
    with cli.club.writing(create=True) as db:
        for week in range(evenings):
            game = GAMES[games[week % len(games)]]
            present = luck.sample(NAMES[:players], max(4, round(players * luck.uniform(0.6, 1))))
            tables = len(present) // 4
            for seats in (present[at::tables][:5] for at in range(tables)):
                day = datetime.date(2025, 1, 10) + datetime.timedelta(7 * week)
                session = actions.new_session(game, seats, day, dealer=seats[0])
                actions.set_rate(session, "0.05" if game.zero_sum else "")
                for _deal in range(deals):
                    actions.deal(session, LINES[game.name](luck, seats))
                actions.end(session)
                starting.begin(db, session)
    cli.ok("club set --name 'Made-up Kartenclub Visperterminen' --currency CHF")
