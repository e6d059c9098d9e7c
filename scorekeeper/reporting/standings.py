"""The cumulative table as a grid."""

from collections.abc import Sequence

from scorekeeper.club.results import Mixed
from scorekeeper.competition.standings import Standing
from scorekeeper.games import AnyGame
from scorekeeper.reporting.grid import Grid, listing
from scorekeeper.text.i18n import N_, Message, _
from scorekeeper.text.ways_out import WayOut


def standings_grid(
    title: str, rows: Sequence[Standing], game: AnyGame, mixed: Mixed, on_paper: bool = False
) -> Grid:
    """It has columns for the ratings only if somebody is rated. Its note warns of mixed rules."""
    keys = "rank player points movement deals sessions average wins"
    note = _("Move: places gained or lost in the latest session.")
    if any(row.get("rating") is not None for row in rows):
        keys += " rating uncertainty"
        note += " " + _("A rating starts at 25, and ± is its uncertainty.")
    if mixed:
        rules = game.rules_type.settings()
        values = "; ".join(
            f"{_(rules[key].meaning)}: {', '.join(map(str, mixed[key]))}" for key in mixed
        )
        text = N_("These totals add up sessions that counted differently ({values}).")
        way_out = None if on_paper else WayOut.RESCORE_SESSION
        note = f"{Message(text, {'values': values}, way_out)} {note}"
    return listing(title, rows, keys, note)
