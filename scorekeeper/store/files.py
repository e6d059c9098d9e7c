"""Reading and writing a user's files, with errors that say what to do."""

import errno
import io
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from scorekeeper.text.errors import Failed, Problem, Refused

SQLITE_START = b"SQLite format 3\0"
_PIECE = 2**20  # bytes that are read at a time
_NOT_ASCII = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*")
_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "mac_roman",
    "cp850",
]


def disk_full(path: Path) -> Problem:
    """The error for a write that the disk could not take."""
    return Failed(
        "The disk is full or failing, so {path} was not changed. Make room and try again.",
        path=str(path),
    )


def cannot_write(path: Path, error: OSError) -> Problem:
    """Puts the system's refusal of a write into words."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO):
        return disk_full(path)
    return Refused(
        "{path} cannot be written ({cause}). Choose a folder that you may write to.",
        path=str(path),
        cause=error.strerror or str(error),
    )


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Gives a scratch path that becomes `path` only if the block finishes."""
    scratch = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch.touch()
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    except OSError as error:
        raise cannot_write(path, error) from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def begins_with(path: Path, start: bytes) -> bool:
    """Whether a file begins with these bytes. A pipe is not looked into, which would use it up."""
    with suppress(OSError):
        if os.path.isfile(path):
            with path.open("rb") as file:
                return file.read(len(start)) == start
    return False


def is_database(path: Path) -> bool:
    """Whether it is a SQLite file."""
    return begins_with(path, SQLITE_START)


def must_be_no_database(path: Path) -> None:
    """A club file may have any name, and no report or export may take its place."""
    if is_database(path):
        raise Refused(
            "{path} holds a club or another database, and is left as it is. Name another file.",
            path=str(path),
        )


def _read_past(file: BinaryIO, limit: int) -> bytes:
    """The file to its end, or until it has passed the limit.

    It is read in pieces, because `read(limit)` reserves all that memory even for a small file.
    """
    data = io.BytesIO()
    while data.tell() <= limit:
        piece = file.read(min(_PIECE, limit + 1 - data.tell()))
        if not piece:
            break
        data.write(piece)
    return data.getvalue()


def read_bytes(path: Path, megabytes: int) -> bytes:
    """The whole file, or a refusal if it is larger than this."""
    limit = megabytes * 1_000_000
    try:
        with path.open("rb") as file:
            if path.stat().st_size <= limit:
                data = _read_past(file, limit)  # a pipe or a device has no size to go by
                if len(data) <= limit:
                    return data
    except OSError as error:
        raise Refused(
            "{path} cannot be read ({cause}). Check the name and the folder.",
            path=str(path),
            cause=error.strerror or str(error),
        ) from error
    raise too_large(path.name, megabytes)


def too_large(name: str, megabytes: int) -> Problem:
    """The error for a file past a limit."""
    return Refused(
        "{path} holds more than the limit of {limit} MB. Split it into smaller files.",
        path=name,
        limit=megabytes,
    )


def decode(data: bytes, encoding: str | None = None) -> str:
    """A file's text. Without an encoding, it is the likeliest of those that our users' programs write."""
    import chardet

    # Rows of numbers mislead it, so it gets only the words that differ between these encodings.
    words = _NOT_ASCII.findall(b"\n".join(line for line in data.splitlines() if not line.isascii()))
    sample = data if b"\x00" in data[:4] else b",".join([*dict.fromkeys(words), b""])
    found = encoding or chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    text = data.decode(found or "utf-8", "replace").lstrip("\ufeff")
    # Text that was copied from a chat keeps its code fence.
    fenced = re.fullmatch(r"```\w*[\r\n]+(.*)```\s*", text, re.DOTALL)
    return fenced[1] if fenced else text


def write_all(files: Mapping[str, bytes], folder: Path) -> list[Path]:
    """Writes all of the files, or none."""
    with ExitStack() as all_or_none:
        for name, content in files.items():
            must_be_no_database(folder / name)
            all_or_none.enter_context(whole_file(folder / name)).write_bytes(content)
    return [folder / name for name in files]
