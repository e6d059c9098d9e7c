"""What the Truf form needs to know."""

from typing import Any

from scorekeeper.club.table import Table
from scorekeeper.games.cards import SUIT_NAMES
from scorekeeper.games.truf.line import read_auction, split_line
from scorekeeper.games.truf.rules import Auction, TrufDeal, TrufRules
from scorekeeper.i18n import _


def _bids(auction: Auction) -> dict[str, Any]:
    return {
        "bids": [
            {"tricks": bid.tricks, "suit": bid.suit[0] if bid.suit else ""} for bid in auction.bids
        ],
        "move": str(auction.move or ""),
    }


def setup(table: Table) -> dict[str, Any]:
    assert isinstance(table.rules, TrufRules)
    stored = None
    if bidding := table.bidding:
        auction = read_auction(*split_line(bidding.line), table.players, table.rules)
        stored = {**_bids(auction), "targets": bidding.targets, "summary": str(bidding.summary)}
    return {
        "tricks": {seats: table.rules.tricks_for(seats) for seats in table.game.table_sizes},
        "stored": stored,
        "suits": {suit[0]: _(name) for suit, name in SUIT_NAMES.items()},
        "words": {
            "askBid": _("{name} bids", name="{name}"),
            "askWon": _("{name} won", name="{name}"),
            "bid": _("Bid"),
            "target": _("Target"),
            "won": _("Won"),
            "suit": _("Suit first, if you like"),
            "askMove": _(
                "The bids add up to exactly {tricks}. {who}: up or down?",
                tricks="{tricks}",
                who="{who}",
            ),
            "highest": _("The highest bidder"),
            "up": _("Up (main atas)"),
            "down": _("Down (main bawah)"),
            "by": _("Move by"),
            "usual": _("as the rules say"),
            "changeBids": _("Change the bids"),
        },
    }


def draft(facts: TrufDeal, seats: int, rules: TrufRules) -> dict[str, Any]:
    return {**_bids(facts.auction), "won": facts.won[:-1]}
