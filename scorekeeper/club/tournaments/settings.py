"""What an organiser decides before the first round. Light enough for `--help` to import."""

import datetime
import random
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any

from scorekeeper.errors import Refused
from scorekeeper.games import find_game
from scorekeeper.games.house_rules import MAX_POINTS
from scorekeeper.games.names import clean_text

MAX_PLAYERS, MAX_ROUNDS = 400, 30


class Seating(StrEnum):
    MIX = "mix"
    SWISS = "swiss"


class RankBy(StrEnum):
    POINTS = "points"
    PLACES = "places"


def within(option: str, value: int | None, low: int, high: int) -> None:
    if value is not None and not low <= value <= high:
        raise Refused(
            "{option} cannot be {value}. Give a number from {low} to {high}.",
            option=option,
            value=value,
            low=low,
            high=high,
        )


@dataclass(frozen=True)
class Settings:
    name: str
    game: str
    rounds: int
    rules: dict[str, Any] = field(default_factory=dict)  # `deals` is the length of a round
    date: str = ""
    table_size: int = 4
    seating: Seating = Seating.MIX
    rank_by: RankBy = RankBy.POINTS
    byes: bool = False  # rather than tables of another size
    bye_points: int | None = None
    finals: int = 0
    minutes: int | None = None
    seed: int | None = None  # drawn by lot
    counted: bool = True

    def checked(self) -> "Settings":
        game = find_game(self.game)
        rules = game.house_rules(self.rules)
        game.check_table(self.table_size, rules)
        within("--rounds", self.rounds, 1, MAX_ROUNDS)
        within("--finals", self.finals, 0, MAX_PLAYERS // self.table_size)
        within("--minutes", self.minutes, 1, 24 * 60)
        within("--bye-points", self.bye_points, -MAX_POINTS, MAX_POINTS)
        day = datetime.date.fromisoformat(self.date) if self.date else datetime.date.today()
        return replace(
            self,
            name=clean_text(self.name),
            game=game.name,
            rules=asdict(rules),
            date=day.isoformat(),
            seed=random.randrange(10**6) if self.seed is None else self.seed,
        )
