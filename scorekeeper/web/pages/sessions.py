"""The pages of one session. Each is the table app, which draws itself on the phone."""

from dataclasses import asdict

from fastapi import APIRouter, Response

from scorekeeper.club import clock, house_rules, players
from scorekeeper.club.tournaments import organising, tables
from scorekeeper.web.access import Caller, Onlooker, Organiser, Scorer
from scorekeeper.web.api.table import confirmed
from scorekeeper.web.rendering import Context, page
from scorekeeper.web.table_setup import scripts, table_setup

router = APIRouter()


def _app(caller: Caller, **given: object) -> Context:
    """phone/club/main.js reads this."""
    known = players.regulars(caller.club) if caller.sees_club else []
    rights = {"organises": caller.organises, "seesClub": caller.sees_club}
    return {
        "given": {"setup": table_setup(), "known": known, **rights, **given},
        "scripts": scripts(),
        "doubles": {},
    }


def _table_page(caller: Caller, session: int) -> Response:
    def load() -> Context:
        table, place = confirmed(caller, session), organising.place_of(caller.club, session)
        is_card = caller.scores(session) and not caller.organises
        is_old_card = is_card and not tables.is_open_to_card(caller.club, session)
        shown = _app(
            caller,
            session=session,
            table=table,
            now=clock.now(),
            scores=caller.scores(session) and not is_old_card,
            isOldCard=is_old_card,
            atTheComputer=caller.organises and caller.is_at_the_computer,
            tournament=place and place.tournament_id,
        )
        # Once play has begun, the keys need the room.
        if caller.organises and not place and not table["session"]["deals"]:
            new = players.newcomers(caller.club, table["session"]["roster"])
            shown["doubles"] = players.doubles(caller.club, new) if new else {}
        return shown

    return page(caller, "table.html", load, session)


@router.get("/sessions/new")
def new_session(caller: Organiser) -> Response:
    def load() -> Context:
        in_force = house_rules.of_every_game(caller.club)
        return _app(caller, rules={each.game.name: asdict(each.rules) for each in in_force})

    return page(caller, "table.html", load)


@router.get("/sessions/{session}")
@router.get("/sessions/{session}/history")
@router.get("/sessions/{session}/rules")
def table_page(caller: Onlooker, session: int) -> Response:
    """The screens that anyone who may watch the session can open."""
    return _table_page(caller, session)


@router.get("/sessions/{session}/seats")
@router.get("/sessions/{session}/adjust")
def scorers_page(caller: Scorer, session: int) -> Response:
    return _table_page(caller, session)
