"""The commands about the club: its sessions, players, seasons and rules."""

from functools import partial
from typing import Annotated

import typer

from scorekeeper.cli.options import (
    AnyGameName,
    Json,
    Rule,
    RulesFile,
    SessionId,
    club_file,
    commands,
)
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _

PANEL = "The club"
app = typer.Typer()
players_app = typer.Typer(
    name="players",
    help="List, rename, merge or split players.",
    epilog="Example: scorekeeper players list",
)
season_app = typer.Typer(
    name="season", help="Name ranges of dates.", epilog="Example: scorekeeper season list"
)
app.add_typer(players_app, rich_help_panel=PANEL)
app.add_typer(season_app, rich_help_panel=PANEL)
command, players_command, season_command = (
    commands(app, PANEL),
    commands(players_app),
    commands(season_app),
)


@command("sessions --season 2026")
def sessions(
    context: typer.Context,
    season: Annotated[str | None, typer.Option(help="A season's name or a year. Else all.")] = None,
    deleted: Annotated[
        bool, typer.Option("--deleted", help="List the deleted ones instead.")
    ] = False,
    json: Json = False,
) -> None:
    """List the sessions."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import sessions
    from scorekeeper.reporting.grid import header, listing

    found = sessions.listed(club_file(context), season, deleted=deleted)
    note = "" if found else _("There are none yet. Start one with `scorekeeper play`.")
    if deleted:
        note = (
            _("`scorekeeper undo --session ID` brings one back.")
            if found
            else _("None is deleted.")
        )
    answer(
        json,
        found,
        listing(
            header("sessions"), found, "session date game name deals players leaders open", note
        ),
    )


def _pass_on(context: typer.Context, json: bool) -> None:
    """`--json` may stand before the subcommand too."""
    if json and context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"json": True}}


@players_app.callback(invoke_without_command=True)
def players(context: typer.Context, json: Json = False) -> None:
    if context.invoked_subcommand is None:
        list_players(context, json)
    _pass_on(context, json)


@players_command("list")
def list_players(context: typer.Context, json: Json = False) -> None:
    """List the players."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import players
    from scorekeeper.reporting.grid import header, listing

    found = players.listed(club_file(context))
    note = "" if found else _("There are none yet. Start one with `scorekeeper play`.")
    answer(
        json, found, listing(header("players"), found, "player sessions deals last_played", note)
    )


@players_command("rename Anna 'Anna B'")
def rename(context: typer.Context, old: str, new: str, json: Json = False) -> None:
    """Change a player's name everywhere."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import renaming

    name = renaming.rename(club_file(context), old, new)
    answer(json, {"player": name}, _("{old} is now called {new}.", old=old.strip(), new=name))


@players_command("merge Budy Budi")
def merge(
    context: typer.Context,
    source: Annotated[str, typer.Argument(metavar="FROM", help="The spelling that goes.")],
    target: Annotated[str, typer.Argument(metavar="INTO", help="The spelling that stays.")],
    json: Json = False,
) -> None:
    """Join two spellings of one person."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import renaming

    name = renaming.merge(club_file(context), source, target)
    answer(json, {"player": name}, _("{old} is now called {new}.", old=source.strip(), new=name))


@players_command("split Anna 'Anna B' --session 4 --session 7")
def split(
    context: typer.Context,
    name: str,
    new: str,
    session: Annotated[
        list[int], typer.Option(metavar="ID", help="Where the other person sat. Repeat for more.")
    ],
    json: Json = False,
) -> None:
    """Tell apart two people who were entered under one name."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import renaming

    other = renaming.split(club_file(context), name, new, session)
    text = _("In those sessions, {old} is now called {new}.", old=name.strip(), new=other)
    answer(json, {"player": other, "sessions": session}, text)


@players_command("former")
def list_former_names(context: typer.Context, json: Json = False) -> None:
    """List the names that players had before a rename or a merge."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import former_names
    from scorekeeper.reporting.grid import listing

    found = former_names.listed(club_file(context))
    note = (
        _("Imports read each as the player beside it, unless another player bears it now.")
        if found
        else _("Nobody has been renamed or merged.")
    )
    answer(json, found, listing(_("Former names"), found, "former player in_use", note))


@players_command("forget Budy")
def forget_former_name(context: typer.Context, name: str, json: Json = False) -> None:
    """Forget a former name, so that imports take it for a player of its own."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import former_names

    gone = former_names.forget(club_file(context), name)
    answer(json, gone, _("{name} is forgotten as a former name.", name=gone["former"]))


@season_app.callback(invoke_without_command=True)
def season(context: typer.Context, json: Json = False) -> None:
    if context.invoked_subcommand is None:
        list_seasons(context, json)
    _pass_on(context, json)


@season_command("add 'Winter 2026' --from 2025-10-01 --to 2026-03-31")
def add_season(
    context: typer.Context,
    name: str,
    first: Annotated[str, typer.Option("--from", help="Its first day.")],
    last: Annotated[str, typer.Option("--to", help="Its last day.")],
    json: Json = False,
) -> None:
    """Name a range of dates."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import seasons
    from scorekeeper.club.clock import read_day
    from scorekeeper.reporting.grid import listing

    added = seasons.add(club_file(context), name, read_day(first), read_day(last)).as_json()
    answer(json, added, listing(_("Seasons"), [added], "name from to"))


@season_command("list")
def list_seasons(context: typer.Context, json: Json = False) -> None:
    """List the named seasons."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import seasons
    from scorekeeper.reporting.grid import listing

    found = [each.as_json() for each in seasons.named(club_file(context))]
    note = (
        ""
        if found
        else _("None is named, so each year is a season. `scorekeeper season add` names one.")
    )
    answer(json, found, listing(_("Seasons"), found, "name from to", note))


@season_command("remove 'Winter 2026'")
def remove_season(context: typer.Context, name: str, json: Json = False) -> None:
    """Forget a season's name. Its sessions stay."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import seasons

    gone = seasons.remove(club_file(context), name)
    answer(json, gone.as_json(), _("{name} is removed. Its sessions stay.", name=gone.name))


@command("rules truf --rule multiplier=10 --save")
def rules(
    context: typer.Context,
    game: AnyGameName = None,
    rules: RulesFile = None,
    rule: Rule = None,
    save: Annotated[
        bool, typer.Option("--save", help="Make these the club's rules for new sessions.")
    ] = False,
    session_id: SessionId = None,
    json: Json = False,
) -> None:
    """Explain the rules in force, or save the club's own."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import house_rules, rulebook
    from scorekeeper.reporting.rule_sheet import rule_grids, rule_sentences, rules_json

    club = club_file(context)
    changes = partial(rulebook.gather, source=rules, settings=rule)
    if not save:
        found = house_rules.explained(club, game, session_id, changes)
        closing = _("Presets for --rules: {choices}.", choices=", ".join(rulebook.presets()))
    elif (game or session_id is not None) and (rules or rule or session_id is not None):
        found = [house_rules.save(club, game, session_id, changes)]
        closing = _(
            "Saved. New sessions use these rules, and those that have started keep their own."
        )
    else:
        raise Refused(
            "Say which rules to save, as in `scorekeeper rules truf --rule multiplier=10 --save`, "
            "or add --session ID for that session's."
        )
    parts = list[object]()
    for title, each, house in found:
        parts += [title, *rule_sentences(each, house), *rule_grids(each, house), " "]
    answer(
        json, {each.name: rules_json(each, house) for _title, each, house in found}, *parts, closing
    )
