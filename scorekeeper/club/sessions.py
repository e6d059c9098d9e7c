"""Changing the session that a user means. One action is one transaction and one history entry."""

from collections.abc import Callable, Sequence
from functools import partial

from scorekeeper.club import clock, players
from scorekeeper.club.tournaments.tables import watched
from scorekeeper.session import actions, history
from scorekeeper.session.action import Action
from scorekeeper.session.guard import UNGUARDED, Guard
from scorekeeper.session.history import History, Step
from scorekeeper.session.state import Session
from scorekeeper.store import history as stored_history
from scorekeeper.store import links, session_lists, settings
from scorekeeper.store import players as stored_players
from scorekeeper.store import sessions as stored
from scorekeeper.store import tournaments as stored_tournaments
from scorekeeper.store.backups import rotate
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.text.errors import NotFound, Problem, Refused
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.names import clean_text
from scorekeeper.text.ways_out import WayOut


def load(db: Db, session_id: int) -> Session:
    """The session of this number, unless it has been deleted."""
    session = stored.load(db, session_id)
    if session.deleted:
        raise NotFound("Session {id} has been deleted.", WayOut.UNDO_DELETE, id=session_id)
    return session


def _meant(db: Db, or_ended: bool, or_deleted: bool) -> int:
    last = session_lists.changed_last(db, or_deleted=or_deleted)
    if or_deleted and last != session_lists.changed_last(db) and last:
        return last  # its deletion is the latest change
    if still_open := session_lists.still_open(db):
        return still_open[0]
    if session_lists.tournament_is_playing(db):
        raise Refused("Only a tournament's tables are open.", WayOut.NAME_TOURNAMENT_TABLE)
    if last is None:
        raise NotFound("No session is open.", WayOut.START_SESSION)
    if not or_ended:
        raise NotFound("No session is open.", WayOut.NAME_OR_REOPEN_SESSION, id=last)
    return last


def find(
    db: Db, session_id: int | None, or_ended: bool = False, or_deleted: bool = False
) -> Session:
    """The named session, else the open one that was started last, else the one changed last.

    A tournament's tables are never meant unless they are named.
    """
    if session_id is None:
        session_id = _meant(db, or_ended, or_deleted)
    return stored.load(db, session_id) if or_deleted else load(db, session_id)


def look(club: ClubFile, session_id: int | None = None) -> Session:
    """The session that `find` means, even if it has ended."""
    with club.reading() as db:
        return find(db, session_id, or_ended=True)


def with_history(
    club: ClubFile, session_id: int | None = None, or_deleted: bool = True
) -> tuple[Session, History]:
    """As `look`, with every action that led there. A deleted session must be named."""
    with club.reading() as db:
        session = find(
            db, session_id, or_ended=True, or_deleted=or_deleted and session_id is not None
        )
        return session, stored_history.load(db, session.id)


def still_open(club: ClubFile, most: int) -> list[Session]:
    """The one that was started last comes first."""
    with club.reading() as db:
        return list(stored.load_each(db, session_lists.still_open(db)[:most]))


def save(db: Db, session: Session, before: Session) -> None:
    """Stores a session that has changed. Its history is for the caller to store."""
    stored.save(db, session, before)
    if session.deleted:  # a scorer must not be able to bring it back
        links.remove(db, [link for link in links.every(db) if link.session_id == session.id])


def apply(db: Db, session: Session, step: Step, guard: Guard = UNGUARDED) -> Session:
    """Performs one action, and stores the session and the history's new entry."""
    before = session.copy()
    action = history.perform(session, step)
    guard.mark(action, session.id)
    if session.date != before.date:
        session.notices += clock.future_notices(session.date)
    if session.rules != before.rules and stored_tournaments.place_of(db, session.id):
        text = N_("Only this table is scored again. The tournament's other tables keep its rules.")
        session.notices.append(Message(text))
    if newcomers := session.roster[len(before.roster) :]:
        session.notices += players.did_you_mean(db, newcomers)
        if stored_tournaments.place_of(db, session.id):
            text = N_("{name} is a substitute here.")
            session.notices.append(Message(text, {"name": newcomers[-1]}, WayOut.MAKE_POINTS_COUNT))
    save(db, session, before)
    stored_history.add(db, session.id, [action], clock.now())
    return session


def rewind(
    db: Db,
    session: Session,
    how: Callable[[Session, History], Action | None],
    guard: Guard = UNGUARDED,
) -> Session:
    """As `apply`, for a change that works on the history, such as undo."""
    before, past = session.copy(), stored_history.load(db, session.id)
    were_undone = [each.undone for each in past]
    if action := how(session, past):
        guard.mark(action, session.id)
    save(db, session, before)
    stored_history.update(
        db, [each for each, was in zip(past, were_undone, strict=False) if each.undone != was]
    )
    stored_history.add(db, session.id, past, clock.now())
    return session


def _is_retry(db: Db, session_id: int, guard: Guard) -> bool:
    done = stored_history.session_of_request(db, guard.stamp(session_id))
    return bool(done) or stored_history.has(db, session_id, guard.action)


def _is_due(db: Db, session: Session, guard: Guard) -> bool:
    """False for a retry of what is already stored. A change from a stale screen is refused."""
    if _is_retry(db, session.id, guard):
        return False
    if not guard.holds(session):
        raise guard.refusal(session, stored_history.load(db, session.id))
    return True


