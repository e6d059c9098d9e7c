"""What is particular to each game in a report."""

from collections.abc import Sequence

import pandas as pd

from scorekeeper.reporting.frames import frame
from scorekeeper.reporting.games.base import GameReport
from scorekeeper.reporting.games.troggu import TrogguReport
from scorekeeper.reporting.games.truf import TrufReport
from scorekeeper.session.state import Session
from scorekeeper.text.i18n import ngettext

REPORTS: dict[str, GameReport] = {"truf": TrufReport(), "troggu": TrogguReport()}


def for_game(name: str) -> GameReport:
    """The game's own part of a report, or else the default."""
    return REPORTS.get(name, GameReport())


def facts_frame(game: str, sessions: Sequence[Session]) -> pd.DataFrame:
    """The game's own rows for every deal that has facts."""
    report = for_game(game)
    rows = (
        row
        for session in sessions
        for deal in session.deals
        if deal.facts
        for row in report.rows(session.facts(deal), session.names(deal.seats), session.rules)
    )
    return frame(rows, report.columns)


def without_facts(count: int) -> str:
    """The note for deals that are known only by their points. Empty if there are none."""
    if not count:
        return ""
    return ngettext(
        "{n} deal has points but no facts. It counts in the totals, and is left out of the rates.",
        "{n} deals have points but no facts. They count in the totals, and are left out of the rates.",
        count,
    )
