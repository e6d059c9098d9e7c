"""Rows and tabs that only sum others up, without saying so. Taken as deals, they would double the totals."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from scorekeeper.exchange.sheets.entries import Entry
from scorekeeper.exchange.sheets.faults import BadCell, Faults
from scorekeeper.session.state import Session
from scorekeeper.text.errors import Refused


def _find_totals(rows: Sequence[Entry], faults: Faults) -> None:
    """Among numbered deals, a row without a number is a total or a fault. Elsewhere we can only ask."""
    numbered = 2 * sum(row.number is not None for row in rows) > len(rows)
    tab: Counter[str] = Counter()
    evening, before, count, previous = Counter[str](), dict[str, int](), 0, None
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        if row.evening is not previous:
            evening, count, previous = Counter(), 0, row.evening
        own = {
            name: points or 0 for name, points in zip(row.players, row.written or (), strict=True)
        }
        if numbered and row.number is None:
            if own in (dict(evening), dict(tab), before):
                row.kind, row.evening = "total", None
            else:
                cause = Refused(
                    "This row has no deal number. Give it one or, if it is no deal, remove it."
                )
                faults.add(BadCell(row.place, row.columns, cause))
            continue
        if row.bare and any(own.values()) and own in (dict(evening), dict(tab)) and count > 1:
            # Troggu has few different results, so one may well equal a sum by chance.
            by_chance = (
                previous
                and previous.game.zero_sum
                and (count < 3 or (following and following.evening is previous))
            )
            if not by_chance:
                cause = Refused(
                    "This row is the sum of those above it. Label it Total, or give it a deal number."
                )
                faults.add(BadCell(row.place, row.columns, cause))
        for name, points in own.items():
            evening[name] += points
            tab[name] += points
        before, count = own, count + 1


def find_unlabelled_totals(entries: Sequence[Entry], faults: Faults) -> None:
    tabs = defaultdict(list)
    for entry in entries:
        if entry.kind == "deal" and not entry.points:
            tabs[entry.place.sheet].append(entry)
    for rows in tabs.values():
        if any(row.number is None for row in rows):
            _find_totals(rows, faults)


def repeats_an_evening(tables: Sequence[Session]) -> set[int]:
    """The places of the one-row sessions that are just another session's totals."""
    lone = {
        at for at, table in enumerate(tables) if len(table.deals) == 1 and not table.deals[0].facts
    }
    days = {tables[at].date for at in lone}
    full = {
        (table.date, frozenset(table.totals.items()))
        for table in tables
        if len(table.deals) > 1 and table.date in days
    }
    return {at for at in lone if (tables[at].date, frozenset(tables[at].totals.items())) in full}
