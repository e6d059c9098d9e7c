"""An import's outcome in words and grids."""

from typing import Any

from scorekeeper.club.imports import Incoming
from scorekeeper.club.players import spelling_notices
from scorekeeper.games import GAMES
from scorekeeper.i18n import _, ngettext
from scorekeeper.reporting.grid import Grid, grid, header, listing

SHOWN = 40


def preview(incoming: Incoming, outcome: dict[str, Any]) -> list[Grid | str]:
    sessions = outcome["sessions"]
    parts: list[Grid | str] = [
        _("Layout: {layout}", layout="; ".join(map(str, incoming.layouts.values())))
    ]
    if incoming.ignored:
        parts.append(_("Left out: {names}", names=", ".join(incoming.ignored)))
    more = (
        ngettext("… and {n} more.", "… and {n} more.", len(sessions) - SHOWN)
        if len(sessions) > SHOWN
        else ""
    )
    parts.append(
        listing(header("sessions"), sessions[:SHOWN], "date game players deals new_deals", more)
    )
    for game, totals in outcome["totals"].items():
        title = _("{game}: totals in this file", game=GAMES[game].title)
        parts.append(grid(title, [header("player"), header("points")], totals.items()))
    if outcome["new_players"]:
        parts.append(_("New players: {names}", names=", ".join(outcome["new_players"])))
    parts += map(str, spelling_notices(outcome["near_duplicates"]))
    return [*parts, verdict(outcome)]


def verdict(outcome: dict[str, Any]) -> str:
    deals = outcome["deals"]
    if outcome["import"]:
        return ngettext(
            "Imported {n} deal. `scorekeeper imports undo {id}` takes it back.",
            "Imported {n} deals. `scorekeeper imports undo {id}` takes them back.",
            deals,
            id=outcome["import"],
        )
    if all(each["status"] == "known" for each in outcome["sessions"]):
        return _("Nothing was added: the club already has all of this.")
    return ngettext(
        "This would add {n} deal. Nothing is stored yet.",
        "This would add {n} deals. Nothing is stored yet.",
        deals,
    )
