"""Players' statistics in words and grids."""

from scorekeeper.games import GAMES
from scorekeeper.reporting.figures.plain import Record
from scorekeeper.reporting.figures.stats import Statistics
from scorekeeper.reporting.tables.games import for_game
from scorekeeper.reporting.tables.grid import Dated, Figure, Grid, Name, grid, header, rate
from scorekeeper.text.formats import show_date, show_number
from scorekeeper.text.i18n import _, ngettext


def without_facts(count: int) -> str:
    """The note for deals that are known only by their points. Empty if there are none."""
    if not count:
        return ""
    return ngettext(
        "{n} deal has points but no facts. It counts in the totals, and is left out of the rates.",
        "{n} deals have points but no facts. They count in the totals, and are left out of the rates.",
        count,
    )


def _dated_points(session: Record | None) -> str:
    if not session:
        return "–"
    day = session["date"]
    return Dated(f"{show_number(session['points'], signed=True)} ({show_date(day)})", day)


def player_grids(found: Statistics) -> list[Grid]:
    """A player's statistics for the terminal and the page."""
    grids = []
    for game, own in found.games.items():
        summary = [
            (header("sessions"), own["sessions"]),
            (header("deals"), own["deals"]),
            (header("points"), own["points"]),
            (header("wins"), rate(own["wins"], own["finished"])),
            (
                _("Places"),
                ", ".join(f"{place}. ×{times}" for place, times in own["places"].items()),
            ),
            (_("Best evening"), _dated_points(own["best"])),
            (_("Worst evening"), _dated_points(own["worst"])),
            (_("Most wins in a row"), own["longest_win_streak"]),
            (_("Wins in a row now"), own["current_win_streak"]),
            (_("Most plus deals in a row"), own["longest_plus_streak"]),
            (_("Shuffled"), rate(own["shuffled"], own["deals_with_shuffler"])),
            (_("Beaten most by"), own["nemesis"] or "–"),
        ]
        title = f"{GAMES[game].title}, {found.season.title}"
        grids.append(
            grid(
                title,
                [header("player"), found.player],
                summary,
                without_facts(own["deals_without_facts"]),
            )
        )
        met = [
            [
                Name(each["opponent"]),
                *(each[key] for key in ("sessions", "ahead", "level", "behind")),
            ]
            for each in own["head_to_head"]
        ]
        headers = [_("Opponent"), header("sessions"), _("Ahead"), _("Level"), _("Behind")]
        grids.append(
            grid(
                _("Head to head"),
                headers,
                met,
                "" if met else _("No finished session together yet."),
            )
        )
        if own["deals"] > own["deals_without_facts"]:
            grids += for_game(game).grids({found.player: own["play"]}) + for_game(game).details(
                own["play"]
            )
    return grids


def club_grid(everyone: dict[str, Record]) -> Grid:
    """Everyone's highs and lows, side by side."""
    rows = [
        [
            Name(name),
            *(own[key]["points"] if own[key] else Figure("–") for key in ("best", "worst")),
            own["longest_win_streak"],
            rate(own["shuffled"], own["deals_with_shuffler"]),
            own["nemesis"] or "–",
        ]
        for name, own in everyone.items()
    ]
    headers = [
        _("Best evening"),
        _("Worst evening"),
        _("Most wins in a row"),
        _("Shuffled"),
        _("Beaten most by"),
    ]
    return grid(_("Highs and lows"), [header("player"), *headers], rows)
