"""Checks a club file against itself: every number that can be derived is derived again."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.competition.tournament.checks import check_seating
from scorekeeper.competition.tournament.ranking import standings
from scorekeeper.session.checks import check_deal, check_seats
from scorekeeper.session.history import check_history
from scorekeeper.store import history, integrity, session_lists, sessions, tournaments
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _
from scorekeeper.text.progress import track

_ANYTHING = (ValueError, LookupError, TypeError, AttributeError)  # damaged rows may hold anything


class Audit(NamedTuple):
    """How much was checked, and what is wrong with it."""

    sessions: int
    deals: int
    problems: list[str]


def _session_problems(db: Db, session_id: int, claimed: int, last_number: int) -> Iterator[str]:
    try:
        session = sessions.load(db, session_id)
        for number, deal in enumerate(session.deals, 1):
            try:
                check_deal(session, deal)
            except Refused as fault:
                yield _(
                    "Session {id}, deal {number}: {fault}",
                    id=session_id,
                    number=number,
                    fault=fault,
                )
        check_seats(session)
        check_history(session, history.load(db, session_id))
        if (claimed, last_number) != (session.deals_played, len(session.deals)):
            raise Refused(
                "It should have {count} deals, and has {found}.",
                count=max(claimed, last_number),
                found=len(session.deals),
            )
        sums = zip(
            session.roster, sessions.stored_sums(db, session_id), session.sums(), strict=True
        )
        if wrong := [name for name, stored, derived in sums if stored != derived]:
            raise Refused(
                "The stored totals of {players} differ from their deals.", players=", ".join(wrong)
            )
    except _ANYTHING as fault:
        yield _("Session {id}: {fault}", id=session_id, fault=fault)


def _tournament_problems(db: Db, games: dict[int, str]) -> Iterator[str]:
    for tournament_id in tournaments.ids(db):
        try:
            tournament = tournaments.load(db, tournament_id)
            tournament.settings.checked()
            check_seating(tournament, games)
            standings(tournament)
        except _ANYTHING as fault:
            yield f"{_('Tournament')} {tournament_id}: {fault}"


def check(club: ClubFile) -> Audit:
    """Lists all that is wrong, and changes nothing."""
    with club.reading() as db:
        problems, deals = integrity.damage(db), 0
        problems += [
            _("Rows of the table '{table}' belong to nothing.", table=table)
            for table in integrity.tables_with_orphans(db)
        ]
        games = session_lists.games(db)
        for session_id in track(games, _("Checking sessions")):
            claimed, last_number = sessions.stored_length(db, session_id)
            problems += _session_problems(db, session_id, claimed, last_number)
            deals += claimed
        problems += _tournament_problems(db, games)
        return Audit(len(games), deals, problems)
