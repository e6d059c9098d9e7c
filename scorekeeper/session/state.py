"""One session in memory: what happened, and what follows from it."""

import datetime
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from scorekeeper.games import AnyGame
from scorekeeper.games.base import Bidding
from scorekeeper.games.house_rules import HouseRules
from scorekeeper.games.ranking import ranks
from scorekeeper.games.result import Result
from scorekeeper.games.shuffler import Shuffler, next_shuffler
from scorekeeper.text.i18n import N_, Message, _


class Deal(NamedTuple):
    """One hand of cards and its result."""

    seats: tuple[int, ...]  # slots in the roster
    dealer: int | None  # a slot
    facts: str | None  # none for a deal from a sheet of bare points
    points: tuple[int, ...]


class Adjustment(NamedTuple):
    """A penalty or bonus outside any deal."""

    slot: int
    points: int
    reason: str


class Sum(NamedTuple):
    """What one person has come to in a session."""

    points: int
    deals: int
    place: int | None


@dataclass
class Session:
    """One group at one table, from its start to its end.

    Deals know people by slot, so that a rename rewrites none of them. Change a session only through
    `history.perform`, which notes what undo needs.
    """

    game: AnyGame
    rules: HouseRules
    date: datetime.date
    roster: list[str]  # everyone who has sat here; a place in this list is a slot
    seats: list[int]
    first_dealer: int | None = None
    name: str | None = None
    open: bool = True
    counted: bool = True
    bids: str | None = None
    deals: list[Deal] = field(default_factory=list)
    adjustments: list[Adjustment] = field(default_factory=list)
    id: int = 0
    version: int = 0
    notices: list[Message] = field(default_factory=list, compare=False)  # for whoever just acted

    def copy(self) -> "Session":
        """A copy that no action on this session can touch."""
        return replace(
            self,
            roster=[*self.roster],
            seats=[*self.seats],
            deals=[*self.deals],
            adjustments=[*self.adjustments],
            notices=[],
        )

    def names(self, slots: Sequence[int]) -> list[str]:
        """Who these slots stand for."""
        return [self.roster[slot] for slot in slots]

    @property
    def players(self) -> list[str]:
        """Those who are seated now, in seat order."""
        return self.names(self.seats)

    @property
    def title(self) -> str:
        """Names the session in the reader's language."""
        title = _("Session {id}: {game}", id=self.id, game=self.game.title)
        return f"{title}, {self.name}" if self.name else title

    @property
    def progress(self) -> str:
        """Names the deal that comes next."""
        number, planned = len(self.deals) + 1, self.rules.deals
        if planned and number <= planned:
            return _("Deal {number} of {planned}", number=number, planned=planned)
        return _("Deal {number}", number=number)

    def sums(self) -> list[Sum]:
        """By slot. Someone who only sat down has no place."""
        points, deals = [0] * len(self.roster), [0] * len(self.roster)
        for deal in self.deals:
            for slot, scored in zip(deal.seats, deal.points, strict=True):
                points[slot] += scored
                deals[slot] += 1
        for adjustment in self.adjustments:
            points[adjustment.slot] += adjustment.points
        adjusted = {adjustment.slot for adjustment in self.adjustments}
        places = ranks(
            {slot: n for slot, n in enumerate(points) if deals[slot] or slot in adjusted}
        )
        return [Sum(n, deals[slot], places.get(slot)) for slot, n in enumerate(points)]

    @property
    def totals(self) -> dict[str, int]:
        """The points of everyone who has sat here."""
        return {name: each.points for name, each in zip(self.roster, self.sums(), strict=True)}

    @property
    def leaders(self) -> list[str]:
        """All who share the first place."""
        return self.names([slot for slot, each in enumerate(self.sums()) if each.place == 1])

    @property
    def shuffler(self) -> Shuffler:
        """Who shuffles the next deal, and why."""
        if not self.deals:
            first = self.first_dealer if self.first_dealer in self.seats else self.seats[0]
            return Shuffler(self.roster[first or 0], Message(N_("first deal")))
        last = self.deals[-1]
        return next_shuffler(
            self.rules.shuffler,
            self.players,
            self.totals,
            self.dealer(last),
            self.names(last.seats),
        )

    @property
    def bidding(self) -> Bidding | None:
        """The stored bids of the coming deal, if there are any."""
        return self.game.bid(self.bids, self.players, self.rules) if self.bids else None

    def dealer(self, deal: Deal) -> str | None:
        """Who shuffled a past deal, if that is known."""
        return None if deal.dealer is None else self.roster[deal.dealer]

    def facts(self, deal: Deal) -> Any:
        """The game's own facts of a deal, or None if only its points are known."""
        return self.game.load(deal.facts, len(deal.seats), self.rules) if deal.facts else None

    def line(self, deal: Deal) -> str | None:
        """A deal's line with today's names, or None if only its points are known."""
        return self.game.write(self.facts(deal), self.names(deal.seats)) if deal.facts else None

    def result(self, deal: Deal) -> Result:
        """A deal's points with their reasons."""
        if deal.facts:
            return self.game.explain(self.facts(deal), self.names(deal.seats), self.rules)
        return Result(deal.points, (Message(N_("points from a sheet")),) * len(deal.seats), "")

    def scored(self, facts: Any, seats: Sequence[int], dealer: int | None) -> Deal:
        """The one place where a deal's points come from its facts."""
        points = self.game.score(facts, len(seats), self.rules)
        return Deal(tuple(seats), dealer, self.game.dump(facts), points)

    def deals_json(self) -> list[dict[str, Any]]:
        """The deals as `--json` and exports give them."""
        return [
            {
                "number": number,
                "dealer": self.dealer(deal),
                "line": self.line(deal),
                "points": dict(zip(self.names(deal.seats), deal.points, strict=True)),
            }
            for number, deal in enumerate(self.deals, 1)
        ]

    def adjustments_json(self) -> list[dict[str, Any]]:
        """The adjustments as `--json` and exports give them."""
        return [
            {"player": self.roster[slot], "points": points, "reason": reason}
            for slot, points, reason in self.adjustments
        ]

    def as_json(self) -> dict[str, Any]:
        """What every command at the table prints with `--json`."""
        bidding, shuffler = self.bidding, self.shuffler
        return {
            "session": self.id,
            "game": self.game.name,
            "date": self.date.isoformat(),
            "name": self.name,
            "open": self.open,
            "version": self.version,
            "rules": asdict(self.rules),
            "players": self.players,
            "bids": bidding
            and {
                "line": bidding.line,
                **bidding.details,
                "targets": dict(zip(self.players, bidding.targets, strict=True)),
            },
            "deals": self.deals_json(),
            "adjustments": self.adjustments_json(),
            "totals": self.totals,
            "leaders": self.leaders,
            "next_shuffler": shuffler.player,
            "shuffler_tie": list(shuffler.tied),
        }
