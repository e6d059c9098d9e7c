"""The club's name, its currency, and the rate for new sessions."""

from typing import NamedTuple

from scorekeeper.club.decisions import decide
from scorekeeper.competition.settlement import rate_to_store
from scorekeeper.journal.settings import CLUB
from scorekeeper.store import settings
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.text.names import clean_text

MAX_CURRENCY = 12


class Details(NamedTuple):
    """Each is None until it is set."""

    name: str | None = None
    currency: str | None = None
    rate: str | None = None


def checked(key: str, text: str) -> str | None:
    """One detail as it is stored. An empty one is removed."""
    if key == "rate":
        return rate_to_store(text) or None
    limit = {"name": 80, "currency": MAX_CURRENCY}[key]
    return clean_text(text, limit) if text.strip() else None


def of_club(db: Db) -> Details:
    return Details(**{each.key: each.value for each in settings.shared(db, CLUB)})


def look(club: ClubFile) -> Details:
    with club.reading() as db:
        return of_club(db)


def change(club: ClubFile, given: Details) -> Details:
    """Changes those that are given. Sessions that have started keep their own rate."""
    values = {key: checked(key, text) for key, text in given._asdict().items() if text is not None}
    with club.writing(create=True) as db:
        for key, value in values.items():
            decide(db, CLUB, key, value)
        return of_club(db)
