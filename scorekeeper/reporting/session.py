"""One session in words and grids."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.reporting.grid import Figure, Grid, Name, figure, grid, header, listing
from scorekeeper.session.action import Action
from scorekeeper.session.state import Session
from scorekeeper.text.formats import show_date, show_number, show_time
from scorekeeper.text.i18n import _, ngettext


def dated_title(session: Session) -> str:
    return f"{session.title} ({show_date(session.date)})"


def score_sheet(session: Session, brief: bool = False) -> Grid:
    """Each cell holds the running total and, unless brief, what the deal added."""
    totals = [0] * len(session.roster)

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
            session.line(deal) or "",
            session.dealer(deal) or "",
        ]
        for number, deal in enumerate(session.deals, 1)
    ]
    rows += [
        [Figure("±"), *cells([slot], [points]), why, ""]
        for slot, points, why in session.adjustments
    ]
    headers = [header("deal"), *map(Name, session.roster), header("line"), header("dealer")]
    return Grid(dated_title(session), headers, rows, [_("Total"), *map(figure, totals), "", ""])


def deal_result(session: Session, number: int) -> Grid:
    """One deal's points with their reasons, beside the totals as they are now."""
    deal = session.deals[number - 1]
    result, totals = session.result(deal), session.totals
    seats = zip(session.names(deal.seats), deal.points, result.reasons, strict=True)
    return grid(
        _("{session}, deal {number}", session=session.title, number=number),
        [header("player"), header("points"), _("Total"), _("Why")],
        [
            [Name(name), figure(points, signed=True), totals[name], why]
            for name, points, why in seats
        ],
    )


def places(session: Session) -> list[dict[str, Any]]:
    """Everyone who has sat here, the leader first."""
    sums = sorted(
        zip(session.roster, session.sums(), strict=True),
        key=lambda pair: pair[1].place or len(session.roster) + 1,
    )
    return [
        {"rank": each.place, "player": name, "points": each.points, "deals": each.deals}
        for name, each in sums
    ]


def totals_grid(session: Session) -> Grid:
    return listing(session.title, places(session), "rank player points deals")


def leader_sentence(session: Session) -> str:
    """Who leads or has won. Empty while nobody has scored."""
    leaders = session.leaders
    if not leaders:
        return ""
    fields = {"names": ", ".join(leaders), "points": show_number(session.totals[leaders[0]])}
    if session.open:
        return ngettext(
            "{names} leads with {points}.", "{names} lead with {points}.", len(leaders), **fields
        )
    return ngettext(
        "{names} wins with {points}.", "{names} win with {points}.", len(leaders), **fields
    )


def shuffler_sentence(session: Session) -> str:
    """Who shuffles next, and why."""
    shuffler = session.shuffler
    return _("{name} shuffles next ({why}).", name=shuffler.player, why=shuffler.why)


def history_grid(session: Session, history: Sequence[Action]) -> Grid:
    """Every action, with its time."""
    rows = []
    for change in history:
        text = str(change.in_words())
        rows.append(
            [
                show_time(change.at),
                _("{change} (undone)", change=text) if change.undone else text,
            ]
        )
    return grid(session.title, [_("When"), _("What")], rows)
