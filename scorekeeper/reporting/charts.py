"""The charts that every game has."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from scorekeeper.reporting import frames
from scorekeeper.reporting.drawing import FAINT, INK, Chart, Pens, short
from scorekeeper.text.formats import show_date, show_number
from scorekeeper.text.i18n import _

NAMED = 10  # more lines than this cannot be told apart, so the rest are grey


def whole_numbers(axes: Axes) -> None:
    """Puts ticks only at whole numbers, written as the reader writes them."""
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(lambda value, _position: show_number(value))


def _spread(wanted: Sequence[float], gap: float) -> list[float]:
    """Moves labels, given from the top down, apart within 0 to 1."""
    spots = list(wanted)
    for at in range(1, len(spots)):
        spots[at] = min(spots[at], spots[at - 1] - gap)
    return [max(spot, gap * (len(spots) - 0.5 - at)) for at, spot in enumerate(spots)]


def draw_lines(
    axes: Axes, lines: pd.DataFrame, pens: Pens, upward: bool = True, named: int = NAMED
) -> None:
    """A line for each column, with the first few named at their ends and the rest grey."""
    ends = lines.iloc[-1].sort_values(ascending=not upward, kind="stable")
    leaders = [str(name) for name in ends.index[:named]]
    if len(ends) > named:
        axes.plot(lines.index, lines[ends.index[named:]].to_numpy(), color=FAINT, linewidth=0.6)
    marks = list(range(len(lines) - 1, -1, -max(1, len(lines) // 6)))
    for name in reversed(leaders):
        axes.plot(
            lines.index,
            lines[name],
            linewidth=1.6,
            markersize=4.5,
            markevery=marks,
            clip_on=False,
            **pens[name],
        )
    whole_numbers(axes)
    axes.grid(axis="y")
    first, last = lines.index[0], lines.index[-1]
    axes.set_xlim(first if first < last else first - 1, last)
    if not upward:
        axes.set_ylim(float(lines.max().max()) + 0.4, 0.6)
        axes.set_yticks(
            sorted({1, *(tick for tick in axes.get_yticks() if 1 <= tick <= len(ends))})
        )
    low, high = axes.get_ylim()
    heights = [(ends[name] - low) / (high - low) for name in leaders]
    gap = 13 / (axes.get_window_extent().height * 72 / axes.figure.dpi)
    place: dict[str, Any] = {"transform": axes.transAxes, "clip_on": False}
    for name, height, spot in zip(leaders, heights, _spread(heights, gap), strict=True):
        pen = pens[name]
        axes.plot([1, 1.05], [height, spot], color=pen["color"], linewidth=0.5, **place)
        axes.plot([1.06], [spot], markersize=5.5, **pen | place)
        # The marks keep the number to the right of a right-to-left name.
        label = f"\u200e{short(name)}\u200e  {show_number(ends[name])}"
        axes.text(1.09, spot, label, va="center", transform=axes.transAxes)


def _date_ticks(axes: Axes, steps: "pd.Series[int]", dates: "pd.Series[str]") -> None:
    rows = np.searchsorted(steps, np.linspace(steps.iloc[0], steps.iloc[-1], 3))
    ticks = dict(zip(dates.iloc[rows], steps.iloc[rows], strict=True))
    axes.set_xticks(list(ticks.values()), [show_date(day) for day in ticks], fontsize=9)  # type: ignore[arg-type]
    axes.tick_params(axis="x", pad=9)


def _line_chart(
    title: str, lines: pd.DataFrame, draw: Callable[[Axes], None], upward: bool
) -> Chart:
    ends = lines.iloc[-1].sort_values(ascending=not upward, kind="stable")[:NAMED]
    summary = ", ".join(f"{name} {show_number(value)}" for name, value in ends.items())
    return Chart(
        title,
        _("{title}. At the end: {summary}.", title=title, summary=summary),
        lambda figure: draw(figure.subplots()),
        "".join(ends.index),
        _("The first {count} are named, and the others are grey.", count=NAMED)
        if len(lines.columns) > NAMED
        else "",
    )


def point_lines(scores: pd.DataFrame) -> pd.DataFrame:
    """Each player's running total, thinned to what a chart can show."""
    lines = frames.running_totals(scores, scores["step"], 300)
    lines = lines.reindex([0, *lines.index])
    return lines.mask(lines.isna() & lines.shift(-1).notna(), 0)  # everyone sets out from zero


def cumulative(title: str, scores: pd.DataFrame, pens: Pens, steps: str = "") -> Chart:
    """The race. `steps` labels the axis, if it does not count deals."""
    lines = point_lines(scores)

    def draw(axes: Axes) -> None:
        draw_lines(axes, lines, pens)
        axes.set_xlabel(steps or _("Deals"))

    return _line_chart(title, lines, draw, upward=True)


