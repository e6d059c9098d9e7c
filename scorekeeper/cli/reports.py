"""The commands that rank, compare and report."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scorekeeper.cli.language import Lang
from scorekeeper.cli.options import (
    AnyGameName,
    GameName,
    GameOption,
    Json,
    Rule,
    RulesFile,
    SeasonName,
    club_file,
    commands,
)
from scorekeeper.games import GAMES, find_game
from scorekeeper.reporting.choices import DEFAULT_RATE, By, Format
from scorekeeper.text.catalogues import speaking
from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import _

if TYPE_CHECKING:
    from scorekeeper.reporting.model import Report

app = typer.Typer()
command = commands(app, "Results")
Out = Annotated[Path, typer.Option(metavar="FOLDER", help="Where the files go.")]
Formats = Annotated[
    list[Format] | None,
    typer.Option("--format", case_sensitive=False, help="Else html. Repeat for more."),
]
Rate = Annotated[str, typer.Option(help="What one Troggu point is worth.")]
OneSession = Annotated[int | None, typer.Option("--session", metavar="ID", help="One evening.")]
REPORTS = Path("reports")


def written(paths: Sequence[Path], json: bool, **more: object) -> None:
    """Says which files were written."""
    from scorekeeper.cli.screen import answer

    files = [str(path.absolute()) for path in paths]
    answer(
        json, {"files": files, **more}, *(_("Wrote {path}", path=printable(file)) for file in files)
    )


def publish(
    make: Callable[[], "Report"], formats: Sequence[Format] | None, out: Path, lang: str | None
) -> list[Path]:
    """Makes a report in the paper's language, and writes it in each format."""
    from scorekeeper.cli.screen import showing_progress, warn
    from scorekeeper.reporting import publish
    from scorekeeper.store.files import write_all

    formats = formats or [Format.HTML]
    with speaking(lang), showing_progress():
        report = make()
        paths = write_all(publish.render(report, formats), out)
    warn(publish.font_notice(report, formats))
    return paths


def _one_scope(season: str | None, session: int | None) -> None:
    if season is not None and session is not None:
        raise Refused("--season and --session do not go together. Leave one out.")


@command("standings truf --by average --min-deals 20")
def standings(
    context: typer.Context,
    game: AnyGameName = None,
    season: SeasonName = None,
    by: Annotated[By, typer.Option(case_sensitive=False, help="What to rank by.")] = By.POINTS,
    min_deals: Annotated[int, typer.Option(min=0, help="Leave out those with fewer deals.")] = 0,
    json: Json = False,
) -> None:
    """Show the season's table."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import results
    from scorekeeper.reporting.standings import standings_grid

    found = results.standings(club_file(context), game, season, by, min_deals)
    grids = [
        standings_grid(
            f"{GAMES[name].title}, {found.season.title}",
            rows,
            GAMES[name],
            found.mixed.get(name, {}),
        )
        for name, rows in found.games.items()
        if rows
    ]
    answer(json, found.as_json(), *grids, found.why_empty or "")


@command("stats Arif --versus Budi")
def stats(
    context: typer.Context,
    player: str,
    versus: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="Compare with this player.")
    ] = None,
    season: SeasonName = None,
    json: Json = False,
) -> None:
    """Show what kind of player someone is."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.reporting.stats import player_grids, statistics

    found = statistics(club_file(context), player, versus, season)
    absent = _(
        "{name} has no deals here: {season}. Try --season all.",
        name=found.player,
        season=found.season.title,
    )
    answer(json, found.as_json(), *player_grids(found), "" if found.games else absent)


@command("settle --rate 0.05 --season 2026")
def settle(
    context: typer.Context,
    rate: Rate = DEFAULT_RATE,
    session: Annotated[
        int | None, typer.Option(metavar="ID", help="Else the latest Troggu session.")
    ] = None,
    season: Annotated[str | None, typer.Option(help="A whole season instead.")] = None,
    json: Json = False,
) -> None:
    """Show who pays whom after Troggu."""
    from scorekeeper.cli.screen import answer
    from scorekeeper.club import results
    from scorekeeper.competition.settlement import read_rate
    from scorekeeper.reporting.settle import settlement_grid

    _one_scope(season, session)
    club, worth = club_file(context), read_rate(rate)
    if season is None:
        title, found = results.settle_session(club, session, worth)
    else:
        title, found = results.settle_season(club, season, worth)
    answer(json, found.as_json(), settlement_grid(title, found))


@command("report --season 2026 --format pdf --format png")
def report(
    context: typer.Context,
    season: SeasonName = None,
    game: GameOption = None,
    session: OneSession = None,
    formats: Formats = None,
    out: Out = REPORTS,
    rate: Rate = DEFAULT_RATE,
    lang: Lang = None,
    json: Json = False,
) -> None:
    """Write a report of a season or an evening."""
    from scorekeeper.cli.screen import warn
    from scorekeeper.competition.settlement import read_rate
    from scorekeeper.reporting import model

    _one_scope(season, session)

    def make() -> "Report":
        if session is not None:
            made = model.session_report(club_file(context), session, read_rate(rate), game)
        else:
            made = model.season_report(club_file(context), season, game, read_rate(rate))
        if rate != DEFAULT_RATE and not any(GAMES[each].zero_sum for each in made.sessions["game"]):
            warn(_("Nothing in this report was played for stakes, so --rate was not used."))
        return made

    written(publish(make, formats, out, lang), json)


@command("blank troggu --players 5")
def blank(
    context: typer.Context,
    game: GameName,
    players: Annotated[int, typer.Option(help="How many sit at the table.")] = 4,
    rules: RulesFile = None,
    rule: Rule = None,
    out: Out = REPORTS,
    lang: Lang = None,
    json: Json = False,
) -> None:
    """Write a blank score sheet to print."""
    from scorekeeper.club import house_rules, rulebook
    from scorekeeper.reporting.blank import blank_sheet
    from scorekeeper.store.files import write_all

    found = find_game(game)
    house = house_rules.in_force(club_file(context), found, rulebook.gather(found, rules, rule))
    with speaking(lang):
        sheet = blank_sheet(found, players, house)
    written(write_all({f"blank-{found.name}-{players}.pdf": sheet}, out), json)


@command("demo")
def demo(
    formats: Formats = None, out: Out = REPORTS, lang: Lang = None, json: Json = False
) -> None:
    """Make up a season in a scratch club, and report on it."""
    import datetime
    import tempfile

    from scorekeeper.cli.screen import say
    from scorekeeper.club import demo
    from scorekeeper.competition.settlement import read_rate
    from scorekeeper.reporting.model import season_report
    from scorekeeper.store.clubfile import ClubFile

    club = ClubFile(Path(tempfile.mkdtemp(prefix="scorekeeper-"), "demo.sqlite"))
    with speaking(lang):
        demo.make_up(club, datetime.date.today().year)

    def make() -> "Report":
        made = season_report(club, None, None, read_rate(DEFAULT_RATE))
        made.title, made.stem = _("A made-up season"), "demo"
        return made

    written(publish(make, formats, out, lang), json, club=str(club.path))
    if not json:
        say(
            _(
                "Your own club is untouched. To look around: scorekeeper --db {path} standings",
                path=club.path,
            )
        )
