"""Pictures for a group chat: 1080 by 1350 pixels, which chat apps show whole."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch
from matplotlib.text import Text

from scorekeeper.reporting.charts import draw_lines, point_lines
from scorekeeper.reporting.drawing import FAINT, FELT, GOLD, PAPER, Chart, Pens, short
from scorekeeper.reporting.grid import in_readers_order
from scorekeeper.text.formats import show_number
from scorekeeper.text.i18n import _, ngettext


def _fit(text: Text, width: float) -> None:
    """Shrinks a text until it takes at most this share of the card's width."""
    figure = text.get_figure(root=True)
    assert figure
    share = text.get_window_extent().width / figure.bbox.width
    text.set_fontsize(float(text.get_fontsize()) * min(1, width / max(share, 0.01)))


def card(
    title: str,
    subtitle: str,
    rows: Sequence[Mapping[str, Any]],
    pens: Pens,
    scores: pd.DataFrame | None = None,
    key: str = "points",
) -> Chart:
    """Ranked rows, with the race beneath them if `scores` is given."""
    shown = in_readers_order(rows)[: 14 if scores is None else 8]
    top, bottom = 0.815, 0.075 if scores is None else 0.40
    height = min(0.11, (top - bottom) / len(shown))
    size = min(19, height * 250)

    def draw(figure: Figure) -> None:
        figure.set_facecolor(FELT)
        face = FancyBboxPatch((0.06, 0.05), 0.88, 0.765, "round,pad=0.02", color=PAPER, zorder=-2)
        figure.add_artist(face)
        _fit(figure.text(0.05, 0.925, short(title, 44), size=25, weight="bold", color="white"), 0.9)
        _fit(figure.text(0.05, 0.872, short(subtitle, 70), size=13, color=GOLD), 0.9)
        for at, row in enumerate(shown):
            y = top - height * (at + 0.5)
            style = {
                "size": size,
                "va": "center_baseline",
                "weight": "bold" if row["rank"] == 1 else "normal",
            }
            if row["rank"] == 1:
                box = FancyBboxPatch(
                    (0.07, y - height * 0.36),
                    0.86,
                    height * 0.72,
                    "round,pad=0.006",
                    color=GOLD,
                    zorder=-1,
                )
                figure.add_artist(box)
            figure.text(0.145, y, str(row["rank"]), style, ha="right")
            figure.text(
                0.185,
                y,
                "●",
                size=size * 0.7,
                va="center",
                ha="center",
                color=pens[row["player"]]["color"],
            )
            _fit(figure.text(0.22, y, short(row["player"], 28), style), 0.5)
            score = show_number(row[key], 1 if isinstance(row[key], float) else 0)
            _fit(figure.text(0.91, y, score, style, ha="right"), 0.17)
        if more := len(rows) - len(shown):
            text = ngettext("and {n} more player", "and {n} more players", more)
            figure.text(0.5, bottom - 0.025, text, ha="center", color=FELT)
        if scores is not None:
            axes = figure.add_axes(
                (0.17, 0.11, 0.42, max(0.25, top - height * len(shown) - 0.17)), facecolor=PAPER
            )
            draw_lines(axes, point_lines(scores), pens, named=len(shown))
            axes.grid(axis="y", color=FAINT)
            axes.set_xlabel(_("Deals"))
            for label in axes.texts:
                _fit(label, 0.31)

    alt = f"{title}: " + ", ".join(f"{row['player']} {show_number(row[key])}" for row in shown)
    return Chart(title, alt, draw, alt + subtitle, size=(5.4, 6.75), exact=True)
