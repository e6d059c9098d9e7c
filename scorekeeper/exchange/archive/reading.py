"""Reads our own JSON export. It is checked as closely as anything that a user types."""

import json
import unicodedata
from typing import Any

from scorekeeper.club.imports import Incoming
from scorekeeper.exchange.archive import FORMAT, VERSION, journal, without_journal
from scorekeeper.exchange.archive.faults import reading
from scorekeeper.exchange.archive.schema import ClubData
from scorekeeper.exchange.phone import pocket_file, pocket_journal
from scorekeeper.store.files import decode
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_, Message


def _format_of(found: Any) -> str:
    newest = {FORMAT: VERSION, pocket_file.FORMAT: pocket_journal.VERSION}
    if (
        not isinstance(found, dict)
        or found.get("format") not in newest
        or type(found.get("version")) not in (int, float)
    ):
        raise Refused("It is not an export of scorekeeper.")
    if found["version"] > newest[found["format"]]:
        raise Refused("It was made by a newer scorekeeper. Update scorekeeper to open it.")
    return str(found["format"])


def read(data: bytes, name: str) -> Incoming:
    """What an export or a pocket file holds, or a refusal that says where it is wrong."""
    with reading(name):
        found = json.loads(unicodedata.normalize("NFC", decode(data)))
        if _format_of(found) == pocket_file.FORMAT:
            if found["version"] > pocket_file.VERSION:
                return pocket_journal.read(found, name)
            incoming = pocket_file.read(found, name)
            without_journal.check_uids(session.uid for session in incoming.sessions)
            return incoming
        club = ClubData.model_validate(found)
        del found
        layouts = {"export": Message(N_("a scorekeeper export"))}
        incoming = Incoming(name, layouts, [], players=club.players, from_sheet=False)
        if club.journal is not None and journal.read(club, incoming):
            return incoming
        if club.journal is not None:
            text = N_("This export has been edited. It is read as it stands, without its journal.")
            incoming.notices.append(Message(text))
        without_journal.read(club, incoming)
        return incoming
