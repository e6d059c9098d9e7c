"""Truf, the Indonesian game of exact bids."""

from collections.abc import Iterable, Sequence

from scorekeeper.games.base import Bidding, Game
from scorekeeper.games.result import Result
from scorekeeper.games.truf.cards import SUIT_NAMES
from scorekeeper.games.truf.line import read_auction, read_deal, split_line
from scorekeeper.games.truf.rules import Auction, Mode, TrufDeal, TrufRules, seat_points, trump
from scorekeeper.text.errors import InvalidDeal
from scorekeeper.text.i18n import N_, Message, _

PACK = 52


def _line(seats: Iterable[object], auction: Auction) -> str:
    return " ".join(map(str, [*seats, auction.move] if auction.move else seats))


def _reason(target: int, won: int, mode: Mode, rules: TrufRules) -> Message:
    under, over = rules.rates(mode)
    if won == target:
        text = N_("bid {bid}, won {won}: masuk") if target else N_("zero bid made")
    elif won < target:
        text = N_("bid {bid}, won {won}: {miss} under, main {mode}, ×{rate}")
    elif target:
        text = N_("bid {bid}, won {won}: {miss} over, main {mode}, ×{rate}")
    else:
        text = N_("zero bid failed: −{penalty}, and {miss} over, main {mode}, ×{rate}")
    fields = {"bid": target, "won": won, "miss": abs(won - target), "mode": mode.value}
    reason = Message(
        text, fields | {"rate": under if won < target else over, "penalty": rules.zero_penalty}
    )
    if rules.multiplier == 1:
        return reason
    return Message(N_("{reason}; all ×{times}"), {"reason": reason, "times": rules.multiplier})


class Truf(Game[TrufDeal, TrufRules]):
    """Everyone bids the tricks that they will win, and only an exact bid scores."""

    name = "truf"
    title = "Truf"
    table_sizes = range(3, 6)
    rules_type = TrufRules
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
        pairs = zip(facts.auction.targets, facts.won, strict=True)
        return tuple(
            [seat_points(*pair, facts.auction, rules) * rules.multiplier for pair in pairs]
        )

    def explain(self, facts: TrufDeal, players: Sequence[str], rules: TrufRules) -> Result:
        auction = facts.auction
        suit = trump(auction.bids)
        pairs = zip(auction.targets, facts.won, strict=True)
        return Result(
            points=self.score(facts, len(players), rules),
            reasons=tuple(_reason(*pair, auction.mode, rules) for pair in pairs),
            line=self.write(facts, players),
            trump=suit.value if suit else None,
            mode=auction.mode.value,
        )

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
        return Bidding(_line(auction.bids, auction), auction.targets, summary, details)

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
        miss = N_(
            "Main {mode}: each trick under the bid costs {under}, and each trick over costs {over}."
        )
        lines = [
            _(
                "Each player bids with a card: A is 1, and J, Q and K are 0. The highest bid's suit is trump."
            ),
            _(
                "Bids above the number of tricks are main atas, and below it main bawah. "
                "When they are equal, the highest bidder moves every bid up or down by {shift}.",
                shift=rules.shift,
            ),
            _("A bid that is made exactly (masuk) scores the bid."),
            _(miss, mode=Mode.ATAS, under=rules.atas_under, over=rules.atas_over),
            _(miss, mode=Mode.BAWAH, under=rules.bawah_under, over=rules.bawah_over),
            _(
                "A zero bid scores {bonus} when made. When it fails, it costs {penalty} and the tricks over.",
                bonus=rules.settings()["zero_bonus"].in_words(rules.zero_bonus),
                penalty=rules.zero_penalty,
            ),
        ]
        if rules.multiplier != 1:
            lines.append(_("All points are multiplied by {times}.", times=rules.multiplier))
        return lines
