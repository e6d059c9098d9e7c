"""The commands that run a tournament."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scorekeeper.cli.options import Date, GameName, Json, Rule, RulesFile, club_file, commands
from scorekeeper.competition.tournament.settings import (
    RankBy,
    Seating,
    Settings,
)
from scorekeeper.games import find_game
from scorekeeper.store.files import read_bytes
from scorekeeper.text.errors import printable
from scorekeeper.text.i18n import _

if TYPE_CHECKING:
    from scorekeeper.competition.tournament.state import Tournament

app = typer.Typer(
    name="tournament",
    help="Seat the rounds, follow the tables, name the winner.",
    epilog="Example: scorekeeper tournament status",
    no_args_is_help=True,
)
command = commands(app)
Which = Annotated[
    int | None, typer.Option("--tournament", metavar="ID", help="Else the latest that is running.")
]
Names = Annotated[list[str] | None, typer.Argument(help="Quote a name with spaces.")]
NamesFile = Annotated[
    Path | None, typer.Option("--file", help="A list of names: text, CSV or a workbook.")
]
EndOpen = Annotated[bool, typer.Option("--end-open", help="End unfinished tables as they stand.")]
Finals = Annotated[int | None, typer.Option(help="Tables for the leaders in the last round.")]
Minutes = Annotated[int | None, typer.Option(help="The round clock.")]
Counted = Annotated[
    bool | None,
    typer.Option("--in-season/--not-in-season", help="Whether its deals count in the season."),
]


def _names(names: list[str] | None, file: Path | None) -> list[str]:
    from scorekeeper.cli.screen import warn
    from scorekeeper.exchange.sheets.name_list import read_names

    listed, left_out = read_names(read_bytes(file, 1), file.name) if file else ([], [])
    if left_out:
        warn(_("Left out: {names}", names=printable(", ".join(left_out))))
    return (names or []) + listed


def _show(found: "Tournament", notices: Sequence[object], json: bool, ranked: bool = False) -> None:
    from scorekeeper.cli.screen import answer, say, warn
    from scorekeeper.reporting import tournament

    if ranked:
        title = f"{found.settings.name}: {tournament.stage(found)}"
        answer(
            json,
            tournament.standings_json(found),
            tournament.standings_grid(found)._replace(title=title),
        )
    else:
        answer(
            json,
            tournament.status_json(found),
            tournament.tables_grid(found),
            tournament.waiting_sentence(found),
        )
    for notice in notices:
        (warn if json else say)(notice)


@command("create truf --name 'Spring Cup' --rounds 5 --deals 8 --file names.txt")
def create(
    context: typer.Context,
    game: GameName,
    rounds: Annotated[int, typer.Option(help="With the final, if there is one.")],
    players: Names = None,
    file: NamesFile = None,
    name: Annotated[str | None, typer.Option(help="What to call it.")] = None,
    deals: Annotated[
        int | None, typer.Option(help="In each round. Else tables end by hand.")
    ] = None,
    table_size: int = 4,
    seating: Seating = Seating.MIX,
    rank_by: RankBy = RankBy.POINTS,
    byes: Annotated[
        bool, typer.Option("--byes", help="Give byes instead of odd-sized tables.")
    ] = False,
    bye_points: Annotated[int | None, typer.Option(help="Else the round's mean score.")] = None,
    finals: Finals = None,
    minutes: Minutes = None,
    counted: Counted = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same seating.")] = None,
    date: Date = None,
    rules: RulesFile = None,
    rule: Rule = None,
    json: Json = False,
) -> None:
    """Set a tournament up."""
    from scorekeeper.club import rulebook
    from scorekeeper.club.tournaments import entries

    settings = Settings(
        name=name or _("Tournament"),
        game=game,
        rounds=rounds,
        rules=rulebook.gather(find_game(game), rules, rule),
        date=date or "",
        table_size=table_size,
        seating=seating,
        rank_by=rank_by,
        byes=byes,
        bye_points=bye_points,
        finals=finals or 0,
        minutes=minutes,
        seed=seed,
        counted=counted is not False,
    )
    _show(*entries.create(club_file(context), settings, _names(players, file), deals), json)


@command("add Eka Fitri")
def add(
    context: typer.Context,
    players: Names = None,
    file: NamesFile = None,
    table: Annotated[int | None, typer.Option(help="Join this table at once.")] = None,
    which: Which = None,
    json: Json = False,
) -> None:
    """Enter players, also late ones."""
    from scorekeeper.club.tournaments import entries

    names = _names(players, file)
    _show(*entries.add(club_file(context), which, names, table), json)


@command("withdraw Budi --substitute Gita")
def withdraw(
    context: typer.Context,
    player: str,
    substitute: Annotated[
        str | None, typer.Option(help="Who takes the seat for this round.")
    ] = None,
    which: Which = None,
    json: Json = False,
) -> None:
    """Take a player out for good."""
    from scorekeeper.club.tournaments import entries

    _show(*entries.withdraw(club_file(context), which, player, substitute), json)


@command("substitute Budi Gita")
def substitute(
    context: typer.Context, absent: str, substitute: str, which: Which = None, json: Json = False
) -> None:
    """Fill a seat for the rest of this round."""
    from scorekeeper.club.tournaments import entries

    _show(*entries.substitute(club_file(context), which, absent, substitute), json)


@command("adjust Budi -5 --reason late", minus=True)
def adjust(
    context: typer.Context,
    player: str,
    points: int,
    reason: Annotated[str, typer.Option(help="Shown in the report.")],
    which: Which = None,
    json: Json = False,
) -> None:
    """Give a penalty or bonus that belongs to no table."""
    from scorekeeper.club.tournaments import entries

    _show(*entries.adjust(club_file(context), which, player, points, reason), json, ranked=True)


@command("set --rounds 6 --not-in-season")
def change_settings(
    context: typer.Context,
    rounds: int | None = None,
    finals: Finals = None,
    minutes: Minutes = None,
    counted: Counted = None,
    which: Which = None,
    json: Json = False,
) -> None:
    """Change the settings."""
    from scorekeeper.club.tournaments import entries

    changes = {"rounds": rounds, "finals": finals, "minutes": minutes, "counted": counted}
    _show(*entries.change_settings(club_file(context), which, changes), json)


@command("seat")
def seat(
    context: typer.Context, end_open: EndOpen = False, which: Which = None, json: Json = False
) -> None:
    """Seat the next round."""
    from scorekeeper.club.tournaments import rounds

    _show(*rounds.seat(club_file(context), which, end_open), json)


@command("unseat")
def unseat(
    context: typer.Context,
    discard: Annotated[
        bool, typer.Option("--discard", help="Even if it has deals. A backup is kept.")
    ] = False,
    which: Which = None,
    json: Json = False,
) -> None:
    """Take the latest round back."""
    from scorekeeper.club.tournaments import rounds

    _show(*rounds.unseat(club_file(context), which, discard), json)


@command("swap Arif Eka")
def swap(
    context: typer.Context,
    one: str,
    other: str,
    round: Annotated[int | None, typer.Option(help="Else the latest.")] = None,
    which: Which = None,
    json: Json = False,
) -> None:
    """Record that two players sat in each other's seats."""
    from scorekeeper.club.tournaments import rounds

    _show(*rounds.swap(club_file(context), which, one, other, round), json)


