"""The sessions of somebody's spreadsheet. A known one may gain deals. Any other change is a conflict."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from scorekeeper.club import sessions
from scorekeeper.club.imports.incoming import Choices, Incoming, Status, Storing, held
from scorekeeper.club.imports.matching import Match, match
from scorekeeper.club.imports.naming import Naming
from scorekeeper.club.imports.outcome import Conflict
from scorekeeper.club.imports.resembling import find_resembling
from scorekeeper.session import actions, likeness
from scorekeeper.session.action import Action
from scorekeeper.session.copies import Copy
from scorekeeper.session.history import Step
from scorekeeper.session.identity import Choice, derived_id
from scorekeeper.session.state import Session
from scorekeeper.store import history as stored_history
from scorekeeper.store import imports as stored_imports
from scorekeeper.store import sessions as stored_sessions
from scorekeeper.store.clubfile import Db
from scorekeeper.store.imports import AsImported
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut


@dataclass
class SheetSession:
    """An `Arrival` that is known by its results."""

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
        assert isinstance(ours, Copy)
        replaced = 0 if choice is Choice.BOTH else ours.session.deals_played
        return 0 if choice in (None, Choice.OURS) else max(0, self.session.deals_played - replaced)

    @property
    def changes_club(self) -> bool:
        return self.status is not Status.KNOWN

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

    def store(self, storing: Storing) -> list[AsImported]:
        db, known, marks = storing.db, self.found.known, self.found.marks
        choice, spelled = self.conflict and self.conflict.choice, self.found.session.roster
        if not known or choice is Choice.BOTH:
            theirs = Copy(self.session, [Action("import", {"file": storing.file})])
            return [storing.add(theirs, spelled, marks)]
        if not self.changes_club:
            return [held(known.session_id, self.session)]
        ours = sessions.apply(
            db, stored_sessions.load(db, known.session_id), self._step(known.names, storing.file)
        )
        if choice is not Choice.THEIRS:
            in_file = dict(zip(self.session.roster, spelled, strict=True))
            spelled = known.names + [
                in_file.get(name, name) for name in ours.roster[len(known.names) :]
            ]
        length = len(stored_history.load(db, ours.id))
        return [AsImported(ours.id, self.session.date, False, spelled, marks, length)]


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
        ours = Copy(stored_sessions.load(db, number), stored_history.load(db, number))
        key = derived_id(
            ours.session.uid, ours.session.version, str(found.session.date), found.marks
        )
        arrival.conflict = Conflict(key, ours, Copy(arrival.session, []), choices.of(key))
    return arrival


def arrivals(
    db: Db, incoming: Incoming, naming: Naming, again: bool, choices: Choices
) -> list[SheetSession]:
    """With `again`, all of them count as new."""
    if again:
        matches = [Match(session) for session in incoming.sessions]
    else:
        names = {name for session in incoming.sessions for name in session.roster}
        spellings = {ours: name for name in names if (ours := naming.former(name))}
        matches = match(db, incoming.sessions, spellings)
        if numbers := find_resembling(db, matches, incoming.with_zeros):
            text = N_(
                "The same results were imported as another game, in these sessions: {numbers}."
            )
            incoming.notices.append(
                Message(text, {"numbers": ", ".join(map(str, numbers[:20]))}, WayOut.LIST_IMPORTS)
            )
    return [_arrival(db, each, naming, choices) for each in matches]
