"""The API at the table. Every change answers with the table, as `--json` does."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from scorekeeper.club import history, moves, records, sessions
from scorekeeper.club.dates import read_date
from scorekeeper.club.guard import UNGUARDED, Guard
from scorekeeper.club.table import Table
from scorekeeper.games import find_game
from scorekeeper.reporting import settle
from scorekeeper.reporting.choices import DEFAULT_RATE, Format
from scorekeeper.web.access import Onlooker, Organiser, Scorer
from scorekeeper.web.rendering import as_json, download

router = APIRouter(prefix="/sessions", tags=["At the table"])
Rules = dict[str, bool | int | str | None]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Once(Body):
    request: str | None = Field(
        None, pattern=r"^[\w-]{1,64}$", description="Send the same in a retry: it then counts once."
    )


class Sent(Once):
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


def _shown(table: Table) -> ShownTable:
    return ShownTable(**table.as_json(), notices=[str(notice) for notice in table.notices])


@router.post("")
def start(caller: Organiser, body: Start) -> ShownTable:
    date = read_date(body.date) if body.date else None
    table = moves.new_table(
        find_game(body.game), body.players, body.rules, body.dealer, date, body.name
    )
    return _shown(sessions.start(caller.club, table, body.guard))


@router.post("/{session}/again")
def same_table_again(caller: Organiser, session: int, body: Sent | None = None) -> ShownTable:
    old = sessions.look(caller.club, session)
    return _shown(
        sessions.start(
            caller.club, moves.new_table(old.game, old.players, asdict(old.rules)), _guard(body)
        )
    )


@router.get("/{session}")
def sheet(caller: Onlooker, session: int) -> ShownTable:
    return _shown(sessions.look(caller.club, session))


@router.patch("/{session}")
def edit(caller: Scorer, session: int, body: Details) -> ShownTable:
    date = read_date(body.date) if body.date else None
    return _shown(
        sessions.change(caller.club, session, lambda t: moves.edit(t, date, body.name), body.guard)
    )


@router.post("/{session}/bids")
def bid(caller: Scorer, session: int, body: Bids) -> ShownTable:
    return _shown(
        sessions.change(caller.club, session, lambda t: moves.bid(t, body.line), body.guard)
    )


@router.post("/{session}/deals")
def deal(caller: Scorer, session: int, body: NewDeal) -> ShownTable:
    return _shown(
        sessions.change(
            caller.club,
            session,
            lambda t: moves.deal(t, body.line, body.dealer, body.seats),
            body.guard,
        )
    )


@router.put("/{session}/deals/{number}")
def fix(caller: Scorer, session: int, number: int, body: Correction) -> ShownTable:
    return _shown(
        sessions.change(
            caller.club,
            session,
            lambda t: moves.fix(t, number, body.line, body.dealer, body.seats),
            body.guard,
        )
    )


@router.delete("/{session}/deals/{number}")
def drop(caller: Scorer, session: int, number: int, sent: Annotated[Sent, Query()]) -> ShownTable:
    return _shown(
        sessions.change(caller.club, session, lambda t: moves.drop(t, number), sent.guard)
    )


@router.put("/{session}/seats")
def seat(caller: Scorer, session: int, body: Seats) -> ShownTable:
    return _shown(
        sessions.change(caller.club, session, lambda t: moves.seat(t, body.players), body.guard)
    )


@router.post("/{session}/adjustments")
def adjust(caller: Scorer, session: int, body: Adjustment) -> ShownTable:
    return _shown(
        sessions.change(
            caller.club,
            session,
            lambda t: moves.adjust(t, body.player, body.points, body.reason),
            body.guard,
        )
    )


def _guard(body: Sent | None) -> Guard:
    return body.guard if body else UNGUARDED


@router.post("/{session}/undo")
def undo(caller: Scorer, session: int, body: Sent | None = None) -> ShownTable:
    return _shown(sessions.undo(caller.club, session, _guard(body)))


@router.post("/{session}/end")
def end(caller: Scorer, session: int, body: Sent | None = None) -> ShownTable:
    return _shown(sessions.end(caller.club, session, _guard(body)))


@router.post("/{session}/reopen")
def reopen(caller: Scorer, session: int, body: Sent | None = None) -> ShownTable:
    return _shown(sessions.change(caller.club, session, moves.reopen, _guard(body)))


@router.get("/{session}/history")
def changes(caller: Onlooker, session: int) -> Response:
    with caller.club.reading() as db:
        found = history.changes(db, records.load(db, session).id)
    return as_json({"session": session, "history": [history.as_json(change) for change in found]})


@router.get("/{session}/settlement")
def settlement(caller: Onlooker, session: int, rate: str = DEFAULT_RATE) -> Response:
    return as_json(
        settle.of_table(sessions.look(caller.club, session), settle.read_rate(rate)).as_json()
    )


@router.get("/{session}/report", response_class=Response)
def session_report(
    caller: Onlooker, session: int, format: Format = Format.HTML, rate: str = DEFAULT_RATE
) -> Response:
    from scorekeeper.reporting import model, publish

    with caller.club.reading() as db:
        report = model.session_report(db, session, settle.read_rate(rate))
    return download(*publish.render(report, [format]).popitem())
