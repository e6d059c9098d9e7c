"""Troggu in a report: who declares, who wins, and with whom."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from scorekeeper.games import AnyGame
from scorekeeper.games.troggu.rules import (
    CARD_POINTS,
    CONTRACT_NAMES,
    HALF,
    PARTNERS_FROM,
    Contract,
    Declared,
    Misere,
    TrogguDeal,
    TrogguRules,
    declared_points,
    outcome,
)
from scorekeeper.reporting.drawing import COLOURS, FAINT, Chart
from scorekeeper.reporting.games.base import GameReport
from scorekeeper.reporting.grid import Figure as Number
from scorekeeper.reporting.grid import Grid, Name, Record, figure, grid, header, rate
from scorekeeper.text.formats import plain_order, show_number
from scorekeeper.text.i18n import N_, _


def _won(results: Record) -> str:
    return rate(results["won"], results["deals"])


def _chart(facts: pd.DataFrame) -> Chart:
    declared = facts[facts["declared"].astype(bool)]
    kinds = [
        (N_("won, doubled"), 1, True, COLOURS[0], "///"),
        (N_("won"), 1, False, COLOURS[5], ""),
        (N_("drawn"), 0, False, FAINT, "..."),
        (N_("lost"), -1, False, COLOURS[4], "xx"),
        (N_("lost, doubled"), -1, True, COLOURS[1], "\\\\\\"),
    ]
    names = [_(CONTRACT_NAMES[each]) for each in Contract]
    counts = declared.groupby(["contract", "sign", "doubled"]).size()
    widths = np.array(
        [[counts.get((each.value, *kind[1:3]), 0) for each in Contract] for kind in kinds]
    )

    def draw(picture: Figure) -> None:
        axes = picture.subplots()
        for (label, _sign, _doubled, colour, hatch), own, end in zip(
            kinds, widths, widths.cumsum(0), strict=True
        ):
            axes.barh(
                names,
                own,
                0.6,
                end - own,
                color=colour,
                hatch=hatch,
                edgecolor="white",
                label=_(label),
            )
        for at, total in enumerate(widths.sum(0)):
            axes.text(total, at, " " + rate(int(widths[:2, at].sum()), int(total)), va="center")
        axes.invert_yaxis()
        axes.set_xticks([])
        axes.set_frame_on(False)
        axes.legend(
            loc="upper left",
            bbox_to_anchor=(0, 0),
            ncols=3,
            frameon=False,
            fontsize=9,
            handleheight=1.4,
        )

    alt = "; ".join(
        f"{name}: "
        + ", ".join(
            f"{_(kind[0])} {show_number(int(n))}" for kind, n in zip(kinds, own, strict=True)
        )
        for name, own in zip(names, widths.T, strict=True)
    )
    title = _("Results by contract")
    return Chart(
        title,
        f"{title}. {alt}",
        draw,
        note=_("How the declarer fared, and how often they won."),
        size=(5.6, 1.7),
    )


class TrogguReport(GameReport):
    """Shows who declares, and how it goes."""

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

    def grids(self, players: Mapping[str, Record]) -> list[Grid]:
        declaring = [
            [
                Name(name),
                rate(own["declared"]["deals"], own["deals"]),
                *map(_won, own["by_contract"].values()),
                own["mean_card_points"],
                Number("{won}–{lost}".format(**own["doubles"])),
                rate(own["miseres"]["lost"], own["miseres"]["deals"]),
            ]
            for name, own in players.items()
        ]
        headers = [
            _("Declares"),
            _("Talon won"),
            _("Solo won"),
            _("Mean card points"),
            _("Doubles won–lost"),
            _("Misères lost"),
        ]
        note = _("Card points and doubles are those of the player's own declarations.")
        return [grid(_("Declaring"), [header("player"), *headers], declaring, note)]

    def details(self, statistics: Record) -> list[Grid]:
        together = [[Name(name), _won(results)] for name, results in statistics["partners"].items()]
        return (
            [grid(_("With each partner"), [_("Partner"), _("Deals won")], together)]
            if together
            else []
        )

    def charts(self, facts: pd.DataFrame) -> list[Chart]:
        return [_chart(facts)]

    def scoring(self, game: AnyGame, seats: int, rules: TrogguRules) -> Grid:
        high = CARD_POINTS - rules.double_at
        bands = [
            (high, CARD_POINTS),
            (HALF + 1, high - 1),
            (HALF, HALF),
            (rules.double_at + 1, HALF - 1),
            (0, rules.double_at),
        ]

        def paid(contract: Contract, pile: int) -> str:
            deal = Declared(0, contract, pile, 1 if seats >= PARTNERS_FROM else None)
            points = declared_points(deal, seats, rules)[: 2 if deal.partner is None else 3]
            return Number(" / ".join(figure(each, signed=True) for each in points))

        table = [
            [
                f"{low}–{top}" if low < top else str(low),
                *(paid(each, (low + top) // 2) for each in Contract),
            ]
            for low, top in bands
            if low <= top
        ]
        who = (
            N_("Declarer / partner / each defender.")
            if seats >= PARTNERS_FROM
            else N_("Declarer / each defender.")
        )
        misere = _(
            "In a misère, whoever takes the most card points pays {stake} to each other player.",
            stake=rules.misere_stake,
        )
        headers = [_("Card points"), *(_(CONTRACT_NAMES[each]).capitalize() for each in Contract)]
        return grid(_("Scoring"), headers, table, f"{_(who)} {misere}")

    def blank_columns(self, rules: Any) -> tuple[list[str], list[str]]:
        return [_("Declarer"), _("Contract"), _("Card points")], [_("Total")]
