"""The unguessable links that let phones in."""

import secrets
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlmodel import col, select

from scorekeeper.club import records
from scorekeeper.errors import NotFound, Refused
from scorekeeper.i18n import N_
from scorekeeper.store.clubfile import ClubFile, Db, driver
from scorekeeper.store.tables import Link


class Role(StrEnum):
    ORGANISER = "organiser"
    SCORER = "scorer"
    VIEWER = "viewer"


ROLE_NAMES = {
    "organiser": N_("Organiser: may do everything"),
    "scorer": N_("Scorer: keeps score at one table"),
    "viewer": N_("Viewer: may only look"),
}


def link_for(db: Db, role: Role, session: int | None = None) -> Link:
    """There is one for each role, and for each session's scorers."""
    if (role is Role.SCORER) != (session is not None):
        raise Refused("A scorer's link is for one session, and the others are for the whole club.")
    if session is not None:
        records.load(db, session)
    link = db.exec(select(Link).where(Link.role == role, Link.session_id == session)).first()
    if link is None:
        link = Link(key=secrets.token_urlsafe(18), role=role, session_id=session)
        db.add(link)
        db.flush()
    return link


def get(club: ClubFile, role: Role, session: int | None = None) -> Link:
    with club.writing(create=session is None and role is not Role.SCORER) as db:
        return link_for(db, role, session)


def revoke(club: ClubFile, number: int) -> Link:
    """Gives the link that takes its place."""
    with club.writing() as db:
        old = next((link for link in every(db) if link.id == number), None)
        if old is None:
            raise NotFound("There is no such link. `scorekeeper links list` shows them.")
        db.delete(old)
        db.flush()
        return link_for(db, Role(old.role), old.session_id)


def every(db: Db) -> Sequence[Link]:
    return db.exec(select(Link).order_by(col(Link.id))).all()


class Held(NamedTuple):
    id: int
    key: str
    role: str
    session_id: int | None


def with_keys(db: Db, keys: Iterable[str]) -> list[Held]:
    """In the order of the keys. Every request asks this, so it is plain SQL."""
    query = "SELECT id, key, role, session_id FROM link WHERE key = ?"
    return [Held(*row) for key in keys if key.isascii() for row in driver(db).execute(query, [key])]


def address(base: str, link: Link) -> str:
    return f"{base.rstrip('/')}/k/{link.key}"


def as_json(base: str, link: Link) -> dict[str, object]:
    return {
        "id": link.id,
        "role": link.role,
        "session": link.session_id,
        "link": address(base, link),
    }
