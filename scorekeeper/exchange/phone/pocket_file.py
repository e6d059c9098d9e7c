"""Reads the file that pocket sends: each session's start and changes, which are played through again."""

import datetime
from typing import Any

from pydantic import BaseModel

from scorekeeper.club.imports import Incoming
from scorekeeper.exchange.archive.schema import Id, Moment
from scorekeeper.exchange.phone.changes import Change, Rules, carry_out
from scorekeeper.games import find_game
from scorekeeper.session import actions
from scorekeeper.session.action import Action
from scorekeeper.session.copies import Copy
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_, Message

FORMAT, VERSION = "scorekeeper-pocket", 1


class _Start(BaseModel):
    game: str
    players: list[str]
    bench: list[str]
    rules: Rules
    dealer: str
    date: datetime.date
    name: str | None


class _Sent(BaseModel):
    uid: Id
    at: Moment
    start: _Start
    changes: list[Change]


class _File(BaseModel):
    sessions: list[_Sent]


def _played_through(sent: _Sent) -> Copy:
    given = sent.start
    session = actions.new_session(
        find_game(given.game),
        given.players,
        given.date,
        given.rules,
        given.dealer,
        given.name,
        given.bench,
    )
    session.uid = sent.uid
    history = [Action("start", {"players": ", ".join(session.players)}, at=sent.at, id=sent.uid)]
    for change in sent.changes:
        carry_out(session, history, change)
    if len({action.id for action in history}) < len(history):
        raise Refused("Each entry of the history needs an id of its own.")
    session.notices.clear()
    return Copy(session, history)


def read(found: dict[str, Any], name: str) -> Incoming:
    """`found` is the file's JSON. It holds no points of any deal that the rules can score."""
    layouts = {"pocket": Message(N_("sessions sent from a phone"))}
    incoming = Incoming(name, layouts, [], from_sheet=False)
    for number, sent in enumerate(_File.model_validate(found).sessions, 1):
        session, history = _played_through(sent)
        session.id, incoming.histories[number] = number, history
        incoming.sessions.append(session)
    incoming.players = [
        *dict.fromkeys(each for session in incoming.sessions for each in session.roster)
    ]
    return incoming