def change(club: ClubFile, session_id: int | None, step: Step, guard: Guard = UNGUARDED) -> Session:
    """Performs one of `session.actions` on the session that `find` means."""
    with club.writing() as db:
        session = find(db, session_id)
        if _is_due(db, session, guard):
            with watched(db, session, guard) as own:
                apply(db, session, step, own)
        return session


def _is_surprising(db: Db, session: Session, past: History) -> bool:
    return bool(past) and not settings.is_latest_change(db, past[-1].row)


def surprising_undo(club: ClubFile) -> tuple[Session, Action] | None:
    """What an undo that names no session would take back, if the latest change was somewhere else."""
    with club.reading() as db:
        session = find(db, None, or_ended=True, or_deleted=True)
        past = stored_history.load(db, session.id)
        action = history.next_to_undo(past)
        return (session, action) if action and _is_surprising(db, session, past) else None


def undo(club: ClubFile, session_id: int | None = None, guard: Guard = UNGUARDED) -> Session:
    """Takes back the session's latest action. A notice says which it was."""
    with club.writing() as db:
        session = find(db, session_id, or_ended=True, or_deleted=True)
        if not _is_due(db, session, guard):
            return session
        if session_id is None and _is_surprising(db, session, stored_history.load(db, session.id)):
            text = N_("The club's latest change was not in session {id}, and it stays.")
            session.notices.append(Message(text, {"id": session.id}, WayOut.REDO))
        with watched(db, session, guard) as own:
            return rewind(db, session, history.undo, own)


def redo(club: ClubFile, session_id: int | None = None, guard: Guard = UNGUARDED) -> Session:
    """Does again what undo took back. A notice says which it was."""
    with club.writing() as db:
        session = find(db, session_id, or_ended=True)
        if _is_due(db, session, guard):
            with watched(db, session, guard) as own:
                rewind(db, session, history.redo, own)
        return session


def reverse(club: ClubFile, session_id: int, kind: str, action_id: str, guard: Guard) -> Session:
    """An undo or a redo of the named entry, and of no other."""
    with club.writing() as db:
        session = find(db, session_id, or_deleted=kind == "undo")
        if _is_due(db, session, guard):
            with watched(db, session, guard) as own:
                rewind(db, session, partial(history.reverse, kind=kind, action_id=action_id), own)
        return session


def respell(club: ClubFile, session_id: int, name: str, right: str, guard: Guard) -> Session:
    """Corrects a name in one session. A change of letter case is one for the whole club, or none."""
    with club.writing() as db:
        session = load(db, session_id)
        if stored_tournaments.place_of(db, session_id):
            raise Refused("Only the organiser can correct a name in a tournament.")
        if not _is_due(db, session, guard):
            return session
        player = stored_players.lookup(db, name)
        if player and player == stored_players.lookup(db, right):
            if stored_players.sessions_of(db, player) != {session_id}:
                raise Refused(
                    "The club spells this name {name}, in other sessions too.",
                    WayOut.RENAME_IN_CLUB,
                    name=player.name,
                )
            stored_players.rename(db, player, clean_text(right))
        return apply(
            db,
            session,
            partial(actions.respell, name=name, right=right),
            guard._replace(by_card=False),
        )


def delete(club: ClubFile, session_id: int, guard: Guard = UNGUARDED) -> Session:
    """Takes a session out of every list and sum, until that is undone."""
    with club.writing() as db:
        if _is_retry(db, session_id, guard):
            return stored.load(db, session_id)
        session = load(db, session_id)
        if stored_tournaments.place_of(db, session_id):
            raise Refused(
                "Session {id} is a tournament's table. Remove its deals, or unseat its round.",
                id=session_id,
            )
        if _is_due(db, session, guard):
            apply(db, session, actions.delete, guard)
        return session


def bring_back(club: ClubFile, session_id: int) -> Session:
    """Takes a deletion back. Unlike undo, it does nothing more when it is asked twice."""
    with club.writing() as db:
        session = stored.load(db, session_id)
        if session.deleted:
            past = stored_history.load(db, session_id)
            if (latest := history.next_to_undo(past)) is None or latest.kind != "delete":
                raise Refused(
                    "Session {id} was deleted in another copy of the club. Take back the import that brought its deletion.",
                    WayOut.LIST_IMPORTS,
                    id=session_id,
                )
            rewind(db, session, history.undo)
            session.notices = [Message(N_("Session {id} is back."), {"id": session_id})]
        return session


def end(club: ClubFile, session_id: int | None = None, guard: Guard = UNGUARDED) -> Session:
    """Ends a session, and makes an automatic backup."""
    session = change(club, session_id, actions.end, guard)
    session.notices += back_up(club)
    return session


def end_all(club: ClubFile, session_ids: Sequence[int]) -> list[Message]:
    """Ends those of these sessions that are still open, and makes one backup."""
    with club.writing() as db:
        for session in stored.load_each(db, list(dict.fromkeys(session_ids))):
            if session.open and not session.deleted:
                apply(db, session, actions.end)
    return back_up(club)


def back_up(club: ClubFile) -> list[Message]:
    """A failure is only a notice, because the session has ended all the same."""
    try:
        rotate(club.path)
    except Problem as problem:
        return [Message(N_("No backup was made: {cause}"), {"cause": problem})]
    return []


def reopen(club: ClubFile, session_id: int | None = None) -> Session:
    """Without an id: the ended session that was changed last, even while another is open."""
    with club.writing() as db:
        if session_id is None:
            session_id = session_lists.changed_last(db, ended=True)
        return apply(db, find(db, session_id), actions.reopen)
