"""What each game's entry form needs to know."""

from scorekeeper.web.games.base import GameForm
from scorekeeper.web.games.troggu import TrogguForm
from scorekeeper.web.games.truf import TrufForm

FORMS: dict[str, GameForm] = {"truf": TrufForm(), "troggu": TrogguForm()}


def for_game(name: str) -> GameForm:
    """The game's own form, or else the default."""
    return FORMS.get(name, GameForm())
