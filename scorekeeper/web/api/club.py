"""The API for the club: lists, standings, reports, imports and links."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from starlette.concurrency import run_in_threadpool

from scorekeeper.club import (
    house_rules,
    imports,
    links,
    players,
    results,
    seasons,
    sessions,
    settling,
)
from scorekeeper.club.clock import read_day
from scorekeeper.competition.settlement import given_rate
from scorekeeper.exchange.sheets.options import Points, Scores, SheetOptions
from scorekeeper.games import find_game
from scorekeeper.games.lines import split_names
from scorekeeper.reporting.choices import By, Format
from scorekeeper.reporting.rule_sheet import rules_json
from scorekeeper.session.identity import Choice
from scorekeeper.text.dates import Order
from scorekeeper.web.access import Anyone, Caller, Organiser, Viewer
from scorekeeper.web.api.bodies import Body, Rules
from scorekeeper.web.rendering import as_json, download, jinja

router = APIRouter(tags=["The club"])
_FILE = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
}


@router.get("/sessions")
def list_sessions(
    caller: Viewer, latest: Annotated[int, Query(ge=1, le=10**6)] = 1000, deleted: bool = False
) -> Response:
    """The latest sessions, oldest first."""
    return as_json(sessions.listed(caller.club, latest=latest, deleted=deleted))


@router.get("/players")
def list_players(caller: Viewer) -> Response:
    """By name."""
    return as_json(players.listed(caller.club))


@router.get("/players/alike")
def did_you_mean(caller: Viewer, name: str) -> list[str]:
    """The known players whom a new name may mean."""
    return players.look_alikes(caller.club, [name]).get(name, [])


@router.get("/seasons")
def list_seasons(caller: Viewer) -> Response:
    """The named seasons."""
    return as_json([season.as_json() for season in seasons.named(caller.club)])


@router.get("/rules/{game}")
def rules(caller: Anyone, game: str) -> Response:
    """The club's house rules for a game, and its table sizes."""
    found = find_game(game)
    return as_json(rules_json(found, house_rules.in_force(caller.club, found)))


class ClubRules(Body):
    rules: Rules


@router.patch("/rules/{game}")
def save_rules(caller: Organiser, game: str, body: ClubRules) -> Response:
    """Changes the club's house rules for new sessions."""
    saved = house_rules.save(caller.club, game, None, lambda _game: body.rules)
    return as_json(rules_json(saved.game, saved.rules))


@router.get("/standings")
def standings(
    caller: Viewer,
    game: str | None = None,
    season: str | None = None,
    by: By = By.POINTS,
    min_deals: int = 0,
) -> Response:
    """The season's table for each game."""
    return as_json(results.standings(caller.club, game, season, by, min_deals).as_json())


@router.get("/stats")
def stats(
    caller: Viewer, player: str, versus: str | None = None, season: str | None = None
) -> Response:
    """What kind of player someone is."""
    from scorekeeper.reporting.stats import statistics

    return as_json(statistics(caller.club, player, versus, season).as_json())


@router.get("/settlement")
def season_settlement(
    caller: Viewer, season: str | None = None, rate: str | None = None
) -> Response:
    """Who pays whom for a whole season."""
    return as_json(settling.of_season(caller.club, season, given_rate(rate)).settlement.as_json())


@router.get("/report", response_class=Response)
def report(
    caller: Viewer,
    format: Format = Format.HTML,
    season: str | None = None,
    game: str | None = None,
    rate: str | None = None,
    by: By | None = None,
    min_deals: Annotated[int, Query(ge=0)] = 0,
    sheets: bool = False,
) -> Response:
    """Without `by`, it ranks as the championship does.

    As PNG: the standings card of the game, or else of the first game that was played.
    """
    from scorekeeper.reporting import publish, yearbook

    made = yearbook.season_report(
        caller.club, yearbook.Options(season, game, by, min_deals, given_rate(rate), sheets)
    )
    return download(*next(iter(publish.render(made, [format]).items())))


class ImportOptions(Body):
    """The options of `import`."""

    name: str = "upload"
    dry_run: bool = False
    again: bool = False
    conflicts: Choice | None = None  # for every conflict that is not named below
    # The keys of single conflicts, as a dry run gives them, by the version that stays.
    ours: list[str] = []
    theirs: list[str] = []
    both: list[str] = []
    game: str | None = None
    date: str | None = None
    players: str = ""
    points: Points | None = None
    dates: Order | None = None
    pairs: Order | None = None
    scores: Scores | None = None
    rule: list[str] = []


def _import(caller: Caller, data: bytes, given: ImportOptions) -> Response:
    from scorekeeper.exchange import importing
    from scorekeeper.reporting.conflicts import side_by_side
    from scorekeeper.reporting.import_preview import findings, verdict

    date, names = read_day(given.date) if given.date else None, split_names(given.players)
    settings = [setting for text in given.rule for setting in text.split()]
    options = SheetOptions(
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
    each = {key: choice for choice in Choice for key in getattr(given, choice)}
    choices = imports.Choices(given.conflicts, each)
    outcome = importing.import_file(
        caller.club, data, given.name, options, given.dry_run, given.again, choices
    )
    html = jinja.get_template("import_preview.html").render(
        parts=findings(outcome),
        conflicts=[(each, side_by_side(each)) for each in outcome.conflicts],
        verdict=verdict(outcome),
        asking=given.dry_run,
    )
    return as_json(outcome.as_json() | {"html": html})


@router.post("/imports", openapi_extra=_FILE)
async def import_file(caller: Organiser, options: Annotated[ImportOptions, Query()]) -> Response:
    """The body is the file itself. `html` in the answer is the preview that the page shows."""
    return await run_in_threadpool(_import, caller, await caller.request.body(), options)


@router.post("/imports/names", openapi_extra=_FILE)
async def names_in_file(caller: Organiser) -> list[str]:
    """Reads a list of players, and stores nothing."""
    from scorekeeper.exchange.sheets.name_list import read_names

    return await run_in_threadpool(read_names, await caller.request.body(), "upload")


@router.get("/imports")
def list_imports(caller: Organiser) -> Response:
    return as_json(imports.listed(caller.club))


@router.delete("/imports/{number}")
def undo_import(caller: Organiser, number: int, discard: str = "") -> Response:
    """Takes a whole import back. If more would go with it, the refusal lists `losses`.

    Then `discard` is that refusal's `key`, or true for whatever has been entered since.
    """
    from scorekeeper.reporting.import_preview import taken_back

    gone = imports.take_back(caller.club, number, discard == "true" or discard)
    return as_json(gone.as_json() | {"notices": taken_back(gone)})


class WantedLink(Body):
    role: links.Role
    session: int | None = None


@router.get("/links")
def list_links(caller: Organiser) -> Response:
    return as_json(
        [links.as_json(caller.request.app.state.url, link) for link in links.every(caller.club)]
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
