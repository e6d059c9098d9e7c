"""Consistent copies of a club file."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from scorekeeper.files import whole_file
from scorekeeper.store.sqlite import connect, explained


def backup_folder(club: Path) -> Path:
    return club.with_name(club.name + ".backups")


def backup_path(club: Path, why: str) -> Path:
    return backup_folder(club) / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{why}.sqlite"


def copy_club(club: Path, target: Path) -> Path:
    """One step of SQLite's backup API reads one snapshot, and blocks no writer."""
    with (
        whole_file(target) as scratch,
        explained(target),
        closing(connect(club)) as source,
        closing(sqlite3.connect(scratch)) as copy,
    ):
        copy.execute("PRAGMA journal_mode = OFF")
        source.backup(copy)
    return target


def keep_copy(club: Path, why: str) -> Path:
    return copy_club(club, backup_path(club, why))
