"""Finds a stored session by its results, for one that came from a sheet and so had no uid."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from scorekeeper.session import likeness
from scorekeeper.session.likeness import Known
from scorekeeper.session.state import Session
from scorekeeper.store import imports, session_lists, sessions
from scorekeeper.store.clubfile import Db

Fit = Callable[[Known, Session, list[str]], bool]


@dataclass
class Match:
    """One of a file's sessions, and the stored one that it stands for."""

    session: Session
    known: Known | None = None
    fit: Fit | None = None  # how alike the two are
    others: Sequence[int] = ()  # further sessions of that evening which its totals include
    # The file's session that stands for the club's totals, if those include this one as well.
    goes_with: "Match | None" = None

    @cached_property
    def marks(self) -> list[str]:
        return likeness.marks(self.session)


def _ways_to_know(db: Db, session: Session, spellings: Mapping[str, str]) -> Iterator[Known]:
    said = imports.last_said_of(db, session.id)
    if said:
        # Deals that were entered here since may have been written into the sheet as well.
        as_spelled = replace(session, roster=said.names + session.roster[len(said.names) :])
        now, then = likeness.of_deals(likeness.marks(as_spelled)), likeness.of_deals(said.marks)
        since = now[len(then) :]
        if since:
            yield Known(session.id, said.names, said.marks + since)
        yield Known(session.id, said.names, said.marks)
    yield Known(session.id, session.roster, likeness.marks(session))
    if spellings.keys() & session.roster:
        names = [spellings.get(name, name) for name in session.roster]
        yield Known(session.id, names, likeness.marks(replace(session, roster=names)))


def _match_day(
    matches: Iterable[Match], free: list[Known], may_be: Callable[[Session, int], bool]
) -> None:
    """Matches one day's sessions of the file with the stored ones.

    Each stored session stands for at most one of the file's, and exact matches choose first.
    """
    for fits in (likeness.is_same, likeness.begins_alike, likeness.looks_edited):
        for each in matches:
            possible = (known for known in free if may_be(each.session, known.session_id))
            fitting = (known for known in possible if fits(known, each.session, each.marks))
            if each.known or not (known := next(fitting, None)):
                continue
            each.known, each.fit = known, fits
            free = [other for other in free if other.session_id != known.session_id]


def match(
    db: Db,
    incoming: Sequence[Session],
    spellings: Mapping[str, str],
    may_be: Callable[[Session, int], bool] = lambda _theirs, _our_number: True,
) -> list[Match]:
    """Compares sessions of one game and one day. `spellings` are the file's names for our players."""
    matches = [Match(session) for session in incoming]
    ours, theirs = defaultdict(list), defaultdict(list)
    for session_id, game, date in session_lists.days(db) + imports.former_days(db):
        ours[game, date].append(session_id)
    for each in matches:
        theirs[each.session.game.name, each.session.date].append(each)
    for day in filter(ours.get, theirs):
        stored = sorted(sessions.load_each(db, ours[day]), key=lambda session: session.deleted)
        free = [known for session in stored for known in _ways_to_know(db, session, spellings)]
        _match_day(theirs[day], free, may_be)
    return matches
