"""The API for the club: lists, standings, reports, imports and links."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from starlette.concurrency import run_in_threadpool

from scorekeeper.club import imports, links, players, seasons
from scorekeeper.club.dates import Order, read_date
from scorekeeper.games import find_game
from scorekeeper.games.lines import split_names
from scorekeeper.reporting import listings, settle
from scorekeeper.reporting.choices import DEFAULT_RATE, By, Format
from scorekeeper.reporting.rule_sheet import rules_json
from scorekeeper.reporting.standings import standings_json
from scorekeeper.sheets.wishes import Points, Scores, Wishes
from scorekeeper.web.access import Anyone, Caller, Organiser, Viewer
from scorekeeper.web.api_table import Body
from scorekeeper.web.rendering import as_json, download, jinja

router = APIRouter(tags=["The club"])
_FILE = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
}


@router.get("/sessions")
def sessions(caller: Viewer, latest: Annotated[int, Query(ge=1, le=10**6)] = 1000) -> Response:
    with caller.club.reading() as db:
        return as_json(listings.sessions(db, latest=latest))


@router.get("/players")
def list_players(caller: Viewer) -> Response:
    with caller.club.reading() as db:
        return as_json(listings.players(db))


@router.get("/players/alike")
def did_you_mean(caller: Viewer, name: str) -> list[str]:
    with caller.club.reading() as db:
        return players.look_alikes(db, [name]).get(name, [])


@router.get("/seasons")
def list_seasons(caller: Viewer) -> Response:
    with caller.club.reading() as db:
        return as_json([listings.season(period) for period in seasons.named(db)])


@router.get("/rules/{game}")
def rules(caller: Anyone, game: str) -> Response:
    found = find_game(game)
    return as_json(rules_json(found, found.house_rules({})))


@router.get("/standings")
def standings(
    caller: Viewer,
    game: str | None = None,
    season: str | None = None,
    by: By = By.POINTS,
    min_deals: int = 0,
) -> Response:
    with caller.club.reading() as db:
        return as_json(
            standings_json(
                db, seasons.find(db, season), game and find_game(game).name, by, min_deals
            )
        )


@router.get("/stats")
def stats(
    caller: Viewer, player: str, versus: str | None = None, season: str | None = None
) -> Response:
    from scorekeeper.reporting.stats import stats_json

    with caller.club.reading() as db:
        return as_json(stats_json(db, seasons.find(db, season), player, versus))


@router.get("/settlement")
def season_settlement(
    caller: Viewer, season: str | None = None, rate: str = DEFAULT_RATE
) -> Response:
    with caller.club.reading() as db:
        return as_json(
            settle.of_season(db, seasons.find(db, season), settle.read_rate(rate)).as_json()
        )


@router.get("/report", response_class=Response)
def report(
    caller: Viewer,
    format: Format = Format.HTML,
    season: str | None = None,
    game: str | None = None,
    rate: str = DEFAULT_RATE,
) -> Response:
    """As PNG: the standings card of the game, or else of the first game that was played."""
    from scorekeeper.reporting import model, publish

    with caller.club.reading() as db:
        made = model.season_report(
            db, seasons.find(db, season), game and find_game(game).name, settle.read_rate(rate)
        )
    return download(*next(iter(publish.render(made, [format]).items())))


class ImportOptions(Body):
    name: str = "upload"
    dry_run: bool = False
    again: bool = False
    game: str | None = None
    date: str | None = None
    players: str = ""
    points: Points | None = None
    dates: Order | None = None
    pairs: Order | None = None
    scores: Scores | None = None
    rule: list[str] = []


def _import(caller: Caller, data: bytes, given: ImportOptions) -> Response:
    from scorekeeper.sheets.importing import read_file
    from scorekeeper.sheets.preview import preview

    date, names = read_date(given.date) if given.date else None, split_names(given.players)
    settings = [setting for text in given.rule for setting in text.split()]
    wishes = Wishes(
        given.game,
        date,
        names,
        given.points,
        given.dates,
        given.pairs,
        given.scores,
        None,
        settings,
    )
    incoming = read_file(data, given.name, wishes)
    outcome = imports.bring_in(caller.club, incoming, given.dry_run, given.again)
    return as_json(
        outcome
        | {"html": jinja.get_template("parts.html").render(parts=preview(incoming, outcome))}
    )


@router.post("/imports", openapi_extra=_FILE)
async def import_file(caller: Organiser, options: Annotated[ImportOptions, Query()]) -> Response:
    """The body is the file itself. `html` in the answer is the preview that the page shows."""
    return await run_in_threadpool(_import, caller, await caller.request.body(), options)


@router.post("/imports/names", openapi_extra=_FILE)
async def names_in_file(caller: Organiser) -> list[str]:
    """Reads a list of players, and stores nothing."""
    from scorekeeper.sheets.name_list import read_names

    return await run_in_threadpool(read_names, await caller.request.body(), "upload")


@router.get("/imports")
def list_imports(caller: Organiser) -> Response:
    with caller.club.reading() as db:
        return as_json(imports.listed(db))


@router.delete("/imports/{number}")
def undo_import(caller: Organiser, number: int) -> Response:
    return as_json(imports.take_back(caller.club, number))


class WantedLink(Body):
    role: links.Role
    session: int | None = None


@router.get("/links")
def list_links(caller: Organiser) -> Response:
    with caller.club.reading() as db:
        return as_json(
            [links.as_json(caller.request.app.state.url, link) for link in links.every(db)]
        )


@router.post("/links")
def get_link(caller: Organiser, body: WantedLink) -> Response:
    """Makes the link if it is new."""
    return as_json(
        links.as_json(caller.request.app.state.url, links.get(caller.club, body.role, body.session))
    )


@router.delete("/links/{number}")
def revoke_link(caller: Organiser, number: int) -> Response:
    """Answers with the link that takes its place."""
    return as_json(links.as_json(caller.request.app.state.url, links.revoke(caller.club, number)))
