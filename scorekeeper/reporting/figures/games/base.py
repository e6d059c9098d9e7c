"""What is counted in a game that has nothing but its rules."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

import pandas as pd

from scorekeeper.reporting.figures.plain import Record


class GameFigures:
    """A game with statistics of its own overrides these."""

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
