"""The numbers that are particular to each game."""

from collections.abc import Sequence

import pandas as pd

from scorekeeper.reporting.figures.frames import frame
from scorekeeper.reporting.figures.games.base import GameFigures
from scorekeeper.reporting.figures.games.troggu import TrogguFigures
from scorekeeper.reporting.figures.games.truf import TrufFigures
from scorekeeper.session.state import Session

FIGURES: dict[str, GameFigures] = {"truf": TrufFigures(), "troggu": TrogguFigures()}


def for_game(name: str) -> GameFigures:
    """The game's own numbers, or else the default."""
    return FIGURES.get(name, GameFigures())


def facts_frame(game: str, sessions: Sequence[Session]) -> pd.DataFrame:
    """The game's own rows for every deal that has facts."""
    figures = for_game(game)
    rows = (
        row
        for session in sessions
        for deal in session.deals
        if deal.facts
        for row in figures.rows(session.facts(deal), session.names(deal.seats), session.rules)
    )
    return frame(rows, figures.columns)
