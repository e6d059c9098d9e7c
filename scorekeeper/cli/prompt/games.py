"""How each game's deal is asked for."""

from collections.abc import Callable

from scorekeeper.cli.keyboard import Ask
from scorekeeper.cli.prompt import troggu, truf
from scorekeeper.session.state import Session
from scorekeeper.text.i18n import _

# Asks its questions, and gives the kind of action ("bid" or "deal") with its line.
DealPrompt = Callable[[Ask, Session], tuple[str, str]]
PROMPTS: dict[str, DealPrompt] = {"truf": truf.enter, "troggu": troggu.enter}


def _whole_line(ask: Ask, session: Session) -> tuple[str, str]:
    return "deal", ask(_("{deal}, result", deal=session.progress), str)


def for_game(name: str) -> DealPrompt:
    """The game's own questions, or else one question for the whole deal line."""
    return PROMPTS.get(name, _whole_line)
