"""The unguessable links that let phones in."""

import secrets
from collections.abc import Iterable
from enum import StrEnum

from scorekeeper.club import sessions
from scorekeeper.store import links as stored
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.store.links import Link
from scorekeeper.text.errors import NotFound, Refused
from scorekeeper.text.i18n import N_
from scorekeeper.text.ways_out import WayOut


class Role(StrEnum):
    """What the holder of a link may do."""

    ORGANISER = "organiser"
    SCORER = "scorer"
    VIEWER = "viewer"


ROLE_NAMES = {
    "organiser": N_("Organiser: may do everything"),
    "scorer": N_("Scorer: keeps score at one table"),
    "viewer": N_("Viewer: may only look"),
}


def link_for(db: Db, role: Role, session_id: int | None = None) -> Link:
    """There is one for each role, and for each session's scorers. It is made if it is new."""
    if (role is Role.SCORER) != (session_id is not None):
        raise Refused("A scorer's link is for one session, and the others are for the whole club.")
    if session_id is not None:
        sessions.load(db, session_id)
    link = stored.lookup(db, role, session_id)
    return link or stored.add(db, secrets.token_urlsafe(18), role, session_id)


def get(club: ClubFile, role: Role, session_id: int | None = None) -> Link:
    """The link for this role, which is made if it is new."""
    with club.writing(create=session_id is None and role is not Role.SCORER) as db:
        return link_for(db, role, session_id)


def revoke(club: ClubFile, number: int) -> Link:
    """Shuts out everyone who has this link, and gives the one that takes its place."""
    with club.writing() as db:
        old = next((link for link in stored.every(db) if link.id == number), None)
        if old is None:
            raise NotFound("There is no such link.", WayOut.LIST_LINKS)
        stored.remove(db, [old])
        return link_for(db, Role(old.role), old.session_id)


def every(club: ClubFile) -> list[Link]:
    """Oldest first."""
    with club.reading() as db:
        return stored.every(db)


def with_keys(club: ClubFile, keys: Iterable[str]) -> list[Link]:
    """The links of those keys that are still valid, in the order of the keys."""
    with club.reading() as db:
        return stored.with_keys(db, keys)


def address(base: str, link: Link) -> str:
    """What a phone opens, on the server at `base`."""
    return f"{base.rstrip('/')}/k/{link.key}"


def as_json(base: str, link: Link) -> dict[str, object]:
    """One row of `links list --json`."""
    return {
        "id": link.id,
        "role": link.role,
        "session": link.session_id,
        "link": address(base, link),
    }
