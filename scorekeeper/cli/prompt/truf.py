"""A Truf deal, step by step. Any question also takes the rest of the answers at once."""

from collections.abc import Callable

from scorekeeper.cli.keyboard import Ask
from scorekeeper.cli.prompt.commands import word_for
from scorekeeper.cli.screen import say
from scorekeeper.games.base import Bidding
from scorekeeper.games.truf.line import MOVE_WORDS, MoveNeeded, read_bids, read_won, split_line
from scorekeeper.games.truf.rules import TrufRules
from scorekeeper.session.state import Session
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _


def enter(ask: Ask, session: Session) -> tuple[str, str]:
    """Gives the action, "bid" or "deal", and its line."""
    bidding = session.bidding
    line = _tricks(ask, session, bidding) if bidding else _bids(ask, session)
    if "/" in line:
        return "deal", _with_move(
            ask, line, lambda text: session.game.parse(text, session.players, session.rules)
        )
    if bidding:
        return "deal", line
    return "bid", _with_move(
        ask, line, lambda text: session.game.bid(text, session.players, session.rules)
    )


def _with_move(ask: Ask, line: str, check: Callable[[str], object]) -> str:
    def read(answer: str) -> str:
        if not answer.casefold().removeprefix("main ").startswith(tuple(MOVE_WORDS)):
            raise Refused("Type up or down.")
        check(f"{line} {answer}")
        return f"{line} {answer}"

    try:
        check(line)
    except MoveNeeded as needed:
        return ask(
            _("The bids add up to exactly {tricks}. {who}: up or down?", **needed.fields), read
        )
    return line


def _bids(ask: Ask, session: Session) -> str:
    assert isinstance(session.rules, TrufRules)
    players, line = session.players, ""
    tricks = session.rules.tricks_for(len(players))

    def read(answer: str) -> str:
        words = split_line(f"{line} {answer}")[0]
        if "/" not in answer:
            read_bids(words[: len(players)], players[: len(words)], tricks)
        return answer if "/" in answer else f"{line} {answer}"

    while "/" not in line and (seat := len(split_line(line)[0])) < len(players):
        line = ask(_("{deal}, bid of {name}", deal=session.progress, name=players[seat]), read)
    return line


def _tricks(ask: Ask, session: Session, bidding: Bidding) -> str:
    assert isinstance(session.rules, TrufRules)
    players, won = session.players, list[int]()
    tricks = session.rules.tricks_for(len(players))

    def read(answer: str) -> list[int] | str:
        words = split_line(answer)[0]
        if "/" in answer or len(words) >= len(players):
            return answer
        if "?" in words:
            return " ".join([*map(str, won), *words])
        seats = zip(words, bidding.targets[len(won) :], players[len(won) :], strict=False)
        counts = won + [read_won(*seat, tricks) for seat in seats]
        if sum(counts) > tricks:
            raise Refused(
                "That makes {total} tricks, and there are only {tricks}. Count again, or type {undo} to start over.",
                undo=word_for("undo"),
                total=sum(counts),
                tricks=tricks,
            )
        return counts

    while len(won) < len(players) - 1:
        answer = ask(
            _("{deal}, tricks of {name}", deal=session.progress, name=players[len(won)]), read
        )
        if isinstance(answer, str):
            return answer
        won = answer
    if len(won) < len(players):
        won.append(tricks - sum(won))
        say(_("That leaves {tricks} for {name}.", tricks=won[-1], name=players[-1]))
    return " ".join(map(str, won))
