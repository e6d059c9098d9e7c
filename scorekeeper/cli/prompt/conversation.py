"""Deal after deal, with commands in between."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from scorekeeper.cli import board
from scorekeeper.cli.prompt.games import for_game
from scorekeeper.cli.prompt.keyboard import Keyboard
from scorekeeper.cli.prompt.opening import check_spelling
from scorekeeper.cli.screen import say, show, warn
from scorekeeper.club import sessions
from scorekeeper.games.lines import join_words, split_names, split_words, whole_number
from scorekeeper.reporting.grid import grid
from scorekeeper.reporting.session import history_grid
from scorekeeper.session import actions
from scorekeeper.session.history import Step
from scorekeeper.session.state import Session
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.errors import Problem, Refused
from scorekeeper.text.i18n import N_, _
from scorekeeper.text.names import find_seat, name_key

T = TypeVar("T")
COMMANDS = {
    "undo": N_("take back the last change, or start this deal again"),
    "fix 3": N_("correct deal 3"),
    "drop 3": N_("remove deal 3"),
    "sheet": N_("show the score sheet"),
    "next": N_("show who shuffles next"),
    "dealer {0}": N_("someone else shuffles this deal"),
    "seat {0}, {1}, …": N_("someone joins, leaves or moves"),
    "adjust {0} -5 …": N_("a penalty or bonus, with its reason"),
    "history": N_("list every change"),
    "rules": N_("explain the scoring"),
    "end": N_("finish the session"),
    "quit": N_("leave now, and go on later"),
}
_WORDS = {usage.split()[0] for usage in COMMANDS} | {"help", "?", "exit"}


class Command(Exception):
    """Typed in place of an answer: its word and the rest of the line."""


def _number(text: str) -> int:
    if (number := whole_number(text)) is None:
        raise Refused("Give the deal's number, as in 'fix 3' or 'drop 3'.")
    return number


class Conversation:
    """Asks for deal after deal of one session."""

    def __init__(self, club: ClubFile, keyboard: Keyboard, session: Session) -> None:
        self.club, self.keyboard, self.session = club, keyboard, session
        self.dealer: str | None = None
        self.under_way = False  # part of a deal is typed, and not stored yet

    def play(self) -> None:
        """Runs until the session ends. Leaving earlier raises `EOFError`."""
        enter = for_game(self.session.game.name)
        example = self.session.game.examples[0].format(*self.session.players)
        say(
            _("Answer step by step, or type a whole deal, such as: {example}", example=example),
            "dim",
        )
        say(_("You can also type undo, fix, sheet, end or help at any time."), "dim")
        while self.session.open:
            print()
            self.session, self.under_way = sessions.look(self.club, self.session.id), False
            try:
                try:
                    self._record(*enter(self.ask, self.session))
                except Command as command:
                    self._change(*command.args)
            except Problem as problem:
                warn(problem)
        say(
            _(
                "`scorekeeper standings` shows the season, and `scorekeeper report` writes its report."
            ),
            "dim",
        )

    def ask(self, question: str, read: Callable[[str], T], words: Sequence[str] = ()) -> T:
        """As `Keyboard.ask`, but a command may be typed in place of the answer."""

        def answer_or_command(answer: str) -> list[T]:
            word, _space, rest = answer.partition(" ")
            # A player may be called Next or Fix; a slash then reaches the command.
            named = any(
                name_key(name).split()[0] == name_key(word) for name in self.session.players
            )
            word = word.casefold().removeprefix("/")
            if named or word not in _WORDS:
                return [read(answer)] if answer else []
            if not self._look(word):
                raise Command(word, rest.strip())
            return []

        while not (answers := self.keyboard.ask(question, answer_or_command, words)):
            pass
        self.under_way = True
        return answers[0]

    def _do(self, step: Step, view: Callable[[Session], None]) -> None:
        self.session = sessions.change(self.club, self.session.id, step)
        board.show(self.session, view)

    def _record(self, action: str, line: str) -> None:
        if action == "bid":
            self._do(lambda session: actions.bid(session, line), board.bids)
        else:
            self._do(lambda session: actions.deal(session, line, self.dealer), board.deal)
            self.dealer = None

    def _look(self, word: str) -> bool:
        """These change nothing, so a half-typed deal goes on afterwards."""
        session = self.session
        match word:
            case "sheet":
                board.sheet(sessions.look(self.club, session.id))
            case "next":
                board.shuffler(sessions.look(self.club, session.id))
            case "rules":
                show(*session.game.describe(session.rules))
            case "history":
                show(history_grid(*sessions.with_history(self.club, session.id)))
            case "help" | "?":
                rows = [
                    [example.format(*session.players), _("a whole deal")]
                    for example in session.game.examples
                ]
                rows += [
                    [usage.format(*session.players), _(meaning)]
                    for usage, meaning in COMMANDS.items()
                ]
                show(grid("", [_("Type"), _("What")], rows))
            case _:
                return False
        return True

    def _change(self, word: str, rest: str) -> None:
        match word:
            case "undo" if self.under_way:
                say(_("Starting this deal again."))
            case "undo":
                self.session = sessions.undo(self.club, self.session.id)
                board.show(self.session, board.totals)
            case "fix":
                self._fix(rest)
            case "drop":
                self._do(lambda session: actions.drop(session, _number(rest)), board.sheet)
            case "dealer":
                self.dealer = self.session.players[find_seat(rest, self.session.players)]
                say(_("{name} shuffles this deal.", name=self.dealer))
            case "seat":
                typed = rest or self.keyboard.line(
                    _("Players"), draft=", ".join(self.session.players)
                )
                names = check_spelling(self.club, self.keyboard, split_names(typed))
                self._do(lambda session: actions.seat(session, names), board.seats)
                self.dealer = None
            case "adjust":
                self._adjust(rest)
            case "end":
                self.session = sessions.end(self.club, self.session.id)
                board.show(self.session, board.totals)
            case _:
                raise EOFError

    def _fix(self, rest: str) -> None:
        text, _space, line = rest.partition(" ")
        if not text:
            board.sheet(self.session)
        number = _number(text or self.keyboard.line(_("Which deal?")))
        draft = self.session.line(actions.numbered(self.session, number)) or ""
        # It asks again here, because the same line typed at the next question would be a new deal.
        while line := line or self.keyboard.line(
            _("Correct deal {number}", number=number), draft=draft
        ):
            try:
                self._do(
                    partial(actions.fix, number=number, line=line),
                    partial(board.deal, number=number),
                )
                return
            except Refused as refusal:
                if line.casefold() in _WORDS:
                    return
                warn(refusal)
                draft, line = line, ""

    def _adjust(self, rest: str) -> None:
        words = [word for word in split_words(rest) if word.text != "--reason"]
        for at, word in enumerate(words):
            if at and (points := whole_number(word.text)) is not None:
                player = join_words(words[:at])
                reason = join_words(words[at + 1 :]) or self.keyboard.line(_("Reason"))
                break
        else:
            raise Refused(
                "Give the player, the points and the reason, as in 'adjust {name} -5 late'.",
                name=self.session.players[0],
            )
        self._do(lambda session: actions.adjust(session, player, points, reason), board.totals)
