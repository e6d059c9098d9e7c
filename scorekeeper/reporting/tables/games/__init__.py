"""The grids that are particular to each game."""

from scorekeeper.reporting.tables.games.base import GameTables
from scorekeeper.reporting.tables.games.troggu import TrogguTables
from scorekeeper.reporting.tables.games.truf import TrufTables

TABLES: dict[str, GameTables] = {"truf": TrufTables(), "troggu": TrogguTables()}


def for_game(name: str) -> GameTables:
    """The game's own grids, or else the default."""
    return TABLES.get(name, GameTables())
