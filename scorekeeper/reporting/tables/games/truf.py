"""Truf in grids: the players' statistics, and the scoring on a blank sheet."""

from collections.abc import Mapping
from typing import Any

from scorekeeper.games import AnyGame
from scorekeeper.games.truf import words
from scorekeeper.games.truf.rules import Mode, TrufRules
from scorekeeper.reporting.figures.plain import Record
from scorekeeper.reporting.tables.games.base import GameTables
from scorekeeper.reporting.tables.grid import Grid, Name, figure, grid, header, rate
from scorekeeper.text.i18n import _

_SIZES = {"0": range(1), "1–2": range(1, 3), "3–4": range(3, 5), "5+": range(5, 99)}


def _made(*counts: Record) -> str:
    return rate(sum(each["made"] for each in counts), sum(each["bids"] for each in counts))


class TrufTables(GameTables):
    """Shows how people bid."""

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
