"""The cumulative table as a grid."""

from collections.abc import Sequence

from scorekeeper.club.results import Mixed
from scorekeeper.competition.championship import POINTS
from scorekeeper.competition.standings import Standing
from scorekeeper.games import AnyGame
from scorekeeper.reporting.tables.grid import Grid, listing
from scorekeeper.text.i18n import N_, Message, _
from scorekeeper.text.ways_out import WayOut


def mixed_sentence(game: AnyGame, mixed: Mixed, on_paper: bool) -> str:
    """Warns that a season's sessions had different multipliers or stakes."""
    rules = game.rules_type.settings()
    values = "; ".join(
        f"{_(rules[key].meaning)}: {', '.join(map(str, mixed[key]))}" for key in mixed
    )
    text = N_("These totals add up sessions that counted differently ({values}).")
    return str(Message(text, {"values": values}, None if on_paper else WayOut.RESCORE_SESSION))


def standings_grid(
    title: str, rows: Sequence[Standing], game: AnyGame, mixed: Mixed, on_paper: bool = False
) -> Grid:
    """It has columns for the ratings only if somebody is rated. Its note warns of mixed rules."""
    keys = "rank player points movement deals sessions average wins"
    note = _("Move: places gained or lost in the latest evening.")
    if any(row.get("rating") is not None for row in rows):
        keys += " rating uncertainty"
        note += " " + _("A rating starts at 25, and ± is its uncertainty.")
    if game.evening_score != POINTS and len({row["sessions"] for row in rows}) > 1:
        text = N_(
            "Some came more often than others, and in {game} a total of points favours staying at home."
        )
        note += (
            f" {Message(text, {'game': game.title}, None if on_paper else WayOut.SEE_CHAMPIONSHIP)}"
        )
    if mixed:
        note = f"{mixed_sentence(game, mixed, on_paper)} {note}"
    return listing(title, rows, keys, note)
