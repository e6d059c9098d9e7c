"""What a screen believed when it sent a change. A change from a stale screen is refused."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.club import history
from scorekeeper.club.table import Table
from scorekeeper.errors import Stale
from scorekeeper.games.names import name_key
from scorekeeper.store.clubfile import Db, driver


class Guard(NamedTuple):
    request: str | None = None  # chosen by the sender, and the same in a retry
    version: int | None = None
    number: int | None = None  # of the deal being entered
    players: Sequence[str] | None = None
    bids: Sequence[str] | None = None  # stored bids must be one of these

    def stamp(self, session: int | None) -> str | None:
        """One table's scorers cannot spend the ids of another's."""
        return self.request and f"{session or 'start'}:{self.request}"

    def done_in(self, db: Db, session: int | None) -> int | None:
        """The session in which this very request was already carried out."""
        found = (
            driver(db)
            .execute("SELECT session_id FROM change WHERE request = ?", [self.stamp(session)])
            .fetchone()
        )
        return int(found[0]) if found else None

    def check(self, db: Db, table: Table) -> None:
        if self.number and self.number <= len(table.deals):
            stored = table.deals[self.number - 1]
            points = zip(table.names(stored.seats), stored.points, strict=True)
            raise Stale(
                "Deal {number} is already stored: {line} ({points}). Yours was not saved.",
                number=self.number,
                line=table.line(stored) or "–",
                points=", ".join(f"{name} {scored:+}" for name, scored in points),
            )
        moved = self.players is not None and [*map(name_key, self.players)] != [
            *map(name_key, table.players)
        ]
        moved |= self.bids is not None and table.bids not in (None, *self.bids)
        if (
            moved
            or self.number not in (None, len(table.deals) + 1)
            or self.version not in (None, table.version)
        ):
            last = history.changes(db, table.id)[-1:]
            raise Stale(
                "The session has changed meanwhile ({change}). Yours was not saved: look again first.",
                change=history.in_words(last[0].action, last[0].detail) if last else "–",
            )


UNGUARDED = Guard()
