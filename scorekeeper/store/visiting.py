"""Reading somebody else's club file, which must stay exactly as it is."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scorekeeper.store.backups import copy_club
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.store.files import cannot_write, read_bytes
from scorekeeper.store.sqlite import has_log
from scorekeeper.text.errors import Problem

MAX_CLUB_MEGABYTES = 2000  # a club must always be able to take its own files back


@contextmanager
def _scratch(name: str) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "club.sqlite")
    except OSError as error:
        raise cannot_write(Path(tempfile.gettempdir()), error) from error
    except Problem as problem:
        if "path" in problem.fields:  # the user knows nothing of the scratch file
            problem.fields["path"] = name
        raise


def club_bytes(path: Path) -> bytes:
    """The whole club. While it is in use, its latest deals are in a log beside the file."""
    if not has_log(path):
        return read_bytes(path, MAX_CLUB_MEGABYTES)
    with _scratch(str(path)) as scratch:
        return read_bytes(copy_club(path, scratch, "ro"), MAX_CLUB_MEGABYTES)


@contextmanager
def visited(data: bytes, name: str) -> Iterator[ClubFile]:
    """A scratch copy of a club file, which may be upgraded without harm."""
    with _scratch(name) as scratch:
        scratch.write_bytes(data)
        yield ClubFile(scratch)
