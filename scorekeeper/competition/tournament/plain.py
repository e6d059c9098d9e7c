"""A tournament as plain lists and dictionaries, without what its tables' sessions hold."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from scorekeeper.competition.tournament.settings import Settings
from scorekeeper.competition.tournament.state import Entrant, Penalty, Round, Table, Tournament


def as_plain(tournament: Tournament) -> dict[str, Any]:
    """As an export holds it. Later changes to the tournament leave it alone."""
    rules = tournament.game.house_rules(tournament.settings.rules)  # with those added since
    return {
        "uid": tournament.uid,
        "changes": [*tournament.changes],
        "settings": asdict(tournament.settings) | {"rules": asdict(rules)},
        "finished": tournament.finished,
        "entrants": [
            {
                "player": each.name,
                "active": each.active,
                "adjustments": [
                    {"points": one.points, "reason": one.reason, "at_table": one.at_table}
                    for one in each.penalties
                ],
            }
            for each in tournament.entrants
        ],
        "rounds": [
            {
                "started": each.started,
                "byes": [*each.byes],
                "tables": [
                    {"session": table.session_id, "entrants": [*table.entrants]}
                    for table in each.tables
                ],
            }
            for each in tournament.rounds
        ],
        "plan": [*tournament.plan],
    }


def from_plain(plain: Mapping[str, Any]) -> Tournament:
    """Reads what `as_plain` gave."""
    entrants = [
        Entrant(each["player"], each["active"], [Penalty(**one) for one in each["adjustments"]])
        for each in plain["entrants"]
    ]
    rounds = [
        Round(
            each["started"],
            each["byes"],
            [
                Table(at, one["session"], one["entrants"])
                for at, one in enumerate(each["tables"], 1)
            ],
        )
        for each in plain["rounds"]
    ]
    tournament = Tournament(Settings(**plain["settings"]), entrants, rounds, plain["plan"])
    tournament.finished, tournament.uid = plain["finished"], plain["uid"]
    tournament.changes = sorted(plain["changes"])
    return tournament
