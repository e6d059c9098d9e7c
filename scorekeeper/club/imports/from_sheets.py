"""The sessions of somebody's spreadsheet. A known one only ever gains deals."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from scorekeeper.club import sessions
from scorekeeper.club.imports.incoming import Incoming, Status, Storing, held
from scorekeeper.club.imports.matching import Match, match
from scorekeeper.club.imports.naming import Naming
from scorekeeper.session import actions, likeness
from scorekeeper.session.action import Action
from scorekeeper.session.copies import Copy
from scorekeeper.session.difference import common_start
from scorekeeper.session.state import Session
from scorekeeper.store import history as stored_history
from scorekeeper.store import sessions as stored_sessions
from scorekeeper.store.clubfile import Db
from scorekeeper.store.imports import AsImported
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut


@dataclass
class SheetSession:
    """An `Arrival` that is known by its results."""

    session: Session
    found: Match

    @cached_property
    def gain(self) -> Session:
        """The session with only the deals and adjustments that the club lacks."""
        if self.found.known is None:
            return self.session
        new, deals = likeness.beyond(self.found.known.marks, self.found.marks), self.session.deals
        adjustments = [self.session.adjustments[at - len(deals)] for at in new if at >= len(deals)]
        deals = [deals[at] for at in new if at < len(deals)]
        return replace(self.session, deals=deals, adjustments=adjustments)

    @property
    def status(self) -> Status:
        if not self.found.known:
            return Status.NEW
        return Status.GROWN if self.gain.deals or self.gain.adjustments else Status.KNOWN

    @property
    def new_deals(self) -> int:
        return self.gain.deals_played

    @property
    def changes_club(self) -> bool:
        return self.status is not Status.KNOWN

    def store(self, storing: Storing) -> list[AsImported]:
        db, known, marks = storing.db, self.found.known, self.found.marks
        if not known:
            theirs = Copy(self.session, [Action("import", {"file": storing.file})])
            return [storing.add(theirs, self.found.session.roster, marks)]
        if not self.changes_club:
            return [held(known.session_id, self.session)]
        step = partial(actions.extend, more=self.gain, spellings=known.names, file=storing.file)
        grown = sessions.apply(db, stored_sessions.load(db, known.session_id), step)
        spelled = dict(zip(self.session.roster, self.found.session.roster, strict=True))
        joined = [spelled.get(name, name) for name in grown.roster[len(known.names) :]]
        length = len(stored_history.load(db, grown.id))
        return [AsImported(grown.id, self.session.date, False, known.names + joined, marks, length)]


def _with_our_names(db: Db, found: Match, naming: Naming) -> Session:
    by_slot = {}
    if found.known:  # its players may have been renamed since
        roster = stored_sessions.load(db, found.known.session_id).roster
        by_slot = dict(zip(map(name_key, found.known.names), roster, strict=False))
    names = naming.for_table(found.session.roster, by_slot)
    return replace(found.session, roster=[names[name] for name in found.session.roster])


def arrivals(db: Db, incoming: Incoming, naming: Naming, again: bool) -> list[SheetSession]:
    """With `again`, all of them count as new."""
    if again:
        matches = [Match(session, likeness.marks(session)) for session in incoming.sessions]
    else:
        names = {name for session in incoming.sessions for name in session.roster}
        spellings = {ours: name for name in names if (ours := naming.former(name))}
        matches = match(db, incoming.sessions, spellings)
    for each in matches:
        if each.known and each.fit is likeness.looks_edited:
            raise Refused(
                "The file's evening of {date} is like session {id}, but deal {number} differs.",
                WayOut.CORRECT_OR_IMPORT_AGAIN,
                date=each.session.date.isoformat(),
                id=each.known.session_id,
                number=common_start(each.known.marks, each.marks) + 1,
            )
    return [SheetSession(_with_our_names(db, each, naming), each) for each in matches]
