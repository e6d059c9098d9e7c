"""Tells rows that are whole evenings from rows that are deals, and a 0 that means "away" from a result."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from scorekeeper.exchange.sheets.entries import Entry
from scorekeeper.exchange.sheets.faults import BadCell, Faults
from scorekeeper.text.errors import Refused

_BEYOND_A_DEAL = 100


def _misfit(entry: Entry, seats: int) -> Refused | None:
    assert entry.details
    try:
        entry.details.game.check_table(seats, entry.details.rules)
    except Refused as refusal:
        return refusal
    return None


def _by_session(rows: Sequence[Entry]) -> list[list[Entry]]:
    found: dict[object, list[Entry]] = defaultdict(list)
    for details, own in groupby(rows, attrgetter("details")):
        found[details] += own
    return list(found.values())


def _has_one_row_each(rows: Sequence[Entry]) -> bool:
    """Whether nobody has two results on one date. A long list may have a few double evenings."""
    sessions = _by_session(rows)
    single = [
        own
        for own in sessions
        if max(Counter(name for row in own for name in row.players).values()) == 1
    ]
    numbers = {row.number for row in rows}
    are_deals = numbers == {1} or (len(sessions) == 1 and None not in numbers)
    return (
        not are_deals
        and 5 * len(single) >= 4 * len(sessions)
        and (len(single) == len(sessions) or len(single) > 3)
    )


def _mark_totals(tables: Sequence[Sequence[Entry]]) -> None:
    rows = [row for own in tables if _has_one_row_each(own) for row in own]
    for at, row in enumerate(rows):
        assert row.details
        is_large = max(abs(value or 0) for value in row.written or [0]) > _BEYOND_A_DEAL
        if len(rows) > 1 or row.is_long or is_large or _misfit(row, len(row.players)):
            row.stretch, row.number, row.bare = 0, None, False
            row.details = row.details._replace(label=f"{row.details.label}/{at}")


def _unseat(row: Entry, away: set[str]) -> None:
    kept = [seat for seat, name in enumerate(row.players) if name not in away]
    if row.written and 0 < len(kept) < len(row.players):
        row.zeros = tuple(name for name in row.players if name in away)
        row.players = tuple(row.players[seat] for seat in kept)
        row.written = tuple(row.written[seat] for seat in kept)
        row.columns = tuple(row.columns[seat] for seat in kept)
        row.dealer = kept.index(row.dealer) if row.dealer in kept else None


def _zeros(row: Entry) -> set[str]:
    return {name for name, value in zip(row.players, row.written or (), strict=True) if value == 0}


def _read_zeros(rows: Sequence[Entry], is_away: bool | None) -> None:
    """A sheet that leaves the absent empty means its zeros. Else they must be too many to be results."""
    if is_away is False or (is_away is None and len({row.players for row in rows}) > 1):
        return
    zeros = sum((row.written or ()).count(0) for row in rows)
    are_many = zeros > 3 and 6 * zeros >= sum(len(row.players) for row in rows)
    for own in _by_session(rows) if zeros else ():
        never = set.intersection(*map(_zeros, own)) if len(own) > 3 else set()
        for row in own:
            seats = len(row.players)
            if is_away or (are_many if row.stretch is not None else _misfit(row, seats)):
                _unseat(row, _zeros(row))
            elif never and not _misfit(row, seats - len(never)):
                _unseat(row, never)


def tell_evenings_from_deals(
    entries: Sequence[Entry], zero_is_away: bool | None, faults: Faults
) -> None:
    """Only rows of bare points are in doubt. What stays a deal must fit a table."""
    tables, bare = defaultdict(list), []
    for entry in entries:
        if entry.kind == "deal" and not entry.points and entry.stretch is None and entry.details:
            bare.append(entry)
            if entry.details.counted is None:  # our own CSV says what its rows are
                tables[entry.place.sheet, entry.place.part].append(entry)
    _mark_totals(list(tables.values()))
    for rows in tables.values():
        _read_zeros(rows, zero_is_away)
    for entry in bare:
        if entry.stretch is None and (cause := _misfit(entry, len(entry.players))):
            faults.add(BadCell(entry.place, entry.columns, cause))
