"""The command line. Commands import what they need when they run, so each pays only for itself."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from scorekeeper import __version__
from scorekeeper.cli import club, files, phones, reports, table, tournament
from scorekeeper.errors import Problem, Refused, printable

app = typer.Typer(
    help="Keeps score for the card games Truf and Troggu. Begin with: scorekeeper play",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for _part in (table, phones, club, reports, files):
    app.add_typer(_part.app)
app.add_typer(tournament.app, rich_help_panel=club.PANEL)


def _version(wanted: bool) -> None:
    if wanted:
        print(f"scorekeeper {__version__}")
        raise typer.Exit


@app.callback()
def options(
    context: typer.Context,
    db: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="The club file. Else SCOREKEEPER_DB, else one in your data folder."
        ),
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    context.obj = db


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old terminal may lack a name's letters
    try:
        app(arguments, prog_name="scorekeeper")
    except Problem as problem:
        print(problem, file=sys.stderr)
        sys.exit(2 if isinstance(problem, Refused) else 1)
    except OSError as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(1)
