"""One import: first a plan that changes nothing, and then all of it or none."""

from typing import Protocol

from scorekeeper.club import clock
from scorekeeper.club.imports import memory
from scorekeeper.club.imports.from_copies import CopyPlan
from scorekeeper.club.imports.from_sheets import SheetPlan
from scorekeeper.club.imports.incoming import Choices, Incoming
from scorekeeper.club.imports.outcome import Outcome, Unsettled
from scorekeeper.store import imports as stored
from scorekeeper.store import journal, session_lists
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.store.imports import AsImported, Effects
from scorekeeper.text.i18n import N_
from scorekeeper.text.ways_out import WayOut

NO_CHOICES = Choices()


class _Plan(Protocol):
    def foresee(self) -> Outcome:
        """What storing would do."""

    def store(self) -> tuple[list[AsImported], Effects]:
        """Adds the changes, and gives what the import must remember."""


def _store(db: Db, incoming: Incoming, plan: _Plan, deals: int) -> int:
    number = stored.add(db, clock.now(), incoming.file, deals)
    before = journal.last_row(db)
    said, effects = plan.store()
    journal.credit(db, number, range(before + 1, journal.last_row(db) + 1))
    stored.put_sessions(db, number, said)
    memory.remember(db, incoming.answers)
    effects["layouts"] = list(incoming.answers)
    effects["from_sheet"] = incoming.from_sheet
    effects["last_session"] = max(session_lists.every(db), default=0)
    stored.set_effects(db, number, effects)
    return number


def _unsettled(incoming: Incoming, found: Outcome) -> Unsettled:
    if incoming.from_sheet:
        text = N_("{file} has other versions of sessions that the club has, so nothing was stored.")
    else:
        text = N_("Some changes in {file} collide with the club's, so nothing was stored.")
    refusal = Unsettled(text, WayOut.SETTLE_CONFLICTS, file=incoming.file)
    refusal.outcome = found
    return refusal


def bring_in(
    club: ClubFile,
    incoming: Incoming,
    dry_run: bool = False,
    again: bool = False,
    choices: Choices = NO_CHOICES,
) -> Outcome:
    """Stores what the club lacks. With `again`, it also stores what the club seems to have.

    This uses `incoming` up: read the file again for another try.
    """
    with club.reading() if dry_run else club.writing(create=True) as db:
        kind = SheetPlan if incoming.from_sheet else CopyPlan
        plan: _Plan = kind(db, incoming, again, choices)
        found = plan.foresee()
        found.dry_run = dry_run
        if found.unsettled and not dry_run:
            raise _unsettled(incoming, found)
        if found.changes_club and not dry_run:
            found.number = _store(db, incoming, plan, found.deals)
        return found
