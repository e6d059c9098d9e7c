"""The pages of one session."""

from fastapi import APIRouter, Response

from scorekeeper.club import history, records
from scorekeeper.club.table import Table
from scorekeeper.club.tournaments import event
from scorekeeper.games import GAMES
from scorekeeper.i18n import _
from scorekeeper.reporting import evening, listings, settle
from scorekeeper.reporting.choices import DEFAULT_RATE
from scorekeeper.reporting.rule_sheet import rule_grids
from scorekeeper.store.clubfile import Db
from scorekeeper.web.access import Onlooker, Organiser, Scorer
from scorekeeper.web.games import for_game
from scorekeeper.web.rendering import Context, page

router = APIRouter()


def regulars(db: Db) -> list[str]:
    """Those who played lately come first."""
    found = sorted(
        listings.players(db), key=lambda each: str(each["last_played"] or ""), reverse=True
    )
    return [each["player"] for each in found]


def _scores(table: Table) -> list[Context]:
    """In seat order during play, and by rank afterwards."""
    last: dict[int, tuple[int, object]] = {}
    if table.deals and table.open:
        result = table.result(table.deals[-1])
        last = dict(
            zip(table.deals[-1].seats, zip(result.points, result.reasons, strict=True), strict=True)
        )
    sums = table.sums()
    slots = [
        *table.seats,
        *(slot for slot, each in enumerate(sums) if slot not in table.seats and each.place),
    ]
    if not table.open:
        slots.sort(key=lambda slot: sums[slot].place or len(sums) + 1)
    return [
        {
            "name": table.roster[slot],
            "sum": sums[slot],
            "last": last.get(slot),
            "away": slot not in table.seats,
        }
        for slot in slots
    ]


def _deals(table: Table) -> list[Context]:
    form, found = for_game(table.game.name), []
    for number, deal in enumerate(table.deals, 1):
        names, facts = table.names(deal.seats), table.facts(deal)
        draft = form.draft(facts, len(names), table.rules) if facts else {}
        found.append(
            {
                "line": table.game.write(facts, names) if facts else "",
                "points": list(zip(names, deal.points, strict=True)),
                "draft": {
                    "number": number,
                    "players": names,
                    "dealer": table.dealer(deal),
                    **draft,
                },
            }
        )
    return found


@router.get("/sessions/new")
def new_session(caller: Organiser) -> Response:
    return page(caller, "new.html", lambda db: {"games": GAMES.values(), "known": regulars(db)})


@router.get("/sessions/{session}")
def table_page(caller: Onlooker, session: int, rate: str = DEFAULT_RATE) -> Response:
    worth = settle.read_rate(rate)

    def load(db: Db) -> Context:
        table = records.load(db, session)
        state = {
            "session": session,
            "game": table.game.name,
            "version": table.version,
            "open": table.open,
            "players": table.players,
            "next": len(table.deals) + 1,
            **for_game(table.game.name).setup(table),
        }
        return {
            "table": table,
            "seated": event.of_session(db, session),
            "state": state,
            "rows": _scores(table),
            "deals": _deals(table),
            "leader": evening.leader_sentence(table),
            "rate": rate,
            "settlement": table.game.zero_sum
            and not table.open
            and settle.Settlement(_("Who pays whom"), table.totals, worth).grid(),
        }

    return page(caller, "table.html", load, session)


@router.get("/sessions/{session}/history")
def history_page(caller: Onlooker, session: int) -> Response:
    def load(db: Db) -> Context:
        table = records.load(db, session)
        parts = [
            evening.score_sheet(table)._replace(title=_("Score sheet")),
            evening.history_grid(table, history.changes(db, session)[::-1])._replace(
                title=_("History")
            ),
        ]
        return {"title": table.title, "parts": parts, "back": f"/sessions/{session}"}

    return page(caller, "plain.html", load, session)


@router.get("/sessions/{session}/rules")
def rules_page(caller: Onlooker, session: int) -> Response:
    def load(db: Db) -> Context:
        table = records.load(db, session)
        dealing, house = rule_grids(table.game, table.rules)
        parts = [*table.game.describe(table.rules), dealing, house.only([0, 1])]
        return {"title": table.title, "parts": parts, "back": f"/sessions/{session}"}

    return page(caller, "plain.html", load, session)


@router.get("/sessions/{session}/seats")
def seats_page(caller: Scorer, session: int) -> Response:
    def load(db: Db) -> Context:
        table = records.load(db, session)
        return {
            "table": table,
            "known": list(dict.fromkeys(table.roster + regulars(db) * caller.sees_club)),
        }

    return page(caller, "seats.html", load, session)


@router.get("/sessions/{session}/adjust")
def adjust_page(caller: Scorer, session: int) -> Response:
    return page(caller, "adjust.html", lambda db: {"table": records.load(db, session)}, session)
