"""Made-up seasons, for trying things out."""

import datetime
import random
from collections.abc import Callable, Sequence
from functools import partial

from scorekeeper.club import sessions
from scorekeeper.games import GAMES
from scorekeeper.session import actions
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.i18n import _

PLAYERS = {
    "truf": ["Arif", "Budi", "Citra", "Doni", "Eka", "Fitri"],
    "troggu": ["Anna", "Beat", "Cla", "Dora", "Eli", "Fritz", "Gret"],
}


def truf_line(chance: random.Random, players: Sequence[str]) -> str:
    """A likely Truf deal."""
    seats = range(len(players))
    tricks = 10 if len(players) == 5 else 13
    taken = chance.choices(seats, [chance.uniform(0.3, 2) for _seat in seats], k=tricks)
    won = [taken.count(seat) for seat in seats]
    bids = [min(tricks - 1, max(0, n + chance.choice((-1, 0, 0, 0, 0, 1, 1, 2)))) for n in won]
    move = [chance.choice(("up", "down"))] if sum(bids) == tricks else []
    return " ".join([f"{bid}/{n}" for bid, n in zip(bids, won, strict=True)] + move)


def troggu_line(chance: random.Random, players: Sequence[str]) -> str:
    """A likely Troggu deal."""
    declarer, partner = chance.sample(players, 2)
    if chance.random() < 0.12:
        return f"misere {declarer}"
    points = min(114, max(0, round(chance.gauss(64, 15))))
    line = f"{declarer} {'solo' if chance.random() < 0.2 else 'talon'} {points}"
    return f"{line} partner {partner}" if len(players) > 6 and chance.random() < 0.8 else line


LINES: dict[str, Callable[[random.Random, Sequence[str]], str]] = {
    "truf": truf_line,
    "troggu": troggu_line,
}


def make_up(club: ClubFile, year: int, evenings: int = 8, deals: int = 10) -> None:
    """Fills a club with the same made-up sessions every time."""
    chance = random.Random(114)
    with club.writing(create=True) as db:
        for evening in range(evenings):
            for offset, (name, known) in enumerate(PLAYERS.items()):
                game = GAMES[name]
                players = chance.sample(
                    known, chance.choice((4, 4, min(len(known), game.table_sizes[-1])))
                )
                date = datetime.date(year, 1, 9) + datetime.timedelta(21 * evening + 7 * offset)
                session = actions.new_session(
                    game, players, date, None, players[0], _("Made-up evening")
                )
                sessions.begin(db, session)
                for _deal in range(deals):
                    sessions.apply(
                        db, session, partial(actions.deal, line=LINES[name](chance, players))
                    )
                sessions.apply(db, session, actions.end)
