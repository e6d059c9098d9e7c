"""One session in words and grids."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.club import history
from scorekeeper.club.table import Table
from scorekeeper.formats import show_date, show_number, show_time
from scorekeeper.i18n import _, ngettext
from scorekeeper.reporting.grid import Figure, Grid, Name, figure, grid, header, listing
from scorekeeper.store.tables import Change


def dated_title(table: Table) -> str:
    return f"{table.title} ({show_date(table.date)})"


def score_sheet(table: Table, brief: bool = False) -> Grid:
    """Each cell holds the running total and, unless brief, what the deal added."""
    totals = [0] * len(table.roster)

    def cells(slots: Sequence[int], points: Sequence[int]) -> list[str]:
        row = [""] * len(totals)
        for slot, scored in zip(slots, points, strict=True):
            totals[slot] += scored
            added = "" if brief else f" ({show_number(scored, signed=True)})"
            row[slot] = Figure(show_number(totals[slot]) + added)
        return row

    rows = [
        [
            Figure(number),
            *cells(deal.seats, deal.points),
            table.line(deal) or "",
            table.dealer(deal) or "",
        ]
        for number, deal in enumerate(table.deals, 1)
    ]
    rows += [
        [Figure("±"), *cells([slot], [points]), why, ""] for slot, points, why in table.adjustments
    ]
    headers = [header("deal"), *map(Name, table.roster), header("line"), header("dealer")]
    return Grid(dated_title(table), headers, rows, [_("Total"), *map(figure, totals), "", ""])


def deal_result(table: Table, number: int) -> Grid:
    deal = table.deals[number - 1]
    result, totals = table.result(deal), table.totals
    seats = zip(table.names(deal.seats), deal.points, result.reasons, strict=True)
    return grid(
        _("{session}, deal {number}", session=table.title, number=number),
        [header("player"), header("points"), _("Total"), _("Why")],
        [
            [Name(name), figure(points, signed=True), totals[name], why]
            for name, points, why in seats
        ],
    )


def places(table: Table) -> list[dict[str, Any]]:
    sums = sorted(
        zip(table.roster, table.sums(), strict=True),
        key=lambda pair: pair[1].place or len(table.roster) + 1,
    )
    return [
        {"rank": each.place, "player": name, "points": each.points, "deals": each.deals}
        for name, each in sums
    ]


def totals_grid(table: Table) -> Grid:
    return listing(table.title, places(table), "rank player points deals")


def leader_sentence(table: Table) -> str:
    leaders = table.leaders
    if not leaders:
        return ""
    fields = {"names": ", ".join(leaders), "points": show_number(table.totals[leaders[0]])}
    if table.open:
        return ngettext(
            "{names} leads with {points}.", "{names} lead with {points}.", len(leaders), **fields
        )
    return ngettext(
        "{names} wins with {points}.", "{names} win with {points}.", len(leaders), **fields
    )


def shuffler_sentence(table: Table) -> str:
    shuffler = table.shuffler
    return _("{name} shuffles next ({why}).", name=shuffler.player, why=shuffler.why)


def history_grid(table: Table, changes: Sequence[Change]) -> Grid:
    rows = []
    for change in changes:
        text = str(history.in_words(change.action, change.detail))
        rows.append(
            [
                show_time(change.at),
                _("{change} (undone)", change=text) if change.undone else text,
            ]
        )
    return grid(table.title, [_("When"), _("What")], rows)
