"""Backing a club up, and going back to a backup."""

import os
import shutil
import tempfile
from pathlib import Path

from sqlmodel import SQLModel, delete

from scorekeeper.club import audit
from scorekeeper.errors import NotFound, Refused
from scorekeeper.files import cannot_write, whole_file
from scorekeeper.store.backups import backup_path, copy_club, keep_copy
from scorekeeper.store.clubfile import ClubFile, driver
from scorekeeper.store.sqlite import Damaged, damaged, explained, revision
from scorekeeper.store.tables import Link


def _must_hold_a_club(path: Path) -> None:
    with explained(path):
        if revision(path) is None:
            raise NotFound(
                "There is no club in {path}. Check the name and the folder.", path=str(path)
            )


def must_be_another_file(club: ClubFile, path: Path) -> None:
    if os.path.exists(path) and club.path.exists() and path.samefile(club.path):
        raise Refused("{path} is the club file in use. Name another file.", path=str(path))


def backup(club: ClubFile, target: Path) -> None:
    _must_hold_a_club(club.path)
    must_be_another_file(club, target)
    with explained(target):
        revision(target)  # only an earlier backup may be overwritten
    copy_club(club.path, target)


def _checked_copy(source: Path, scratch: Path) -> Path:
    """In today's format. The backup itself is never changed."""
    try:
        _must_hold_a_club(source)
        with ClubFile(copy_club(source, scratch)).writing() as db:
            problems = audit.check(db).problems
            db.exec(delete(Link))  # one that was revoked since must not come back
    except Damaged:
        problems = ["SQLite"]
    if problems:
        raise Refused(
            "{path} does not pass `check`, so nothing was restored. Choose another backup.",
            path=str(source),
        )
    return scratch


def _replace_rows(club: ClubFile, copy: Path) -> Path:
    """One transaction, so that a running server sees the old club or the new one."""
    with club.writing(create=True) as db:
        sql = driver(db).execute
        if sql("PRAGMA quick_check").fetchone()[0] != "ok":
            raise damaged(club.path)
        kept = keep_copy(club.path, "before-restore")
        newest = sql("SELECT coalesce(max(version), 0) FROM session").fetchone()[0]
        sql("ATTACH ? AS backup", [str(copy)])
        tables = [table for table in SQLModel.metadata.sorted_tables if table.name != "link"]
        for table in reversed(tables):
            sql(f'DELETE FROM main."{table.name}"')
        for table in tables:
            sql(f'INSERT INTO main."{table.name}" SELECT * FROM backup."{table.name}"')
        sql("UPDATE main.session SET version = version + ?", [newest])  # every screen is stale now
        return kept


def _replace_file(club: Path, copy: Path) -> Path:
    kept = backup_path(club, "damaged")
    with whole_file(kept) as scratch:
        shutil.copyfile(club, scratch)
    with whole_file(club) as scratch:
        shutil.copyfile(copy, scratch)
        for ending in ("-wal", "-shm"):  # the old log must never meet the new file
            if (beside := Path(f"{club}{ending}")).exists():
                beside.replace(f"{kept}{ending}")
    return kept


def restore(club: ClubFile, source: Path) -> Path:
    """Gives the file that keeps what was replaced."""
    must_be_another_file(club, source)
    try:
        with tempfile.TemporaryDirectory() as folder:
            copy = _checked_copy(source, Path(folder, "club.sqlite"))
            try:
                return _replace_rows(club, copy)
            except Damaged:
                return _replace_file(club.path, copy)
    except OSError as error:
        raise cannot_write(club.path, error) from error
