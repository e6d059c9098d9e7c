"""Deal after deal, with commands in between."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import TypeVar

from scorekeeper.cli import board
from scorekeeper.cli.prompt.keyboard import Keyboard
from scorekeeper.cli.prompt.opening import check_spelling
from scorekeeper.cli.screen import say, show, warn
from scorekeeper.club import history, moves, sessions
from scorekeeper.club.table import Table
from scorekeeper.errors import Problem, Refused
from scorekeeper.games.lines import join_words, split_names, split_words, whole_number
from scorekeeper.games.names import find_seat, name_key
from scorekeeper.i18n import N_, _
from scorekeeper.reporting.evening import history_grid
from scorekeeper.reporting.grid import grid
from scorekeeper.store.clubfile import ClubFile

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


class Evening:
    def __init__(self, club: ClubFile, keyboard: Keyboard, table: Table) -> None:
        self.club, self.keyboard, self.table = club, keyboard, table
        self.dealer: str | None = None
        self.under_way = False  # part of a deal is typed, and not stored yet

    def play(self) -> None:
        steps = import_module(f"{__package__}.{self.table.game.name}")
        example = self.table.game.examples[0].format(*self.table.players)
        say(
            _("Answer step by step, or type a whole deal, such as: {example}", example=example),
            "dim",
        )
        say(_("You can also type undo, fix, sheet, end or help at any time."), "dim")
        while self.table.open:
            print()
            self.table, self.under_way = sessions.look(self.club, self.table.id), False
            try:
                try:
                    self._record(*steps.enter(self.ask, self.table))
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
        def answer_or_command(answer: str) -> list[T]:
            word, _space, rest = answer.partition(" ")
            # A player may be called Next or Fix; a slash then reaches the command.
            named = any(name_key(name).split()[0] == name_key(word) for name in self.table.players)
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

    def _do(self, move: sessions.Move, view: Callable[[Table], None]) -> None:
        self.table = sessions.change(self.club, self.table.id, move)
        board.show(self.table, view)

    def _record(self, action: str, line: str) -> None:
        if action == "bid":
            self._do(lambda table: moves.bid(table, line), board.bids)
        else:
            self._do(lambda table: moves.deal(table, line, self.dealer), board.deal)
            self.dealer = None

    def _look(self, word: str) -> bool:
        """These change nothing, so a half-typed deal goes on afterwards."""
        table = self.table
        match word:
            case "sheet":
                board.sheet(sessions.look(self.club, table.id))
            case "next":
                board.shuffler(sessions.look(self.club, table.id))
            case "rules":
                show(*table.game.describe(table.rules))
            case "history":
                with self.club.reading() as db:
                    show(history_grid(table, history.changes(db, table.id)))
            case "help" | "?":
                rows = [
                    [example.format(*table.players), _("a whole deal")]
                    for example in table.game.examples
                ]
                rows += [
                    [usage.format(*table.players), _(meaning)]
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
                self.table = sessions.undo(self.club, self.table.id)
                board.show(self.table, board.totals)
            case "fix":
                self._fix(rest)
            case "drop":
                self._do(lambda table: moves.drop(table, _number(rest)), board.sheet)
            case "dealer":
                self.dealer = self.table.players[find_seat(rest, self.table.players)]
                say(_("{name} shuffles this deal.", name=self.dealer))
            case "seat":
                typed = rest or self.keyboard.line(
                    _("Players"), draft=", ".join(self.table.players)
                )
                names = check_spelling(self.club, self.keyboard, split_names(typed))
                self._do(lambda table: moves.seat(table, names), board.seats)
                self.dealer = None
            case "adjust":
                self._adjust(rest)
            case "end":
                self.table = sessions.end(self.club, self.table.id)
                board.show(self.table, board.totals)
            case _:
                raise EOFError

    def _fix(self, rest: str) -> None:
        text, _space, line = rest.partition(" ")
        if not text:
            board.sheet(self.table)
        number = _number(text or self.keyboard.line(_("Which deal?")))
        draft = self.table.line(moves.numbered(self.table, number)) or ""
        # It asks again here, because the same line typed at the next question would be a new deal.
        while line := line or self.keyboard.line(
            _("Correct deal {number}", number=number), draft=draft
        ):
            try:
                self._do(
                    partial(moves.fix, number=number, line=line), partial(board.deal, number=number)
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
                name=self.table.players[0],
            )
        self._do(lambda table: moves.adjust(table, player, points, reason), board.totals)
