"""The commands that bring results in, let them out and keep them safe."""

from pathlib import Path
from typing import Annotated

import typer

from scorekeeper.cli.options import (
    Date,
    GameOption,
    Json,
    Rule,
    RulesFile,
    club_file,
    commands,
    day,
)
from scorekeeper.cli.reports import written
from scorekeeper.exchange.sheets.options import Points, Scores, SheetOptions
from scorekeeper.games.lines import split_names
from scorekeeper.text.catalogues import speaking
from scorekeeper.text.dates import Order
from scorekeeper.text.errors import Failed, printable
from scorekeeper.text.formats import show_time
from scorekeeper.text.i18n import _, ngettext

PANEL = "Files"
app = typer.Typer()
imports_app = typer.Typer(
    name="imports",
    help="List imports, or take one back.",
    epilog="Example: scorekeeper imports undo",
    no_args_is_help=True,
)
app.add_typer(imports_app, rich_help_panel=PANEL)
command, imports_command = commands(app, PANEL), commands(imports_app)


@command("import scores.xlsx --game truf --dry-run")
def import_file(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="CSV, TSV, XLSX, XLS, ODS, or an export.")],
    game: GameOption = None,
    date: Date = None,
    players: Annotated[str, typer.Option(metavar="A,B,C", help="Who played, in seat order.")] = "",
    points: Annotated[
        Points | None, typer.Option(help="Each deal's points, or running totals.")
    ] = None,
    dates: Annotated[Order | None, typer.Option(help="How to read 03/04/2026.")] = None,
    pairs: Annotated[
        Order | None, typer.Option(help="How a spreadsheet read the 4/3 that it made a date.")
    ] = None,
    scores: Annotated[
        Scores | None, typer.Option(help="Whose points count where they differ.")
    ] = None,
    rules: RulesFile = None,
    rule: Rule = None,
    again: Annotated[
        bool, typer.Option("--again", help="Add even what the club seems to have.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would be added, and store nothing.")
    ] = False,
    json: Json = False,
) -> None:
    """Bring in old score sheets."""
    from scorekeeper.cli.screen import answer, showing_progress, warn
    from scorekeeper.exchange import importing
    from scorekeeper.exchange.archive.reading import file_bytes
    from scorekeeper.reporting.import_preview import preview

    options = SheetOptions(
        game, day(date), split_names(players), points, dates, pairs, scores, rules, rule or ()
    )
    with showing_progress():
        club, data = club_file(context), file_bytes(file)
        outcome = importing.import_file(club, data, file.name, options, dry_run, again)
    answer(json, outcome.as_json(), *preview(outcome))
    for notice in outcome.notices if json else ():
        warn(notice)


@imports_command("list")
def list_imports(context: typer.Context, json: Json = False) -> None:
    """List the imports."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import imports
    from scorekeeper.reporting.grid import grid, header

    found = imports.listed(club_file(context))
    rows = [[each["import"], show_time(each["at"]), each["file"], each["deals"]] for each in found]
    answer(json, found, grid(_("Imports"), ["#", _("When"), _("File"), header("deals")], rows))


@imports_command("undo 2")
def undo_import(
    context: typer.Context,
    number: Annotated[int | None, typer.Argument(help="Else the latest.")] = None,
    json: Json = False,
) -> None:
    """Take a whole import back."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import imports

    gone = imports.take_back(club_file(context), number)
    answer(json, gone, _("Taken back: {change}", change=gone["file"]))


@command("export club.json")
def export(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Ends in .json or .csv.")],
    json: Json = False,
) -> None:
    """Write out the whole club."""
    from scorekeeper.cli.screen import showing_progress
    from scorekeeper.exchange.archive.writing import export

    with showing_progress():
        export(club_file(context), file)
    written([file], json)


@command("backup friday.sqlite")
def backup(context: typer.Context, file: Path, json: Json = False) -> None:
    """Copy the club file, even while others play."""
    from scorekeeper.club import safety

    safety.backup(club_file(context), file)
    written([file], json)


@command("restore friday.sqlite")
def restore(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(help="Leave out to list the automatic backups.")
    ] = None,
    json: Json = False,
) -> None:
    """Go back to a backup, or list the backups."""
    from scorekeeper.cli.screen import answer, showing_progress
    from scorekeeper.club import safety

    club = club_file(context)
    if file is None:
        found = [str(path) for path in safety.automatic_backups(club)]
        text = (
            _("Go back to one with `scorekeeper restore FILE`.")
            if found
            else _("There are no backups yet.")
        )
        answer(json, {"backups": found}, *map(printable, found), text)
        return
    with showing_progress():
        kept = safety.restore(club, file)
    answer(
        json,
        {"restored": file, "kept": kept},
        _("Restored. What it replaced is kept in {path}", path=printable(str(kept))),
    )


@command("check")
def check(context: typer.Context, json: Json = False) -> None:
    """Verify the club file, and score every deal again."""
    from scorekeeper.cli.screen import answer, showing_progress
    from scorekeeper.club import audit

    club = club_file(context)
    with speaking("en" if json else None), showing_progress():
        found = audit.check(club)
    fine = ngettext(
        "{path} is in order: {n} deal.",
        "{path} is in order: {n} deals.",
        found.deals,
        path=printable(str(club.path)),
    )
    answer(
        json,
        {"ok": not found.problems, **found._asdict()},
        *[printable(each) for each in found.problems] or [fine],
    )
    if found.problems:
        raise Failed(
            "Enter those deals again with `scorekeeper fix`, or go back with `scorekeeper restore`."
        )
