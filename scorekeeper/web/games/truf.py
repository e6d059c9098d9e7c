"""What the Truf form needs to know."""

from collections.abc import Sequence

from scorekeeper.games.truf.cards import SUIT_NAMES
from scorekeeper.games.truf.line import read_auction, split_line
from scorekeeper.games.truf.rules import Auction, TrufDeal, TrufRules
from scorekeeper.session.state import Session
from scorekeeper.text.i18n import _
from scorekeeper.web.games.base import FormData, GameForm


def _bids(auction: Auction) -> FormData:
    return {
        "bids": [
            {"tricks": bid.tricks, "suit": bid.suit[0] if bid.suit else "", "written": str(bid)}
            for bid in auction.bids
        ],
        "move": str(auction.move or ""),
    }


class TrufForm(GameForm):
    """A keypad for the bids, and then for the tricks."""

    script = "truf.js"

    def setup(self, session: Session) -> FormData:
        assert isinstance(session.rules, TrufRules)
        stored = None
        if bidding := session.bidding:
            auction = read_auction(*split_line(bidding.line), session.players, session.rules)
            stored = {**_bids(auction), "targets": bidding.targets, "summary": str(bidding.summary)}
        return {
            "tricks": {
                seats: session.rules.tricks_for(seats) for seats in session.game.table_sizes
            },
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

    def draft(self, session: Session, facts: TrufDeal, players: Sequence[str]) -> FormData:
        return {**_bids(facts.auction), "won": facts.won[:-1]}
