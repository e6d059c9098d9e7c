"""Finds what an earlier import made of a session that a sheet now gives otherwise."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from scorekeeper.club.imports.matching import Match
from scorekeeper.session import likeness
from scorekeeper.session.likeness import Known
from scorekeeper.session.state import Session
from scorekeeper.store import imports, session_lists, sessions
from scorekeeper.store.clubfile import Db
from scorekeeper.store.imports import AsImported
from scorekeeper.text.names import name_key


def _known(said: AsImported) -> Known:
    return Known(said.session_id, said.names, said.marks)


def _as_once_read(
    day: Sequence[Match], said: Sequence[AsImported], with_zeros: Mapping[str, Session]
) -> None:
    """Matches sessions that are stored as the first release read them.

    The first release seated those whose 0 means "away", and made one session of a day's tables.
    """
    old = {id(each): likeness.marks(with_zeros.get(each.session.uid, each.session)) for each in day}
    for group in [list(day)] * (len(day) > 1) + [
        [each] for each in day if each.session.uid in with_zeros
    ]:
        together = Counter(mark for each in group for mark in old[id(each)])
        same = next((each for each in said if Counter(each.marks) == together), None)
        if same:
            for each in group:
                each.known, each.fit = (
                    Known(same.session_id, same.names, each.marks),
                    likeness.is_same,
                )


def _clues(marks: Sequence[str]) -> Iterator[object]:
    """Short pieces of a session's results, by which like sessions are found.

    Two sessions that are much alike share one of these, and few others do.
    """
    deals = likeness.of_deals(marks)
    return ((at, *deals[at : at + 2]) for at in range(0, min(len(deals), 8), 2))


def find_resembling(
    db: Db, matches: Sequence[Match], with_zeros: Mapping[str, Session]
) -> list[int]:
    """Completes the matches. Gives the sessions that have the same results under another game."""
    if all(each.fit is likeness.is_same for each in matches):
        return []
    said = imports.said_by_sheets(db)
    if not said:
        return []
    games, theirs, ours = session_lists.games(db), defaultdict(list), defaultdict(list)
    for each in matches:
        theirs[each.session.game.name, each.session.date].append(each)
    for earlier in said.values():
        ours[games[earlier.session_id], earlier.date].append(earlier)
    for day in theirs.keys() & ours.keys():
        if not all(each.fit is likeness.is_same for each in theirs[day]):
            _as_once_read(theirs[day], ours[day], with_zeros)
    taken = {each.known.session_id for each in matches if each.known}

    def take(each: Match, earlier: AsImported) -> None:
        each.known, each.fit = _known(earlier), likeness.looks_edited
        taken.add(earlier.session_id)

    for each in matches:
        for earlier in ours[each.session.game.name, each.session.date]:
            if not each.known and earlier.session_id not in taken:
                stored = sessions.load(db, earlier.session_id)
                spellings = (earlier.names, stored.roster)
                if any(
                    likeness.is_read_otherwise(stored, names, each.session) for names in spellings
                ):
                    take(each, earlier)
    by_clue, other_game = defaultdict(list), []
    for earlier in said.values():
        for clue in _clues(earlier.marks) if earlier.session_id not in taken else ():
            by_clue[clue].append(earlier)
    for each in matches:
        for earlier in (found for clue in _clues(each.marks) for found in by_clue.get(clue, ())):
            if (
                each.known
                or earlier.session_id in taken
                or not likeness.has_moved(earlier.marks, each.marks)
            ):
                continue
            if games[earlier.session_id] == each.session.game.name:
                take(each, earlier)
            elif earlier.date == each.session.date:
                other_game.append(earlier.session_id)
    return sorted(set(other_game))


def _is_totals(session: Session) -> bool:
    return bool(session.deals) and all(deal.stretch == 0 for deal in session.deals)


def _totals_by_key(session: Session) -> dict[str, int]:
    return {name_key(name): points for name, points in session.totals.items()}


def _sums_up(totals: Session, played: Session) -> bool:
    """Of two sessions of one day: whether the first is totals that include the second's deals.

    A sheet with a single row may have been read as one deal. Then only its numbers can tell.
    """
    if not played.deals or _is_totals(played):
        return False
    stated, summed = _totals_by_key(totals), _totals_by_key(played)
    shared = stated.keys() & summed.keys()
    are_most = 2 * len(shared) > min(len(stated), len(summed))
    are_equal = any(map(stated.get, shared)) and all(stated[key] == summed[key] for key in shared)
    if _is_totals(totals):
        return are_most or are_equal
    is_one_row = len(totals.deals) == 1 < len(played.deals) and not totals.deals[0].facts
    return is_one_row and are_most and are_equal


def find_same_evenings(db: Db, matches: Sequence[Match]) -> None:
    """Completes the matches: one side has an evening's totals, and the other has it deal by deal."""
    days = defaultdict(list)
    taken = {each.known.session_id: each for each in matches if each.known}
    for number, game, date in session_lists.days(db):
        days[game, date].append(number)
    live = set(session_lists.not_deleted(db))
    for each in matches:
        if each.known and each.known.session_id in live:
            continue
        numbers = days[each.session.game.name, each.session.date]
        kept = list(sessions.load_each(db, [number for number in numbers if number in live]))
        totals = [session for session in kept if _sums_up(session, each.session)]
        alike = totals or [session for session in kept if _sums_up(each.session, session)]
        ours = [session for session in alike if session.id not in taken]
        if ours and not each.known:
            each.known = Known(ours[0].id, ours[0].roster, likeness.marks(ours[0]))
            each.fit, each.others = likeness.looks_edited, [session.id for session in ours[1:]]
            taken |= dict.fromkeys([session.id for session in ours], each)
        elif totals and not ours and _sums_up(totals[0], taken[totals[0].id].session):
            # Even if its own session was deleted, when those totals took its place.
            each.known, each.goes_with = None, taken[totals[0].id]
