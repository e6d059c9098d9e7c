"""What a file holds, and what can become of each of its sessions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.session.copies import Copy
from scorekeeper.session.history import History
from scorekeeper.session.identity import Choice
from scorekeeper.session.state import Session
from scorekeeper.store import history as stored_history
from scorekeeper.store import sessions as stored_sessions
from scorekeeper.store.clubfile import Db
from scorekeeper.store.imports import AsImported
from scorekeeper.store.settings import Setting
from scorekeeper.text.i18n import Message


@dataclass
class Incoming:
    """Only our own files have more than sessions."""

    file: str
    layouts: dict[str, Message]
    sessions: list[Session]
    ignored: list[str] = field(default_factory=list)
    players: list[str] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    notices: list[Message] = field(default_factory=list)
    tournaments: list[Tournament] = field(default_factory=list)
    histories: dict[int, History] = field(default_factory=dict)  # by the file's session number
    from_sheet: bool = True  # else its sessions have the uids that every copy shares

    # By uid: a session with the players whose 0 was read as "away". The first release seated them.
    with_zeros: dict[str, Session] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)  # the user says whom these names mean
    answers: dict[str, dict[str, str]] = field(default_factory=dict)  # as in `Memory.layouts`


class Choices(NamedTuple):
    """How the user settles conflicts: each by its key, and all the others alike."""

    others: Choice | None = None
    each: Mapping[str, Choice] = {}

    def of(self, key: str) -> Choice | None:
        return self.each.get(key, self.others)


class Status(StrEnum):
    """What an import does with a session or a tournament."""

    NEW = auto()
    GROWN = auto()  # it gains deals at its end, and keeps those that it has
    UPDATED = auto()
    DELETED = auto()
    KNOWN = auto()
    CONFLICT = auto()


class Storing(NamedTuple):
    """One import while it is being stored."""

    db: Db
    file: str
    at: str
    keep_numbers: bool  # an empty club takes over the file's session numbers

    def add(self, theirs: Copy, names: list[str], marks: list[str]) -> AsImported:
        """Stores a session that is new to the club."""
        session = theirs.session.copy()
        session.id = session.id if self.keep_numbers else 0
        stored_sessions.save(self.db, session)
        stored_history.add(self.db, session.id, theirs.history, self.at)
        return AsImported(session.id, session.date, True, names, marks, len(theirs.history))


def held(session_id: int, session: Session) -> AsImported:
    """The file has this session, and nothing that the club lacks."""
    return AsImported(session_id, session.date, False, [], [], 0, held=True)


class Arrival(Protocol):
    """One of a file's sessions, once we know what it is to the club."""

    @property
    def session(self) -> Session:
        """As the file has it, but with the club's names."""

    @property
    def status(self) -> Status: ...

    @property
    def new_deals(self) -> int: ...

    @property
    def changes_club(self) -> bool: ...

    def store(self, storing: Storing) -> list[AsImported]:
        """The first is the club's session that stands for it."""
