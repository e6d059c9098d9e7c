"""The whole club as JSON or CSV, written one session at a time."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO

from sqlmodel import col, select

from scorekeeper.club import records, seasons
from scorekeeper.club.safety import must_be_another_file
from scorekeeper.club.table import Table
from scorekeeper.club.tournaments import event, transfer
from scorekeeper.csv_text import write_csv
from scorekeeper.errors import Refused
from scorekeeper.files import whole_file
from scorekeeper.games.house_rules import spell
from scorekeeper.i18n import _
from scorekeeper.progress import track
from scorekeeper.sheets.club_json import FORMAT, VERSION
from scorekeeper.store.clubfile import ClubFile, Db, driver
from scorekeeper.store.tables import Player, Session


def _tables(db: Db) -> Iterator[Table]:
    ids = db.exec(select(Session.id).order_by(col(Session.id))).all()
    return records.load_each(db, track(ids, _("Writing sessions")))


def _session(db: Db, table: Table) -> dict[str, Any]:
    query = (
        "SELECT at, action, detail, replaced, undone FROM change WHERE session_id = ? ORDER BY id"
    )
    return {
        "session": table.id,
        "game": table.game.name,
        "date": table.date,
        "name": table.name,
        "open": table.open,
        "counted": table.counted,
        "rules": asdict(table.rules),
        "roster": table.roster,
        "players": table.players,
        "first_dealer": None if table.first_dealer is None else table.roster[table.first_dealer],
        "bids": table.bids,
        "deals": [{**shown, "seats": list(shown["points"])} for shown in table.deals_json()],
        "adjustments": table.adjustments_json(),
        "history": [
            {
                "at": at,
                "action": action,
                "detail": json.loads(detail),
                "replaced": json.loads(old),
                "undone": bool(undone),
            }
            for at, action, detail, old, undone in driver(db).execute(query, [table.id])
        ],
    }


def write_json(db: Db, file: BinaryIO) -> None:
    def dumped(value: object) -> bytes:
        return json.dumps(value, ensure_ascii=False, default=str).encode()

    head = {
        "format": FORMAT,
        "version": VERSION,
        "players": db.exec(select(Player.name).order_by(col(Player.id))).all(),
        "seasons": [
            {"name": name, "from": first, "to": last} for name, first, last in seasons.named(db)
        ],
        "tournaments": [transfer.as_data(event.load(db, row.id)) for row in event.every(db)],
    }
    file.write(dumped(head).removesuffix(b"}") + b',\n"sessions": [')
    for at, table in enumerate(_tables(db)):
        file.write(b"," * (at > 0) + b"\n" + dumped(_session(db, table)))
    file.write(b"\n]}\n")


def _csv_rows(db: Db) -> Iterator[list[object]]:
    yield [
        "session",
        "date",
        "game",
        "deal",
        "player",
        "points",
        "dealer",
        "line",
        "reason",
        "session name",
        "rules",
        "counted",
    ]
    for table in _tables(db):
        published = asdict(type(table.rules)())
        rules = " ".join(
            f"{key}={spell(value)}"
            for key, value in asdict(table.rules).items()
            if value != published[key]
        )
        start, end = (
            [table.id, table.date.isoformat(), table.game.name],
            [table.name, rules, int(table.counted)],
        )
        for number, deal in enumerate(table.deals, 1):
            shared = [table.dealer(deal), table.line(deal), None, *end]
            for name, points in zip(table.names(deal.seats), deal.points, strict=True):
                yield [*start, number, name, points, *shared]
        for slot, points, reason in table.adjustments:
            yield [*start, None, table.roster[slot], points, None, None, reason, *end]


def export(club: ClubFile, path: Path) -> None:
    kind = path.suffix.lower()
    if kind not in (".json", ".csv"):
        raise Refused(
            "'{name}' does not say which format. End it in .json or .csv.", name=path.name
        )
    must_be_another_file(club, path)
    with club.reading() as db, whole_file(path) as scratch, scratch.open("wb") as file:
        if kind == ".json":
            write_json(db, file)
        else:
            write_csv(file, _csv_rows(db))
