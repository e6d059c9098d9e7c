"""The pages of one session."""

from fastapi import APIRouter, Response

from scorekeeper.club import house_rules, players, sessions
from scorekeeper.club.tournaments import organising
from scorekeeper.competition.settlement import Settlement, read_rate
from scorekeeper.reporting import session as shown
from scorekeeper.reporting.choices import DEFAULT_RATE
from scorekeeper.reporting.rule_sheet import rule_grids, rule_sentences
from scorekeeper.reporting.settle import settlement_grid
from scorekeeper.session.state import Session
from scorekeeper.text.i18n import _
from scorekeeper.web.access import Onlooker, Organiser, Scorer
from scorekeeper.web.games import for_game
from scorekeeper.web.rendering import Context, page

router = APIRouter()


def _scores(session: Session) -> list[Context]:
    """In seat order during play, and by rank afterwards."""
    last: dict[int, tuple[int, object]] = {}
    if session.deals and session.open:
        result = session.result(session.deals[-1])
        last = dict(
            zip(
                session.deals[-1].seats,
                zip(result.points, result.reasons, strict=True),
                strict=True,
            )
        )
    sums = session.sums()
    slots = [
        *session.seats,
        *(slot for slot, each in enumerate(sums) if slot not in session.seats and each.place),
    ]
    if not session.open:
        slots.sort(key=lambda slot: sums[slot].place or len(sums) + 1)
    return [
        {
            "name": session.roster[slot],
            "sum": sums[slot],
            "last": last.get(slot),
            "away": slot not in session.seats,
        }
        for slot in slots
    ]


def _deals(session: Session) -> list[Context]:
    form, found = for_game(session.game.name), []
    for number, deal in enumerate(session.deals, 1):
        names, facts = session.names(deal.seats), session.facts(deal)
        draft = form.draft(session, facts, names) if facts else {}
        found.append(
            {
                "line": shown.line_in_words(session, deal),
                "points": list(zip(names, deal.points, strict=True)),
                "draft": {
                    "number": number,
                    "players": names,
                    "dealer": session.dealer(deal),
                    **draft,
                },
            }
        )
    return found


@router.get("/sessions/new")
def new_session(caller: Organiser) -> Response:
    return page(
        caller,
        "new.html",
        lambda: {
            "games": house_rules.of_every_game(caller.club),
            "known": players.regulars(caller.club),
        },
    )


@router.get("/sessions/{session}")
def table_page(caller: Onlooker, session: int, rate: str = DEFAULT_RATE) -> Response:
    """The scores, who shuffles, and for a scorer the form for the next deal."""
    worth = read_rate(rate)

    def load() -> Context:
        found = sessions.look(caller.club, session)
        state = {
            "session": session,
            "script": for_game(found.game.name).script,
            "version": found.version,
            "open": found.open,
            "players": found.players,
            "next": len(found.deals) + 1,
            **for_game(found.game.name).setup(found),
        }
        return {
            "session": found,
            "seated": organising.place_of(caller.club, session),
            "state": state,
            "rows": _scores(found),
            "deals": _deals(found),
            "leader": shown.leader_sentence(found),
            "before_the_deal": shown.before_the_deal(found),
            "rate": rate,
            "settlement": found.game.zero_sum
            and not found.open
            and settlement_grid(_("Who pays whom"), Settlement(found.totals, worth)),
        }

    return page(caller, "table.html", load, session)


@router.get("/sessions/{session}/history")
def history_page(caller: Onlooker, session: int) -> Response:
    def load() -> Context:
        found, history = sessions.with_history(caller.club, session)
        parts = [
            shown.score_sheet(found)._replace(title=_("Score sheet")),
            shown.history_grid(found, history[::-1])._replace(title=_("History")),
        ]
        return {"title": found.title, "parts": parts, "back": f"/sessions/{session}"}

    return page(caller, "plain.html", load, session)


@router.get("/sessions/{session}/rules")
def rules_page(caller: Onlooker, session: int) -> Response:
    def load() -> Context:
        found = sessions.look(caller.club, session)
        dealing, house = rule_grids(found.game, found.rules)
        parts = [*rule_sentences(found.game, found.rules), dealing, house.only([0, 1])]
        return {"title": found.title, "parts": parts, "back": f"/sessions/{session}"}

    return page(caller, "plain.html", load, session)


@router.get("/sessions/{session}/seats")
def seats_page(caller: Scorer, session: int) -> Response:
    def load() -> Context:
        found = sessions.look(caller.club, session)
        others = players.regulars(caller.club) if caller.sees_club else []
        return {
            "session": found,
            "known": list(dict.fromkeys(found.roster + others)),
        }

    return page(caller, "seats.html", load, session)


@router.get("/sessions/{session}/adjust")
def adjust_page(caller: Scorer, session: int) -> Response:
    return page(
        caller, "adjust.html", lambda: {"session": sessions.look(caller.club, session)}, session
    )
