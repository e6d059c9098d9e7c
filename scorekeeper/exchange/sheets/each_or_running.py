"""Tells whether a sheet's numbers are each deal's points or running totals."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, groupby, pairwise
from operator import attrgetter
from typing import cast

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.entries import Entry
from scorekeeper.exchange.sheets.options import Points
from scorekeeper.exchange.sheets.total_rows import DealPoints, wrong_totals
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

Sessions = Sequence[Sequence[Entry]]


def _as_written(deal: Entry) -> tuple[int, ...]:
    """Takes the numbers as the deal's points, with ours where a cell is empty."""
    ours = deal.points or ()
    if not deal.written:
        return ours
    if None not in deal.written:
        return cast("tuple[int, ...]", deal.written)
    return tuple(ours[seat] if value is None else value for seat, value in enumerate(deal.written))


def _as_running(deal: Entry, totals: defaultdict[str, int]) -> tuple[int, ...]:
    """Takes the deal's points to be the change in `totals`, and brings those up to date."""
    if deal.headed == "both" and deal.written and None not in deal.written:
        return _as_written(deal)
    ours = deal.points or ()
    points = []
    for seat, key in enumerate(map(name_key, deal.players)):
        value = deal.written[seat] if deal.written else None
        scored = ours[seat] if value is None else value - totals[key]
        totals[key] += scored
        points.append(scored)
    return tuple(points)


def _read_as(meaning: Points, sessions: Sessions) -> DealPoints:
    """Gives the points that each deal has if the sheet's numbers mean this."""
    points: DealPoints = {}
    totals = defaultdict[str, int](int)
    for entries in sessions:
        if meaning is not Points.CARRIED:
            totals.clear()
        for entry in entries:
            if entry.kind != "deal":
                continue
            if meaning is Points.EACH:
                points[id(entry)] = _as_written(entry)
            else:
                points[id(entry)] = _as_running(entry, totals)
    return points


def _count_misfits(entries: Sequence[Entry], deals: Sequence[Entry], points: DealPoints) -> int:
    """Counts the deals whose facts, and the totals whose numbers, disagree with these points."""
    wrong_deals = [deal for deal in deals if deal.points not in (None, points[id(deal)])]
    return len(wrong_deals) + sum(1 for _wrong in wrong_totals(entries, points))


def _are_deals(deals: Sequence[Entry], points: DealPoints) -> bool:
    for details, run in groupby(deals, attrgetter("details")):
        bare = (points[id(deal)] for deal in run if deal.stretch is None and not deal.points)
        if details and not all(map(games.for_game(details.game).could_be_a_deal, bare)):
            return False
    return True


def _size(points: DealPoints) -> int:
    return sum(map(abs, chain.from_iterable(points.values())))


def _restarted_unless_doubtful(restarted: DealPoints, carried: DealPoints) -> DealPoints:
    """Refuses totals that look carried over, since restarting those inflates each first deal."""
    if _size(carried) < _size(restarted):
        raise Refused(
            "The running totals seem to go on from one evening to the next.",
            WayOut.SAY_CARRIED_OR_RESTART,
        )
    return restarted


def _best_fit(
    entries: Sequence[Entry], deals: Sequence[Entry], sessions: Sessions, known_running: bool
) -> DealPoints:
    """Tries each meaning against the facts and the total rows, and refuses if a doubt remains."""
    meanings = [Points.RESTART, Points.CARRIED]
    if not known_running:
        meanings.insert(0, Points.EACH)
    points = {meaning: _read_as(meaning, sessions) for meaning in meanings}
    misfits = {meaning: _count_misfits(entries, deals, points[meaning]) for meaning in meanings}
    fewest = min(misfits.values())
    best = [meaning for meaning in meanings if misfits[meaning] == fewest]
    best = [meaning for meaning in best if _are_deals(deals, points[meaning])] or best
    favourite = points[best[0]]
    if all(deal.points for deal in deals):
        return favourite
    best_agree = all(points[meaning] == favourite for meaning in best)
    if best_agree and (known_running or fewest == 0):
        return favourite
    if not known_running and (Points.EACH in best or fewest > 0):
        raise Refused(
            "These numbers could be each deal's points or running totals.",
            WayOut.SAY_EACH_OR_RUNNING,
        )
    return _restarted_unless_doubtful(points[Points.RESTART], points[Points.CARRIED])


def _are_evenings(deals: Sequence[Entry], sessions: Sessions) -> bool:
    """Running totals move less than they are large, and go on while their player is away."""
    if not all(deal.stretch is not None and deal.headed != "total" for deal in deals):
        return False
    each, carried = (
        _size(_read_as(meaning, sessions)) for meaning in (Points.EACH, Points.CARRIED)
    )
    some_leave = any({*a.players} - {*b.players} for a, b in pairwise(deals))
    return carried >= each if some_leave else len(deals) > 4 and carried > 1.15 * each


def sheet_points(entries: Sequence[Entry], sessions: Sessions, chosen: Points | None) -> DealPoints:
    """Gives each deal's points according to the sheet.

    Unless the user has chosen, headings, facts or a total row must show what the numbers mean.
    """
    if chosen and chosen is not Points.RUNNING:
        return _read_as(chosen, sessions)
    deals = [entry for entry in entries if entry.kind == "deal" and entry.written]
    if chosen is Points.RUNNING:
        return _best_fit(entries, deals, sessions, known_running=True)
    if all(deal.headed in ("points", "both") or deal.written == deal.points for deal in deals):
        return _read_as(Points.EACH, sessions)
    if not any(entry.kind == "total" for entry in entries) and _are_evenings(deals, sessions):
        return _read_as(Points.EACH, sessions)
    headed_total = all(deal.headed == "total" for deal in deals)
    return _best_fit(entries, deals, sessions, known_running=headed_total)
