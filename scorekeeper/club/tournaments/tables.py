"""What a tournament adds to every change at one of its tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.competition.tournament import cards
from scorekeeper.session.fields import subject_of_session
from scorekeeper.session.guard import Guard
from scorekeeper.session.history import history_of
from scorekeeper.session.state import Session
from scorekeeper.store import journal, sessions
from scorekeeper.store import tournaments as stored
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.text.errors import Forbidden


@contextmanager
def _by_card(db: Db, session: Session, stage: stored.Stage) -> Iterator[None]:
    if stage.finished or not stage.is_current:
        raise cards.round_is_over()
    before, past = session.copy(), history_of(journal.load(db, subject_of_session(session)))
    cards.check_open_to_card(past)
    yield
    now = history_of(journal.load(db, subject_of_session(session)))
    reversed_ones = [
        was for was, each in zip(past, now, strict=False) if each.undone and not was.undone
    ]
    cards.check_change(before, session, reversed_ones)


@contextmanager
def _after_the_finish(db: Db, session: Session, stage: stored.Stage) -> Iterator[None]:
    from scorekeeper.competition.tournament.ranking import podium, podium_notice

    before = podium(stored.load(db, stage.tournament_id))
    yield
    session.notices.append(podium_notice(before, stored.load(db, stage.tournament_id)))


@contextmanager
def watched(db: Db, session: Session, guard: Guard) -> Iterator[Guard]:
    """Around a change. A refusal afterwards rolls the transaction back. Gives the guard to use."""
    stage = stored.stage_of(db, session.id)
    if stage and guard.by_card:
        with _by_card(db, session, stage):
            yield guard
    elif stage and stage.finished:
        with _after_the_finish(db, session, stage):
            yield guard
    else:
        yield guard._replace(by_card=False)


def is_open_to_card(club: ClubFile, session_id: int) -> bool:
    """Whether a scorer's link may still change this session."""
    with club.reading() as db:
        if not (stage := stored.stage_of(db, session_id)):
            return True
        try:
            changes = journal.load(db, subject_of_session(sessions.load(db, session_id)))
            cards.check_open_to_card(history_of(changes))
        except Forbidden:
            return False
        return stage.is_current and not stage.finished
