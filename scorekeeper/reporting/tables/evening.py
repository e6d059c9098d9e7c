"""All the tables of one date, in words and grids."""

from scorekeeper.club.evenings import Day
from scorekeeper.competition.evenings import Evening
from scorekeeper.games import GAMES
from scorekeeper.reporting.figures.plain import in_readers_order
from scorekeeper.reporting.tables.grid import Grid, listing
from scorekeeper.text.formats import show_date, show_number
from scorekeeper.text.i18n import ngettext


def winner_sentence(evening: Evening) -> str:
    """Who has won the evening, or leads it."""
    first = [row for row in in_readers_order(evening.rows()) if row["rank"] == 1]
    fields = {
        "names": ", ".join(row["player"] for row in first),
        "points": show_number(first[0]["points"]),
    }
    if evening.finished:
        return ngettext(
            "{names} wins with {points}.", "{names} win with {points}.", len(first), **fields
        )
    return ngettext(
        "{names} leads with {points}.", "{names} lead with {points}.", len(first), **fields
    )


def dated(evening: Evening) -> str:
    """Its date, and how many sessions it had if there were several."""
    count = len(evening.sessions)
    sessions = [ngettext("{n} session", "{n} sessions", count)] if count > 1 else []
    return " · ".join([show_date(evening.date), *sessions])


def evening_grid(title: str, evening: Evening) -> Grid:
    return listing(title, evening.rows(), "rank player points deals", winner_sentence(evening))


def as_chat(day: Day) -> str:
    """A message to paste. It has no columns, since a chat's letters differ in width."""
    parts = [day.club.name] if day.club.name else []
    for game, evening in day.games.items():
        uneven = len(set(evening.deals.values())) > 1
        lines = [f"{GAMES[game].title} · {dated(evening)}"]
        for row in in_readers_order(evening.rows()):
            deals = (
                " ({})".format(ngettext("{n} deal", "{n} deals", row["deals"])) if uneven else ""
            )
            lines.append(f"{row['rank']}. {row['player']}: {show_number(row['points'])}{deals}")
        parts.append("\n".join([*lines, winner_sentence(evening)]))
    return "\n\n".join(parts)
