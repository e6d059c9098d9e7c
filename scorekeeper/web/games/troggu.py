"""What the Troggu form needs to know."""

from collections.abc import Sequence

from scorekeeper.games.troggu.rules import (
    CALLABLE,
    CARD_POINTS,
    CONTRACT_NAMES,
    PACK,
    PARTNERS_FROM,
    Misere,
    TrogguDeal,
)
from scorekeeper.session.state import Session
from scorekeeper.text.i18n import _
from scorekeeper.web.games.base import FormData, GameForm


class TrogguForm(GameForm):
    """Buttons for the declarer and the contract, and a keypad for the card points."""

    script = "troggu.js"

    def setup(self, session: Session) -> FormData:
        cards = {
            5: _("Fool, XXI, I, kings"),
            4: _("Queens"),
            3: _("Cavaliers"),
            2: _("Jacks"),
            1: _("All others"),
        }
        return {
            "cardPoints": CARD_POINTS,
            "partnersFrom": PARTNERS_FROM,
            "callable": list(CALLABLE.values()),
            "pack": [
                {"value": value, "count": count, "name": cards[value]}
                for value, count in PACK.items()
            ],
            "words": {
                **{key: _(name).capitalize() for key, name in CONTRACT_NAMES.items()},
                "declarer": _("Declarer"),
                "contract": _("Contract"),
                "losers": _("Who took the most card points?"),
                "cardPoints": _("Card points"),
                "ours": _("Declarer's side"),
                "theirs": _("Defenders"),
                "partner": _("Partner"),
                "alone": _("Alone"),
                "called": _("Called trump"),
                "forced": _("Forced to play"),
                "count": _("Count the pile"),
                "keypad": _("Type the points"),
                "erase": _("Erase"),
            },
        }

    def draft(self, session: Session, facts: TrogguDeal, players: Sequence[str]) -> FormData:
        if isinstance(facts, Misere):
            return {"misere": True, "losers": facts.losers, "piles": facts.card_points}
        return {
            "declarer": facts.declarer,
            "contract": facts.contract,
            "points": str(facts.card_points),
            "partner": -1 if facts.partner is None else facts.partner,
            "called": CALLABLE.get(facts.called or 0, ""),
            "forced": facts.forced,
        }
