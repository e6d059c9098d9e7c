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
from scorekeeper.errors import Refused, printable
from scorekeeper.games import GAMES, find_game
from scorekeeper.i18n import _, speaking
from scorekeeper.reporting.choices import DEFAULT_RATE, By, Format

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
    from scorekeeper.cli.screen import answer

    files = [str(path.absolute()) for path in paths]
    answer(
        json, {"files": files, **more}, *(_("Wrote {path}", path=printable(file)) for file in files)
    )


def publish(
    make: Callable[[], "Report"], formats: Sequence[Format] | None, out: Path, lang: str | None
) -> list[Path]:
    from scorekeeper.cli.screen import showing_progress, warn
    from scorekeeper.reporting import publish

    formats = formats or [Format.HTML]
    with speaking(lang), showing_progress():
        report = make()
        paths = publish.write(publish.render(report, formats), out)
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
    from scorekeeper.club import seasons
    from scorekeeper.reporting.standings import nobody_ranked, standings_grid, standings_json

    with club_file(context).reading() as db:
        period = seasons.find(db, season)
        found = standings_json(db, period, game and find_game(game).name, by, min_deals)
        parts: list[object] = [
            standings_grid(f"{GAMES[name].title}, {period.title}", rows)
            for name, rows in found["standings"].items()
            if rows
        ]
        parts = parts or [nobody_ranked(db, period, by, min_deals)]
    answer(json, found, *parts)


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
    from scorekeeper.club import seasons
    from scorekeeper.reporting.stats import player_grids, stats_json

    with club_file(context).reading() as db:
        period = seasons.find(db, season)
        found = stats_json(db, period, player, versus)
    absent = _(
        "{name} has no deals here: {season}. Try --season all.",
        name=found["player"],
        season=period.title,
    )
    answer(json, found, *player_grids(found, period), "" if found["games"] else absent)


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
    from scorekeeper.club import seasons
    from scorekeeper.reporting import settle

    _one_scope(season, session)
    worth = settle.read_rate(rate)
    with club_file(context).reading() as db:
        if season is None:
            found = settle.of_session(db, session, worth)
        else:
            found = settle.of_season(db, seasons.find(db, season), worth)
    answer(json, found.as_json(), found.grid())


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
    from scorekeeper.club import seasons
    from scorekeeper.reporting import model
    from scorekeeper.reporting.settle import read_rate

    _one_scope(season, session)

    def make() -> "Report":
        with club_file(context).reading() as db:
            if session is not None:
                return model.session_report(db, session, read_rate(rate))
            return model.season_report(
                db, seasons.find(db, season), game and find_game(game).name, read_rate(rate)
            )

    written(publish(make, formats, out, lang), json)


@command("blank troggu --players 5")
def blank(
    game: GameName,
    players: Annotated[int, typer.Option(help="How many sit at the table.")] = 4,
    rules: RulesFile = None,
    rule: Rule = None,
    out: Out = REPORTS,
    lang: Lang = None,
    json: Json = False,
) -> None:
    """Write a blank score sheet to print."""
    from scorekeeper.club import rulebook
    from scorekeeper.reporting.blank import blank_sheet
    from scorekeeper.reporting.publish import write

    found = find_game(game)
    with speaking(lang):
        sheet = blank_sheet(found, players, found.house_rules(rulebook.gather(found, rules, rule)))
    written(write({f"blank-{found.name}-{players}.pdf": sheet}, out), json)


@command("demo")
def demo(
    formats: Formats = None, out: Out = REPORTS, lang: Lang = None, json: Json = False
) -> None:
    """Make up a season in a scratch club, and report on it."""
    import datetime
    import tempfile

    from scorekeeper.cli.screen import say
    from scorekeeper.club import demo, seasons
    from scorekeeper.reporting.model import season_report
    from scorekeeper.reporting.settle import read_rate
    from scorekeeper.store.clubfile import ClubFile

    club = ClubFile(Path(tempfile.mkdtemp(prefix="scorekeeper-"), "demo.sqlite"))
    with speaking(lang):
        demo.make_up(club, datetime.date.today().year)

    def make() -> "Report":
        with club.reading() as db:
            made = season_report(db, seasons.find(db, None), None, read_rate(DEFAULT_RATE))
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
