"""Made-up seasons, for trying things out."""

import datetime
import random
from collections.abc import Callable, Sequence

from scorekeeper.club import championships, details, money, players, starting
from scorekeeper.club.details import Details
from scorekeeper.competition.membership import Status
from scorekeeper.games import GAMES, AnyGame
from scorekeeper.session import actions
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.i18n import _

MEMBERS = {
    "truf": ["Arif", "Budi", "Citra", "Doni", "Eka", "Fitri", "Gita", "Hendra", "Indah"],
    "troggu": ["Anna", "Beat", "Cla", "Dora", "Eli", "Fritz", "Gret", "Hans", "Ida"],
}
GUESTS = {"truf": "Joko", "troggu": "Jürg"}


def truf_line(chance: random.Random, table: Sequence[str]) -> str:
    """A likely Truf deal."""
    seats = range(len(table))
    tricks = 10 if len(table) == 5 else 13
    taken = chance.choices(seats, [chance.uniform(0.3, 2) for _seat in seats], k=tricks)
    won = [taken.count(seat) for seat in seats]
    bids = [min(tricks - 1, max(0, n + chance.choice((-1, 0, 0, 0, 0, 1, 1, 2)))) for n in won]
    move = [chance.choice(("up", "down"))] if sum(bids) == tricks else []
    return " ".join([f"{bid}/{n}" for bid, n in zip(bids, won, strict=True)] + move)


def troggu_line(chance: random.Random, table: Sequence[str]) -> str:
    """A likely Troggu deal."""
    declarer, partner = chance.sample(table, 2)
    if chance.random() < 0.12:
        return f"misere {declarer}"
    points = min(114, max(0, round(chance.gauss(64, 15))))
    line = f"{declarer} {'solo' if chance.random() < 0.2 else 'talon'} {points}"
    return f"{line} partner {partner}" if len(table) > 6 and chance.random() < 0.8 else line


LINES: dict[str, Callable[[random.Random, Sequence[str]], str]] = {
    "truf": truf_line,
    "troggu": troggu_line,
}


def _tables(chance: random.Random, game: AnyGame, present: list[str]) -> list[list[str]]:
    chance.shuffle(present)
    half = len(present) // 2
    is_crowded = len(present) > min(7, game.table_sizes[-1])
    return [present[:half], present[half:]] if is_crowded else [present]


def _play(
    club: ClubFile, chance: random.Random, game: AnyGame, date: datetime.date, present: list[str]
) -> None:
    with club.writing(create=True) as db:
        for table in _tables(chance, game, present):
            session = actions.new_session(game, table, date, None, table[0], _("Made-up evening"))
            actions.set_rate(session, "0.05" if game.zero_sum else "")
            for _deal in range(chance.randint(8, 12)):
                actions.deal(session, LINES[game.name](chance, table))
            actions.end(session)
            starting.begin(db, session)


def make_up(club: ClubFile, year: int, evenings: int = 12) -> None:
    """Fills a club with the same made-up season every time: some come often, and some seldom."""
    chance = random.Random(114)
    details.change(club, Details(_("A made-up club"), "CHF", "0.05"))
    for evening in range(evenings):
        for offset, (name, members) in enumerate(MEMBERS.items()):
            regulars, others = members[:3], members[3:]
            present = regulars + [
                each for at, each in enumerate(others) if chance.random() < 0.9 - 0.11 * at
            ]
            present += [GUESTS[name]] if evening % 4 == 1 else []
            date = datetime.date(year, 1, 9) + datetime.timedelta(28 * evening + 7 * offset)
            _play(club, chance, GAMES[name], date, present)
        if evening == evenings - 3:
            money.pay_suggested(club)
    for name, guest in GUESTS.items():
        players.mark(club, guest, Status.GUEST, None)
        championships.set_rules(club, str(year), name, {"best": evenings - 3, "min_evenings": 5})
