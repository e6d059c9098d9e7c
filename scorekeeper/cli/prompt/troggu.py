"""A Troggu deal, step by step. The first question also takes a whole line."""

from scorekeeper.cli.prompt.keyboard import Ask, is_yes
from scorekeeper.club.table import Table
from scorekeeper.errors import Refused
from scorekeeper.games.lines import quoted
from scorekeeper.games.names import find_seat, seats_matching, without_accents
from scorekeeper.games.troggu.line import KEYWORDS
from scorekeeper.games.troggu.rules import PARTNERS_FROM, Contract
from scorekeeper.i18n import _


def _contract(answer: str) -> str:
    for spelling, word in KEYWORDS.items():
        if word in list(Contract) and spelling.startswith(without_accents(answer)):
            return word
    raise Refused("Type talon or solo.")


def enter(ask: Ask, table: Table) -> tuple[str, str]:
    """Gives the move, which is always "deal", and its line."""
    players = table.players

    def whole(line: str) -> str:
        table.game.parse(line, players, table.rules)
        return line

    def opening(answer: str) -> int | str:
        if KEYWORDS.get(without_accents(answer)) == "misere":
            return "misere"
        one_name = " " not in answer or seats_matching(answer, players)
        return find_seat(answer, players) if one_name else answer

    first = ask(_("{deal}, declarer (or misère)", deal=table.progress), opening, players)
    if first == "misere":
        question = _("Who took the most card points?")
        return "deal", ask(question, lambda answer: whole(f"misere {answer}"), players)
    if isinstance(first, str):
        return "deal", first
    contract = ask(_("Contract (talon or solo)"), _contract)
    start = f"{quoted(players[first])} {contract}"
    question = _("Card points of {name}'s side (or: against 43)", name=players[first])
    line = ask(question, lambda answer: whole(f"{start} {answer}"))

    def with_partner(answer: str) -> str:
        alone = answer == "-" or (is_yes(answer) is False and not seats_matching(answer, players))
        return line if alone else whole(f"{line} partner {answer}")

    if (
        len(players) >= PARTNERS_FROM
        and table.game.parse(line, players, table.rules).partner is None
    ):
        line = ask(_("Partner (- if alone)"), with_partner, players)
    return "deal", line
