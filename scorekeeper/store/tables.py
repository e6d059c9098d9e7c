"""The tables of a club file.

A session knows its people by slot: their place in the order in which they first sat down. Only
`Sitter` ties a slot to a player, so a rename or a merge rewrites no deal.
"""

import datetime
from typing import Any

from sqlmodel import JSON, Field, SQLModel

REVISION = "0004"
CLUSTERED = {"sqlite_with_rowid": False}
NEVER_REUSED = {"sqlite_autoincrement": True}


def session_key(**options: Any) -> Any:
    return Field(foreign_key="session.id", ondelete="CASCADE", **options)


class Player(SQLModel, table=True):
    id: int = Field(default=None, primary_key=True)
    name: str
    key: str = Field(unique=True)


class Season(SQLModel, table=True):
    key: str = Field(primary_key=True)
    name: str
    first: datetime.date
    last: datetime.date


class Session(SQLModel, table=True):
    __table_args__ = NEVER_REUSED
    id: int = Field(default=None, primary_key=True)
    game: str
    date: datetime.date = Field(index=True)
    name: str | None
    rules: dict[str, Any] = Field(sa_type=JSON)  # every rule, so a new default changes no score
    open: bool = Field(index=True)
    counted: bool  # in the season's standings
    seats: list[int] = Field(sa_type=JSON)
    first_dealer: int | None
    bids: str | None
    deals: int
    version: int


class Sitter(SQLModel, table=True):
    """One person in one session, with the sums that standings add up."""

    __table_args__ = CLUSTERED
    session_id: int = session_key(primary_key=True)
    slot: int = Field(primary_key=True)
    player_id: int = Field(foreign_key="player.id", index=True)
    points: int
    deals: int
    place: int | None  # none without a deal or an adjustment


class Deal(SQLModel, table=True):
    __table_args__ = CLUSTERED
    session_id: int = session_key(primary_key=True)
    number: int = Field(primary_key=True)
    seats: str  # slots in seat order, as "0 1 2 3"
    dealer: int | None
    facts: str | None  # the deal line, with #1 to #8 for names
    points: str  # in seat order, as "4 -4 -4 -3"


class Adjustment(SQLModel, table=True):
    __table_args__ = CLUSTERED
    session_id: int = session_key(primary_key=True)
    number: int = Field(primary_key=True)
    slot: int
    points: int
    reason: str


class Change(SQLModel, table=True):
    """One entry of a session's history."""

    id: int = Field(default=None, primary_key=True)
    session_id: int = session_key(index=True)
    at: str
    action: str
    detail: dict[str, Any] = Field(sa_type=JSON)
    replaced: dict[str, Any] = Field(sa_type=JSON)  # what undo puts back
    undone: bool = False
    request: str | None = Field(default=None, unique=True)  # makes a retried request harmless


class Import(SQLModel, table=True):
    __table_args__ = NEVER_REUSED
    id: int = Field(default=None, primary_key=True)
    at: str
    file: str
    deals: int
    seasons: list[str] = Field(sa_type=JSON)  # the keys of those it added


class Imported(SQLModel, table=True):
    """What a file said of a session, so that it is known again after corrections and renames."""

    session_id: int = session_key(primary_key=True)
    import_id: int = Field(
        foreign_key="import.id", ondelete="CASCADE", primary_key=True, index=True
    )
    date: datetime.date
    created: bool  # else the import added to a session that was there
    names: list[str] = Field(sa_type=JSON)  # by slot, as the file spelled them
    marks: str  # a short hash of each deal's names and points


class Link(SQLModel, table=True):
    """Revoking a link deletes it."""

    __table_args__ = NEVER_REUSED
    id: int = Field(default=None, primary_key=True)
    key: str = Field(unique=True)  # kept readable, so that the same QR code can be shown again
    role: str
    session_id: int | None = session_key(index=True)


class Tournament(SQLModel, table=True):
    __table_args__ = NEVER_REUSED
    id: int = Field(default=None, primary_key=True)
    settings: dict[str, Any] = Field(sa_type=JSON)
    finished: bool = False
    # The rounds not yet seated, by entrant number.
    plan: list[Any] = Field(default=[], sa_type=JSON)
    import_id: int | None = Field(default=None, foreign_key="import.id", ondelete="CASCADE")


def tournament_key(**options: Any) -> Any:
    return Field(foreign_key="tournament.id", ondelete="CASCADE", **options)


class Entrant(SQLModel, table=True):
    tournament_id: int = tournament_key(primary_key=True)
    number: int = Field(primary_key=True)  # from 0, in the order of entering
    player_id: int = Field(foreign_key="player.id", index=True)
    active: bool = True
    penalties: list[dict[str, Any]] = Field(default=[], sa_type=JSON)


class Round(SQLModel, table=True):
    tournament_id: int = tournament_key(primary_key=True)
    number: int = Field(primary_key=True)
    started: str
    byes: list[int] = Field(sa_type=JSON)


class RoundTable(SQLModel, table=True):
    """Makes a session a tournament's table. Anyone there but its entrants is a substitute."""

    session_id: int = session_key(primary_key=True)
    tournament_id: int = tournament_key(index=True)
    round: int
    number: int
    entrants: list[int] = Field(sa_type=JSON)
