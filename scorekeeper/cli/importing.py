"""One import at the command line. At a terminal it shows the reading, and asks whatever is open."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from scorekeeper.cli.keyboard import Keyboard, at_a_terminal
from scorekeeper.cli.options import day
from scorekeeper.cli.screen import answer, say, show, showing_progress, warn
from scorekeeper.club.imports import Choices, Outcome, Unsettled
from scorekeeper.club.safety import must_be_another_file
from scorekeeper.exchange import importing
from scorekeeper.exchange.sheets.options import Blank, Points, Scores, SheetOptions
from scorekeeper.exchange.sheets.questions import Answer, Question, questions, to_mend
from scorekeeper.exchange.sheets.showing import Seen
from scorekeeper.games.lines import split_names
from scorekeeper.journal.change import Choice
from scorekeeper.reporting.tables.conflicts import side_by_side
from scorekeeper.reporting.tables.import_preview import findings, preview, verdict
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.store.files import write_all
from scorekeeper.text.dates import Order
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _

# How the answer to each option's question is read.
_READERS: dict[str, Any] = {
    "game": lambda text: text or None,
    "date": day,
    "players": split_names,
    "points": Points,
    "dates": Order,
    "pairs": Order,
    "scores": Scores,
    "blank": Blank,
}


def _stopped() -> Refused:
    return Refused("The import was stopped, and nothing was stored.")


def _choose(question: str, words: list[str]) -> int:
    """The place of one of these answers, which is typed as its number or its own word."""

    def read(typed: str) -> int:
        for at, word in enumerate(words):
            if typed.casefold() in (str(at + 1), word or None):
                return at
        raise Refused("Type a number from 1 to {last}.", last=len(words))

    return Keyboard().ask(question, read)


def _with_answer(options: SheetOptions, given: Answer) -> SheetOptions:
    """The options that say the same as this answer."""
    _label, option, key, value = given
    if option == "away":
        return options._replace(away=[*options.away, key])
    if option == "column":
        return options._replace(columns=[*options.columns, f"{key}={value}"])
    if option == "row":
        return options._replace(rows=[*options.rows, f"{key}={value}"])
    return options._replace(**{option: _READERS[option](value)})


def _ask(options: SheetOptions, question: Question) -> SheetOptions | None:
    """Asks one question, and gives the options with its answer. None if its only answer is declined."""

    def with_typed(text: str) -> SheetOptions:
        value = str(day(text)) if question.typed == "date" else text
        return _with_answer(options, answers[0]._replace(value=value))

    answers = list(question.answers)
    say(question.text)
    if question.typed:
        return Keyboard().ask(answers[0].label, with_typed)
    if len(answers) == 1:
        answers.append(Answer(_("No"), "", value="no"))
    offered = ", ".join(f"{at}: {each.label}" for at, each in enumerate(answers, 1))
    chosen = answers[_choose(offered, [each.value for each in answers])]
    return _with_answer(options, chosen) if chosen.option else None


class Import:
    """One import at the command line.

    It reads the file again after each answer, until no question is open.
    """

    def __init__(
        self,
        club: ClubFile,
        file: Path,
        options: SheetOptions,
        again: bool,
        conflicts: Choice | None,
        save_layout: Path | None,
    ) -> None:
        self._club, self._name, self._data = club, file.name, importing.file_bytes(file)
        self._options, self._again, self._save_layout = options, again, save_layout
        self._chosen: dict[str, Choice] = {}
        self._choices = Choices(conflicts, self._chosen)
        self._seen = Seen()
        if save_layout:
            must_be_another_file(club, save_layout)
            if save_layout.suffix.lower() != ".toml":
                raise Refused("End the name of a layout in .toml.")

    def _try(self, dry_run: bool) -> Outcome:
        """Reads the file once, and gives the outcome.

        The layout is written even if the file is refused, so that it can be corrected.
        """
        try:
            with showing_progress():
                return importing.import_file(
                    self._club,
                    self._data,
                    self._name,
                    self._options,
                    dry_run,
                    self._again,
                    self._choices,
                    self._seen,
                )
        finally:
            if self._save_layout and self._seen.layout.tables:
                write_all(
                    {self._save_layout.name: self._seen.as_toml().encode()},
                    self._save_layout.parent,
                )

    def _settle(self) -> Outcome:
        """A dry run in which nothing is open."""
        while True:
            try:
                outcome = self._try(dry_run=True)
                break
            except Refused as refusal:
                if to_mend(refusal) or not questions(refusal):
                    raise
                answered = _ask(self._options, questions(refusal)[0])
                if answered is None:  # the refusal names the other ways out
                    raise
                self._options = answered
        for conflict in outcome.unsettled:
            show(side_by_side(conflict))
            question = _("Which stays? 1: the club's, 2: the file's, 3: both")
            self._chosen[conflict.key] = list(Choice)[_choose(question, list(Choice))]
        return outcome

    def _at_a_terminal(self) -> None:
        try:
            foreseen = self._settle()
            show(*findings(foreseen))
            must_agree = (
                foreseen.changes_club and self._seen.sheets and self._options.layout is None
            )
            if must_agree and not Keyboard().confirm(
                _("Import it like this? (yes/no)"), unasked=True
            ):
                raise _stopped()
        except (EOFError, KeyboardInterrupt):
            raise _stopped() from None
        show(verdict(self._try(dry_run=False)))

    def run(self, dry_run: bool, json: bool) -> None:
        """Imports the file, and asks questions if there is a terminal.

        Without a terminal, a file that leaves nothing open is imported as it is read.
        """
        if at_a_terminal() and not json and not dry_run:
            self._at_a_terminal()
            return
        try:
            outcome = self._try(dry_run)
        except Unsettled as refusal:
            with redirect_stdout(sys.stderr):
                show(*map(side_by_side, refusal.outcome.unsettled))
            raise
        answer(json, outcome.as_json(), *preview(outcome))
        for notice in outcome.notices if json else ():
            warn(notice)
