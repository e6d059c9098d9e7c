"""The tournaments of another copy of the club. Their tables arrive as ordinary sessions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.club import sessions
from scorekeeper.club.imports.incoming import Choices, Status
from scorekeeper.club.imports.naming import Naming, Pairs
from scorekeeper.competition.tournament.plain import as_plain
from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.session import actions, copies
from scorekeeper.session.copies import Relation
from scorekeeper.session.identity import Choice, derived_id
from scorekeeper.store import sessions as stored_sessions
from scorekeeper.store import tournaments as stored
from scorekeeper.store.clubfile import Db
from scorekeeper.store.imports import TournamentEffect
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key

Numbers = Mapping[int, int]  # our session for each of the file's


@dataclass
class TournamentMeeting:
    """One of a file's tournaments, and our copy of it if we have one."""

    theirs: Tournament
    ours: Tournament | None
    relation: Relation = Relation.NEWER
    choice: Choice | None = None

    @property
    def key(self) -> str:
        """As `Meeting.key`."""
        return derived_id(self.theirs.uid, self.theirs.changes, self.ours and self.ours.changes)

    @property
    def status(self) -> Status:
        if not self.ours:
            return Status.NEW
        named = {Relation.NEWER: Status.UPDATED, Relation.CONFLICT: Status.CONFLICT}
        return named.get(self.relation, Status.KNOWN)

    @property
    def pairs(self) -> Pairs:
        """Our name and theirs for each entrant number."""
        return list(zip(self.ours.names, self.theirs.names, strict=False)) if self.ours else []

    def compare(self, naming: Naming, numbers: Numbers, choices: Choices) -> None:
        """Gives their entrants our names, and works out what their copy is to ours."""
        seated = {
            name_key(their): our for our, their in self.pairs if naming.was_called(our, their)
        }
        names = naming.for_table(self.theirs.names, seated)
        for entrant in self.theirs.entrants:
            entrant.name = names[entrant.name]
        if not self.ours:
            return
        for entrant in self.ours.entrants:
            entrant.name = naming.renamed.get(entrant.name, entrant.name)
        ours, theirs = as_plain(self.ours), as_plain(self.theirs)
        for table in (table for played in theirs["rounds"] for table in played["tables"]):
            table["session"] = numbers.get(table["session"])
        for played in (*ours["rounds"], *theirs["rounds"]):
            del played["started"]
        alike = all(ours[key] == theirs[key] for key in ours.keys() - {"uid", "changes"})
        self.relation = copies.relation({*ours["changes"]}, {*theirs["changes"]}, alike)
        if self.relation is Relation.CONFLICT:
            self.choice = choices.of(self.key)

    def _take_tables(self, db: Db, numbers: Numbers) -> None:
        for table in self.theirs.tables:
            table.session_id = numbers[table.session_id]
            place = stored.place_of(db, table.session_id)
            if place and not (self.ours and place.tournament_id == self.ours.id):
                raise Refused(
                    "Session {id} is already a tournament's table. Import into an empty club.",
                    id=table.session_id,
                )

    def store(self, db: Db, numbers: Numbers, import_id: int) -> TournamentEffect:
        """A session is a table of one tournament only, so with `BOTH` their own tables stay as sessions."""
        ours = self.ours and stored.load(db, self.ours.id)
        if ours and self.relation is Relation.KNOWN:
            stays, before = ours, None
        else:
            before = as_plain(ours) if ours else None
            take_theirs = self.relation is Relation.NEWER or self.choice is Choice.THEIRS
            stays = self.theirs if take_theirs or not ours else ours
            if stays is self.theirs:
                self._take_tables(db, numbers)
            if ours:
                stays.id, stays.uid = ours.id, ours.uid
                stays.changes = sorted({*ours.changes, *self.theirs.changes})
            if self.choice:
                stays.note_change()
            stored.save(db, stays, import_id)
        for session in stored_sessions.load_each(db, [table.session_id for table in stays.tables]):
            if session.deleted:
                sessions.apply(db, session, actions.undelete)
        return TournamentEffect(id=stays.id, before=before, changes=stays.changes)


def meet(db: Db, theirs: Sequence[Tournament], numbers: Numbers) -> list[TournamentMeeting]:
    """By uid, or else by a shared table: the first release may have renamed it in one copy."""
    stored_ones = stored.every(db) if theirs else []
    by_uid = {each.uid: each for each in stored_ones}
    by_table = {table.session_id: each for each in stored_ones for table in each.tables}

    def ours(their: Tournament) -> Tournament | None:
        sharing = (by_table.get(numbers.get(table.session_id, 0)) for table in their.tables)
        return by_uid.get(their.uid) or next(filter(None, sharing), None)

    return [TournamentMeeting(each, ours(each)) for each in theirs]
