"""Truf: the facts of a deal, the house rules and the scoring."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.games.house_rules import MAX_POINTS, HouseRules, rule, shuffler_rule
from scorekeeper.games.truf.cards import Bid, Suit
from scorekeeper.text.i18n import N_


class Mode(StrEnum):
    """Atas when more tricks were bid than there are, and bawah when fewer."""

    ATAS = "atas"
    BAWAH = "bawah"


@dataclass(frozen=True)
class TrufRules(HouseRules):
    """The defaults are the published rules."""

    shuffler: str = shuffler_rule("lowest")
    atas_under: int = rule(2, N_("Penalty for each trick under the bid, main atas"))
    atas_over: int = rule(1, N_("Penalty for each trick over the bid, main atas"))
    bawah_under: int = rule(1, N_("Penalty for each trick under the bid, main bawah"))
    bawah_over: int = rule(2, N_("Penalty for each trick over the bid, main bawah"))
    zero_bonus: int | str = rule(
        5, N_("Bonus for a zero bid that is made"), choices={"highest-bid": N_("the highest bid")}
    )
    zero_penalty: int = rule(5, N_("Extra penalty for a zero bid that fails"))
    shift: int = rule(1, N_("How far the bids move up or down"), range(18))
    multiplier: int = rule(1, N_("All points are multiplied by"), range(1, MAX_POINTS + 1))
    tricks: int | None = rule(
        None, N_("Tricks in a deal"), range(1, 18), {None: N_("13, or 10 for five players")}
    )

    def tricks_for(self, seats: int) -> int:
        """How many tricks a deal has at this table size."""
        return self.tricks or (10 if seats == 5 else 13)

    def rates(self, mode: Mode) -> tuple[int, int]:
        """The penalty for each trick under, and for each trick over."""
        if mode is Mode.ATAS:
            return self.atas_under, self.atas_over
        return self.bawah_under, self.bawah_over


class Move(NamedTuple):
    """What the highest bidder chose, when the bids equalled the tricks."""

    mode: Mode
    amount: int | None  # None: as far as the house rule says

    def __str__(self) -> str:
        word = "up" if self.mode is Mode.ATAS else "down"
        return word if self.amount is None else f"{word} {self.amount}"


class Auction(NamedTuple):
    """The bids as made, and the mode and targets that follow from them."""

    bids: tuple[Bid, ...]
    move: Move | None
    mode: Mode
    targets: tuple[int, ...]


class TrufDeal(NamedTuple):
    """The bids, and the tricks that each seat won."""

    auction: Auction
    won: tuple[int, ...]


def highest_bidders(bids: Sequence[Bid]) -> list[int]:
    """One seat, unless equal bids lack the suits that would settle it."""
    top = max(bid.tricks for bid in bids)
    seats = [seat for seat, bid in enumerate(bids) if bid.tricks == top]
    suits = [bids[seat].suit for seat in seats]
    if None in suits:
        return seats
    best = next(suit for suit in Suit if suit in suits)
    return [seat for seat in seats if bids[seat].suit is best]


def trump(bids: Sequence[Bid]) -> Suit | None:
    """The suit of the highest bid, or None if the bids do not tell it."""
    suits = {bids[seat].suit for seat in highest_bidders(bids)}
    return suits.pop() if len(suits) == 1 else None


def zero_bonus(auction: Auction, rules: TrufRules) -> int:
    """What a made zero bid scores. The highest bid is taken after any move."""
    return rules.zero_bonus if isinstance(rules.zero_bonus, int) else max(auction.targets)


def seat_points(target: int, won: int, auction: Auction, rules: TrufRules) -> int:
    """A miss costs most in the direction that the table's bids made likely."""
    if won == target:
        return target or zero_bonus(auction, rules)
    under, over = rules.rates(auction.mode)
    if won < target:
        return -(target - won) * under
    return -(won - target) * over - (rules.zero_penalty if target == 0 else 0)
