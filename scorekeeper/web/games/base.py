"""The entry form of a game that has nothing but its rules: a field for the deal line."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.session.state import Session
from scorekeeper.text.i18n import _

FormData = dict[str, Any]  # goes to the form's script as JSON


class GameForm:
    """A game with buttons of its own overrides these."""

    script = "line.js"  # in static/

    def setup(self, session: Session) -> FormData:
        """The form's words and numbers."""
        example = session.game.examples[0].format(*session.players)
        return {"example": example, "words": {"line": _("Result")}}

    def draft(self, session: Session, facts: Any, players: Sequence[str]) -> FormData:
        """A stored deal, as the form holds it."""
        return {"line": session.game.write(facts, players)}
