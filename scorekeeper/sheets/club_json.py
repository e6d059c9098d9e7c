"""Reads our own JSON export. It is checked as closely as anything that a user types."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from scorekeeper.club import audit, history, moves, seasons
from scorekeeper.club.imports import Incoming
from scorekeeper.club.table import Adjustment, Deal, Table
from scorekeeper.club.tournaments import transfer
from scorekeeper.errors import Refused
from scorekeeper.files import decode, read_bytes
from scorekeeper.games import find_game
from scorekeeper.games.names import check_distinct, name_key
from scorekeeper.i18n import N_, Message, _
from scorekeeper.progress import track
from scorekeeper.sheets.cells import MAX_MEGABYTES
from scorekeeper.sheets.club_schema import ChangeData, ClubData, SessionData

FORMAT, VERSION = "scorekeeper", 1
OWN_MEGABYTES = 2000  # a club must always be able to take its own export back


def is_json(data: bytes) -> bool:
    return data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{")


def file_bytes(path: Path) -> bytes:
    ours = False
    if os.path.isfile(path):  # looking into a pipe would use it up
        with suppress(OSError), path.open("rb") as file:
            ours = file.read(64).startswith(b'{"format": "%s"' % FORMAT.encode())
    return read_bytes(path, OWN_MEGABYTES if ours else MAX_MEGABYTES)


def _table(given: SessionData) -> Table:
    check_distinct(given.roster)
    game, slots = (
        find_game(given.game),
        {name_key(name): slot for slot, name in enumerate(given.roster)},
    )

    def slot(name: str | None) -> int | None:
        return None if name is None else slots[name_key(name)]

    seats = [slots[name_key(name)] for name in given.players]
    table = Table(
        game,
        game.house_rules(given.rules),
        given.date,
        given.roster,
        seats,
        slot(given.first_dealer),
    )
    table.id, table.name, table.open, table.counted = (
        given.session,
        given.name,
        given.open,
        given.counted,
    )
    table.bids = given.bids
    table.adjustments = [
        Adjustment(slots[name_key(each.player)], each.points, each.reason)
        for each in given.adjustments
    ]
    for each in given.deals:
        names = each.seats
        game.check_table(len(names), table.rules)
        facts = game.dump(game.parse(each.line, names, table.rules)) if each.line else None
        deal = Deal(
            tuple(slots[name_key(name)] for name in names),
            slot(each.dealer),
            facts,
            tuple(each.points[name] for name in names),
        )
        audit.check_deal(table, deal)
        table.deals.append(deal)
    audit.check_frame(table)
    return table


def _history(table: Table, given: Sequence[ChangeData]) -> list[dict[str, Any]]:
    """Undoes it all on a copy, because a history that does not fit would spoil the session later."""
    changes = [each.model_dump(mode="json", by_alias=True, exclude_unset=True) for each in given]
    for each in given:
        str(history.in_words(each.action, each.detail))
    past = history.snapshot(table)
    for each in reversed(changes):
        if each["replaced"] and not each["undone"]:
            history.put_back(past, each["replaced"])
            cut = each["replaced"].get("deals") or {"from": 0, "were": []}
            for deal in (
                past.deals
                if "roster" in each["replaced"]
                else past.deals[cut["from"] :][: len(cut["were"])]
            ):
                audit.check_deal(past, deal)
            audit.check_frame(past)
            moves.check_room(len(past.deals))
    return changes


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg'].rstrip('.')}."
    return _("{name} is unknown here.", name=error) if isinstance(error, KeyError) else str(error)


def read(data: bytes, name: str) -> Incoming:
    incoming, where = Incoming(name, {"export": Message(N_("a scorekeeper export"))}, []), name
    try:
        found = json.loads(decode(data))
        if (
            not isinstance(found, dict)
            or found.get("format") != FORMAT
            or type(found.get("version")) not in (int, float)
        ):
            raise Refused("It is not an export of scorekeeper.")
        if found["version"] > VERSION:
            raise Refused("It was made by a newer scorekeeper. Update scorekeeper to open it.")
        club = ClubData.model_validate(found)
        del found
        check_distinct(each.name for each in club.seasons)
        incoming.players = club.players
        incoming.seasons = [
            seasons.checked(each.name, each.first, each.to) for each in club.seasons
        ]
        for at in track(range(len(club.sessions)), _("Reading sessions")):
            where = f"{name}, sessions[{at}]"
            given, club.sessions[at] = SessionData.model_validate(club.sessions[at]), None
            if given.session in incoming.histories:
                raise Refused("Two sessions have the number {id}.", id=given.session)
            incoming.tables.append(_table(given))
            incoming.histories[given.session] = _history(incoming.tables[-1], given.history)
        where, games = name, {table.id: table.game.name for table in incoming.tables}
        for each in club.tournaments:
            check_distinct(entrant.player for entrant in each.entrants)
            incoming.tournaments.append(each.model_dump(mode="json"))
            transfer.check_seating(incoming.tournaments[-1], games)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Refused(
            "{where} cannot be imported: {cause} Export it again, or correct it.",
            where=where,
            cause=_cause(error),
        ) from error
    return incoming
