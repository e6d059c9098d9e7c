"""The commands that bring results in from a file, and take them back."""

import sys
from contextlib import redirect_stdout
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
from scorekeeper.exchange.sheets.options import Encoding, Points, Scores, SheetOptions
from scorekeeper.games.lines import split_names
from scorekeeper.journal.change import Choice
from scorekeeper.text.dates import Order
from scorekeeper.text.errors import Refused
from scorekeeper.text.formats import show_time
from scorekeeper.text.i18n import _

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


def _ask_which_stays() -> Choice:
    from scorekeeper.cli.keyboard import Keyboard

    def read(answer: str) -> Choice:
        for number, choice in enumerate(Choice, 1):
            if answer.casefold() in (str(number), choice):
                return choice
        raise Refused("Type 1, 2 or 3.")

    try:
        return Keyboard().ask(_("Which stays? 1: the club's, 2: the file's, 3: both"), read)
    except (EOFError, KeyboardInterrupt):
        raise Refused("The import was stopped, and nothing was stored.") from None


@command("import scores.xlsx --game truf --dry-run")
def import_file(
    context: typer.Context,
    file: Annotated[
        Path, typer.Argument(help="CSV, TSV, XLSX, XLS, ODS, an export or a club file.")
    ],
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
    tab: Annotated[
        list[str] | None, typer.Option(help="Read only this tab. Repeat for more.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING=ROLE",
            help="player, name, points, date, deal, table or ignore.",
        ),
    ] = None,
    row: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NUMBER=ROLE", help="deal, total, ignore, or the date from that row on."
        ),
    ] = None,
    name: Annotated[
        list[str] | None,
        typer.Option(
            metavar="THEIRS=OURS", help="A new name in the file is a player whom the club has."
        ),
    ] = None,
    away: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WORD", help="What marks a player as away. `none` makes every 0 a result."
        ),
    ] = None,
    encoding: Annotated[Encoding | None, typer.Option(help="For text that is not Unicode.")] = None,
    again: Annotated[
        bool, typer.Option("--again", help="Add even what the club seems to have.")
    ] = False,
    conflicts: Annotated[
        Choice | None, typer.Option(help="Whose version stays where the two differ.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would be added, and store nothing.")
    ] = False,
    json: Json = False,
) -> None:
    """Bring in old score sheets, or what another copy of the club has."""
    from scorekeeper.cli.keyboard import at_a_terminal
    from scorekeeper.cli.screen import answer, show, showing_progress, warn
    from scorekeeper.club.imports import Choices, Unsettled
    from scorekeeper.exchange import importing
    from scorekeeper.reporting.tables.conflicts import side_by_side
    from scorekeeper.reporting.tables.import_preview import preview

    options = SheetOptions(
        game,
        day(date),
        split_names(players),
        points,
        dates,
        pairs,
        scores,
        rules,
        rule or (),
        tab or (),
        column or (),
        row or (),
        name or (),
        away or (),
        encoding,
    )
    club, data, answers = club_file(context), importing.file_bytes(file), dict[str, Choice]()
    while True:
        try:
            with showing_progress():
                choices = Choices(conflicts, answers)
                outcome = importing.import_file(
                    club, data, file.name, options, dry_run, again, choices
                )
            break
        except Unsettled as refusal:
            if json or not at_a_terminal():
                with redirect_stdout(sys.stderr):
                    show(*map(side_by_side, refusal.outcome.unsettled))
                raise
            for conflict in refusal.outcome.unsettled:
                show(side_by_side(conflict))
                answers[conflict.key] = _ask_which_stays()
    if answers:  # they have just been shown
        outcome.conflicts = []
    answer(json, outcome.as_json(), *preview(outcome))
    for notice in outcome.notices if json else ():
        warn(notice)


@imports_command("list")
def list_imports(context: typer.Context, json: Json = False) -> None:
    """List the imports."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import imports
    from scorekeeper.reporting.tables.grid import grid, header

    found = imports.listed(club_file(context))
    rows = [[each["import"], show_time(each["at"]), each["file"], each["deals"]] for each in found]
    answer(json, found, grid(_("Imports"), ["#", _("When"), _("File"), header("deals")], rows))


@imports_command("undo 2")
def undo_import(
    context: typer.Context,
    number: Annotated[int | None, typer.Argument(help="Else the latest.")] = None,
    discard: Annotated[
        bool, typer.Option("--discard", help="Also lose what was entered in its sessions since.")
    ] = False,
    json: Json = False,
) -> None:
    """Take a whole import back."""
    from scorekeeper.cli.keyboard import Keyboard, at_a_terminal
    from scorekeeper.cli.screen import answer, warn
    from scorekeeper.club import imports
    from scorekeeper.reporting.tables.import_preview import taken_back

    club = club_file(context)
    try:
        gone = imports.take_back(club, number, discard)
    except imports.WouldLose as refusal:
        for loss in refusal.losses:
            warn(loss)
        question = _("That was entered after the import. Lose it too? (yes/no)")
        if json or not at_a_terminal() or not Keyboard().agrees(question):
            raise
        gone = imports.take_back(club, refusal.number, refusal.key)
    answer(json, gone.as_json(), *taken_back(gone))
