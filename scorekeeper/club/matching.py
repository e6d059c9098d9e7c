"""Finds the stored session that each of a file's sessions stands for, if there is one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from scorekeeper.session import likeness
from scorekeeper.session.difference import common_start
from scorekeeper.session.likeness import Known
from scorekeeper.session.state import Session
from scorekeeper.store import imports, session_lists, sessions
from scorekeeper.store.clubfile import Db
from scorekeeper.text.errors import Refused
from scorekeeper.text.ways_out import WayOut


@dataclass
class Match:
    """One of a file's sessions, and the stored one that it stands for."""

    session: Session
    marks: list[str]
    known: Known | None = None

    def gain(self) -> Session:
        """The file's session with only the deals and adjustments that the club lacks."""
        if self.known is None:
            return self.session
        new, deals = likeness.beyond(self.known.marks, self.marks), self.session.deals
        adjustments = [self.session.adjustments[at - len(deals)] for at in new if at >= len(deals)]
        return replace(
            self.session,
            deals=[deals[at] for at in new if at < len(deals)],
            adjustments=adjustments,
        )


def _ways_to_know(db: Db, session_ids: Iterable[int]) -> Iterator[Known]:
    for session in sessions.load_each(db, session_ids):
        if said := imports.last_said_of(db, session.id):
            # Deals that were entered here since may have been written into the sheet as well.
            as_spelled = replace(session, roster=said.names + session.roster[len(said.names) :])
            now, then = likeness.of_deals(likeness.marks(as_spelled)), likeness.of_deals(said.marks)
            if since := now[len(then) :]:
                yield Known(session.id, said.names, said.marks + since)
            yield Known(session.id, said.names, said.marks)
        yield Known(session.id, session.roster, likeness.marks(session))


def _match_day(matches: Sequence[Match], free: list[Known]) -> None:
    """Each stored session stands for at most one of the file's, and exact matches choose first."""
    for fits in (likeness.is_same, likeness.begins_alike, likeness.looks_edited):
        for each in matches:
            fitting = (known for known in free if fits(known, each.session, each.marks))
            if each.known or not (known := next(fitting, None)):
                continue
            if fits is likeness.looks_edited:
                raise Refused(
                    "The file's evening of {date} is like session {id}, but deal {number} differs.",
                    WayOut.CORRECT_OR_IMPORT_AGAIN,
                    date=each.session.date.isoformat(),
                    id=known.session_id,
                    number=common_start(known.marks, each.marks) + 1,
                )
            each.known = known
            free = [other for other in free if other.session_id != known.session_id]


def match(db: Db, incoming: Sequence[Session], again: bool) -> list[Match]:
    """Compares sessions of one game and one day. With `again`, all of them count as new."""
    matches = [Match(session, likeness.marks(session)) for session in incoming]
    if again:
        return matches
    ours, theirs = defaultdict(list), defaultdict(list)
    for session_id, game, date in session_lists.days(db) + imports.former_days(db):
        ours[game, date].append(session_id)
    for each in matches:
        theirs[each.session.game.name, each.session.date].append(each)
    for day in theirs:
        _match_day(theirs[day], list(_ways_to_know(db, ours[day])))
    return matches
