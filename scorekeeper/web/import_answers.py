"""What the import page shows for a file: its first rows, and then the preview or the open question."""

from collections.abc import Mapping, Sequence

from scorekeeper.club.imports import Outcome
from scorekeeper.exchange.sheets.faults import BadSheet, Place
from scorekeeper.exchange.sheets.layout import COLUMN_ROLES, OF_A_PLAYER, ROW_ROLES
from scorekeeper.exchange.sheets.questions import is_a_question, questions, to_mend
from scorekeeper.exchange.sheets.showing import Seen
from scorekeeper.reporting.tables.conflicts import answers, side_by_side
from scorekeeper.reporting.tables.import_preview import findings, verdict
from scorekeeper.text.errors import Refused
from scorekeeper.web.rendering import render

MOST_QUESTIONS, MOST_FAULTS, MOST_NAMES = 6, 30, 40


def _render(seen: Seen, asking: bool, at_fault: Sequence[Place] = (), **shown: object) -> str:
    roles = {"roles": COLUMN_ROLES, "row_roles": ROW_ROLES, "of_a_player": OF_A_PLAYER}
    excerpts = seen.excerpts(at_fault) if asking else []
    return render(
        "import_preview.html", seen=seen, asking=asking, excerpts=excerpts, **roles, **shown
    )


def question_html(refusal: Refused, seen: Seen) -> str:
    """The part of the import page that shows a refusal.

    Faults that only the file's owner can mend are listed, and the others asked.
    """
    lines, asked = to_mend(refusal), questions(refusal)[:MOST_QUESTIONS]
    lines[MOST_FAULTS:] = ["…"] if lines[MOST_FAULTS:] else []
    if not is_a_question(refusal) and (lines or not asked):
        lines.append(Refused.__str__(refusal))
    places = [each.place for each in refusal.faults.listed] if isinstance(refusal, BadSheet) else []
    return _render(seen, asking=True, at_fault=places, faults=lines, questions=asked, outcome=None)


def preview_html(
    outcome: Outcome, seen: Seen, known: Sequence[str], chosen: Mapping[str, str]
) -> str:
    """The part of the import page that shows what would be stored.

    `known` are the players whom a new name may mean, and `chosen` what the user has said of those.
    """
    names = (
        {name: chosen.get(name, "") for name in [*chosen, *outcome.new_players][:MOST_NAMES]}
        if known
        else {}
    )
    return _render(
        seen,
        faults=[],
        questions=[],
        outcome=outcome,
        asking=outcome.dry_run,
        parts=findings(outcome, with_spellings=not names),
        conflicts=[(each, side_by_side(each), answers(each)) for each in outcome.conflicts],
        verdict=verdict(outcome),
        names=names,
        known=known,
    )
