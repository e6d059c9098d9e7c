"""What a report shows of a game that has nothing but its rules."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from scorekeeper.games import AnyGame
from scorekeeper.reporting.drawing import Chart
from scorekeeper.reporting.grid import Grid, Record, grid, header
from scorekeeper.text.i18n import _


class GameReport:
    """A game with statistics or a blank sheet of its own overrides these."""

    columns = "player"  # of the frame of facts, separated by spaces

    def rows(self, facts: Any, players: Sequence[str], rules: Any) -> Iterator[Sequence[Any]]:
        """One deal's rows in the frame of facts."""
        return iter(())

    def made_bids(self, facts: Any) -> Collection[int]:
        """The seats that made their bids exactly, in a game that has such a thing."""
        return ()

    def statistics(self, facts: pd.DataFrame) -> Record:
        """How one player plays, from their rows."""
        return {}

    def grids(self, players: Mapping[str, Record]) -> list[Grid]:
        """Several players' statistics side by side."""
        return []

    def details(self, statistics: Record) -> list[Grid]:
        """What only fits on one player's own page."""
        return []

    def charts(self, facts: pd.DataFrame) -> list[Chart]:
        """From everyone's rows, of which there is at least one."""
        return []

    def scoring(self, game: AnyGame, seats: int, rules: Any) -> Grid:
        """The scoring table on a blank sheet."""
        return grid(_("Scoring"), [], [], " ".join(game.describe(rules)))

    def blank_columns(self, rules: Any) -> tuple[list[str], list[str]]:
        """What a blank sheet asks of each deal, and of each player."""
        return [], [header("points"), _("Total")]
