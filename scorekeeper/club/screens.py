"""What a server must know to keep open screens up to date."""

from collections.abc import Collection
from typing import NamedTuple

from scorekeeper.store import links, sessions
from scorekeeper.store.clubfile import ClubFile


class Freshness(NamedTuple):
    """A screen is drawn again when its session's version differs, and shut when its key is gone."""

    versions: dict[int, int]  # 0 for a session that does not exist
    keys: set[str]


def freshness(club: ClubFile, session_ids: Collection[int]) -> Freshness:
    """For these sessions, and for all links."""
    with club.reading() as db:
        versions = dict.fromkeys(session_ids, 0) | sessions.versions(db, session_ids)
        return Freshness(versions, links.every_key(db))
