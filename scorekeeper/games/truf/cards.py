"""The French pack that Truf bids are made with."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.text.i18n import N_


class Suit(StrEnum):
    """From the highest down: this order settles equal bids."""

    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"


SUIT_NAMES = {
    Suit.SPADES: N_("♠ spades"),
    Suit.HEARTS: N_("♥ hearts"),
    Suit.DIAMONDS: N_("♦ diamonds"),
    Suit.CLUBS: N_("♣ clubs"),
}
SUIT_WORDS = {
    word: suit
    for suit, words in {
        Suit.SPADES: "s ♠ ♤ sekop spades",
        Suit.HEARTS: "h ♥ ♡ hati hearts",
        Suit.DIAMONDS: "d w ♦ ♢ wajik diamonds",
        Suit.CLUBS: "c k ♣ ♧ keriting clubs",
    }.items()
    for word in words.split()
}
_COURT = {"A": 1, "J": 0, "Q": 0, "K": 0}
_BID = re.compile(r"([0-9]{1,9}|[ajqk])(.*)")


class Bid(NamedTuple):
    """`rank` is the bid as it was written: a number, or A, J, Q or K."""

    tricks: int
    rank: str
    suit: Suit | None

    def __str__(self) -> str:
        return self.rank + (self.suit[0] if self.suit else "")

    @property
    def card(self) -> tuple[object, Suit] | None:
        """The one card that this bid must be. A suited 0 may be any of three."""
        if self.suit is None or self.rank == "0" or self.tricks > 10:
            return None
        return self.tricks or self.rank, self.suit


@lru_cache(maxsize=512)
def read_bid(text: str) -> Bid | None:
    """None unless the text, in lower case, is a bid."""
    found = _BID.fullmatch(text)
    if not found or (found[2] and found[2] not in SUIT_WORDS):
        return None
    rank = found[1].upper()
    tricks = _COURT[rank] if rank in _COURT else int(rank)
    return Bid(tricks, rank if rank in _COURT else str(tricks), SUIT_WORDS.get(found[2]))
