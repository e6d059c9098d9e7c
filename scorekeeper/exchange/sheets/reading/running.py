"""Gives each deal its points, where a sheet's numbers may be running totals."""

from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from scorekeeper.exchange.sheets.options import Points
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.exchange.sheets.reading.total_rows import DealPoints
from scorekeeper.text.names import name_key

Sessions = Sequence[Sequence[Entry]]


def _ours(deal: Entry) -> tuple[int, ...]:
    """What stands in for an empty cell: the rules' points or, if a blank means so, 0."""
    return deal.points or (0,) * len(deal.players)


def _as_written(deal: Entry) -> tuple[int, ...]:
    written = deal.written or _ours(deal)
    if None not in written:
        return cast(tuple[int, ...], written)
    pairs = zip(written, _ours(deal), strict=True)
    return tuple(ours if value is None else value for value, ours in pairs)


def _as_running(deal: Entry, totals: defaultdict[str, int]) -> tuple[int, ...]:
    """Takes the deal's points to be the change in `totals`, and brings those up to date."""
    if deal.headed == "both" and deal.written and None not in deal.written:
        return _as_written(deal)
    totals.update(deal.opening or {})
    points = []
    for seat, key in enumerate(map(name_key, deal.players)):
        value = deal.written[seat] if deal.written else None
        scored = _ours(deal)[seat] if value is None else value - totals[key]
        totals[key] += scored
        points.append(scored)
    return tuple(points)


def read_as(meaning: Points, sessions: Sessions) -> DealPoints:
    """The points that each deal has if the sheet's numbers mean this."""
    points: DealPoints = {}
    totals = defaultdict[str, int](int)
    for entries in sessions:
        if meaning is not Points.CARRIED:
            totals.clear()
        for entry in entries:
            if entry.kind == "deal":
                is_each = meaning is Points.EACH
                points[id(entry)] = _as_written(entry) if is_each else _as_running(entry, totals)
    return points
