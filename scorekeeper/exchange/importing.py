"""Importing a file, whether it is one of our own or somebody's spreadsheet."""

from scorekeeper.club.imports import Incoming, Outcome, bring_in
from scorekeeper.exchange.archive import reading
from scorekeeper.exchange.sheets.importing import read_sheet_file
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.errors import printable
from scorekeeper.text.i18n import N_, Message


def read_file(data: bytes, name: str, options: SheetOptions) -> Incoming:
    """What a file holds, checked as closely as anything that a user types."""
    name = printable(name, 80)
    if reading.is_json(data) or name.lower().endswith(".json"):
        incoming = reading.read(data, name)
        if any(options):
            text = N_(
                "This file says all that there is to know, so your other choices were not used."
            )
            incoming.notices.append(Message(text))
        return incoming
    incoming = read_sheet_file(data, name, options)
    if options.date and all(session.date != options.date for session in incoming.sessions):
        text = N_("The sheet has dates of its own, so no session was put on {date}.")
        incoming.notices.append(Message(text, {"date": options.date.isoformat()}))
    return incoming


def import_file(
    club: ClubFile,
    data: bytes,
    name: str,
    options: SheetOptions,
    dry_run: bool = False,
    again: bool = False,
) -> Outcome:
    """Stores all that is new in the file, or nothing."""
    return bring_in(club, read_file(data, name, options), dry_run, again)
