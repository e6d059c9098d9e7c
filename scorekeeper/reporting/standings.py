"""The cumulative table as a grid."""

from collections.abc import Sequence

from scorekeeper.competition.standings import Standing
from scorekeeper.reporting.grid import Grid, listing
from scorekeeper.text.i18n import _


def standings_grid(title: str, rows: Sequence[Standing]) -> Grid:
    """It has columns for the ratings only if somebody is rated."""
    keys = "rank player points movement deals sessions average wins"
    note = _("Move: places gained or lost in the latest session.")
    if any(row.get("rating") is not None for row in rows):
        keys += " rating uncertainty"
        note += " " + _("A rating starts at 25, and ± is its uncertainty.")
    return listing(title, rows, keys, note)
