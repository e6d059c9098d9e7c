"""Troggu in numbers: who declares, who wins, and with whom."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from scorekeeper.games.troggu.rules import (
    Contract,
    Misere,
    TrogguDeal,
    TrogguRules,
    outcome,
)
from scorekeeper.reporting.figures.games.base import GameFigures
from scorekeeper.reporting.figures.plain import Record
from scorekeeper.text.formats import plain_order


class TrogguFigures(GameFigures):
    """Counts who declares, and how it goes."""

    columns = "player contract declared sign doubled card_points partner"

    def rows(
        self, facts: TrogguDeal, players: Sequence[str], rules: TrogguRules
    ) -> Iterator[Sequence[Any]]:
        """`sign` is 1 where this player's side won, -1 where it lost and 0 in a draw."""
        if isinstance(facts, Misere):
            for seat, player in enumerate(players):
                yield player, "misere", False, -1 if seat in facts.losers else 1, False, 0, ""
            return
        result = outcome(facts, rules)
        side = {facts.declarer: facts.partner, facts.partner: facts.declarer}
        for seat, player in enumerate(players):
            ally = side.get(seat)
            sign = result.sign if seat in side else -result.sign
            partner = "" if ally is None else players[ally]
            yield (
                player,
                facts.contract.value,
                seat == facts.declarer,
                sign,
                result.doubled,
                facts.card_points,
                partner,
            )

    def statistics(self, facts: pd.DataFrame) -> Record:
        contracts, signs, partners = (
            facts[key].to_numpy() for key in ("contract", "sign", "partner")
        )
        declared, doubled = (facts[key].to_numpy(dtype=bool) for key in ("declared", "doubled"))

        def results(among: Any) -> Record:
            own = signs[among]
            return {"deals": len(own), "won": int((own > 0).sum()), "lost": int((own < 0).sum())}

        piles = facts["card_points"].to_numpy()[declared]
        return {
            "deals": len(facts),
            "declared": results(declared),
            "by_contract": {
                each.value: results(declared & (contracts == each.value)) for each in Contract
            },
            "mean_card_points": round(float(piles.mean()), 2) if len(piles) else None,
            "doubles": results(declared & doubled),
            "miseres": results(contracts == "misere"),
            "partners": {
                name: results(partners == name)
                for name in sorted(set(partners) - {""}, key=plain_order)
            },
        }
