"""An import's outcome in words and grids."""

from scorekeeper.club.imports import Outcome
from scorekeeper.club.players import spelling_notices
from scorekeeper.games import GAMES
from scorekeeper.reporting.grid import Grid, grid, header, listing
from scorekeeper.text.i18n import Message, _, ngettext
from scorekeeper.text.ways_out import WayOut

SHOWN = 40


def preview(outcome: Outcome) -> list[Grid | str]:
    """What was found in the file, and last what became of it."""
    sessions = outcome.sessions
    parts: list[Grid | str] = [
        _("Layout: {layout}", layout="; ".join(map(str, outcome.layouts.values())))
    ]
    if outcome.ignored:
        parts.append(_("Left out: {names}", names=", ".join(outcome.ignored)))
    more = (
        ngettext("… and {n} more.", "… and {n} more.", len(sessions) - SHOWN)
        if len(sessions) > SHOWN
        else ""
    )
    parts.append(
        listing(header("sessions"), sessions[:SHOWN], "date game players deals new_deals", more)
    )
    for game, totals in outcome.totals.items():
        title = _("{game}: totals in this file", game=GAMES[game].title)
        parts.append(grid(title, [header("player"), header("points")], totals.items()))
    if outcome.new_players:
        parts.append(_("New players: {names}", names=", ".join(outcome.new_players)))
    parts += map(str, spelling_notices(outcome.near_duplicates))
    return [*parts, *map(str, outcome.notices), _verdict(outcome)]


def _verdict(outcome: Outcome) -> str:
    deals = outcome.deals
    if outcome.number:
        imported = ngettext("Imported {n} deal.", "Imported {n} deals.", deals)
        return str(
            Message("{imported}", {"imported": imported, "id": outcome.number}, WayOut.UNDO_IMPORT)
        )
    if all(each["status"] == "known" for each in outcome.sessions):
        return _("Nothing was added: the club already has all of this.")
    return ngettext(
        "This would add {n} deal. Nothing is stored yet.",
        "This would add {n} deals. Nothing is stored yet.",
        deals,
    )
