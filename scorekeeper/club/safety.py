"""Backing a club up, and going back to a backup."""

import os
import tempfile
from pathlib import Path

from scorekeeper.club import audit
from scorekeeper.store import links as stored_links
from scorekeeper.store import restoring
from scorekeeper.store.backups import copy_club, list_backups
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.store.files import cannot_write
from scorekeeper.store.sqlite import Damaged, explained, revision
from scorekeeper.text.errors import NotFound, Refused


def automatic_backups(club: ClubFile) -> list[Path]:
    """The newest first."""
    return list_backups(club.path)


def _must_hold_a_club(path: Path) -> None:
    with explained(path):
        if revision(path) is None:
            raise NotFound(
                "There is no club in {path}. Check the name and the folder.", path=str(path)
            )


def must_be_another_file(club: ClubFile, path: Path) -> None:
    """Refuses a path that leads to the club file itself."""
    if os.path.exists(path) and club.path.exists() and path.samefile(club.path):
        raise Refused("{path} is the club file in use. Name another file.", path=str(path))


def backup(club: ClubFile, target: Path) -> None:
    """Makes a consistent copy, even while others write."""
    _must_hold_a_club(club.path)
    must_be_another_file(club, target)
    with explained(target):
        revision(target)  # only an earlier backup may be overwritten
    copy_club(club.path, target)


def _checked_copy(source: Path, scratch: Path) -> Path:
    """In today's format. The backup itself is never changed."""
    try:
        _must_hold_a_club(source)
        copy = ClubFile(copy_club(source, scratch))
        problems = audit.check(copy).problems
        with copy.writing() as db:  # a link that was revoked since must not come back
            stored_links.remove(db, stored_links.every(db))
    except Damaged:
        problems = ["SQLite"]
    if problems:
        raise Refused(
            "{path} does not pass the check, so nothing was restored. Choose another backup.",
            path=str(source),
        )
    return scratch


def restore(club: ClubFile, source: Path) -> Path:
    """Goes back to a backup that passes the check. Gives the file that keeps what was replaced."""
    must_be_another_file(club, source)
    try:
        with tempfile.TemporaryDirectory() as folder:
            copy = _checked_copy(source, Path(folder, "club.sqlite"))
            try:
                return restoring.replace_rows(club, copy)
            except Damaged:
                return restoring.replace_file(club.path, copy)
    except OSError as error:
        raise cannot_write(club.path, error) from error
