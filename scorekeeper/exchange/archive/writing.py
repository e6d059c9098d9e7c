"""The whole club as JSON or CSV, written one session at a time."""

import json
import os
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO

from scorekeeper.club.contents import Contents, contents
from scorekeeper.club.safety import must_be_another_file
from scorekeeper.competition.tournament.plain import as_plain
from scorekeeper.exchange.archive.reading import FORMAT, JSON_START, VERSION
from scorekeeper.exchange.sheets.words import SEATED
from scorekeeper.session.history import History
from scorekeeper.session.state import Session
from scorekeeper.store.backups import keep_replaced
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.store.files import must_be_no_database, whole_file
from scorekeeper.text.csv_text import write_csv
from scorekeeper.text.errors import Refused


def _session(session: Session, history: History) -> dict[str, Any]:
    return {
        "session": session.id,
        "uid": session.uid,
        "game": session.game.name,
        "date": session.date,
        "name": session.name,
        "open": session.open,
        "counted": session.counted,
        "rules": asdict(session.rules),
        "roster": session.roster,
        "players": session.players,
        "bench": session.names(session.bench),
        "deleted": session.deleted,
        "rate": session.rate,
        "first_dealer": None
        if session.first_dealer is None
        else session.roster[session.first_dealer],
        "bids": session.bids,
        "deals": [{**shown, "seats": list(shown["points"])} for shown in session.deals_json()],
        "adjustments": session.adjustments_json(),
        "history": [
            # In one order, so that an export of an imported export is the same file.
            each.as_json()
            | {"replaced": dict(sorted(each.replaced.items()))}
            | ({"absorbs": each.absorbs} if each.absorbs else {})
            for each in history
        ],
    }


def write_json(club: Contents, file: BinaryIO) -> None:
    """One line for the club, and then one for each session."""

    def dumped(value: object) -> bytes:
        return json.dumps(value, ensure_ascii=False, default=str).encode()

    head = {
        "format": FORMAT,
        "version": VERSION,
        "players": club.players,
        "seasons": [season.as_json() for season in club.seasons],
        "settings": [setting._asdict() for setting in club.settings],
        "tournaments": [as_plain(each) for each in club.tournaments],
    }
    file.write(dumped(head).removesuffix(b"}") + b',\n"sessions": [')
    for at, (session, history) in enumerate(club.sessions):
        file.write((b",\n" if at else b"\n") + dumped(_session(session, history)))
    file.write(b"\n]}\n")


def _csv_rows(club: Contents) -> Iterator[list[object]]:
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
        "totals of deals",
    ]
    for session, _history in club.sessions:
        if session.deleted:
            continue
        rules = session.rules.differences(type(session.rules)())
        start, end = (
            [session.id, session.date.isoformat(), session.game.name],
            [session.name, rules, int(session.counted)],
        )
        for number, deal in enumerate(session.deals, 1):
            shared = [session.dealer(deal), session.line(deal), None, *end, deal.stretch]
            for name, points in zip(session.names(deal.seats), deal.points, strict=True):
                yield [*start, number, name, points, *shared]
        if session.adjustments and not session.deals:  # else nothing would say who sat there
            yield from (
                [*start, None, name, 0, None, None, SEATED, *end, None] for name in session.players
            )
        for slot, points, reason in session.adjustments:
            yield [*start, None, session.roster[slot], points, None, None, reason, *end, None]


def _lines(path: Path) -> set[int]:
    with path.open("rb") as file:
        lines = (line.rstrip(b",\r\n") for line in file)
        # The club's own line of an export changes with every new player.
        return {
            hash(line)
            for line in lines
            if not line.startswith(JSON_START) or b'"sessions": [' in line
        }


def export(club: ClubFile, path: Path) -> Path | None:
    """Writes JSON or CSV, as the name ends. The file is whole or absent.

    If the file that was there held anything else, this gives the place where it is kept.
    """
    kind = path.suffix.lower()
    if kind not in (".json", ".csv"):
        raise Refused(
            "'{name}' does not say which format. End it in .json or .csv.", name=path.name
        )
    must_be_another_file(club, path)
    must_be_no_database(path)
    with contents(club) as whole, whole_file(path) as scratch:
        with scratch.open("wb") as file:
            if kind == ".json":
                write_json(whole, file)
            else:
                write_csv(file, _csv_rows(whole))
        if os.path.isfile(path) and not _lines(path) <= _lines(scratch):
            return keep_replaced(club.path, path)
    return None
