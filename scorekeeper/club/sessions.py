"""Starting, finding and changing sessions. One change is one transaction and one history entry."""

import json
from collections.abc import Callable
from typing import Any

from sqlalchemy import ColumnElement, true
from sqlmodel import col, select

from scorekeeper.club import history, moves, players, records
from scorekeeper.club.guard import UNGUARDED, Guard
from scorekeeper.club.moves import Entry
from scorekeeper.club.table import Table
from scorekeeper.errors import NotFound, Problem, Refused
from scorekeeper.i18n import N_, Message
from scorekeeper.store.backups import rotate
from scorekeeper.store.clubfile import ClubFile, Db, driver
from scorekeeper.store.tables import Change, RoundTable, Session

Move = Callable[[Table], Entry]


def not_in_tournament() -> ColumnElement[bool]:
    """A tournament's tables are never meant unless they are named."""
    return ~select(RoundTable).where(RoundTable.session_id == Session.id).exists()


def open_sessions(db: Db) -> list[int]:
    """The one that was started last comes first."""
    query = select(Session.id).where(col(Session.open) == true(), not_in_tournament())
    return list(db.exec(query.order_by(col(Session.id).desc())))


def _changed_last(db: Db, *where: ColumnElement[bool]) -> int | None:
    query = select(Change.session_id).join(Session).where(not_in_tournament(), *where)
    return db.exec(query.order_by(col(Change.id).desc()).limit(1)).first()


def find(db: Db, session: int | None, or_ended: bool = False) -> Table:
    """The named session, else the open one that was started last, else the one changed last."""
    if session is not None:
        return records.load(db, session)
    if still_open := open_sessions(db):
        return records.load(db, still_open[0])
    if db.exec(select(RoundTable).join(Session).where(col(Session.open))).first():
        raise Refused(
            "Say which of the tournament's tables with --session. `scorekeeper tournament status` lists them."
        )
    last = _changed_last(db)
    if last is None:
        raise NotFound("No session is open. Start one with `scorekeeper play`.")
    if not or_ended:
        raise NotFound(
            "No session is open. Add `--session {id}` to correct the last one, "
            "or go on with `scorekeeper reopen` or `scorekeeper play`.",
            id=last,
        )
    return records.load(db, last)


def look(club: ClubFile, session: int | None = None) -> Table:
    with club.reading() as db:
        return find(db, session, or_ended=True)


def note(
    db: Db,
    table: Table,
    entry: Entry,
    replaced: dict[str, Any] | None = None,
    request: str | None = None,
) -> None:
    driver(db).execute(
        "INSERT INTO change (session_id, at, action, detail, replaced, undone, request) VALUES (?, ?, ?, ?, ?, 0, ?)",
        [
            table.id,
            history.now(),
            entry.action,
            json.dumps(entry.detail),
            json.dumps(replaced or {}),
            request,
        ],
    )


def begin(db: Db, table: Table, request: str | None = None) -> Table:
    table.notices += players.did_you_mean(db, table.roster)
    records.save(db, table)
    note(db, table, Entry("start", {"players": ", ".join(table.players)}), request=request)
    return table


def start(club: ClubFile, table: Table, guard: Guard = UNGUARDED) -> Table:
    with club.writing(create=True) as db:
        if done := guard.done_in(db, None):
            return records.load(db, done)
        return begin(db, table, guard.stamp(None))


def apply(db: Db, table: Table, move: Move, request: str | None = None) -> Table:
    before = history.snapshot(table)
    entry = move(table)
    table.notices += players.did_you_mean(db, table.roster[len(before.roster) :])
    if len(table.roster) > len(before.roster) and db.get(RoundTable, table.id) is not None:
        text = N_(
            "{name} is a substitute here. The organiser can make these points count, with "
            "`tournament add --table` or `tournament swap`."
        )
        table.notices.append(Message(text, {"name": table.roster[-1]}))
    records.save(db, table, before)
    note(db, table, entry, history.replaced(before, table), request)
    return table


def change(club: ClubFile, session: int | None, move: Move, guard: Guard = UNGUARDED) -> Table:
    with club.writing() as db:
        table = find(db, session)
        if guard.done_in(db, table.id):
            return table
        guard.check(db, table)
        return apply(db, table, move, guard.stamp(table.id))


def take_back(db: Db, table: Table, last: Change, request: str | None = None) -> Table:
    before = history.snapshot(table)
    history.put_back(table, last.replaced)
    records.save(db, table, before)
    last.undone = True
    entry = Entry("undo", {"action": last.action, "detail": last.detail})
    note(db, table, entry, request=request)
    table.notices.append(history.in_words(*entry))
    return table


def undo(club: ClubFile, session: int | None = None, guard: Guard = UNGUARDED) -> Table:
    with club.writing() as db:
        table = find(db, session, or_ended=True)
        if guard.done_in(db, table.id):
            return table
        guard.check(db, table)
        if not (undoable := history.undoable(history.changes(db, table.id))):
            raise Refused(
                "Session {id} has nothing to take back. Enter the next deal.", id=table.id
            )
        return take_back(db, table, undoable[0], guard.stamp(table.id))


def end(club: ClubFile, session: int | None = None, guard: Guard = UNGUARDED) -> Table:
    table = change(club, session, moves.end, guard)
    table.notices += back_up(club)
    return table


def back_up(club: ClubFile) -> list[Message]:
    try:
        rotate(club.path)
    except Problem as problem:  # the session has ended all the same
        return [Message(N_("No backup was made: {cause}"), {"cause": problem})]
    return []


def reopen(club: ClubFile, session: int | None = None) -> Table:
    """Without an id: the ended session that was changed last, even while another is open."""
    with club.writing() as db:
        session = _changed_last(db, ~col(Session.open)) if session is None else session
        return apply(db, find(db, session), moves.reopen)
