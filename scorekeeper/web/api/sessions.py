"""The API at the table. Every change answers with the table, as `--json` does."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from scorekeeper.club import results, sessions
from scorekeeper.club.clock import read_day
from scorekeeper.competition.settlement import read_rate
from scorekeeper.games import find_game
from scorekeeper.reporting.choices import DEFAULT_RATE, Format
from scorekeeper.session import actions
from scorekeeper.session.guard import UNGUARDED, Guard
from scorekeeper.session.history import Step
from scorekeeper.session.state import Session
from scorekeeper.web.access import Caller, Onlooker, Organiser, Scorer
from scorekeeper.web.api.bodies import Once, Rules
from scorekeeper.web.rendering import as_json, download

router = APIRouter(prefix="/sessions", tags=["At the table"])


class Sent(Once):
    """A change to a session, with what its screen believed."""

    version: int | None = Field(
        None, description="Refused with 409 unless the table still has this version."
    )

    @property
    def guard(self) -> Guard:
        return Guard(self.request, self.version)


class Start(Sent):
    game: str = Field(examples=["truf"])
    players: list[str] = Field(examples=[["Arif", "Budi", "Citra", "Doni"]])
    rules: Rules = {}
    dealer: str | None = None
    date: str | None = None
    name: str | None = None


class Line(Sent):
    line: str = Field(examples=["4/4 5/3 2/0 3/6"])


class Bids(Line):
    number: int | None = Field(
        None, ge=1, description="Refused with 409 unless this is the next deal."
    )
    players: list[str] | None = Field(None, description="Refused with 409 unless these are seated.")

    @property
    def guard(self) -> Guard:
        return Guard(self.request, self.version, self.number, self.players)


class NewDeal(Bids):
    dealer: str | None = None
    seats: list[str] = Field([], description="Who played it, if the seats have changed since.")
    known_bids: list[str] | None = Field(
        None, description="Refused with 409 if other bids are stored."
    )

    @property
    def guard(self) -> Guard:
        return super().guard._replace(bids=self.known_bids)


class Correction(Line):
    dealer: str | None = None
    seats: list[str] = []


class Seats(Sent):
    players: list[str]


class Adjustment(Sent):
    player: str
    points: int
    reason: str


class Details(Sent):
    date: str | None = None
    name: str | None = None


class ShownDeal(BaseModel):
    number: int
    dealer: str | None
    line: str | None
    points: dict[str, int]


class ShownTable(BaseModel):
    """A session as `--json` prints it, with the notices of the change."""

    model_config = ConfigDict(extra="allow")
    session: int
    game: str
    date: str
    open: bool
    version: int
    players: list[str]
    deals: list[ShownDeal]
    totals: dict[str, int]
    leaders: list[str]
    next_shuffler: str
    notices: list[str]


def _shown(session: Session) -> ShownTable:
    return ShownTable(**session.as_json(), notices=[str(notice) for notice in session.notices])


def _guard(body: Sent | None) -> Guard:
    return body.guard if body else UNGUARDED


def _change(caller: Caller, session: int, body: Sent | None, step: Step) -> ShownTable:
    return _shown(sessions.change(caller.club, session, step, _guard(body)))


@router.post("")
def start(caller: Organiser, body: Start) -> ShownTable:
    """Opens a session."""
    game, date = find_game(body.game), read_day(body.date) if body.date else None
    wanted = sessions.NewSession(game, body.players, body.rules, body.dealer, date, body.name)
    return _shown(sessions.start(caller.club, wanted, body.guard))


@router.post("/{session}/again")
def same_table_again(caller: Organiser, session: int, body: Sent | None = None) -> ShownTable:
    """Opens a session with this one's game, seats and house rules."""
    return _shown(sessions.start_again(caller.club, session, _guard(body)))


@router.get("/{session}")
def sheet(caller: Onlooker, session: int) -> ShownTable:
    """The session as it stands."""
    return _shown(sessions.look(caller.club, session))


@router.patch("/{session}")
def edit(caller: Scorer, session: int, body: Details) -> ShownTable:
    """Changes the fields that are given."""
    date = read_day(body.date) if body.date else None
    return _change(caller, session, body, lambda s: actions.edit(s, date, body.name))


@router.post("/{session}/bids")
def bid(caller: Scorer, session: int, body: Bids) -> ShownTable:
    """Stores the bids of the coming deal."""
    return _change(caller, session, body, lambda s: actions.bid(s, body.line))


@router.post("/{session}/deals")
def deal(caller: Scorer, session: int, body: NewDeal) -> ShownTable:
    """Records a deal."""
    step = partial(actions.deal, line=body.line, dealer=body.dealer, seats=body.seats)
    return _change(caller, session, body, step)


@router.put("/{session}/deals/{number}")
def fix(caller: Scorer, session: int, number: int, body: Correction) -> ShownTable:
    """Corrects a deal."""
    step = partial(actions.fix, number=number, line=body.line, dealer=body.dealer, seats=body.seats)
    return _change(caller, session, body, step)


@router.delete("/{session}/deals/{number}")
def drop(caller: Scorer, session: int, number: int, sent: Annotated[Sent, Query()]) -> ShownTable:
    """Removes a deal. Later deals close the gap."""
    return _change(caller, session, sent, lambda s: actions.drop(s, number))


@router.put("/{session}/seats")
def seat(caller: Scorer, session: int, body: Seats) -> ShownTable:
    """Sets the seats from the next deal on."""
    return _change(caller, session, body, lambda s: actions.seat(s, body.players))


@router.post("/{session}/adjustments")
def adjust(caller: Scorer, session: int, body: Adjustment) -> ShownTable:
    """Gives a penalty or bonus outside any deal."""
    step = partial(actions.adjust, player=body.player, points=body.points, reason=body.reason)
    return _change(caller, session, body, step)


@router.post("/{session}/undo")
def undo(caller: Scorer, session: int, body: Sent | None = None) -> ShownTable:
    """Takes back the latest action. A notice says which it was."""
    return _shown(sessions.undo(caller.club, session, _guard(body)))


@router.post("/{session}/end")
def end(caller: Scorer, session: int, body: Sent | None = None) -> ShownTable:
    """Closes the session."""
    return _shown(sessions.end(caller.club, session, _guard(body)))


@router.post("/{session}/reopen")
def reopen(caller: Scorer, session: int, body: Sent | None = None) -> ShownTable:
    """Opens an ended session again."""
    return _change(caller, session, body, actions.reopen)


@router.get("/{session}/history")
def changes(caller: Onlooker, session: int) -> Response:
    """Every action, oldest first."""
    _session, history = sessions.with_history(caller.club, session)
    return as_json({"session": session, "history": [action.as_json() for action in history]})


@router.get("/{session}/settlement")
def settlement(caller: Onlooker, session: int, rate: str = DEFAULT_RATE) -> Response:
    """Who pays whom."""
    _title, found = results.settle_session(caller.club, session, read_rate(rate))
    return as_json(found.as_json())


@router.get("/{session}/report", response_class=Response)
def session_report(
    caller: Onlooker, session: int, format: Format = Format.HTML, rate: str = DEFAULT_RATE
) -> Response:
    """As PNG: the result card."""
    from scorekeeper.reporting import model, publish

    report = model.session_report(caller.club, session, read_rate(rate))
    return download(*publish.render(report, [format]).popitem())