@command("clock")
def clock(context: typer.Context, which: Which = None, json: Json = False) -> None:
    """Start the round clock again."""
    from scorekeeper.club.tournaments import rounds

    _show(*rounds.start_clock(club_file(context), which), json)


@command("status")
def status(context: typer.Context, which: Which = None, json: Json = False) -> None:
    """Show how far each table is."""
    from scorekeeper.club.tournaments import organising

    _show(organising.look(club_file(context), which), [], json)


@command("standings")
def standings(context: typer.Context, which: Which = None, json: Json = False) -> None:
    """Show the ranking, with its tie-breaks."""
    from scorekeeper.club.tournaments import organising

    _show(organising.look(club_file(context), which), [], json, ranked=True)


@command("finish")
def finish(
    context: typer.Context, end_open: EndOpen = False, which: Which = None, json: Json = False
) -> None:
    """End the tournament, and name the winner."""
    from scorekeeper.club.tournaments import rounds

    _show(*rounds.finish(club_file(context), which, end_open), json, ranked=True)


@command("reopen")
def reopen(context: typer.Context, which: Which = None, json: Json = False) -> None:
    """Take finish back."""
    from scorekeeper.club.tournaments import rounds

    _show(*rounds.reopen(club_file(context), which), json)


@command("list")
def list_tournaments(context: typer.Context, json: Json = False) -> None:
    """List the tournaments."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club.tournaments import organising
    from scorekeeper.reporting.grid import listing

    found = organising.listed(club_file(context))
    answer(json, found, listing(_("Tournaments"), found, "tournament date game name open"))
