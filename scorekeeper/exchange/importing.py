"""Importing a file, whether it is one of our own or somebody's spreadsheet."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scorekeeper.club import players
from scorekeeper.club.imports import Choices, Incoming, Memory, Outcome, bring_in, recall
from scorekeeper.exchange.archive import JSON_START
from scorekeeper.exchange.sheets.cells.files import MAX_MEGABYTES
from scorekeeper.exchange.sheets.importing import read_sheet_file
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.showing import Seen
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.store.files import SQLITE_START, begins_with, is_database, read_bytes
from scorekeeper.store.visiting import MAX_CLUB_MEGABYTES, club_bytes
from scorekeeper.text.errors import printable
from scorekeeper.text.i18n import N_, Message


def file_bytes(path: Path) -> bytes:
    """A file to import, within the limit for its kind."""
    if is_database(path):
        return club_bytes(path)
    ours = begins_with(path, JSON_START)
    return read_bytes(path, MAX_CLUB_MEGABYTES if ours else MAX_MEGABYTES)


def _is_json(data: bytes, name: str) -> bool:
    """Whether a file is named as JSON is, or begins so in any Unicode encoding."""
    start = data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n")
    return name.lower().endswith(".json") or start.startswith((b"{", b"```json"))


def _read_our_own(data: bytes, name: str) -> Incoming | None:
    is_club_file = data.startswith(SQLITE_START)
    if not (is_club_file or _is_json(data, name)):
        return None
    from scorekeeper.exchange.archive import club_files, reading

    return club_files.read(data, name) if is_club_file else reading.read(data, name)


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Pauses the garbage collector inside the block.

    A large sheet is millions of objects without a cycle, which would be searched again and again.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def read_file(
    data: bytes,
    name: str,
    options: SheetOptions,
    memory: Memory | None = None,
    seen: Seen | None = None,
) -> Incoming:
    """What a file holds, checked as closely as anything that a user types."""
    name = printable(name, 80)
    incoming = _read_our_own(data, name)
    if incoming:
        if any(options):
            text = N_(
                "This file says all that there is to know, so your other choices were not used."
            )
            incoming.notices.append(Message(text))
        return incoming
    incoming = read_sheet_file(data, name, options, memory or Memory(), seen or Seen())
    gave_a_year = any("dates" in notice.fields for notice in incoming.notices)
    if (
        options.date
        and not gave_a_year
        and all(session.date != options.date for session in incoming.sessions)
    ):
        text = N_("The sheet has dates of its own, so no session was put on {date}.")
        incoming.notices.append(Message(text, {"date": options.date.isoformat()}))
    return incoming


@_no_garbage_collection()
def import_file(
    club: ClubFile,
    data: bytes,
    name: str,
    options: SheetOptions,
    dry_run: bool = False,
    again: bool = False,
    choices: Choices | None = None,
    seen: Seen | None = None,
) -> Outcome:
    """Stores all that is new in the file, or nothing. `seen` is given a sheet and its layout."""
    incoming = read_file(data, name, options, recall(club), seen)
    for ours in incoming.aliases.values():  # first, because a refusal must create no club file
        players.statuses_of(club, ours)
    return bring_in(club, incoming, dry_run, again, choices or Choices())
