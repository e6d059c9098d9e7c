"""Reads our own JSON export. It is checked as closely as anything that a user types."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any, cast

from pydantic import ValidationError

from scorekeeper.club.imports import Incoming
from scorekeeper.competition.tournament.checks import check_seating
from scorekeeper.competition.tournament.plain import from_plain
from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.exchange.archive.schema import (
    ChangeData,
    ClubData,
    SessionData,
    TournamentData,
)
from scorekeeper.exchange.archive.settings import read_settings
from scorekeeper.exchange.phone import pocket_file
from scorekeeper.games import find_game
from scorekeeper.session import actions, checks
from scorekeeper.session.action import Action
from scorekeeper.session.difference import Difference
from scorekeeper.session.first_release import ReleasedIds
from scorekeeper.session.history import History, check_history
from scorekeeper.session.state import Adjustment, Deal, Session
from scorekeeper.store.files import decode
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_, Message, _
from scorekeeper.text.names import check_distinct, name_key
from scorekeeper.text.progress import track

FORMAT, VERSION = "scorekeeper", 2
JSON_START = b'{"format": "scorekeeper"'
FAULTS = (ValueError, LookupError, TypeError, AttributeError, RecursionError)  # of a spoiled file


def is_json(data: bytes) -> bool:
    """Whether a file begins as JSON does, in any Unicode encoding."""
    start = data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n")
    return start.startswith((b"{", b"```json"))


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
    actions.set_rate(session, given.rate or "")
    session.bench = [slots[name_key(name)] for name in given.bench]
    session.adjustments = [
        Adjustment(slots[name_key(each.player)], each.points, each.reason)
        for each in given.adjustments
    ]
    for each in given.deals:
        names = each.seats
        if each.line:
            game.check_table(len(names), session.rules)
        facts = game.dump_and_score(each.line, names, session.rules)[0] if each.line else None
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
    action = Action(given.action, given.detail, cast(Difference, replaced), given.undone, given.at)
    action.id, action.absorbs = given.id or "", given.absorbs
    return action


def _identify(session: Session, history: History, uid: str | None, released: ReleasedIds) -> None:
    if uid is None:
        points = [deal.points for deal in session.deals]
        start = session.game.name, session.date.isoformat(), session.first_dealer
        uid = released.of_session(*start, points, history)
    if len({action.id for action in history} - {""}) < len(history):
        raise Refused("Each entry of the history needs an id of its own.")
    session.uid = uid


def _tournament(given: TournamentData, released: ReleasedIds) -> Tournament:
    check_distinct(entrant.player for entrant in given.entrants)
    plain = given.model_dump()
    if given.uid is None:
        plain["uid"], plain["changes"] = released.of_tournament(plain)
    return from_plain(plain)


def check_uids(uids: Iterable[str]) -> None:
    """Refuses a file that holds one session, or one tournament, twice."""
    if twice := [uid for uid, count in Counter(uids).items() if count > 1]:
        raise Refused("The uid {uid} is there twice.", uid=twice[0])


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg'].rstrip('.')}."
    return _("{name} is unknown here.", name=error) if isinstance(error, KeyError) else str(error)


def unreadable(where: str, error: Exception) -> Refused:
    """The refusal of one of our own files."""
    return Refused(
        "{where} cannot be imported: {cause} Export it again, or correct it.",
        where=where,
        cause=_cause(error),
    )


def _format_of(found: Any) -> str:
    newest = {FORMAT: VERSION, pocket_file.FORMAT: pocket_file.VERSION}
    if (
        not isinstance(found, dict)
        or found.get("format") not in newest
        or type(found.get("version")) not in (int, float)
    ):
        raise Refused("It is not an export of scorekeeper.")
    if found["version"] > newest[found["format"]]:
        raise Refused("It was made by a newer scorekeeper. Update scorekeeper to open it.")
    return str(found["format"])


def read(data: bytes, name: str) -> Incoming:
    """What an export or a pocket file holds, or a refusal that says where it is wrong."""
    layouts = {"export": Message(N_("a scorekeeper export"))}
    incoming, where, released = Incoming(name, layouts, [], from_sheet=False), name, ReleasedIds()
    try:
        found = json.loads(unicodedata.normalize("NFC", decode(data)))
        if _format_of(found) == pocket_file.FORMAT:
            incoming = pocket_file.read(found, name)
            check_uids(session.uid for session in incoming.sessions)
            return incoming
        club = ClubData.model_validate(found)
        del found
        incoming.players, incoming.settings = club.players, read_settings(club)
        for at in track(range(len(club.sessions)), _("Reading sessions")):
            where = f"{name}, sessions[{at}]"
            given, club.sessions[at] = SessionData.model_validate(club.sessions[at]), None
            if given.session in incoming.histories:
                raise Refused("Two sessions have the number {id}.", id=given.session)
            session, history = _session(given), [*map(_action, given.history)]
            _identify(session, history, given.uid, released)
            check_history(session, history)
            incoming.sessions.append(session)
            incoming.histories[session.id] = history
        where, games = name, {session.id: session.game.name for session in incoming.sessions}
        for each in club.tournaments:
            incoming.tournaments.append(_tournament(each, released))
            check_seating(incoming.tournaments[-1], games)
        check_uids(session.uid for session in incoming.sessions)
        check_uids(tournament.uid for tournament in incoming.tournaments)
    except FAULTS as error:
        raise unreadable(where, error) from error
    return incoming
