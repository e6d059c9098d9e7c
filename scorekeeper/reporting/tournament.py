"""A tournament in words and grids."""

from typing import Any

from scorekeeper.club.tournaments.event import Event, Seated
from scorekeeper.club.tournaments.ranking import standings
from scorekeeper.club.tournaments.settings import RankBy
from scorekeeper.formats import name_order
from scorekeeper.i18n import _, ngettext
from scorekeeper.reporting.grid import Figure, Grid, Name, figure, grid, header, listing
from scorekeeper.reporting.listings import Record


def stage(event: Event) -> str:
    if event.row.finished:
        winners = [row["player"] for row in standings(event) if row["rank"] == 1]
        return ngettext("{names} wins.", "{names} win.", len(winners), names=", ".join(winners))
    if not event.rounds:
        return ngettext("{n} player", "{n} players", len(event.active))
    return _("Round {number} of {rounds}", number=len(event.rounds), rounds=event.settings.rounds)


def holding_up(event: Event) -> list[Seated]:
    """Of the tables still playing, those with the fewest deals."""
    playing = [table for table in event.current if not event.is_done(table)]
    fewest = min((table.deals for table in playing), default=0)
    return [table for table in playing if table.deals == fewest]


def waiting_sentence(event: Event) -> str:
    if event.row.finished:
        return ""
    if not (late := holding_up(event)):
        last = len(event.rounds) == event.settings.rounds
        return (
            _("All tables are done. The tournament can be finished.")
            if last
            else _("The next round can be seated.")
        )
    if len(late) == len(event.current) > 1:
        return _("All tables are playing.")
    numbers = ", ".join(str(table.row.number) for table in late)
    return ngettext(
        "Table {numbers} is holding up the round.",
        "Tables {numbers} are holding up the round.",
        len(late),
        numbers=numbers,
    )


def progress(event: Event, table: Seated) -> Figure:
    planned = event.settings.rules["deals"]
    return Figure(f"{table.deals}/{planned}" if planned else table.deals)


def byes(event: Event) -> list[str]:
    return [event.names[number] for number in event.rounds[-1].byes] if event.rounds else []


def status_json(event: Event) -> dict[str, Any]:
    return {
        "tournament": event.row.id,
        **event.row.settings,
        "finished": event.row.finished,
        "round": len(event.rounds),
        "started": event.rounds[-1].started if event.rounds else None,
        "players": [event.names[number] for number in event.active],
        "withdrawn": [
            name for name, each in zip(event.names, event.entrants, strict=True) if not each.active
        ],
        "tables": [
            {
                "table": table.row.number,
                "session": table.row.session_id,
                "players": table.players,
                "deals": table.deals,
                "done": event.is_done(table),
            }
            for table in event.current
        ],
        "bye": byes(event),
        "holding_up": [table.row.number for table in holding_up(event)],
    }


def standings_json(event: Event) -> dict[str, Any]:
    return {
        "tournament": event.row.id,
        "finished": event.row.finished,
        "ranked_by": ranked_by(event),
        "standings": standings(event),
    }


def ranked_by(event: Event) -> list[str]:
    order = (
        ["place_points", "points"]
        if event.settings.rank_by == RankBy.PLACES
        else ["points", "place_points"]
    )
    return [*order, "wins", "best_round"]


def tables_grid(event: Event) -> Grid:
    rows = [
        [
            table.row.number,
            Figure(table.row.session_id),
            table.players,
            progress(event, table),
            event.is_done(table),
        ]
        for table in event.current
    ]
    note = _("Bye: {names}", names=", ".join(byes(event))) if byes(event) else ""
    headers = [_("Table"), header("session"), header("players"), header("deals"), _("Done")]
    return grid(f"{event.settings.name}: {stage(event)}", headers, rows, note)


def whereabouts(event: Event) -> list[Record]:
    """Everyone of this round, by name."""
    found: list[Record] = [
        {"player": name, "table": table.row.number, "seat": seat, "session": table.row.session_id}
        for table in event.current
        for seat, name in enumerate(table.players, 1)
    ]
    found += [
        {"player": name, "table": None, "seat": None, "session": None} for name in byes(event)
    ]
    return sorted(found, key=lambda each: name_order(each["player"]))


def seating_grid(event: Event) -> Grid:
    rows = [
        [Name(each["player"]), each["table"] or Figure(_("bye")), each["seat"]]
        for each in whereabouts(event)
    ]
    return grid(
        _("Who sits where"),
        [header("player"), _("Table"), _("Seat")],
        rows,
        _("Seat 1 shuffles first."),
    )


def standings_grid(event: Event) -> Grid:
    rows, keys = standings(event), ranked_by(event)
    note = _("Ranked by these, in this order: {columns}.", columns=", ".join(map(header, keys)))
    extra = [key for key in ("unplayed", "adjusted", "withdrawn") if any(row[key] for row in rows)]
    if "unplayed" in extra:
        note += " " + _(
            "Not played: the part of the points that comes from byes and missed rounds."
        )
    shown = [row | {"withdrawn": row["withdrawn"] or None} for row in rows]
    return listing(_("Standings"), shown, " ".join(["rank", "player", *keys, *extra]), note)


def adjustments_grid(event: Event) -> Grid:
    rows = [
        [Name(name), figure(each["points"], signed=True), each["reason"]]
        for name, entrant in zip(event.names, event.entrants, strict=True)
        for each in entrant.penalties
    ]
    return grid(_("Penalty or bonus"), [header("player"), header("points"), header("reason")], rows)
