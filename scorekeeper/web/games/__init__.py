"""What each game's entry form needs to know. The form itself is `static/<game>.js`."""

from importlib import import_module
from typing import Any, Protocol, cast

from scorekeeper.club.table import Table


class GameForm(Protocol):
    def setup(self, table: Table) -> dict[str, Any]:
        """The form's words and numbers."""

    def draft(self, facts: Any, seats: int, rules: Any) -> dict[str, Any]:
        """A stored deal, as the form holds it."""


def for_game(name: str) -> GameForm:
    return cast(GameForm, import_module(f"{__name__}.{name}"))
