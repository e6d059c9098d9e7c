"""What every game offers the other layers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from scorekeeper.errors import InvalidDeal
from scorekeeper.games.house_rules import R, read_rules
from scorekeeper.games.lines import SEAT_NAMES
from scorekeeper.i18n import Message

Facts = TypeVar("Facts")


@dataclass(frozen=True)
class Result:
    """A scored deal. `points` and `reasons` are in seat order; `line` is its one spelling."""

    points: tuple[int, ...]
    reasons: tuple[Message, ...]
    line: str
    trump: str | None = None
    mode: str | None = None


@dataclass(frozen=True)
class Bidding:
    """What the table knows before the first card is played."""

    line: str
    trump: str | None
    mode: str
    targets: tuple[int, ...]
    tricks: int
    summary: Message


class Game(ABC, Generic[Facts, R]):
    """Parse a line into facts, score them, explain them, write them back."""

    name: str
    title: str
    table_sizes: range
    rules_type: type[R]
    examples: tuple[str, ...]  # deal lines; {0} and {1} stand for two of the players
    zero_sum = False

    @abstractmethod
    def parse(self, line: str, players: Sequence[str], rules: R) -> Facts: ...

    @abstractmethod
    def write(self, facts: Facts, players: Sequence[str]) -> str: ...

    @abstractmethod
    def score(self, facts: Facts, seats: int, rules: R) -> tuple[int, ...]: ...

    @abstractmethod
    def explain(self, facts: Facts, players: Sequence[str], rules: R) -> Result: ...

    @abstractmethod
    def describe(self, rules: R) -> list[str]:
        """The scoring in plain sentences."""

    @abstractmethod
    def dealing(self, seats: int, rules: R) -> str:
        """How the cards go out at this table size."""

    def bid(self, line: str, players: Sequence[str], rules: R) -> Bidding:
        raise InvalidDeal(
            "{game} has no bids to store. Enter the deal when it has been played.", game=self.title
        )

    def complete(self, bids: str, line: str, players: Sequence[str], rules: R) -> str:
        """Joins stored bids and what was typed after the play into one line."""
        return line

    def house_rules(self, given: Mapping[str, object]) -> R:
        return read_rules(self.rules_type, given)

    def sizes(self, rules: R) -> list[int]:
        """The table sizes that these house rules allow."""
        return list(self.table_sizes)

    def check_table(self, seats: int, rules: R) -> None:
        if seats not in self.table_sizes:
            raise InvalidDeal(
                "{game} takes {low} to {high} players, not {count}. Name everyone at the table.",
                game=self.title,
                low=self.table_sizes[0],
                high=self.table_sizes[-1],
                count=seats,
            )

    def dump(self, facts: Facts) -> str:
        return self.write(facts, SEAT_NAMES)

    def load(self, stored: str, seats: int, rules: R) -> Facts:
        return self.parse(stored, SEAT_NAMES[:seats], rules)
