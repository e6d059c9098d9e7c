"""The charts that are particular to each game."""

from collections.abc import Callable

import pandas as pd

from scorekeeper.reporting.charts.drawing import Chart
from scorekeeper.reporting.charts.games import troggu, truf

CHARTS: dict[str, list[Callable[[pd.DataFrame], Chart]]] = {
    "truf": [truf.bids],
    "troggu": [troggu.contracts],
}


def game_charts(name: str, facts: pd.DataFrame) -> list[Chart]:
    """The game's own charts, if any, from everyone's rows, of which there is at least one."""
    return [chart(facts) for chart in CHARTS.get(name, [])]
