"""One tournament in memory."""

import datetime
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlmodel import col, select

from scorekeeper.club.table import Sum
from scorekeeper.club.tournaments.settings import Settings
from scorekeeper.errors import NotFound, Refused
from scorekeeper.games import GAMES, AnyGame
from scorekeeper.games.names import name_key, suggest
from scorekeeper.seating.hall import Hall, Past, lay_out, meetings
from scorekeeper.store.clubfile import Db, driver
from scorekeeper.store.tables import Entrant, Player, Round, RoundTable, Tournament


class Seated(NamedTuple):
    """A table of a round, with what its session has come to."""

    row: RoundTable
    open: bool
    deals: int
    players: list[str]  # seated now, substitutes too
    sums: dict[str, Sum]


@dataclass
class Event:
    row: Tournament
    settings: Settings
    entrants: list[Entrant]
    names: list[str]  # by entrant number
    rounds: list[Round]
    tables: list[list[Seated]]  # by round

    @property
    def game(self) -> AnyGame:
        return GAMES[self.settings.game]

    @property
    def date(self) -> datetime.date:
        return datetime.date.fromisoformat(self.settings.date)

    @property
    def active(self) -> list[int]:
        return [each.number for each in self.entrants if each.active]

    @property
    def current(self) -> list[Seated]:
        return self.tables[-1] if self.tables else []

    def hall(self, players: int) -> Hall:
        sizes = self.game.sizes(self.game.house_rules(self.settings.rules))
        return lay_out(players, self.settings.table_size, sizes, self.settings.byes)

    def number_of(self, name: str) -> int | None:
        keys = [name_key(each) for each in self.names]
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def entrant(self, name: str) -> Entrant:
        if (number := self.number_of(name)) is not None:
            return self.entrants[number]
        suggest(name, self.names)
        raise NotFound("{name} is not in this tournament. Add them first.", name=name)

    def table_of(self, number: int) -> Seated | None:
        return next((table for table in self.current if number in table.row.entrants), None)

    def is_done(self, table: Seated) -> bool:
        planned = self.settings.rules["deals"]
        return not table.open or bool(planned and table.deals >= planned)

    def must_be_running(self) -> None:
        if self.row.finished:
            raise Refused(
                "{name} is finished. Reopen it to change the players or rounds.",
                name=self.settings.name,
            )

    def must_be_seated(self) -> None:
        if not self.rounds:
            raise Refused("No round is seated yet. Seat one first.")

    def past(self, players: Sequence[int]) -> Past:
        """For these entrants, numbered by their place in the list."""
        place = {number: at for at, number in enumerate(players)}
        past = Past.nothing(len(players))
        for played, tables in zip(self.rounds, self.tables, strict=True):
            past.met.update(
                meetings(
                    [[[place[n] for n in table.row.entrants if n in place] for table in tables]]
                )
            )
            for number in place.keys() & played.byes:
                past.byes[place[number]] += 1
            for table in tables:
                for seat, number in enumerate(table.row.entrants):
                    if number in place:
                        past.odd[place[number]] += (
                            len(table.row.entrants) != self.settings.table_size
                        )
                        past.seats[place[number]][seat] += 1
        return past


def every(db: Db) -> Sequence[Tournament]:
    return db.exec(select(Tournament).order_by(col(Tournament.id))).all()


def of_session(db: Db, session: int) -> RoundTable | None:
    return db.get(RoundTable, session) if 0 < session < 2**63 else None


def _seated(db: Db, tournament: int) -> list[Seated]:
    query = """
        SELECT session.id, open, session.deals, seats, player.name, points, sitter.deals, place
        FROM roundtable JOIN session ON session.id = roundtable.session_id
        JOIN sitter ON sitter.session_id = session.id JOIN player ON player.id = player_id
        WHERE tournament_id = ? ORDER BY session.id, slot
    """
    sums: dict[int, dict[str, Sum]] = defaultdict(dict)
    states = {}
    for session, is_open, deals, seats, name, *numbers in driver(db).execute(query, [tournament]):
        sums[session][name], states[session] = Sum(*numbers), (bool(is_open), deals, seats)
    found = []
    for row in db.exec(
        select(RoundTable)
        .where(RoundTable.tournament_id == tournament)
        .order_by(col(RoundTable.number))
    ):
        (is_open, deals, seats), roster = states[row.session_id], list(sums[row.session_id])
        found.append(
            Seated(
                row,
                is_open,
                deals,
                [roster[slot] for slot in json.loads(seats)],
                sums[row.session_id],
            )
        )
    return found


def load(db: Db, tournament: int | None = None) -> Event:
    """Without an id: the latest that is still running, else the latest."""
    rows = [each for each in every(db) if tournament in (None, each.id)]
    if not rows:
        raise NotFound("There is no such tournament. `scorekeeper tournament create` makes one.")
    row = max(rows, key=lambda each: (not each.finished, each.id))
    query = select(Entrant, Player.name).join(Player).where(Entrant.tournament_id == row.id)
    entered = db.exec(query.order_by(col(Entrant.number))).all()
    rounds = list(
        db.exec(select(Round).where(Round.tournament_id == row.id).order_by(col(Round.number)))
    )
    seated = _seated(db, row.id)
    tables = [[table for table in seated if table.row.round == each.number] for each in rounds]
    return Event(
        row,
        Settings(**row.settings),
        [each for each, _name in entered],
        [name for _each, name in entered],
        rounds,
        tables,
    )
