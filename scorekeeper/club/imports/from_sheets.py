"""The sessions of somebody's spreadsheet. A known one may gain deals. Any other change is a conflict."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import count

from scorekeeper.club import clock, sessions
from scorekeeper.club.imports import outcome
from scorekeeper.club.imports.incoming import Arrival, Choices, Incoming, Status
from scorekeeper.club.imports.matching import Match, match
from scorekeeper.club.imports.naming import Naming
from scorekeeper.club.imports.outcome import Conflict, Deed, Outcome
from scorekeeper.club.imports.resembling import find_resembling, find_same_evenings
from scorekeeper.club.recording import record
from scorekeeper.journal.change import SESSION, Choice, subject_of
from scorekeeper.journal.clocks import as_text, clock_of
from scorekeeper.journal.ids import derived_id
from scorekeeper.journal.settings import FORMER_NAME, Setting
from scorekeeper.session import actions, likeness
from scorekeeper.session.action import Action
from scorekeeper.session.fields import fields_of
from scorekeeper.session.state import Session
from scorekeeper.session.story import Step
from scorekeeper.store import imports as stored_imports
from scorekeeper.store import journal, session_lists, settings
from scorekeeper.store import sessions as stored_sessions
from scorekeeper.store.clubfile import Db
from scorekeeper.store.imports import AsImported, Effects, as_ranges
from scorekeeper.text.i18n import N_, Message, _
from scorekeeper.text.names import name_key
from scorekeeper.text.progress import track
from scorekeeper.text.ways_out import WayOut


class Additions:
    """Stores a sheet's new sessions, and collects their `changes` for the journal."""

    def __init__(self, db: Db, file: str, subjects: set[str]) -> None:
        """`subjects` are those that the journal has already."""
        self._db, self._file, self._subjects = db, file, subjects
        self._people = settings.people(db)
        self.changes: list[Action] = []

    def add(self, given: Session) -> int:
        """Stores a session, and gives its number.

        Its uid follows from all that it holds, so that two clubs which import one sheet have it once.
        """
        fields = fields_of(given, {}, self._people)
        uids = (derived_id(fields, times) for times in count())
        uid = next(each for each in uids if subject_of(SESSION, each) not in self._subjects)
        session, subject = replace(given, id=0, uid=uid), subject_of(SESSION, uid)
        stored_sessions.save(self._db, session)
        writes = {name: value for name, value in fields.items() if value is not None}
        self.changes.append(Action("import", {"file": self._file}, writes, subject=subject))
        self._subjects.add(subject)
        return session.id


@dataclass
class SheetSession:
    """One of a sheet's sessions, which is known by its results."""

    session: Session
    found: Match
    outdated: list[int] = field(default_factory=list)  # as `actions.extend` takes them
    conflict: Conflict | None = None

    @cached_property
    def gain(self) -> Session:
        """The session with only the deals and adjustments that the club lacks."""
        known, deals = self.found.known, self.session.deals
        if known is None:
            return self.session
        is_older = len(deals) < len(likeness.of_deals(known.marks))
        new = [] if is_older else likeness.beyond(known.marks, self.found.marks)
        adjustments = [self.session.adjustments[at - len(deals)] for at in new if at >= len(deals)]
        deals = [deals[at] for at in new if at < len(deals)]
        return replace(self.session, deals=deals, adjustments=adjustments)

    @property
    def status(self) -> Status:
        if self.conflict:
            return Status.CONFLICT
        if not self.found.known:
            return Status.NEW
        return Status.GROWN if self.gain.deals or self.gain.adjustments else Status.KNOWN

    @property
    def new_deals(self) -> int:
        if not self.conflict:
            return self.gain.deals_played
        ours, choice = self.conflict.ours, self.conflict.choice
        assert isinstance(ours, Session)
        replaced = 0 if choice is Choice.BOTH else ours.deals_played
        return 0 if choice in (None, Choice.OURS) else max(0, self.session.deals_played - replaced)

    def _step(self, spellings: list[str], file: str) -> Step:
        if not self.conflict:
            return partial(
                actions.extend,
                more=self.gain,
                spellings=spellings,
                file=file,
                outdated=self.outdated,
            )
        settle = (
            actions.take_version if self.conflict.choice is Choice.THEIRS else actions.keep_version
        )
        return partial(settle, theirs=self.session, file=file)

    def store(self, db: Db, file: str, additions: Additions) -> AsImported:
        """Adds it to the club, or brings the club's session up to date."""
        known, marks = self.found.known, self.found.marks
        choice, spelled = self.conflict and self.conflict.choice, self.found.session.roster
        if not known or choice is Choice.BOTH:
            return AsImported(additions.add(self.session), self.session.date, spelled, marks)
        ours = stored_sessions.load(db, known.session_id)
        sessions.apply(db, ours, self._step(known.names, file))
        if choice is Choice.THEIRS:
            for other in stored_sessions.load_each(db, self.found.others):
                sessions.apply(db, other, actions.delete)
        else:
            in_file = dict(zip(self.session.roster, spelled, strict=True))
            spelled = known.names + [
                in_file.get(name, name) for name in ours.roster[len(known.names) :]
            ]
        return AsImported(ours.id, self.session.date, spelled, marks)


