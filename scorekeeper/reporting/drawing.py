"""How every chart looks, and how it becomes a picture."""

import io
import threading
import unicodedata
import warnings
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import matplotlib
from matplotlib.figure import Figure

from scorekeeper.club.results import Membership
from scorekeeper.reporting.fonts import lettering

INK, FAINT, FELT, PAPER, GOLD = "#1d2622", "#d5d9d4", "#14503c", "#fbf8f0", "#e9b949"
# Okabe and Ito's colours for colour-blind readers, with purple for their pale yellow.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#000000")
# Markers and dashes tell lines apart in grey print. They pair up in 45 ways.
_MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*", "<")
_DASHES = ("-", (0, (5, 1.5)), (0, (1.2, 1.2)), (0, (6, 1.5, 1, 1.5)), (0, (2.5, 1.2)))
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # a player may be called $x$
    "svg.fonttype": "none",
    "svg.hashsalt": "scorekeeper",
    "font.size": 10,
    "text.color": INK,
    "axes.edgecolor": FAINT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#ebede9",
    "xtick.major.size": 0,
    "ytick.major.size": 0,
}
_drawing = threading.Lock()  # matplotlib's settings are global

Pens = Mapping[str, dict[str, Any]]


def pens(membership: Membership) -> Pens:
    """In the order of joining, each player takes the colour that is rarest in their games."""
    used: Counter[tuple[str, str]] = Counter()
    found = {}
    for at, (name, games) in enumerate(membership.items()):
        colour = min(COLOURS, key=lambda each: sum(used[game, each] for game in games))
        used.update((game, colour) for game in games)
        marker, dashes = _MARKERS[at % len(_MARKERS)], _DASHES[at % len(_DASHES)]
        found[name] = {"color": colour, "marker": marker, "linestyle": dashes}
    return found


def short(name: str, room: int = 20) -> str:
    """Cuts the middle out of a long name, because similar names tend to differ at the end."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" or letter in "WM@" for letter in name)
    fits = int(room * len(name) / (len(name) + 0.7 * wide)) if name else room
    if len(name) <= fits:
        return name
    return name[: fits - fits // 3 - 1].rstrip() + "…" + name[-(fits // 3) :].lstrip()


class Chart(NamedTuple):
    """A picture that is only drawn when a format needs it."""

    title: str
    alt: str  # what the picture says, in words
    draw: Callable[[Figure], None]
    text: str = ""  # users' text in the picture, to choose fonts for
    note: str = ""
    size: tuple[float, float] = (4.8, 3.3)
    exact: bool = False  # keep the size, where otherwise the picture grows around its labels

    def render(self, kind: str, dpi: int = 200) -> bytes:
        """`kind` is "png" or "svg"."""
        picture = io.BytesIO()
        with _drawing, matplotlib.rc_context(), warnings.catch_warnings():
            matplotlib.rcdefaults()
            matplotlib.rcParams.update(_STYLE | {"font.family": lettering(self.text).families})
            warnings.filterwarnings("ignore", "Glyph .* missing")  # said once, by the report
            figure = Figure(self.size)
            self.draw(figure)
            figure.savefig(
                picture,
                format=kind,
                dpi=dpi,
                bbox_inches=None if self.exact else "tight",
                metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"])
                if kind == "svg"
                else None,
            )
        return picture.getvalue()
