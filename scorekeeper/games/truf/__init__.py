"""Truf, the Indonesian game of exact bids."""

from collections.abc import Iterator, Sequence

from scorekeeper.games.base import Bidding, Direction, Fact, Game, Outcome, Plain
from scorekeeper.games.result import Result
from scorekeeper.games.truf import words
from scorekeeper.games.truf.cards import SUIT_NAMES
from scorekeeper.games.truf.line import read_auction, read_deal, split_line
from scorekeeper.games.truf.plain import as_line, as_plain
from scorekeeper.games.truf.rules import (
    Auction,
    TrufDeal,
    TrufRules,
    seat_points,
    trump,
    ways_to_share,
)
from scorekeeper.text.errors import InvalidDeal
from scorekeeper.text.i18n import N_, Message, _

PACK = 52


def _line(seats: list[str], auction: Auction) -> str:
    return " ".join([*seats, str(auction.move)] if auction.move else seats)


class Truf(Game[TrufDeal, TrufRules]):
    """Everyone bids the tricks that they will win, and only an exact bid scores."""

    name = "truf"
    title = "Truf"
    table_sizes = range(3, 6)
    usual_size = 4
    evening_score = "places"  # a deal tends to cost points, so a total favours staying at home
    has_twin = True
    rules_type = TrufRules
    scale_rules = ("multiplier",)
    fact_columns = {"bid": int, "target": int, "won": int, "mode": str, "trump": str}
    telling_deal = "0/0 6/6 5/4 4/3"
    examples = ("4/4 5/3 2/0 3/6", "3h/3 5d/5 4h/2 3s/3", "5/6 4/4 3/2 1/1 up")

    def sizes(self, rules: TrufRules) -> list[int]:
        return [seats for seats in self.table_sizes if seats * rules.tricks_for(seats) <= PACK]

    def check_table(self, seats: int, rules: TrufRules) -> None:
        super().check_table(seats, rules)
        if seats * rules.tricks_for(seats) > PACK:
            raise InvalidDeal(
                "One pack is too few cards for {seats} players and {tricks} tricks. "
                "Set the house rule tricks to {most} or less.",
                seats=seats,
                tricks=rules.tricks,
                most=PACK // seats,
            )

    def parse(self, line: str, players: Sequence[str], rules: TrufRules) -> TrufDeal:
        return read_deal(line, players, rules)

    def write(self, facts: TrufDeal, players: Sequence[str]) -> str:
        seats = zip(facts.auction.bids, facts.won, strict=True)
        return _line([f"{bid!s}/{won}" for bid, won in seats], facts.auction)

    def score(self, facts: TrufDeal, seats: int, rules: TrufRules) -> tuple[int, ...]:
        auction, times = facts.auction, rules.multiplier
        pairs = zip(auction.targets, facts.won, strict=True)
        return tuple([times * seat_points(target, won, auction, rules) for target, won in pairs])

    def explain(self, facts: TrufDeal, players: Sequence[str], rules: TrufRules) -> Result:
        auction = facts.auction
        suit = trump(auction.bids)
        pairs = zip(auction.targets, facts.won, strict=True)
        return Result(
            points=self.score(facts, len(players), rules),
            reasons=tuple(words.reason(*pair, auction.mode, rules) for pair in pairs),
            line=self.write(facts, players),
            trump=suit.value if suit else None,
            mode=auction.mode.value,
        )

    def by_seat(self, facts: TrufDeal, seats: int) -> list[tuple[Fact, ...]]:
        auction = facts.auction
        suit = trump(auction.bids)
        shared = (auction.mode.value, suit.value if suit else None)
        seated = zip(auction.bids, auction.targets, facts.won, strict=True)
        return [(bid.tricks, target, won, *shared) for bid, target, won in seated]

    def outcomes(self, bids: str, players: Sequence[str], rules: TrufRules) -> Iterator[Outcome]:
        auction = read_auction(*split_line(bids), players, rules)
        for won in ways_to_share(rules.tricks_for(len(players)), len(players)):
            yield Outcome(won, self.score(TrufDeal(auction, won), len(players), rules))

    def bid(self, line: str, players: Sequence[str], rules: TrufRules) -> Bidding:
        auction = read_auction(*split_line(line), players, rules)
        suit = trump(auction.bids)
        tricks = rules.tricks_for(len(players))
        fields = {"mode": auction.mode.value, "total": sum(auction.targets), "tricks": tricks}
        summary = Message(
            N_("Main {mode}: {total} bid for {tricks} tricks. Trump: {trump}."),
            fields | {"trump": Message(SUIT_NAMES[suit] if suit else N_("not entered"))},
        )
        details = {"trump": suit.value if suit else None, "mode": auction.mode.value}
        return Bidding(
            _line([str(bid) for bid in auction.bids], auction), auction.targets, summary, details
        )

    def complete(self, bids: str, line: str, players: Sequence[str], rules: TrufRules) -> str:
        if "/" in line:
            return line
        auction = read_auction(*split_line(bids), players, rules)
        won, move, _suit = split_line(line)
        if len(won) != len(players) or move:
            raise InvalidDeal(
                "The bids are stored ({bids}). Now give the tricks won by {players}, in that order.",
                bids=bids,
                players=", ".join(players),
            )
        return _line([f"{bid}/{n}" for bid, n in zip(auction.bids, won, strict=True)], auction)

    def dealing(self, seats: int, rules: TrufRules) -> str:
        tricks = rules.tricks_for(seats)
        if (seats, tricks) == (3, 13):
            return _("13 cards each, with one suit removed")
        return _("{cards} cards each", cards=tricks)

    def describe(self, rules: TrufRules) -> list[str]:
        return words.describe(rules)

    def direction(self, number: int, rules: TrufRules) -> Direction | None:
        if rules.direction == "fixed":
            return None
        return Direction.COUNTER_CLOCKWISE if number % 2 else Direction.CLOCKWISE

    def plain(self, line: str, players: Sequence[str]) -> Plain:
        return as_plain(line)

    def line_of(self, plain: Plain) -> str:
        return as_line(plain)