def ranks_over_time(placed: pd.DataFrame, pens: Pens) -> Chart:
    """Each player's rank after each session."""
    step = pd.Series(pd.factorize(placed["session"])[0] + 1, placed.index)
    lines = frames.running_totals(placed, step, 20).rank(axis=1, method="min", ascending=False)

    def draw(axes: Axes) -> None:
        draw_lines(axes, lines, pens, upward=False)
        shown = step >= lines.index[0]
        _date_ticks(axes, step[shown], placed["date"][shown])

    return _line_chart(_("Rank over time"), lines, draw, upward=False)


def ratings(history: pd.DataFrame, pens: Pens) -> Chart:
    """A small panel for each player, because bands on top of each other hide one another."""
    history = history.assign(step=pd.factorize(history["session"])[0] + 1)
    last = history.groupby("player").last().sort_values("rating", ascending=False, kind="stable")
    best = last[:12]
    rows = -(-len(best) // 3)
    words = {
        str(name): f"{show_number(each['rating'], 1)} ± {show_number(each['uncertainty'], 1)}"
        for name, each in best.iterrows()
    }

    def draw(figure: Figure) -> None:
        panels = figure.subplots(
            rows, 3, sharey=True, squeeze=False, gridspec_kw={"hspace": 0.65, "wspace": 0.1}
        )
        for axes, name in zip(panels.flat, words, strict=False):
            own = history[history["player"] == name]
            own = own.iloc[:: -max(1, len(own) // 100)].iloc[::-1]
            steps = np.r_[own["step"].iloc[0] - 1, own["step"]]
            middle, band = np.r_[25, own["rating"]], np.r_[25 / 3, own["uncertainty"]]
            axes.fill_between(
                steps,
                middle - band,
                middle + band,
                color=pens[name]["color"],
                alpha=0.2,
                linewidth=0,
            )
            axes.plot(steps, middle, markevery=[-1], markersize=4, clip_on=False, **pens[name])
            axes.axhline(25, color=FAINT, linewidth=0.8, zorder=0)
            axes.set_title(f"{short(name, 17)}\n{words[name]}", fontsize=9, loc="left", pad=3)
            axes.set(xticks=[], xlim=(0, history["step"].iloc[-1]))
            axes.yaxis.set_major_locator(MaxNLocator(3, integer=True))
        for axes in panels.flat[len(best) :]:
            axes.remove()

    note = _("Each panel runs over the finished sessions. The band is the uncertainty.")
    if len(last) > len(best):
        note += " " + _("The first {count} are shown.", count=len(best))
    alt = _("Rating") + ": " + ", ".join(f"{name} {text}" for name, text in words.items())
    return Chart(_("Rating"), alt, draw, "".join(words), note, (6.2, 1.45 * rows))


def head_to_head(met: pd.DataFrame, order: Sequence[str]) -> Chart:
    """Who ended ahead of whom, for the first few players in `order`."""
    present = set(met["player"])
    names = [name for name in order if name in present][:NAMED]
    ahead = met.pivot_table("ahead", "player", "opponent").reindex(index=names, columns=names)
    wins = ahead.to_numpy(dtype=float)
    share = (wins + 1) / (wins + wins.T + 2)  # one meeting makes a pale cell
    cells = {(y, x): f"{wins[y, x]:.0f}–{wins[x, y]:.0f}" for y, x in np.argwhere(~np.isnan(wins))}

    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        axes.pcolormesh(
            share, cmap="PuOr", vmin=-0.35, vmax=1.35, edgecolors="white", linewidth=1.5
        )
        widest = max(map(len, cells.values()), default=1)
        for (y, x), text in cells.items():
            size = min(10, 420 / len(names) / widest)
            axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", color=INK, fontsize=size)
        spots, labels = np.arange(len(names)) + 0.5, [short(name, 16) for name in names]
        axes.set_yticks(spots, labels)
        axes.set_xticks(spots, labels, rotation=45, ha="left", rotation_mode="anchor")
        axes.xaxis.tick_top()
        axes.invert_yaxis()
        axes.set_frame_on(False)

    note = _("Sessions that the player on the left ended ahead of, and behind, the player above.")
    if len(present) > len(names):
        note += " " + _("The first {count} are shown.", count=len(names))
    alt = ", ".join(f"{names[y]} – {names[x]} {text}" for (y, x), text in cells.items() if y < x)
    return Chart(
        _("Head to head"),
        f"{_('Head to head')}: {alt}",
        draw,
        "".join(names),
        note,
        (5.4, 0.9 + 0.3 * len(names)),
    )
