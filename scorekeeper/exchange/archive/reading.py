"""Reads our own JSON export. It is checked as closely as anything that a user types."""

import json
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import cast

from pydantic import ValidationError

from scorekeeper.club.contents import Setting
from scorekeeper.club.imports import Incoming
from scorekeeper.competition import seasons
from scorekeeper.competition.tournament.checks import check_seating
from scorekeeper.competition.tournament.state import Entrant, Penalty, Round, Table, Tournament
from scorekeeper.exchange.archive.schema import (
    ChangeData,
    ClubData,
    SessionData,
    SettingData,
    TournamentData,
)
from scorekeeper.exchange.sheets.cells import MAX_MEGABYTES
from scorekeeper.games import find_game
from scorekeeper.session import checks
from scorekeeper.session.action import Action
from scorekeeper.session.difference import Difference
from scorekeeper.session.history import check_history
from scorekeeper.session.state import Adjustment, Deal, Session
from scorekeeper.store.files import decode, read_bytes
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_, Message, _
from scorekeeper.text.names import check_distinct, name_key
from scorekeeper.text.progress import track

FORMAT, VERSION = "scorekeeper", 2
OWN_MEGABYTES = 2000  # a club must always be able to take its own export back


def is_json(data: bytes) -> bool:
    """Whether a file begins as JSON does, in any Unicode encoding."""
    return data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{")


def file_bytes(path: Path) -> bytes:
    """A file to import, within the limit for its kind."""
    ours = False
    if os.path.isfile(path):  # looking into a pipe would use it up
        with suppress(OSError), path.open("rb") as file:
            ours = file.read(64).startswith(b'{"format": "%s"' % FORMAT.encode())
    return read_bytes(path, OWN_MEGABYTES if ours else MAX_MEGABYTES)


def _session(given: SessionData) -> Session:
    check_distinct(given.roster)
    game, slots = (
        find_game(given.game),
        {name_key(name): slot for slot, name in enumerate(given.roster)},
    )

    def slot(name: str | None) -> int | None:
        return None if name is None else slots[name_key(name)]

    seats = [slots[name_key(name)] for name in given.players]
    session = Session(
        game,
        game.house_rules(given.rules),
        given.date,
        given.roster,
        seats,
        slot(given.first_dealer),
    )
    session.id, session.name, session.open, session.counted = (
        given.session,
        given.name,
        given.open,
        given.counted,
    )
    session.bids, session.deleted = given.bids, given.deleted
    session.bench = [slots[name_key(name)] for name in given.bench]
    session.adjustments = [
        Adjustment(slots[name_key(each.player)], each.points, each.reason)
        for each in given.adjustments
    ]
    for each in given.deals:
        names = each.seats
        if each.line:
            game.check_table(len(names), session.rules)
        facts = game.dump(game.parse(each.line, names, session.rules)) if each.line else None
        deal = Deal(
            tuple(slots[name_key(name)] for name in names),
            slot(each.dealer),
            facts,
            tuple(each.points[name] for name in names),
            (each.deals or 0) if each.totals else None,
        )
        checks.check_deal(session, deal)
        session.deals.append(deal)
    checks.check_frame(session)
    return session


def _action(given: ChangeData) -> Action:
    replaced = given.replaced.model_dump(mode="json", by_alias=True, exclude_unset=True)
    return Action(given.action, given.detail, cast(Difference, replaced), given.undone, given.at)


def _tournament(given: TournamentData) -> Tournament:
    check_distinct(entrant.player for entrant in given.entrants)
    entrants = [
        Entrant(each.player, each.active, [Penalty(**dict(one)) for one in each.adjustments])
        for each in given.entrants
    ]
    rounds = [
        Round(
            each.started,
            each.byes,
            [Table(at, one.session, one.entrants) for at, one in enumerate(each.tables, 1)],
        )
        for each in given.rounds
    ]
    return Tournament(given.settings, entrants, rounds, given.plan, given.finished)


def _setting(given: SettingData) -> Setting:
    game = find_game(given.key)
    return Setting(
        given.kind, game.name, asdict(game.house_rules(dict(given.value))), given.changed
    )


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg'].rstrip('.')}."
    return _("{name} is unknown here.", name=error) if isinstance(error, KeyError) else str(error)


def read(data: bytes, name: str) -> Incoming:
    """What an export holds, or a refusal that says where it is wrong."""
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
        incoming.settings = [*map(_setting, club.settings)]
        incoming.seasons = [
            seasons.checked(each.name, each.first, each.to) for each in club.seasons
        ]
        for at in track(range(len(club.sessions)), _("Reading sessions")):
            where = f"{name}, sessions[{at}]"
            given, club.sessions[at] = SessionData.model_validate(club.sessions[at]), None
            if given.session in incoming.histories:
                raise Refused("Two sessions have the number {id}.", id=given.session)
            incoming.sessions.append(_session(given))
            incoming.histories[given.session] = [*map(_action, given.history)]
            check_history(incoming.sessions[-1], incoming.histories[given.session])
        where, games = name, {session.id: session.game.name for session in incoming.sessions}
        for each in club.tournaments:
            incoming.tournaments.append(_tournament(each))
            check_seating(incoming.tournaments[-1], games)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Refused(
            "{where} cannot be imported: {cause} Export it again, or correct it.",
            where=where,
            cause=_cause(error),
        ) from error
    return incoming
