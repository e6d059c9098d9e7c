"""The tournament commands that print and plan."""

from typing import Annotated

import typer

from scorekeeper.cli.language import Lang
from scorekeeper.cli.options import Json, club_file
from scorekeeper.cli.phones import Url
from scorekeeper.cli.reports import REPORTS, Formats, Out, publish, written
from scorekeeper.cli.tournament import Odd, Which, command
from scorekeeper.cli.tournament_mishaps import app
from scorekeeper.competition.tournament.settings import (
    MAX_PLAYERS,
    MAX_ROUNDS,
    within,
)
from scorekeeper.text.catalogues import speaking
from scorekeeper.text.i18n import _

__all__ = ["app"]


@command("print")
def print_round(
    context: typer.Context,
    url: Url = None,
    out: Out = REPORTS,
    lang: Lang = None,
    which: Which = None,
    json: Json = False,
) -> None:
    """Write this round's seating list and table cards."""
    from scorekeeper.cli.screen import warn
    from scorekeeper.reporting.documents.tournament_papers import papers_notice, round_papers
    from scorekeeper.store.files import write_all
    from scorekeeper.web.address import usual_url

    base = url or usual_url()
    with speaking(lang):
        papers = round_papers(club_file(context), which, base)
    written(write_all(papers, out), json)
    warn(papers_notice(club_file(context), which))
    warn(
        ""
        if url
        else _(
            "The codes lead to {url}. If serve prints another address, give it with --url.",
            url=base,
        )
    )


@command("report --format pdf")
def report(
    context: typer.Context,
    formats: Formats = None,
    out: Out = REPORTS,
    lang: Lang = None,
    which: Which = None,
    json: Json = False,
) -> None:
    """Write the tournament's report."""
    from scorekeeper.reporting.documents.tournament_papers import tournament_report

    written(publish(lambda: tournament_report(club_file(context), which), formats, out, lang), json)


@command("plan --players 16 --rounds 5")
def plan(
    players: Annotated[int, typer.Option(help="How many.")],
    rounds: Annotated[int, typer.Option(help="How many.")],
    table_size: int = 4,
    seed: int = 0,
    odd_tables: Odd = None,
    json: Json = False,
) -> None:
    """Plan a seating with numbers for players. Needs no club."""
    from scorekeeper.cli.screen import answer, say, warn
    from scorekeeper.competition.seating import hall as halls
    from scorekeeper.competition.seating.mix import plan_mix
    from scorekeeper.competition.tournament.planning import odd_tables_notices
    from scorekeeper.reporting.tables.grid import grid

    within("players", players, 3, MAX_PLAYERS)
    within("rounds", rounds, 1, MAX_ROUNDS)
    within("table_size", table_size, 3, 8)
    hall = halls.lay_out(players, table_size, range(3, 9), odd=odd_tables)
    found = [
        [[number + 1 for number in table] for table in tables]
        for tables in plan_mix(hall, rounds, seed)
    ]
    repeats, floor = halls.repeats(found), halls.lower_bound(hall, rounds)
    rows = [
        [at, " | ".join(" ".join(map(str, table)) for table in tables)]
        for at, tables in enumerate(found, 1)
    ]
    value = {"rounds": found, "repeats": repeats, "lower_bound": floor}
    answer(
        json,
        value,
        grid("", [_("Round"), _("Tables")], rows),
        halls.repeats_in_words(repeats, floor),
    )
    for notice in odd_tables_notices(hall, range(3, 9), rounds) if repeats > 3 else ():
        (warn if json else say)(notice)