def _with_our_names(db: Db, found: Match, naming: Naming) -> Session:
    by_slot = {}
    if found.known:  # its players may have been renamed since
        roster = stored_sessions.load(db, found.known.session_id).roster
        by_slot = dict(zip(map(name_key, found.known.names), roster, strict=False))
    names = naming.for_table(found.session.roster, by_slot)
    return replace(found.session, roster=[names[name] for name in found.session.roster])


def _outdated(db: Db, found: Match, number: int) -> list[int]:
    """Our adjustments that came from the sheet, as its total row did, and that it has no more."""
    said = stored_imports.last_said_of(db, number)
    if not said or len(found.session.deals) < len(likeness.of_deals(said.marks)):
        return []
    gone = Counter(said.marks[len(likeness.of_deals(said.marks)) :]) - Counter(found.marks)
    if not gone:
        return []
    ours, places = stored_sessions.load(db, number), []
    spelled = replace(ours, roster=said.names + ours.roster[len(said.names) :])
    for at, mark in enumerate(likeness.marks(spelled)[len(ours.deals) :]):
        if gone[mark]:
            gone[mark] -= 1
            places.append(at)
    return places


def _arrival(db: Db, found: Match, naming: Naming, choices: Choices) -> SheetSession:
    arrival = SheetSession(_with_our_names(db, found, naming), found)
    if not found.known or found.fit is likeness.is_same:
        return arrival
    number = found.known.session_id
    arrival.outdated = _outdated(db, found, number)
    if found.fit is likeness.looks_edited or (arrival.outdated and not arrival.gain.deals):
        ours = stored_sessions.load(db, number)
        key = derived_id(ours.uid, ours.version, str(found.session.date), found.marks)
        latest = [
            Deed(each.at, str(each.in_words())) for each in sessions.history_of(db, ours)[-1:]
        ]
        arrival.conflict = Conflict(key, ours, arrival.session, choices.of(key), latest)
    return arrival


def _arrivals(
    db: Db, incoming: Incoming, naming: Naming, again: bool, choices: Choices
) -> list[SheetSession]:
    """What each of the sheet's sessions is to the club. With `again`, all of them count as new."""
    if again:
        matches = [Match(session) for session in incoming.sessions]
    else:
        names = {name for session in incoming.sessions for name in session.roster}
        spellings = {ours: name for name in names if (ours := naming.former(name))}
        matches = match(db, incoming.sessions, spellings)
        numbers = find_resembling(db, matches, incoming.with_zeros)
        if numbers:
            text = N_(
                "The same results were imported as another game, in these sessions: {numbers}."
            )
            incoming.notices.append(
                Message(text, {"numbers": ", ".join(map(str, numbers[:20]))}, WayOut.LIST_IMPORTS)
            )
        find_same_evenings(db, matches)
        others = [number for each in matches for number in each.others]
        if others:
            text = N_(
                "The file's totals also include these sessions, and would replace them too: {numbers}."
            )
            incoming.notices.append(Message(text, {"numbers": ", ".join(map(str, others[:20]))}))
    arrivals = {id(each): _arrival(db, each, naming, choices) for each in matches}
    for each in matches:
        if each.goes_with and each.goes_with.known:
            conflict = arrivals[id(each.goes_with)].conflict
            # Where the club's totals stay, they include this table too.
            if not conflict or conflict.choice is Choice.OURS:
                each.known = each.goes_with.known._replace(marks=each.marks)
    return list(arrivals.values())


class SheetPlan:
    """What importing a sheet would do. Nothing is stored until `store`."""

    def __init__(self, db: Db, incoming: Incoming, again: bool, choices: Choices) -> None:
        self._db, self._incoming, self._naming = db, incoming, Naming(db)
        self._naming.take_aliases(incoming.aliases, incoming.sessions)
        self._sessions = _arrivals(db, incoming, self._naming, again, choices)

    def foresee(self) -> Outcome:
        """What storing would do."""
        arrivals = [Arrival(each.session, each.status, each.new_deals) for each in self._sessions]
        found = outcome.of_sessions(self._db, self._incoming, arrivals, {})
        now = as_text(clock_of(clock.moment()))
        found.settings = [
            Setting(FORMER_NAME, name_key(name), {"name": name, "now": meant}, now)
            for name, meant in self._naming.aliases.items()
        ]
        found.conflicts = [each.conflict for each in self._sessions if each.conflict]
        found.read_as, found.reading = self._naming.read_as, self._incoming.reading
        found.changes_club = bool(found.settings) or any(
            each.status is not Status.KNOWN for each in arrivals
        )
        return found

    def store(self) -> tuple[list[AsImported], Effects]:
        """Adds the changes, and gives what the import must remember."""
        db, said, index = self._db, {}, journal.index(self._db)
        self._naming.store()
        known = [each.found.known.session_id for each in self._sessions if each.found.known]
        held = [
            index.get(subject_of(SESSION, uid), {})
            for uid in session_lists.uids(db, known).values()
        ]
        additions = Additions(db, self._incoming.file, set(index))
        for each in track(self._sessions, _("Storing sessions")):
            if each.status is not Status.KNOWN:
                stored = each.store(db, self._incoming.file, additions)
                said[stored.session_id] = stored
        record(db, additions.changes)
        return list(said.values()), Effects(
            held=as_ranges(one.row for own in held for one in own.values())
        )
