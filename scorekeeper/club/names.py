"""The changes that give a player another name. They are settings, and rewrite no session."""

from collections.abc import Mapping

from scorekeeper.club.decisions import note
from scorekeeper.club.projecting import project
from scorekeeper.journal.change import subject_of
from scorekeeper.journal.people import PLAYER, player_key
from scorekeeper.journal.settings import DECIDED
from scorekeeper.store import settings
from scorekeeper.store.clubfile import Db

MERGED = "merge"  # the kind of the changes that `players unmerge` can take back


def decide_names(db: Db, values: Mapping[str, Mapping[str, str]], how: str = DECIDED) -> None:
    """Gives each of these uids a `name`, or a uid to go `into`."""
    for uid, value in values.items():
        note(db, PLAYER, player_key(uid), {"uid": uid, **value}, how)
    project(db, [subject_of(PLAYER, player_key(uid)) for uid in values])


def call(db: Db, old: str, new: str) -> None:
    """Gives a player a name that nobody else has."""
    first, *others = settings.people(db).uids_of(old)
    decide_names(db, {first: {"name": new}} | {uid: {"into": first} for uid in others})


def join(db: Db, gone: str, kept: str) -> None:
    """Makes two players one."""
    people = settings.people(db)
    decide_names(db, {uid: {"into": people.uid_of(kept)} for uid in people.uids_of(gone)}, MERGED)
