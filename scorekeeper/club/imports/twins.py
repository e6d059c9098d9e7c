"""One evening that two copies have under two uids, since at least one has it from a sheet."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from scorekeeper.club.imports.incoming import Choices
from scorekeeper.club.imports.matching import match
from scorekeeper.club.imports.merged import Merged
from scorekeeper.club.imports.outcome import Conflict, Deed
from scorekeeper.journal.change import (
    COMBINED,
    SESSION,
    Change,
    Choice,
    counting,
    key_of,
    kind_of,
    subject_of,
)
from scorekeeper.journal.ids import derived_id
from scorekeeper.journal.merging import withdrawal
from scorekeeper.session import likeness
from scorekeeper.session.fields import subject_of_session
from scorekeeper.session.history import history_of
from scorekeeper.session.state import Session
from scorekeeper.store import sessions, tournaments


class SessionTwins(NamedTuple):
    """Our session and theirs, of which one came from a sheet."""

    ours: Session
    theirs: Session
    stays: Choice | None  # none until a conflict is settled
    conflict: Conflict | None


def _is_from_sheet(changes: Sequence[Change]) -> bool:
    return changes[0].kind == "import"


def _worth(session: Session, changes: Sequence[Change]) -> tuple[bool, int]:
    """Of two with the same results, the one that people worked on is the better, or the fuller one."""
    touched = any(change.kind not in ("import", "same", COMBINED) for change in changes)
    return touched, sum(1 for deal in session.deals if deal.facts)


def _latest(changes: Sequence[Change]) -> list[Deed]:
    return [Deed(action.at, str(action.in_words())) for action in history_of(changes)[-1:]]


def _twins(
    merged: Merged, ours: Session, theirs: Session, same: bool, choices: Choices
) -> SessionTwins:
    own, other = (
        merged.changes(subject_of_session(ours)),
        merged.changes(subject_of_session(theirs)),
    )
    worths = _worth(ours, own), _worth(theirs, other)
    alike = replace(ours, id=0, version=0) == replace(theirs, id=0, version=0)
    # It may have been deleted just because the other is the better one, so that is a question.
    plain = same and not ours.deleted and not theirs.deleted and not (worths[0][0] and worths[1][0])
    if alike or plain:  # the uid decides between equals, so that every copy keeps the same one
        keeps_ours = (worths[0], ours.uid) > (worths[1], theirs.uid)
        return SessionTwins(ours, theirs, Choice.OURS if keeps_ours else Choice.THEIRS, None)
    key = derived_id([change.id for change in (*own, *other)])
    conflict = Conflict(key, ours, theirs, choices.of(key), _latest(own), _latest(other))
    return SessionTwins(ours, theirs, conflict.choice, conflict)


def of_sessions(
    merged: Merged, new: Sequence[Session], in_file: Collection[int], choices: Choices, file: str
) -> Iterator[SessionTwins]:
    """Finds our twin of each new session by its results, and lets only one of the two stay."""
    db = merged.db

    def may_be(theirs: Session, number: int) -> bool:
        if number in in_file:
            return False
        if _is_from_sheet(merged.changes(subject_of_session(theirs))):
            return True
        return _is_from_sheet(merged.changes(subject_of_session(sessions.load(db, number))))

    played = sorted((each for each in new if each.deals), key=lambda each: each.deleted)
    for found in match(db, played, {}, may_be):
        if not found.known:
            continue
        ours, theirs = sessions.load(db, found.known.session_id), found.session
        same = found.fit is likeness.is_same
        if (ours.deleted and theirs.deleted) or ((ours.deleted or theirs.deleted) and not same):
            continue
        twins = _twins(merged, ours, theirs, same, choices)
        if twins.stays is Choice.THEIRS and tournaments.place_of(db, ours.id):
            twins = twins._replace(stays=Choice.OURS)  # a tournament needs its table
        if twins.stays in (Choice.OURS, Choice.THEIRS):
            kept, gone = (ours, theirs) if twins.stays is Choice.OURS else (theirs, ours)
            detail: dict[str, object] = {"file": file, "instead": kept.uid}
            merged.add(withdrawal(merged.changes(subject_of_session(gone)), "same", detail))
        yield twins


def keep_one_of_crossed(merged: Merged, file: str) -> None:
    """Two copies may each have given up the other's twin. Then one of the two comes back."""

    def gave_way(session: str) -> Change | None:
        kept = counting(merged.changes(session))
        return kept[0] if len(kept) == 1 and "instead" in kept[0].detail else None

    for session in [each for each in merged.journal if kind_of(each) == SESSION]:
        own = gave_way(session)
        other = own and gave_way(subject_of(SESSION, own.detail["instead"]))
        if own and other and other.detail["instead"] == key_of(session):
            merged.add(
                withdrawal(
                    [max(own, other, key=lambda each: each.subject)], COMBINED, {"file": file}
                )
            )
