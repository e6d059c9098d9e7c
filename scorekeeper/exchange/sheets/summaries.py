"""Rows and tabs that only sum others up, without saying so. Taken as deals, they would double the totals."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from scorekeeper.exchange.sheets.entries import Entry
from scorekeeper.exchange.sheets.faults import BadCell, Faults
from scorekeeper.session.state import Session
from scorekeeper.text.errors import Refused


def _find_totals(rows: Sequence[Entry], faults: Faults) -> None:
    """Among numbered deals, a row without a number is a total or a fault. Elsewhere we can only ask."""
    numbered = 2 * sum(1 for row in rows if row.number is not None) > len(rows)
    tab: Counter[str] = Counter()
    session, before, count, previous = Counter[str](), dict[str, int](), 0, None
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        if row.details is not previous:
            session, count, previous = Counter(), 0, row.details
        own = {
            name: points or 0 for name, points in zip(row.players, row.written or (), strict=True)
        }
        if numbered and row.number is None:
            if own in (dict(session), dict(tab), before):
                row.kind, row.details = "total", None
            else:
                cause = Refused(
                    "This row has no deal number. Give it one or, if it is no deal, remove it."
                )
                faults.add(BadCell(row.place, row.columns, cause))
            continue
        if row.bare and any(own.values()) and own in (dict(session), dict(tab)) and count > 1:
            # A game for stakes has few different results, so one may well equal a sum by chance.
            by_chance = (
                previous
                and previous.game.zero_sum
                and (count < 3 or (following and following.details is previous))
            )
            if not by_chance:
                cause = Refused(
                    "This row is the sum of those above it. Label it Total, or give it a deal number."
                )
                faults.add(BadCell(row.place, row.columns, cause))
        for name, points in own.items():
            session[name] += points
            tab[name] += points
        before, count = own, count + 1


def find_unlabelled_totals(entries: Sequence[Entry], faults: Faults) -> None:
    """Turns rows that only sum up others into totals, and adds a fault where that is in doubt."""
    tabs = defaultdict(list)
    for entry in entries:
        if entry.kind == "deal" and not entry.points:
            tabs[entry.place.sheet].append(entry)
    for rows in tabs.values():
        if any(row.number is None for row in rows):
            _find_totals(rows, faults)


def find_summary_sessions(sessions: Sequence[Session]) -> set[int]:
    """The places of the one-row sessions that are just another session's totals."""
    lone = {
        at
        for at, session in enumerate(sessions)
        if len(session.deals) == 1 and not session.deals[0].facts
    }
    days = {sessions[at].date for at in lone}
    full = {
        (session.date, frozenset(session.totals.items()))
        for session in sessions
        if len(session.deals) > 1 and session.date in days
    }
    return {
        at for at in lone if (sessions[at].date, frozenset(sessions[at].totals.items())) in full
    }
