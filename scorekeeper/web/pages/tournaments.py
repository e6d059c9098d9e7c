"""A tournament's pages: for the players, the organiser and the projector."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from scorekeeper.club import house_rules
from scorekeeper.club.tournaments import organising
from scorekeeper.reporting import tournament as shown
from scorekeeper.reporting.choices import Format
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
            "formats": list(Format),
        }

    return context


@router.get("/new")
def new_tournament(caller: Organiser) -> Response:
    return page(
        caller, "tournament_new.html", lambda: {"games": house_rules.of_every_game(caller.club)}
    )


@router.get("/{tournament}")
def tournament_page(caller: Follower, tournament: int) -> Response:
    return page(caller, "tournament.html", _loader(caller, tournament))


@router.get("/{tournament}/manage")
def manage_page(caller: Organiser, tournament: int) -> Response:
    return page(caller, "tournament_manage.html", _loader(caller, tournament))


@router.get("/{tournament}/hall")
def hall_page(caller: Follower, tournament: int) -> Response:
    return page(caller, "tournament_hall.html", _loader(caller, tournament))
