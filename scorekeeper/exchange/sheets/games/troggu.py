"""Declarer, contract and card points in a sheet."""

import re
from collections.abc import Sequence

from scorekeeper.exchange.sheets.rows import Cells
from scorekeeper.games.lines import quoted
from scorekeeper.games.troggu.line import KEYWORDS
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import seats_matching, without_accents

_NO = ("", "-", "0", "no", "n", "false", "nein", "tidak", "ei", "falsch")


def deal_line(shared: Cells, players: Sequence[str]) -> str:
    contract = KEYWORDS.get(without_accents(shared.text("contract")))
    if contract not in ("talon", "solo", "misere"):
        cause = Refused(
            "'{text}' is not a contract. Write talon, solo or misere.", text=shared.text("contract")
        )
        raise shared.bad("contract", cause)
    declarer = shared.text("declarer")
    if contract == "misere":
        if seats_matching(declarer, players):
            return f"misere {quoted(declarer)}"
        return "misere " + re.sub("[&+;/]", ",", declarer or shared.text("card_points"))
    if not declarer:
        raise shared.bad("declarer", Refused("This cell is empty. Fill it in."))
    against = shared.filled("against") and not shared.text("card_points")
    pile = f"against {shared.number('against')}" if against else shared.number("card_points")
    line = f"{quoted(declarer)} {contract} {pile}"
    partner = shared.text("partner")
    if shared.filled("partner") or partner in players:
        line += f" partner {quoted(partner)}"
    if called := shared.filled("called"):
        line += f" called {called}"
    return line if shared.text("forced").casefold() in _NO else f"{line} forced"
