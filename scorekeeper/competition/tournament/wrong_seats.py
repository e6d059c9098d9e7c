"""Seats that the organiser has yet to settle."""

from collections import Counter
from typing import NamedTuple

from scorekeeper.competition.tournament.state import Table, Tournament
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.ways_out import WayOut


class Unsettled(NamedTuple):
    """Someone sits, or sat, in the seat of `named`."""

    round: int
    table: Table
    named: str
    sat: str
    is_reported: bool  # else the table's seats show it

    def in_words(self) -> Message:
        text = N_("Round {round}, table {table}: {sat} is in the seat of {named}.")
        fields = {
            "round": self.round,
            "table": self.table.number,
            "named": self.named,
            "sat": self.sat,
        }
        return Message(text, fields, WayOut.SETTLE_SEATS)


def unsettled(tournament: Tournament) -> list[Unsettled]:
    """What tables have reported, and entrants who play at another's table in place of their own."""
    names, found = tournament.names, []
    for number, played in enumerate(tournament.rounds, 1):
        absent = {
            table.number: [
                names[each] for each in table.entrants if names[each] not in table.players
            ]
            for table in played.tables
        }
        everyone = {name for away in absent.values() for name in away}
        # Someone whose own table is done may help out, but nobody plays at two at once.
        playing = Counter(
            name
            for table in played.tables
            if not tournament.is_done(table)
            for name in table.players
        )
        everyone |= {name for name, tables in playing.items() if tables > 1}
        for table in played.tables:
            own = [names[each] for each in table.entrants]
            found += [Unsettled(number, table, *each, True) for each in table.reports]
            strays = [name for name in table.players if name in everyone and name not in own]
            for named, sat in zip(absent[table.number], strays, strict=False):
                if (named, sat) not in table.reports:
                    found.append(Unsettled(number, table, named, sat, False))
    return found
