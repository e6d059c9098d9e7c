"""The API that brings results in from a file, and takes them back."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from starlette.concurrency import run_in_threadpool

from scorekeeper.club import imports
from scorekeeper.club.clock import read_day
from scorekeeper.exchange.sheets.options import Points, Scores, SheetOptions
from scorekeeper.games.lines import split_names
from scorekeeper.session.identity import Choice
from scorekeeper.text.dates import Order
from scorekeeper.web.access import Caller, Organiser
from scorekeeper.web.api.bodies import FILE, Body
from scorekeeper.web.rendering import as_json, jinja

router = APIRouter(tags=["Imports"])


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


@router.post("/imports", openapi_extra=FILE)
async def import_file(caller: Organiser, options: Annotated[ImportOptions, Query()]) -> Response:
    """The body is the file itself. `html` in the answer is the preview that the page shows."""
    return await run_in_threadpool(_import, caller, await caller.request.body(), options)


@router.post("/imports/names", openapi_extra=FILE)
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
