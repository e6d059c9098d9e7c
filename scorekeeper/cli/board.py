"""A session on the terminal."""

from collections.abc import Callable

from scorekeeper.cli.screen import fits, say, show_grid, show_json, warn
from scorekeeper.club.table import Table
from scorekeeper.i18n import _
from scorekeeper.reporting import evening
from scorekeeper.reporting.grid import grid, header


def status(table: Table) -> None:
    say(evening.leader_sentence(table))
    if table.open:
        say(evening.shuffler_sentence(table), "bold green")
    else:
        say(_("The session has ended."))


def seats(table: Table) -> None:
    say(evening.dated_title(table), "bold")
    say(_("Seats: {players}", players=", ".join(table.players)))
    say(f"{_('Dealing')}: {table.game.dealing(len(table.seats), table.rules)}")
    status(table)


def bids(table: Table) -> None:
    if bidding := table.bidding:
        rows = zip(table.players, bidding.targets, strict=True)
        show_grid(grid(f"{table.title} · {table.progress}", [header("player"), _("Target")], rows))
        say(bidding.summary, "bold")


def deal(table: Table, number: int | None = None) -> None:
    show_grid(evening.deal_result(table, number or len(table.deals)))
    status(table)


def totals(table: Table) -> None:
    show_grid(evening.totals_grid(table))
    status(table)


def sheet(table: Table) -> None:
    whole, last = evening.score_sheet(table), len(table.roster)
    if fits(whole):
        show_grid(whole)
    else:
        show_grid(whole.only([0, last + 1, last + 2]))
        numbers = whole.only(range(last + 1), " ")
        show_grid(
            numbers
            if fits(numbers)
            else evening.score_sheet(table, brief=True).only(range(last + 1), " ")
        )
    status(table)


def shuffler(table: Table) -> None:
    say(f"{table.title} · {table.progress}", "bold")
    say(evening.shuffler_sentence(table), "bold green")


def show(table: Table, view: Callable[[Table], None], as_json: bool = False) -> None:
    if as_json:
        show_json(table.as_json())
    else:
        view(table)
    for notice in table.notices:
        (warn if as_json else say)(notice)
