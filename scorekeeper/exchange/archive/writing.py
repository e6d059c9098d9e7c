"""The whole club as JSON or CSV, written one session at a time."""

import json
import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from scorekeeper.club.contents import Contents, contents
from scorekeeper.club.safety import must_be_another_file
from scorekeeper.competition.tournament.plain import as_plain
from scorekeeper.exchange.archive import FORMAT, JSON_START, VERSION
from scorekeeper.exchange.archive.changes import as_plain_change
from scorekeeper.exchange.archive.shown import shown_history, shown_session
from scorekeeper.exchange.sheets.cells.words import SEATED
from scorekeeper.games import GAMES
from scorekeeper.session.state import Deal, Session
from scorekeeper.store.backups import keep_replaced
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.store.files import must_be_no_database, whole_file
from scorekeeper.text.csv_text import write_csv
from scorekeeper.text.errors import Refused


def write_json(club: Contents, file: BinaryIO) -> None:
    """One line for the club, then one for each session, and then one for each change."""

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
    for at, story in enumerate(club.sessions):
        shown = shown_session(story.session) | {"history": shown_history(story)}
        file.write((b",\n" if at else b"\n") + dumped(shown))
    file.write(b'\n],\n"journal": [')
    for at, change in enumerate(chain.from_iterable(club.journal)):
        file.write((b",\n" if at else b"\n") + dumped(as_plain_change(change)))
    file.write(b"\n]}\n")


_COLUMNS = [
    *("session", "date", "game", "deal", "player", "points", "dealer", "line", "reason"),
    *("session name", "rules", "counted", "totals of deals"),
]
Row = dict[str, object]


def _facts(session: Session, deal: Deal) -> list[Row]:
    """For each seat, the columns that `Club.deals` has besides those of a plain export."""
    game, seats = session.game, len(deal.seats)
    known = game.by_seat(session.facts(deal), seats) if deal.facts else [()] * seats
    return [
        {
            "seat": seat,
            "shuffler": session.dealer(deal),
            **dict(zip(game.fact_columns, own, strict=False)),
        }
        for seat, own in enumerate(known, 1)
    ]


def _session_rows(session: Session, with_facts: bool) -> Iterator[Row]:
    for number, deal in enumerate(session.deals, 1):
        shared = {"deal": number, "dealer": session.dealer(deal), "line": session.line(deal)}
        shared["totals of deals"] = deal.stretch
        facts = _facts(session, deal) if with_facts else [{}] * len(deal.seats)
        for name, points, own in zip(session.names(deal.seats), deal.points, facts, strict=True):
            yield {"player": name, "points": points, **shared, **own}
    if session.adjustments and not session.deals:  # else nothing would say who sat there
        yield from ({"player": name, "points": 0, "reason": SEATED} for name in session.players)
    for slot, points, reason in session.adjustments:
        yield {"player": session.roster[slot], "points": points, "reason": reason}


def _csv_rows(club: Contents, with_facts: bool) -> Iterator[Iterable[object]]:
    columns = list(_COLUMNS)
    if with_facts:
        of_games = dict.fromkeys(key for game in GAMES.values() for key in game.fact_columns)
        columns += ["seat", "shuffler", *of_games]
    yield columns
    for session in (story.session for story in club.sessions if not story.session.deleted):
        shared = {
            "session": session.id,
            "date": session.date.isoformat(),
            "game": session.game.name,
            "session name": session.name,
            "rules": session.rules.differences(type(session.rules)()),
            "counted": int(session.counted),
        }
        for row in _session_rows(session, with_facts):
            yield map((shared | row).get, columns)


def _lines(path: Path) -> set[int]:
    with path.open("rb") as file:
        lines = (line.rstrip(b",\r\n") for line in file)
        # The club's own line of an export changes with every new player.
        return {
            hash(line)
            for line in lines
            if not line.startswith(JSON_START) or b'"sessions": [' in line
        }


def export(club: ClubFile, path: Path, with_facts: bool = False) -> Path | None:
    """Writes JSON or CSV, as the name ends. The file is whole or absent. Only a CSV needs `with_facts`.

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
                write_csv(file, _csv_rows(whole, with_facts))
        if os.path.isfile(path) and not _lines(path) <= _lines(scratch):
            return keep_replaced(club.path, path)
    return None
