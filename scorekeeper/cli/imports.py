"""The commands that bring results in from a file, and take them back."""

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
from scorekeeper.exchange.sheets.options import Blank, Encoding, Points, Scores, SheetOptions
from scorekeeper.games.lines import split_names
from scorekeeper.journal.change import Choice
from scorekeeper.text.dates import Order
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
            help="Such as player, name, points, date, declarer, 'bid of Arif' or ignore.",
        ),
    ] = None,
    row: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NUMBER=ROLE",
            help="deal, total, opening, ignore, heading, or the date from that row on.",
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
    blank: Annotated[Blank | None, typer.Option(help="What a player's empty cell means.")] = None,
    layout: Annotated[
        Path | None,
        typer.Option(metavar="FILE.toml", help="Read by this layout, and guess nothing."),
    ] = None,
    save_layout: Annotated[
        Path | None, typer.Option(metavar="FILE.toml", help="Write the layout that was used.")
    ] = None,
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
    from scorekeeper.cli.importing import Import
    from scorekeeper.store.files import decode, read_bytes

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
        blank,
        decode(read_bytes(layout, 1)) if layout else None,
    )
    Import(club_file(context), file, options, again, conflicts, save_layout).run(dry_run, json)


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
