"""What is particular to each game in a report. Each game has a file of its own name."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

import pandas as pd

from scorekeeper.club.table import Table
from scorekeeper.i18n import ngettext
from scorekeeper.reporting.drawing import Chart
from scorekeeper.reporting.frames import frame
from scorekeeper.reporting.grid import Grid
from scorekeeper.reporting.listings import Record


class GameReport(Protocol):
    COLUMNS: str

    def rows(self, facts: Any, players: Sequence[str], rules: Any) -> Iterator[Sequence[Any]]:
        """One deal's rows in the frame of facts."""

    def statistics(self, facts: pd.DataFrame) -> Record:
        """From one player's rows."""

    def grids(self, players: Mapping[str, Record]) -> list[Grid]: ...

    def details(self, statistics: Record) -> list[Grid]:
        """What only fits on one player's own page."""

    def chart(self, facts: pd.DataFrame) -> Chart: ...

    def scoring(self, seats: int, rules: Any) -> Grid:
        """The scoring table on a blank sheet."""

    def blank_columns(self) -> tuple[list[str], list[str]]:
        """What a blank sheet asks of each deal, and of each player."""


def for_game(name: str) -> GameReport:
    return cast(GameReport, import_module(f"{__name__}.{name}"))


def facts_frame(game: str, tables: Sequence[Table]) -> pd.DataFrame:
    report = for_game(game)
    rows = (
        row
        for table in tables
        for deal in table.deals
        if deal.facts
        for row in report.rows(table.facts(deal), table.names(deal.seats), table.rules)
    )
    return frame(rows, report.COLUMNS)


def without_facts(count: int) -> str:
    if not count:
        return ""
    return ngettext(
        "{n} deal has points but no facts. It counts in the totals, and is left out of the rates.",
        "{n} deals have points but no facts. They count in the totals, and are left out of the rates.",
        count,
    )
