"""A tournament in words and grids."""

from dataclasses import asdict
from typing import Any

from scorekeeper.competition.tournament.ranking import standings
from scorekeeper.competition.tournament.settings import RankBy
from scorekeeper.competition.tournament.state import Table, Tournament
from scorekeeper.reporting.grid import Figure, Grid, Name, Record, figure, grid, header, listing
from scorekeeper.text.i18n import _, name_order, ngettext


def stage(tournament: Tournament) -> str:
    """How far it is: its players, its round, or its winner."""
    if tournament.finished:
        winners = [row["player"] for row in standings(tournament) if row["rank"] == 1]
        return ngettext("{names} wins.", "{names} win.", len(winners), names=", ".join(winners))
    if not tournament.rounds:
        return ngettext("{n} player", "{n} players", len(tournament.active))
    return _(
        "Round {number} of {rounds}",
        number=len(tournament.rounds),
        rounds=tournament.settings.rounds,
    )


def holding_up(tournament: Tournament) -> list[Table]:
    """Of the tables still playing, those with the fewest deals."""
    playing = [table for table in tournament.current if not tournament.is_done(table)]
    fewest = min((table.deals for table in playing), default=0)
    return [table for table in playing if table.deals == fewest]


def waiting_sentence(tournament: Tournament) -> str:
    """What the round is waiting for."""
    if tournament.finished:
        return ""
    if not (late := holding_up(tournament)):
        last = len(tournament.rounds) == tournament.settings.rounds
        return (
            _("All tables are done. The tournament can be finished.")
            if last
            else _("The next round can be seated.")
        )
    if len(late) == len(tournament.current) > 1:
        return _("All tables are playing.")
    numbers = ", ".join(str(table.number) for table in late)
    return ngettext(
        "Table {numbers} is holding up the round.",
        "Tables {numbers} are holding up the round.",
        len(late),
        numbers=numbers,
    )


def progress(tournament: Tournament, table: Table) -> Figure:
    """A table's deals so far, out of those planned."""
    planned = tournament.settings.rules["deals"]
    return Figure(f"{table.deals}/{planned}" if planned else table.deals)


def byes(tournament: Tournament) -> list[str]:
    """Who sits out the latest round."""
    return (
        [tournament.entrants[number].name for number in tournament.rounds[-1].byes]
        if tournament.rounds
        else []
    )


def status_json(tournament: Tournament) -> dict[str, Any]:
    """As `tournament status --json` gives it."""
    return {
        "tournament": tournament.id,
        **asdict(tournament.settings),
        "finished": tournament.finished,
        "round": len(tournament.rounds),
        "started": tournament.rounds[-1].started if tournament.rounds else None,
        "players": [tournament.entrants[number].name for number in tournament.active],
        "withdrawn": [each.name for each in tournament.entrants if not each.active],
        "tables": [
            {
                "table": table.number,
                "session": table.session_id,
                "players": table.players,
                "deals": table.deals,
                "done": tournament.is_done(table),
            }
            for table in tournament.current
        ],
        "bye": byes(tournament),
        "holding_up": [table.number for table in holding_up(tournament)],
    }


def standings_json(tournament: Tournament) -> dict[str, Any]:
    """As `tournament standings --json` gives it."""
    return {
        "tournament": tournament.id,
        "finished": tournament.finished,
        "ranked_by": ranked_by(tournament),
        "standings": standings(tournament),
    }


def ranked_by(tournament: Tournament) -> list[str]:
    """The keys that rank, and then those that break ties."""
    order = (
        ["place_points", "points"]
        if tournament.settings.rank_by == RankBy.PLACES
        else ["points", "place_points"]
    )
    return [*order, "wins", "best_round"]


def tables_grid(tournament: Tournament) -> Grid:
    """How far each table of the latest round is."""
    rows = [
        [
            table.number,
            Figure(table.session_id),
            table.players,
            progress(tournament, table),
            tournament.is_done(table),
        ]
        for table in tournament.current
    ]
    note = _("Bye: {names}", names=", ".join(byes(tournament))) if byes(tournament) else ""
    headers = [_("Table"), header("session"), header("players"), header("deals"), _("Done")]
    return grid(f"{tournament.settings.name}: {stage(tournament)}", headers, rows, note)


def whereabouts(tournament: Tournament) -> list[Record]:
    """Everyone of this round, by name."""
    found: list[Record] = [
        {"player": name, "table": table.number, "seat": seat, "session": table.session_id}
        for table in tournament.current
        for seat, name in enumerate(table.players, 1)
    ]
    found += [
        {"player": name, "table": None, "seat": None, "session": None} for name in byes(tournament)
    ]
    return sorted(found, key=lambda each: name_order(each["player"]))


def seating_grid(tournament: Tournament) -> Grid:
    """The list for the wall."""
    rows = [
        [Name(each["player"]), each["table"] or Figure(_("bye")), each["seat"]]
        for each in whereabouts(tournament)
    ]
    return grid(
        _("Who sits where"),
        [header("player"), _("Table"), _("Seat")],
        rows,
        _("Seat 1 shuffles first."),
    )


def standings_grid(tournament: Tournament) -> Grid:
    """It has a column for byes, penalties or withdrawals only if there are any."""
    rows, keys = [dict(row) for row in standings(tournament)], ranked_by(tournament)
    note = _("Ranked by these, in this order: {columns}.", columns=", ".join(map(header, keys)))
    extra = [key for key in ("unplayed", "adjusted", "withdrawn") if any(row[key] for row in rows)]
    if "unplayed" in extra:
        note += " " + _(
            "Not played: the part of the points that comes from byes and missed rounds."
        )
    shown = [row | {"withdrawn": row["withdrawn"] or None} for row in rows]
    return listing(_("Standings"), shown, " ".join(["rank", "player", *keys, *extra]), note)


def adjustments_grid(tournament: Tournament) -> Grid:
    rows = [
        [Name(entrant.name), figure(each.points, signed=True), each.reason]
        for entrant in tournament.entrants
        for each in entrant.penalties
    ]
    return grid(_("Penalty or bonus"), [header("player"), header("points"), header("reason")], rows)
