"""Truf in a report: how people bid. A bid counts as it was scored, after any move."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from scorekeeper.games import AnyGame
from scorekeeper.games.truf import words
from scorekeeper.games.truf.rules import Mode, TrufDeal, TrufRules
from scorekeeper.reporting.charts import whole_numbers
from scorekeeper.reporting.drawing import COLOURS, FAINT, Chart
from scorekeeper.reporting.games.base import GameReport
from scorekeeper.reporting.grid import Grid, Name, Record, figure, grid, header, rate
from scorekeeper.text.i18n import _

_SIZES = {"0": range(1), "1–2": range(1, 3), "3–4": range(3, 5), "5+": range(5, 99)}


def _made(*counts: Record) -> str:
    return rate(sum(each["made"] for each in counts), sum(each["bids"] for each in counts))


def _chart(facts: pd.DataFrame) -> Chart:
    counts = facts.groupby(["bid", "won"], as_index=False).agg(times=("player", "size"))
    miss = facts["won"] - facts["bid"]
    note = _(
        "Masuk, on the line: {made}. Bid too high, below it: {high}. Bid too low, above it: {low}.",
        made=rate(int((miss == 0).sum()), len(miss)),
        high=rate(int((miss < 0).sum()), len(miss)),
        low=rate(int((miss > 0).sum()), len(miss)),
    )

    def draw(picture: Figure) -> None:
        axes = picture.subplots()
        top = int(facts[["bid", "won"]].max().max()) + 0.7
        axes.plot([-0.7, top], [-0.7, top], color=FAINT, zorder=0)
        area = (150 / (top + 0.7)) ** 2 * counts["times"] / counts["times"].max()
        colours = [COLOURS[0] if made else "white" for made in counts["bid"] == counts["won"]]
        axes.scatter(
            counts["bid"], counts["won"], area.clip(lower=6), colours, edgecolors=COLOURS[0]
        )
        axes.set(xlabel=_("Bid"), ylabel=_("Tricks won"), xlim=(-0.7, top), ylim=(-0.7, top))
        whole_numbers(axes)

    note += " " + _("A larger circle happened more often.")
    return Chart(
        _("Bid against tricks"),
        f"{_('Bid against tricks')}. {note}",
        draw,
        note=note,
        size=(5.6, 2.5),
    )


class TrufReport(GameReport):
    """Shows how people bid."""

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

    def grids(self, players: Mapping[str, Record]) -> list[Grid]:
        habits = [
            [
                Name(name),
                _made(own),
                *map(_made, own["by_mode"].values()),
                rate(own["overbid"], own["bids"]),
                rate(own["underbid"], own["bids"]),
            ]
            for name, own in players.items()
        ]
        sizes = [
            [
                Name(name),
                *(
                    _made(*(n for bid, n in own["by_bid"].items() if int(bid) in size))
                    for size in _SIZES.values()
                ),
            ]
            for name, own in players.items()
        ]
        return [
            grid(
                _("Bids made"),
                [
                    header("player"),
                    _("Masuk"),
                    _("Main atas"),
                    _("Main bawah"),
                    _("Bid too high"),
                    _("Bid too low"),
                ],
                habits,
            ),
            grid(
                _("Bids made, by size of bid"),
                [header("player"), *(_("Bid {size}", size=size) for size in _SIZES)],
                sizes,
            ),
        ]

    def charts(self, facts: pd.DataFrame) -> list[Chart]:
        return [_chart(facts)]

    def scoring(self, game: AnyGame, seats: int, rules: TrufRules) -> Grid:
        def points(value: int) -> str:
            return figure(value * rules.multiplier, signed=True)

        def zero_over(mode: Mode) -> str:
            return points(-rules.miss_rate(0, 1, mode))

        bid = words.made_bid(rules, rules.multiplier)
        if isinstance(rules.zero_bonus, int):
            bonus = points(rules.zero_bonus)
        else:
            bonus = _("the highest bid") + (
                f" × {rules.multiplier}" if rules.multiplier != 1 else ""
            )
        table = [
            [_("Masuk"), bid, bid],
            [_("Each trick under"), points(-rules.atas_under), points(-rules.bawah_under)],
            [_("Each trick over"), points(-rules.atas_over), points(-rules.bawah_over)],
            [_("Zero bid made"), bonus, bonus],
            [_("Zero bid failed"), *[points(-rules.zero_penalty)] * 2],
            [_("Each trick of a failed zero"), *map(zero_over, Mode)],
        ]
        note = _(
            "Bids above {tricks} are main atas, and below it main bawah.",
            tricks=rules.tricks_for(seats),
        )
        note += " " + words.level_bids(rules)
        return grid(_("Scoring"), [header("line"), _("Main atas"), _("Main bawah")], table, note)

    def blank_columns(self, rules: Any) -> tuple[list[str], list[str]]:
        return [_("Mode")], [_("Bid"), _("Won"), _("Total")]
