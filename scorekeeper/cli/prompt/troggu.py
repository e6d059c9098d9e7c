"""A Troggu deal, step by step. The first question also takes a whole line."""

from scorekeeper.cli.keyboard import Ask, is_yes
from scorekeeper.games.lines import quoted
from scorekeeper.games.troggu.line import KEYWORDS
from scorekeeper.games.troggu.rules import PARTNERS_FROM, Contract
from scorekeeper.session.state import Session
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _
from scorekeeper.text.names import find_seat, seats_matching, without_accents


def _contract(answer: str) -> str:
    for spelling, word in KEYWORDS.items():
        if word in list(Contract) and spelling.startswith(without_accents(answer)):
            return word
    raise Refused("Type talon or solo.")


def enter(ask: Ask, session: Session) -> tuple[str, str]:
    """Gives the action, which is always "deal", and its line."""
    players = session.players

    def whole(line: str) -> str:
        session.game.parse(line, players, session.rules)
        return line

    def opening(answer: str) -> int | str:
        if KEYWORDS.get(without_accents(answer)) == "misere":
            return "misere"
        one_name = " " not in answer or seats_matching(answer, players)
        return find_seat(answer, players) if one_name else answer

    first = ask(_("{deal}, declarer (or misère)", deal=session.progress), opening, players)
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
        and session.game.parse(line, players, session.rules).partner is None
    ):
        line = ask(_("Partner (- if alone)"), with_partner, players)
    return "deal", line
