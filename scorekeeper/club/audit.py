"""Checks a club file against itself: every number that can be derived is derived again."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sqlmodel import col, select

from scorekeeper.club import records
from scorekeeper.club.table import Deal, Table
from scorekeeper.club.tournaments import event, ranking, transfer
from scorekeeper.errors import Refused
from scorekeeper.i18n import _
from scorekeeper.progress import track
from scorekeeper.store.clubfile import Db, driver
from scorekeeper.store.tables import RoundTable, Session

_ANYTHING = (ValueError, LookupError, TypeError, AttributeError)  # damaged rows may hold anything


class Audit(NamedTuple):
    sessions: int
    deals: int
    problems: list[str]


def _check_seats(table: Table, seats: Iterable[int], dealer: int | None = None) -> None:
    slots = list(seats)
    table.game.check_table(len(slots), table.rules)
    if len({*slots} & {*range(len(table.roster))}) < len(slots) or dealer not in (None, *slots):
        raise Refused("The seats do not match the session's players.")


def check_deal(table: Table, deal: Deal) -> None:
    _check_seats(table, deal.seats, deal.dealer)
    points = deal.points[: len(deal.seats)]
    if deal.facts:
        points = table.game.score(table.facts(deal), len(deal.seats), table.rules)
    if deal.points != points or len(points) != len(deal.seats):
        raise Refused(
            "The stored points are {stored}, but {line} scores {points}.",
            stored=" ".join(map(str, deal.points)),
            line=table.line(deal) or "–",
            points=" ".join(map(str, points)),
        )


def check_frame(table: Table) -> None:
    """Everything but the deals."""
    _check_seats(table, table.seats)
    slots = {table.first_dealer or 0, *(each.slot for each in table.adjustments)}
    if not slots <= {*range(len(table.roster))}:
        raise Refused("The seats do not match the session's players.")
    if table.bids:
        table.game.bid(table.bids, table.players, table.rules)


def _problems(db: Db, session: int, count: int) -> Iterator[str]:
    sql = driver(db).execute
    table = records.load(db, session)
    for number, deal in enumerate(table.deals, 1):
        try:
            check_deal(table, deal)
        except Refused as fault:
            yield _("Session {id}, deal {number}: {fault}", id=session, number=number, fault=fault)
    check_frame(table)
    last = sql(
        "SELECT coalesce(max(number), 0) FROM deal WHERE session_id = ?", [session]
    ).fetchone()[0]
    if not last == count == len(table.deals):
        raise Refused(
            "It should have {count} deals, and has {found}.",
            count=max(last, count),
            found=len(table.deals),
        )
    stored = sql(
        "SELECT points, deals, place FROM sitter WHERE session_id = ? ORDER BY slot", [session]
    )
    wrong = [name for name, a, b in zip(table.roster, stored, table.sums(), strict=True) if a != b]
    if wrong:
        raise Refused(
            "The stored totals of {players} differ from their deals.", players=", ".join(wrong)
        )


def check(db: Db) -> Audit:
    sql = driver(db).execute
    problems = [text for (text,) in sql("PRAGMA integrity_check") if text != "ok"]
    orphans = sorted({row[0] for row in sql("PRAGMA foreign_key_check")})
    problems += [
        _("Rows of the table '{table}' belong to nothing.", table=table) for table in orphans
    ]
    sessions = db.exec(select(Session.id, Session.deals).order_by(col(Session.id))).all()
    for session, count in track(sessions, _("Checking sessions")):
        try:
            for problem in _problems(db, session, count):
                problems.append(problem)
        except _ANYTHING as fault:
            problems.append(_("Session {id}: {fault}", id=session, fault=fault))
    games = dict(db.exec(select(Session.id, Session.game).join(RoundTable)).all())
    for row in event.every(db):
        try:
            found = event.load(db, row.id)
            transfer.check_seating(transfer.as_data(found), games)
            ranking.standings(found)
        except _ANYTHING as fault:
            problems.append(f"{_('Tournament')} {row.id}: {fault}")
    return Audit(len(sessions), sum(count for _id, count in sessions), problems)
