"""The one way into the journal for what is done in this copy."""

from collections.abc import Iterable

from scorekeeper.club import clock
from scorekeeper.journal.change import Change
from scorekeeper.journal.clocks import next_clock
from scorekeeper.journal.ids import new_id
from scorekeeper.store import journal
from scorekeeper.store.clubfile import Db


def record(db: Db, changes: Iterable[Change]) -> None:
    """Stores those changes that have no row yet. They come after all that this copy has seen.

    Whatever one transaction records is one action.
    """
    moment, latest = clock.moment(), journal.latest_clock(db)
    action = db.info.setdefault("action", new_id())
    new = [change for change in changes if change.row is None]
    for change in new:
        latest = change.clock = next_clock(moment, latest)
        change.at = moment.isoformat(timespec="seconds")
        change.action = change.action or action
    journal.add(db, new)
