"""The organiser's desk: one action on a tournament is one transaction."""

from collections.abc import Callable, Sequence

from scorekeeper.club import links, sessions
from scorekeeper.club.tournaments import entries
from scorekeeper.club.tournaments.entries import Notices
from scorekeeper.club.tournaments.event import Event, load
from scorekeeper.club.tournaments.settings import Settings
from scorekeeper.store.clubfile import ClubFile, Db

Action = Callable[[Db, Event], Notices]


def _open_tables(event: Event) -> set[int]:
    return {table.row.session_id for tables in event.tables for table in tables if table.open}


def create(club: ClubFile, settings: Settings, names: Sequence[str]) -> tuple[Event, Notices]:
    settings, names = settings.checked(), entries.checked_names(names)
    with club.writing(create=True) as db:
        event = entries.create(db, settings)
        notices = entries.add(db, event, names)
        return load(db, event.row.id), notices


def act(club: ClubFile, tournament: int | None, action: Action) -> tuple[Event, Notices]:
    with club.writing() as db:
        before = load(db, tournament)
        notices = action(db, before)
        db.flush()
        after = load(db, before.row.id)
    ended = _open_tables(before) - _open_tables(after)
    return after, notices + (sessions.back_up(club) if ended else [])


def look(club: ClubFile, tournament: int | None) -> Event:
    with club.reading() as db:
        return load(db, tournament)


def scorer_links(club: ClubFile, tournament: int | None, base: str) -> tuple[Event, dict[int, str]]:
    """For each session of the latest round."""
    with club.writing() as db:
        event = load(db, tournament)
        event.must_be_seated()
        ids = [table.row.session_id for table in event.current]
        return event, {
            each: links.address(base, links.link_for(db, links.Role.SCORER, each)) for each in ids
        }
