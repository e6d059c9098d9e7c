"""The API for tournaments. Every change answers as `tournament status --json` does."""

from collections.abc import Sequence
from typing import Literal

from fastapi import APIRouter, Response

from scorekeeper.club.tournaments import entries, organising, rounds
from scorekeeper.competition.tournament.settings import RankBy, Seating, Settings
from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.reporting import tournament as shown
from scorekeeper.reporting.choices import Format
from scorekeeper.web.access import Follower, Organiser, Viewer
from scorekeeper.web.api.bodies import Body, Once, Rules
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


def _status(tournament: Tournament, notices: Sequence[object] = ()) -> Response:
    return as_json(shown.status_json(tournament) | {"notices": [str(notice) for notice in notices]})


@router.get("")
def list_tournaments(caller: Viewer) -> Response:
    return as_json(organising.listed(caller.club))


@router.post("")
def create(caller: Organiser, body: NewTournament) -> Response:
    """Sets a tournament up."""
    settings = Settings(**body.model_dump(exclude={"players", "deals"}))
    return _status(*entries.create(caller.club, settings, body.players, body.deals))


@router.get("/{tournament}")
def status(caller: Follower, tournament: int) -> Response:
    """How far each table is."""
    return _status(organising.look(caller.club, tournament))


@router.get("/{tournament}/standings")
def tournament_standings(caller: Follower, tournament: int) -> Response:
    """The ranking, with its tie-breaks."""
    return as_json(shown.standings_json(organising.look(caller.club, tournament)))


@router.patch("/{tournament}")
def change_settings(caller: Organiser, tournament: int, body: NewSettings) -> Response:
    """Changes the fields that are given."""
    return _status(*entries.change_settings(caller.club, tournament, dict(body)))


@router.post("/{tournament}/players")
def add(caller: Organiser, tournament: int, body: Latecomers) -> Response:
    """Enters players, from the next round on or at a table now."""
    return _status(*entries.add(caller.club, tournament, body.players, body.table))


@router.post("/{tournament}/withdraw")
def withdraw(caller: Organiser, tournament: int, body: Withdrawal) -> Response:
    """Takes a player out."""
    return _status(*entries.withdraw(caller.club, tournament, body.player, body.substitute))


@router.post("/{tournament}/substitute")
def substitute(caller: Organiser, tournament: int, body: Substitution) -> Response:
    """Fills a seat for the rest of this round."""
    return _status(*entries.substitute(caller.club, tournament, body.player, body.substitute))


@router.post("/{tournament}/adjustments")
def adjust_entrant(caller: Organiser, tournament: int, body: Penalty) -> Response:
    """A penalty or bonus that belongs to no table."""
    return _status(
        *entries.adjust(
            caller.club, tournament, body.player, body.points, body.reason, body.request
        )
    )


@router.post("/{tournament}/swap")
def swap(caller: Organiser, tournament: int, body: Swap) -> Response:
    """Records that two players sat in each other's seats."""
    return _status(*rounds.swap(caller.club, tournament, body.player, body.other, body.round))


@router.post("/{tournament}/seat")
def seat_round(caller: Organiser, tournament: int, body: Step) -> Response:
    """Ends the latest round, and seats the next."""
    return _status(*rounds.seat(caller.club, tournament, body.force, body.round))


@router.post("/{tournament}/unseat")
def unseat(caller: Organiser, tournament: int, body: Step) -> Response:
    """Takes the latest round back."""
    return _status(*rounds.unseat(caller.club, tournament, body.force, body.round))


@router.post("/{tournament}/clock")
def clock(caller: Organiser, tournament: int) -> Response:
    """Starts the round clock again."""
    return _status(*rounds.start_clock(caller.club, tournament))


@router.post("/{tournament}/finish")
def finish(caller: Organiser, tournament: int, body: Step) -> Response:
    """Ends every table, and names the winner."""
    return _status(*rounds.finish(caller.club, tournament, body.force))


@router.post("/{tournament}/reopen")
def reopen_tournament(caller: Organiser, tournament: int) -> Response:
    """Takes `finish` back."""
    return _status(*rounds.reopen(caller.club, tournament))


@router.get("/{tournament}/print", response_class=Response)
def print_round(
    caller: Organiser, tournament: int, paper: Literal["seating", "cards"] = "cards"
) -> Response:
    """Makes the tables' scorer links, if they are new."""
    from scorekeeper.reporting.tournament_papers import round_papers

    papers = round_papers(caller.club, tournament, caller.request.app.state.url)
    return download(*next(each for each in papers.items() if paper in each[0]))


@router.get("/{tournament}/report", response_class=Response)
def tournament_report(caller: Viewer, tournament: int, format: Format = Format.HTML) -> Response:
    from scorekeeper.reporting import publish, tournament_papers

    made = tournament_papers.tournament_report(caller.club, tournament)
    return download(*publish.render(made, [format]).popitem())
