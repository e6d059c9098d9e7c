"""The whole club, for an export."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from scorekeeper.competition.seasons import Season
from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.session.history import History
from scorekeeper.session.state import Session
from scorekeeper.store import (
    history,
    players,
    seasons,
    session_lists,
    sessions,
    settings,
    tournaments,
)
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.store.settings import Setting
from scorekeeper.text.i18n import _
from scorekeeper.text.progress import track


class Contents(NamedTuple):
    """Its sessions are read one at a time, so that a large club never sits in memory."""

    players: list[str]
    seasons: list[Season]
    settings: list[Setting]
    tournaments: list[Tournament]
    sessions: Iterator[tuple[Session, History]]


@contextmanager
def contents(club: ClubFile) -> Iterator[Contents]:
    """One consistent view, for as long as the block runs."""
    with club.reading() as db:
        ids = track(session_lists.every(db), _("Writing sessions"))
        yield Contents(
            players.names(db),
            seasons.named(db),
            settings.shared(db),
            tournaments.every(db),
            ((session, history.load(db, session.id)) for session in sessions.load_each(db, ids)),
        )
