"""Tells whether a sheet's numbers are each deal's points or running totals."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, pairwise
from statistics import pstdev

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.cells.words import means_running
from scorekeeper.exchange.sheets.options import Points
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.exchange.sheets.reading.evenings import bare
from scorekeeper.exchange.sheets.reading.running import Sessions, read_as
from scorekeeper.exchange.sheets.reading.total_rows import DealPoints, wrong_totals
from scorekeeper.text.errors import Refused
from scorekeeper.text.ways_out import WayOut

# If nobody is ever away, only the sizes tell. That takes several rows and a clear difference.
_FEW_EVENINGS, _CLEARLY_MORE = 4, 1.15
# The steps between independent results scatter 1.4 times as widely as the results. Those of totals scatter less.
_STEPS_TO_NUMBERS = 0.95


def _count_misfits(entries: Sequence[Entry], deals: Sequence[Entry], points: DealPoints) -> int:
    """Counts the deals whose facts, and the totals whose numbers, disagree with these points."""
    wrong_deals = [deal for deal in deals if deal.points not in (None, points[id(deal)])]
    return len(wrong_deals) + sum(1 for _wrong in wrong_totals(entries, points))


def _are_deals(deals: Sequence[Entry], points: DealPoints) -> bool:
    return all(
        games.for_game(deal.details.game).could_be_a_deal(points[id(deal)])
        for deal in deals
        if deal.details and deal.stretch is None and not deal.points
    )


def _size(points: DealPoints) -> int:
    return sum(map(abs, chain.from_iterable(points.values())))


def _is_a_season_so_far(deal: Entry) -> bool:
    """Whether a whole evening stands under a heading such as "Running total", which "Total" is not."""
    column = deal.table.columns.get(deal.columns[0])
    return bool(deal.stretch == 0 and column and means_running(column.heading))


def _best_fit(
    entries: Sequence[Entry], sessions: Sessions, is_running: bool, earlier: Points | None
) -> Points:
    """Tries each meaning against the facts and the total rows, and asks if a doubt remains."""
    deals = [entry for entry in entries if entry.kind == "deal" and entry.written]
    meanings = (
        [Points.RESTART, Points.CARRIED]
        if is_running
        else [Points.EACH, Points.RESTART, Points.CARRIED]
    )
    points = {meaning: read_as(meaning, sessions) for meaning in meanings}
    misfits = {meaning: _count_misfits(entries, deals, points[meaning]) for meaning in meanings}
    fewest = min(misfits.values())
    best = [meaning for meaning in meanings if misfits[meaning] == fewest]
    best = [meaning for meaning in best if _are_deals(deals, points[meaning])] or best
    best_agree = all(points[meaning] == points[best[0]] for meaning in best)
    if all(deal.points for deal in deals) or (best_agree and (is_running or fewest == 0)):
        return best[0]
    if earlier in best:
        return earlier
    if not is_running and (Points.EACH in best or fewest > 0):
        raise Refused(
            "These numbers could be each deal's points or running totals.",
            WayOut.SAY_EACH_OR_RUNNING,
        )
    # Restarting totals that are carried over would inflate each first deal.
    is_smaller = _size(points[Points.CARRIED]) < _size(points[Points.RESTART])
    if is_smaller or (len(sessions) > 1 and all(map(_is_a_season_so_far, deals))):
        raise Refused(
            "The running totals seem to go on from one evening to the next.",
            WayOut.SAY_CARRIED_OR_RESTART,
        )
    return Points.RESTART


def _are_evenings(deals: Sequence[Entry], sessions: Sessions) -> bool:
    """Whether rows of totals are each one evening's, and no running totals.

    Running totals move less than they are large, and go on while their player is away.
    """
    if not all(deal.stretch is not None and deal.headed != "running total" for deal in deals):
        return False
    each, carried = (_size(read_as(meaning, sessions)) for meaning in (Points.EACH, Points.CARRIED))
    some_leave = any({*a.players} - {*b.players} for a, b in pairwise(deals))
    if some_leave:
        return carried >= each
    return len(deals) > _FEW_EVENINGS and carried > _CLEARLY_MORE * each


def _under_points(entries: Sequence[Entry]) -> list[Entry]:
    return [each for each in bare(entries) if each.written and each.headed == "points"]


def _drift(sessions: Sessions) -> bool:
    """Whether a player's numbers never fall, or each lies close to the one before."""
    rows = defaultdict(list)
    for at, session in enumerate(sessions):
        for deal in _under_points(session):
            for name, value in zip(deal.players, deal.written or (), strict=True):
                rows[name, at if deal.stretch is None else None].append(value or 0)
    series = [values for values in rows.values() if len(values) > 2]
    changes = [after - before for values in series for before, after in pairwise(values)]
    if not any(changes):
        return False
    steps = [*changes, *(values[0] for values in series)]
    return min(changes) >= 0 or pstdev(steps) < _STEPS_TO_NUMBERS * pstdev(chain(*series))


def _speak_against_heading(entries: Sequence[Entry], sessions: Sessions) -> bool:
    """Whether numbers under a heading such as Score may be running totals all the same."""
    deals = _under_points(entries)
    if not deals:
        return False

    def are_possible(meaning: Points) -> bool:
        return _are_deals(deals, read_as(meaning, sessions))

    if any(entry.kind == "opening" for entry in entries):
        return True
    return (not are_possible(Points.EACH) and are_possible(Points.RESTART)) or _drift(sessions)


def guess_points(
    entries: Sequence[Entry], sessions: Sessions, said: Points | None, earlier: Points | None
) -> Points:
    """What the numbers mean. Unless the user has said, headings, facts or a total row must show it."""
    if said:
        return _best_fit(entries, sessions, True, earlier) if said is Points.RUNNING else said
    deals = [entry for entry in entries if entry.kind == "deal" and entry.written]
    are_headed = all(
        deal.headed in ("points", "both") or deal.written == deal.points for deal in deals
    )
    if are_headed and not _speak_against_heading(entries, sessions):
        return Points.EACH
    if not any(entry.kind == "total" for entry in entries) and _are_evenings(deals, sessions):
        return Points.EACH
    return _best_fit(
        entries, sessions, all(deal.headed == "running total" for deal in deals), earlier
    )
