"""A tournament as plain data: for exports, imports and `check`."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from scorekeeper.club import records
from scorekeeper.club.tournaments.event import Event, every, load, of_session
from scorekeeper.errors import Refused
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import Entrant, Round, RoundTable, Tournament

Data = dict[str, Any]


def as_data(event: Event) -> Data:
    return {
        "settings": asdict(event.settings),
        "finished": event.row.finished,
        "entrants": [
            {
                "player": name,
                "active": each.active,
                "adjustments": [
                    {
                        "points": one["points"],
                        "reason": one["reason"],
                        "at_table": one.get("at_table", False),
                    }
                    for one in each.penalties
                ],
            }
            for name, each in zip(event.names, event.entrants, strict=True)
        ],
        "rounds": [
            {
                "started": each.started,
                "byes": each.byes,
                "tables": [
                    {"session": table.row.session_id, "entrants": table.row.entrants}
                    for table in tables
                ],
            }
            for each, tables in zip(event.rounds, event.tables, strict=True)
        ],
        "plan": event.row.plan,
    }


def check_seating(data: Data, games: Mapping[int, str]) -> None:
    """`games` has the game of each session."""
    entrants = set(range(len(data["entrants"])))
    for number, each in enumerate(data["rounds"], 1):
        placed = [*each["byes"], *(n for table in each["tables"] for n in table["entrants"])]
        wrong_game = any(
            games.get(table["session"]) != data["settings"]["game"] for table in each["tables"]
        )
        if len(entrants.intersection(placed)) < len(placed) or wrong_game or not each["tables"]:
            raise Refused(
                "Round {number} of {name} does not match its players and sessions.",
                number=number,
                name=data["settings"]["name"],
            )
    for number, tables in enumerate(data["plan"], len(data["rounds"]) + 1):
        placed = [n for table in tables for n in table]
        if len(set(placed)) < len(placed):
            raise Refused(
                "Round {number} of {name} does not match its players and sessions.",
                number=number,
                name=data["settings"]["name"],
            )


def _state(data: Data) -> object:
    """Without the session ids, which differ between clubs."""
    rounds = [
        (each["byes"], [table["entrants"] for table in each["tables"]]) for each in data["rounds"]
    ]
    return (
        data["finished"],
        [(each["active"], each["adjustments"]) for each in data["entrants"]],
        rounds,
    )


def is_new(db: Db, data: Data) -> bool:
    identity = ("name", "game", "date", "seed")
    for row in every(db):
        if all(row.settings[key] == data["settings"][key] for key in identity):
            if _state(as_data(load(db, row.id))) != _state(data):
                raise Refused(
                    "The club has another state of {name}. Take that import back, or import into an empty club.",
                    name=row.settings["name"],
                )
            return False
    return True


def store(db: Db, data: Data, sessions: Mapping[int, int], import_id: int) -> None:
    """`sessions` leads from the file's session ids to ours."""
    row = Tournament(
        settings=data["settings"], finished=data["finished"], plan=data["plan"], import_id=import_id
    )
    db.add(row)
    db.flush()
    for number, each in enumerate(data["entrants"]):
        player = records.enrol(db, each["player"])[0]
        db.add(
            Entrant(
                tournament_id=row.id,
                number=number,
                player_id=player,
                active=each["active"],
                penalties=each["adjustments"],
            )
        )
    for number, each in enumerate(data["rounds"], 1):
        db.add(
            Round(tournament_id=row.id, number=number, started=each["started"], byes=each["byes"])
        )
        for at, table in enumerate(each["tables"], 1):
            session = sessions[table["session"]]
            if of_session(db, session):
                raise Refused(
                    "Session {id} is already a tournament's table. Import into an empty club.",
                    id=session,
                )
            db.add(
                RoundTable(
                    session_id=session,
                    tournament_id=row.id,
                    round=number,
                    number=at,
                    entrants=table["entrants"],
                )
            )
    db.flush()
