"""The API for tournaments. Every change answers as `tournament status --json` does."""

from collections.abc import Sequence
from typing import Any, Literal

from fastapi import APIRouter, Response

from scorekeeper.club.dates import read_date
from scorekeeper.club.tournaments import desk, entries, rounds
from scorekeeper.club.tournaments.event import Event, load
from scorekeeper.club.tournaments.settings import RankBy, Seating, Settings
from scorekeeper.reporting import listings
from scorekeeper.reporting import tournament as shown
from scorekeeper.reporting.choices import Format
from scorekeeper.web.access import Caller, Follower, Organiser, Viewer
from scorekeeper.web.api_table import Body, Once, Rules
from scorekeeper.web.rendering import as_json, download

router = APIRouter(prefix="/tournaments", tags=["Tournaments"])


class Names(Body):
    players: list[str] = []


class Latecomers(Names):
    table: int | None = None


class NewTournament(Names):
    name: str
    game: str
    rounds: int
    rules: Rules = {}
    deals: int | None = None
    date: str | None = None
    table_size: int = 4
    seating: Seating = Seating.MIX
    rank_by: RankBy = RankBy.POINTS
    byes: bool = False
    bye_points: int | None = None
    finals: int = 0
    minutes: int | None = None
    seed: int | None = None
    counted: bool = True


class NewSettings(Body):
    rounds: int | None = None
    finals: int | None = None
    minutes: int | None = None
    counted: bool | None = None


class Withdrawal(Body):
    player: str
    substitute: str | None = None


class Substitution(Body):
    player: str
    substitute: str


class Penalty(Once):
    player: str
    points: int
    reason: str


class Swap(Body):
    player: str
    other: str
    round: int | None = None


class Step(Body):
    round: int | None = None  # the latest on the sender's screen: a double tap then seats one round
    force: bool = False  # ends unfinished tables or, for unseat, discards deals


def _status(event: Event, notices: Sequence[object] = ()) -> Response:
    return as_json(shown.status_json(event) | {"notices": [str(notice) for notice in notices]})


def _act(caller: Caller, tournament: int, action: desk.Action) -> Response:
    return _status(*desk.act(caller.club, tournament, action))


@router.get("")
def list_tournaments(caller: Viewer) -> Response:
    with caller.club.reading() as db:
        return as_json(listings.tournaments(db))


@router.post("")
def create(caller: Organiser, body: NewTournament) -> Response:
    given: dict[str, Any] = body.model_dump(exclude={"players", "deals"}) | {
        "rules": body.rules | ({} if body.deals is None else {"deals": body.deals}),
        "date": read_date(body.date).isoformat() if body.date else "",
    }
    return _status(*desk.create(caller.club, Settings(**given), body.players))


@router.get("/{tournament}")
def status(caller: Follower, tournament: int) -> Response:
    return _status(desk.look(caller.club, tournament))


@router.get("/{tournament}/standings")
def tournament_standings(caller: Follower, tournament: int) -> Response:
    return as_json(shown.standings_json(desk.look(caller.club, tournament)))


@router.patch("/{tournament}")
def change_settings(caller: Organiser, tournament: int, body: NewSettings) -> Response:
    return _act(
        caller, tournament, lambda db, event: entries.change_settings(db, event, body.model_dump())
    )


@router.post("/{tournament}/players")
def add(caller: Organiser, tournament: int, body: Latecomers) -> Response:
    return _act(
        caller, tournament, lambda db, event: entries.add(db, event, body.players, body.table)
    )


@router.post("/{tournament}/withdraw")
def withdraw(caller: Organiser, tournament: int, body: Withdrawal) -> Response:
    return _act(
        caller,
        tournament,
        lambda db, event: entries.withdraw(db, event, body.player, body.substitute),
    )


@router.post("/{tournament}/substitute")
def substitute(caller: Organiser, tournament: int, body: Substitution) -> Response:
    return _act(
        caller,
        tournament,
        lambda db, event: entries.substitute(db, event, body.player, body.substitute),
    )


@router.post("/{tournament}/adjustments")
def adjust_entrant(caller: Organiser, tournament: int, body: Penalty) -> Response:
    return _act(
        caller,
        tournament,
        lambda db, event: entries.adjust(
            db, event, body.player, body.points, body.reason, body.request
        ),
    )


@router.post("/{tournament}/swap")
def swap(caller: Organiser, tournament: int, body: Swap) -> Response:
    return _act(
        caller,
        tournament,
        lambda db, event: rounds.swap(db, event, body.player, body.other, body.round),
    )


@router.post("/{tournament}/seat")
def seat_round(caller: Organiser, tournament: int, body: Step) -> Response:
    return _act(
        caller, tournament, lambda db, event: rounds.seat(db, event, body.force, body.round)
    )


@router.post("/{tournament}/unseat")
def unseat(caller: Organiser, tournament: int, body: Step) -> Response:
    return _act(
        caller, tournament, lambda db, event: rounds.unseat(db, event, body.force, body.round)
    )


@router.post("/{tournament}/clock")
def clock(caller: Organiser, tournament: int) -> Response:
    return _act(caller, tournament, rounds.start_clock)


@router.post("/{tournament}/finish")
def finish(caller: Organiser, tournament: int, body: Step) -> Response:
    return _act(caller, tournament, lambda db, event: rounds.finish(db, event, body.force))


@router.post("/{tournament}/reopen")
def reopen_tournament(caller: Organiser, tournament: int) -> Response:
    return _act(caller, tournament, rounds.reopen)


@router.get("/{tournament}/print", response_class=Response)
def print_round(
    caller: Organiser, tournament: int, paper: Literal["seating", "cards"] = "cards"
) -> Response:
    """Makes the tables' scorer links, if they are new."""
    from scorekeeper.reporting.tournament_papers import round_papers

    papers = round_papers(*desk.scorer_links(caller.club, tournament, caller.request.app.state.url))
    return download(*next(each for each in papers.items() if paper in each[0]))


@router.get("/{tournament}/report", response_class=Response)
def tournament_report(caller: Viewer, tournament: int, format: Format = Format.HTML) -> Response:
    from scorekeeper.reporting import publish, tournament_papers

    with caller.club.reading() as db:
        made = tournament_papers.tournament_report(db, load(db, tournament))
    return download(*publish.render(made, [format]).popitem())
