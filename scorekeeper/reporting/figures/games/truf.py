"""Truf in numbers: how people bid. A bid counts as it was scored, after any move."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from scorekeeper.games.truf.rules import Mode, TrufDeal, TrufRules
from scorekeeper.reporting.figures.games.base import GameFigures
from scorekeeper.reporting.figures.plain import Record


class TrufFigures(GameFigures):
    """Counts how people bid."""

    columns = "player mode bid won"

    def rows(
        self, facts: TrufDeal, players: Sequence[str], rules: TrufRules
    ) -> Iterator[Sequence[Any]]:
        for player, bid, won in zip(players, facts.auction.targets, facts.won, strict=True):
            yield player, facts.auction.mode.value, bid, won

    def made_bids(self, facts: TrufDeal) -> list[int]:
        return [seat for seat, won in enumerate(facts.won) if won == facts.auction.targets[seat]]

    def statistics(self, facts: pd.DataFrame) -> Record:
        bids, modes = facts["bid"].to_numpy(), facts["mode"].to_numpy()
        miss = facts["won"].to_numpy() - bids

        def made(among: Any) -> Record:
            return {"made": int((miss[among] == 0).sum()), "bids": len(miss[among])}

        return {
            **made(slice(None)),
            "overbid": int((miss < 0).sum()),
            "underbid": int((miss > 0).sum()),
            "mean_miss": round(float(miss.mean()), 3) if len(miss) else None,
            "by_mode": {mode.value: made(modes == mode.value) for mode in Mode},
            "by_bid": {str(bid): made(bids == bid) for bid in sorted(set(bids))},
            "zero": made(bids == 0),
        }
