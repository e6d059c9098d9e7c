"""A layout: all there is to know about how a file holds its results.

In a table that runs across, the players stand down the side. There a "column" is a row of the tab, and a
"row" is one of its columns. Columns count from 0, and rows from 1.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from scorekeeper.exchange.sheets.options import Points, SheetOptions
from scorekeeper.text.i18n import N_

IGNORE = "ignore"
HEADING = "heading"  # what a user calls a row that is the second line of the headings
COLUMN_ROLES = {
    "player": N_("Player"),  # the points of whoever its heading names
    "name": N_("Names"),
    "surname": N_("Surnames"),
    "points": N_("Points"),
    "running total": N_("Running total"),
    "date": N_("Date"),
    "time": N_("Time of day"),
    "deal": N_("Deal number"),
    "table": N_("Table"),
    "bid": N_("Bid"),
    "tricks": N_("Tricks won"),
    "bid/tricks": N_("Bid/tricks"),
    "move": N_("Bids moved up or down"),
    "mode": N_("Atas or bawah"),
    "declarer": N_("Declarer"),
    "contract": N_("Contract"),
    "card points": N_("Card points"),
    "against": N_("The defenders' card points"),
    "partner": N_("Partner"),
    "called": N_("Called trump"),
    "forced": N_("Forced"),
    "players": N_("All who sat"),
    "seat": N_("One who sat"),
    "shuffler": N_("Shuffler"),
    "line": N_("Deal line"),
    "game": N_("Game"),
    "title": N_("The session's name"),
    "timestamp": N_("When it was sent"),
    "reason": N_("Reason for a penalty"),
    "rules": N_("House rules"),
    "counted": N_("Counts in the season"),
    "totals of deals": N_("Totals of how many deals"),
    IGNORE: N_("Left out"),
}
OF_A_PLAYER = ("points", "running total", "bid", "tricks", "bid/tricks")
ROW_ROLES = {
    "deal": N_("A deal"),
    "total": N_("A total"),
    "opening": N_("Carried forward"),
    IGNORE: N_("Left out"),
}
# The kinds of table that columns can make. An import's JSON names them.
KINDS = {
    "points": N_("points only"),
    "bids": N_("bid and tricks for each player"),
    "log": N_("one row for each Troggu deal"),
    "lines": N_("a column of deal lines"),
    "long": N_("one row for each player"),
    "named": N_("each name with its score beside it"),
}
MEANINGS = {
    Points.EACH: N_("Of each deal or evening"),
    Points.RESTART: N_("Running, from 0 each evening"),
    Points.CARRIED: N_("Running, across evenings"),
}
FEWEST_PLAYERS = 3  # at a table of any game, so fewer names or scores make no table
EVERY_TAB = "*"
FROM_TAB, GIVEN = "tab", "given"  # where a table's date comes from, besides a cell or another table


class Holds(StrEnum):
    """What a table's rows of bare points are."""

    DEALS = auto()
    EVENINGS = auto()  # each is the totals of a session
    PARTS = auto()  # all of one date add up to its totals, as in a ledger


class Zeros(StrEnum):
    """What a 0 means."""

    RESULT = auto()
    AWAY = auto()
    IDLE = auto()  # away, for a player who has nothing else in that session


@dataclass
class Column:
    """What one column holds.

    A role of `OF_A_PLAYER` is that of `player`, or of the name `beside` it, or else of the row's name.
    """

    role: str
    heading: str = ""  # if given, a file with another heading here is refused
    player: str = ""
    beside: int | None = None


@dataclass
class Table:
    """One table of a tab. Without `bottom` or `right`, it goes on to the tab's end."""

    tab: str
    top: int
    left: int = 0
    bottom: int | None = None
    right: int | None = None
    headings: int = 1  # how many rows they take
    names: int | None = None  # in a table that runs across: the tab's column that has the players
    surnames: int | None = None  # and the one that has the rest of their names
    columns: dict[int, Column] = field(default_factory=dict)
    # The role of rows that begin with this text.
    labels: dict[str, str] = field(default_factory=dict)
    rows: dict[int, str] = field(default_factory=dict)  # a role, or the date from that row on
    begins: dict[int, str] = field(default_factory=dict)  # how those rows begin, as a check
    # Or `FROM_TAB`, a cell such as "B1", or "table 2" for the last date of that one.
    date: str = GIVEN
    goes_on: bool = False  # it continues the session of the table before it
    holds: Holds = Holds.DEALS
    zeros: Zeros = Zeros.RESULT

    @property
    def runs_across(self) -> bool:
        return self.names is not None


@dataclass
class Layout:
    """All that is needed to read a file.

    `options` has what holds for all tables, such as the game and what the numbers mean.
    """

    options: SheetOptions
    tables: list[Table]
