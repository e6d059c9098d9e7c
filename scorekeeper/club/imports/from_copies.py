"""The sessions of another copy of the club, or of a phone. Each is known by its uid."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from scorekeeper.club import sessions
from scorekeeper.club.imports.incoming import Choices, Incoming, Status, Storing, held
from scorekeeper.club.imports.matching import match
from scorekeeper.club.imports.naming import Naming, Pairs
from scorekeeper.session import copies, difference, likeness
from scorekeeper.session.copies import ALSO_KNOWN_AS, Copy, Relation
from scorekeeper.session.history import History
from scorekeeper.session.identity import Choice, derived_id, new_id
from scorekeeper.session.state import Session
from scorekeeper.store import history as stored_history
from scorekeeper.store import session_lists, settings
from scorekeeper.store import sessions as stored_sessions
from scorekeeper.store.clubfile import Db
from scorekeeper.store.imports import AsImported, Before
from scorekeeper.store.settings import TAKEN_BACK
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _
from scorekeeper.text.names import name_key
from scorekeeper.text.progress import track


@dataclass
class Meeting:
    """An `Arrival` with its history, and our copy of it if we have one."""

    theirs: Copy
    ours: Copy | None = None
    relation: Relation = Relation.NEWER
    choice: Choice | None = None
    by_results: bool = False  # their uids differ, and the two only look alike

    @property
    def session(self) -> Session:
        return self.theirs.session

    @property
    def key(self) -> str:
        """Names a conflict between just these two versions, so that no answer outlives them."""
        both = filter(None, (self.ours, self.theirs))
        return derived_id([(copy.session.uid, sorted(copy.changes)) for copy in both])

    @property
    def status(self) -> Status:
        if self.relation in (Relation.KNOWN, Relation.ALIKE):
            return Status.KNOWN
        if not self.ours:
            return Status.NEW
        if self.relation is Relation.CONFLICT:
            return Status.CONFLICT
        old, new = self.ours.session, self.session
        if new.deleted:
            return Status.DELETED
        grown = old.deals != new.deals and old.deals == new.deals[: len(old.deals)]
        return Status.GROWN if grown else Status.UPDATED

    @property
    def new_deals(self) -> int:
        unwanted = self.status is Status.CONFLICT and self.choice in (None, Choice.OURS)
        if unwanted or self.status is Status.KNOWN or self.session.deleted:
            return 0
        if not self.ours or self.ours.session.deleted or self.choice is Choice.BOTH:
            return self.session.deals_played
        return max(0, self.session.deals_played - self.ours.session.deals_played)

    @property
    def changes_club(self) -> bool:
        return self.relation is not Relation.KNOWN

    def _add(self, storing: Storing) -> AsImported:
        return storing.add(self.theirs, self.session.roster, likeness.marks(self.session))

    def store(self, storing: Storing) -> list[AsImported]:
        if not self.ours:
            return [self._add(storing)] if self.changes_club else []
        number = self.ours.session.id
        if not self.changes_club:
            return [held(number, self.session)]
        if self.choice is Choice.BOTH and self.by_results:
            return [self._add(storing)]

        def take_in(session: Session, past: History) -> None:
            ours = Copy(session, past)
            if self.choice:
                copies.settle(ours, self.theirs, storing.file, self.choice)
            elif self.relation is Relation.ALIKE:
                copies.agree(ours, self.theirs, storing.file)
            else:
                copies.catch_up(ours, self.theirs, storing.file)

        session, past = _load(storing.db, number)  # again, since players may have been renamed
        before = Before(session=difference.whole(session), undone=[each.undone for each in past])
        sessions.rewind(storing.db, session, take_in)
        length = len(stored_history.load(storing.db, number))
        updated = AsImported(number, session.date, False, [], [], length, before=before)
        return [updated, self._add(storing)] if self.choice is Choice.BOTH else [updated]


def _load(db: Db, number: int) -> Copy:
    return Copy(stored_sessions.load(db, number), stored_history.load(db, number))


def meet(db: Db, incoming: Incoming, again: bool) -> list[Meeting]:
    """Finds our copy of each session by its uid. With `again`, all of them count as new."""
    numbers = session_lists.by_uid(db)
    absorbed = stored_history.absorbed(db)
    meetings = {
        each.uid: Meeting(Copy(each, incoming.histories[each.id])) for each in incoming.sessions
    }
    taken = {numbers.get(uid) for uid in meetings}
    for each in track([*meetings.values()], _("Comparing sessions")):
        number = numbers.get(each.session.uid)
        if again:
            each.session.uid = new_id() if number else each.session.uid
            continue
        if not number:
            found = (
                numbers.get(uid) or absorbed.get(ALSO_KNOWN_AS + uid) for uid in each.theirs.uids
            )
            number = next((other for other in found if other and other not in taken), None)
            taken.add(number)
        if number:
            each.ours = _load(db, number)
            if each.ours.session.game is not each.session.game:
                raise Refused(
                    "The file's session {number} has the uid of session {id}, which is another game. Export it again.",
                    number=each.session.id,
                    id=number,
                )
    for each, ours in [(each, each.ours) for each in meetings.values() if each.ours]:
        _follow_their_version(db, each, ours, numbers, meetings)
    return [*meetings.values()]


def _follow_their_version(
    db: Db, meeting: Meeting, ours: Copy, numbers: Mapping[str, int], in_file: Mapping[str, Meeting]
) -> None:
    """If we kept both versions, what they have done since belongs to the session that holds theirs."""
    changes = meeting.theirs.changes
    if changes <= ours.changes:
        return
    besides = [
        _load(db, numbers[uid])
        for uid in copies.kept_beside(ours, meeting.theirs)
        if uid in numbers
    ]
    theirs = (in_file.get(uid) for uid in copies.kept_beside(meeting.theirs, ours))
    if besides and (crossed := next((each for each in theirs if each and not each.ours), None)):
        meeting.ours, crossed.ours = besides[0], ours  # they kept both too, the other way round
        return
    for beside in besides:
        if beside.changes <= changes or changes <= beside.changes:
            meeting.ours = beside


def seated_pairs(meetings: list[Meeting]) -> Pairs:
    """Our name and theirs for everyone in the sessions that we share."""
    return {
        pair
        for each in meetings
        if each.ours
        for pair in copies.same_people(each.ours, each.theirs)
    }


def _take_our_names(meeting: Meeting, naming: Naming) -> None:
    theirs, ours = meeting.theirs, meeting.ours
    seated = (
        {name_key(their): our for our, their in copies.same_people(ours, theirs)} if ours else {}
    )
    past = {name for action in theirs.history for name in action.replaced.get("names", [])}
    names = {name: seated.get(name_key(name)) or naming.former(name) or name for name in past}
    theirs.rename(names | naming.for_table(theirs.session.roster, seated))
    if ours:
        ours.rename(naming.renamed)


def _worth(copy: Copy) -> tuple[bool, int]:
    """Of two with the same results, the one that people worked on is the better, or the fuller one."""
    touched = any(action.kind != "import" for action in copy.history)
    return touched, sum(1 for deal in copy.session.deals if deal.facts)


def _match_sheets(db: Db, meetings: list[Meeting]) -> None:
    """Two clubs may each have imported one sheet, and then gave its sessions different uids."""
    taken = {each.ours.session.id for each in meetings if each.ours}
    new = [each for each in meetings if each.status is Status.NEW and each.session.deals]
    unknown = {each.session.id: each for each in sorted(new, key=lambda each: each.session.deleted)}
    stored = cache(lambda number: _load(db, number))

    def may_be(theirs: Session, number: int) -> bool:
        return number not in taken and (
            stored(number).is_from_sheet or unknown[theirs.id].theirs.is_from_sheet
        )

    for found in match(db, [each.session for each in unknown.values()], {}, may_be):
        if not found.known:
            continue
        meeting, ours = unknown[found.session.id], stored(found.known.session_id)
        deleted = [ours.session.deleted, meeting.session.deleted]
        is_same = found.fit is likeness.is_same
        if any(deleted) and not is_same:
            continue
        mine, other = _worth(ours), _worth(meeting.theirs)
        meeting.ours, meeting.relation, meeting.by_results = ours, Relation.CONFLICT, True
        if all(deleted) or ours.looks_like(meeting.theirs):
            meeting.relation = Relation.ALIKE
        # It may have been deleted just because the other is the better one, so that is a question.
        elif is_same and not any(deleted) and not (mine[0] and other[0]):
            meeting.relation = Relation.NEWER if other > mine else Relation.ALIKE


def _taken_back_there(db: Db, incoming: Incoming) -> list[Meeting]:
    """A sheet's import that was taken back there deletes its sessions here, unless they have changed."""
    numbers, found = session_lists.by_uid(db), []
    in_file = {session.uid for session in incoming.sessions}
    for each in incoming.settings:
        if each.kind == TAKEN_BACK and each.key in numbers and each.key not in in_file:
            ours = _load(db, numbers[each.key])
            if ours.changes <= {*each.value} and not ours.session.deleted:
                found.append(
                    Meeting(Copy(replace(ours.session.copy(), deleted=True, id=0), []), ours)
                )
    return found


def arrivals(
    db: Db,
    incoming: Incoming,
    meetings: list[Meeting],
    naming: Naming,
    choices: Choices,
    again: bool,
) -> list[Meeting]:
    """Works out what each of their sessions is to ours."""
    taken_back = {each.key: {*each.value} for each in settings.shared(db, TAKEN_BACK)}
    for each in meetings:
        _take_our_names(each, naming)
        uid = each.session.uid
        if each.ours:
            alike = each.ours.looks_like(each.theirs)
            each.relation = copies.relation(each.ours.changes, each.theirs.changes, alike)
        elif not again and uid in taken_back and each.theirs.changes <= taken_back[uid]:
            each.relation = Relation.KNOWN
    if again:
        return meetings
    _match_sheets(db, meetings)
    for each in meetings:
        if each.relation is Relation.CONFLICT:
            each.choice = choices.of(each.key)
    return meetings + _taken_back_there(db, incoming)
