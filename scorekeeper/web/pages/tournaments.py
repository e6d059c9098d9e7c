"""A tournament's pages: for the players, the organiser and the projector."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from scorekeeper.club import house_rules, players
from scorekeeper.club.tournaments import organising
from scorekeeper.reporting import tournament as shown
from scorekeeper.web.access import Caller, Follower, Organiser
from scorekeeper.web.rendering import Context, page

router = APIRouter(prefix="/tournaments")


def _loader(caller: Caller, tournament: int) -> Callable[[], Context]:
    def context() -> Context:
        found = organising.look(caller.club, tournament)
        return {
            "tournament": found,
            "shown": shown,
            "title": found.settings.name,
            "here": f"/tournaments/{tournament}",
        }

    return context


@router.get("/new")
def new_tournament(caller: Organiser) -> Response:
    return page(
        caller, "tournament_new.html", lambda: {"in_force": house_rules.of_every_game(caller.club)}
    )


@router.get("/{tournament}")
def tournament_page(caller: Follower, tournament: int) -> Response:
    return page(caller, "tournament.html", _loader(caller, tournament))


@router.get("/{tournament}/manage")
def manage_page(caller: Organiser, tournament: int) -> Response:
    def load() -> Context:
        context = _loader(caller, tournament)()
        new = players.newcomers(caller.club, context["tournament"].names)
        return context | {"doubles": players.doubles(caller.club, new)}

    return page(caller, "tournament_manage.html", load)


@router.get("/{tournament}/hall")
def hall_page(caller: Follower, tournament: int) -> Response:
    return page(caller, "tournament_hall.html", _loader(caller, tournament))
