"""Made-up seasons, for trying things out."""

import datetime
import random
from collections.abc import Callable, Sequence
from functools import partial

from scorekeeper.club import moves, sessions
from scorekeeper.games import GAMES
from scorekeeper.i18n import _
from scorekeeper.store.clubfile import ClubFile

PLAYERS = {
    "truf": ["Arif", "Budi", "Citra", "Doni", "Eka", "Fitri"],
    "troggu": ["Anna", "Beat", "Cla", "Dora", "Eli", "Fritz", "Gret"],
}


def truf_line(luck: random.Random, players: Sequence[str]) -> str:
    seats = range(len(players))
    tricks = 10 if len(players) == 5 else 13
    taken = luck.choices(seats, [luck.uniform(0.3, 2) for _seat in seats], k=tricks)
    won = [taken.count(seat) for seat in seats]
    bids = [min(tricks - 1, max(0, n + luck.choice((-1, 0, 0, 0, 0, 1, 1, 2)))) for n in won]
    move = [luck.choice(("up", "down"))] if sum(bids) == tricks else []
    return " ".join([f"{bid}/{n}" for bid, n in zip(bids, won, strict=True)] + move)


def troggu_line(luck: random.Random, players: Sequence[str]) -> str:
    declarer, partner = luck.sample(players, 2)
    if luck.random() < 0.12:
        return f"misere {declarer}"
    points = min(114, max(0, round(luck.gauss(64, 15))))
    line = f"{declarer} {'solo' if luck.random() < 0.2 else 'talon'} {points}"
    return f"{line} partner {partner}" if len(players) > 6 and luck.random() < 0.8 else line


LINES: dict[str, Callable[[random.Random, Sequence[str]], str]] = {
    "truf": truf_line,
    "troggu": troggu_line,
}


def make_up(club: ClubFile, year: int, evenings: int = 8, deals: int = 10) -> None:
    luck = random.Random(114)
    with club.writing(create=True) as db:
        for evening in range(evenings):
            for offset, (name, known) in enumerate(PLAYERS.items()):
                game = GAMES[name]
                players = luck.sample(
                    known, luck.choice((4, 4, min(len(known), game.table_sizes[-1])))
                )
                date = datetime.date(year, 1, 9) + datetime.timedelta(21 * evening + 7 * offset)
                table = moves.new_table(game, players, None, players[0], date, _("Made-up evening"))
                sessions.begin(db, table)
                for _deal in range(deals):
                    sessions.apply(db, table, partial(moves.deal, line=LINES[name](luck, players)))
                sessions.apply(db, table, moves.end)
