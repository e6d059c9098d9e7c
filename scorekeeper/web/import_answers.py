"""What the import page shows for a file: its first rows, and then the preview or the open question."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorekeeper.club.imports import Outcome
from scorekeeper.exchange.sheets.answers import COLUMN_ROLES, IGNORE, ROW_ROLES
from scorekeeper.exchange.sheets.faults import BadSheet, Faults
from scorekeeper.exchange.sheets.glimpses import Glimpses
from scorekeeper.exchange.sheets.options import Encoding
from scorekeeper.games import GAMES
from scorekeeper.reporting.tables.conflicts import answers, side_by_side
from scorekeeper.reporting.tables.import_preview import findings, verdict
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_, _
from scorekeeper.text.ways_out import WayOut
from scorekeeper.web.rendering import jinja

MOST_QUESTIONS, MOST_FAULTS, MOST_NAMES = 6, 30, 40
_ORDERS = {"day-first": N_("Day first"), "month-first": N_("Month first")}
_RUNNING = {
    "restart": N_("Running, from 0 each evening"),
    "carried": N_("Running, across evenings"),
}
_SHEETS = {"sheet": N_("Keep the sheet's points")}
# For each way out: the option that settles it, and the answers to offer.
_OFFERS = {
    WayOut.GIVE_DATE_ORDER: ("dates", _ORDERS),
    WayOut.GIVE_PAIR_ORDER: ("pairs", _ORDERS),
    WayOut.SAY_EACH_OR_RUNNING: ("points", {"each": N_("Of each deal or evening"), **_RUNNING}),
    WayOut.SAY_CARRIED_OR_RESTART: ("points", _RUNNING),
    WayOut.CHOOSE_WHOSE_SCORES: ("scores", {**_SHEETS, "ours": N_("Score again by the rules")}),
    WayOut.KEEP_UNEVEN_POINTS: ("scores", _SHEETS),
    WayOut.LEAVE_OUT_GAME: ("game", {"": N_("As the sheet says")}),
}
_TYPED = {
    WayOut.GIVE_DATE: ("date", "date", N_("Date")),
    WayOut.GIVE_ROW_DATE: ("row", "date", N_("Date")),
    WayOut.GIVE_PLAYERS: ("players", "text", N_("Players, in seat order and with commas")),
}


class Question(NamedTuple):
    """It is answered by one of its buttons, or else in a field of this type."""

    text: str
    option: str
    key: str  # of the column or row, for an option that can be given for several
    answers: Mapping[str, str] = {}
    field: tuple[str, str] | None = None  # its type and its label


def _question(cause: Refused, text: str) -> Question | None:
    fields, way_out = {key: str(value) for key, value in cause.fields.items()}, cause.way_out
    key = fields.get("key", "")
    if way_out in _OFFERS:
        option, answers = _OFFERS[way_out]
        return Question(text, option, "", {value: _(label) for value, label in answers.items()})
    if way_out in _TYPED:
        option, kind, label = _TYPED[way_out]
        return Question(text, option, key, field=(kind, _(label)))
    match way_out:
        case WayOut.GIVE_GAME:
            return Question(text, "game", "", {name: game.title for name, game in GAMES.items()})
        case WayOut.CHOOSE_ENCODING:
            return Question(text, "encoding", "", {each: fields[each] for each in Encoding})
        case WayOut.GIVE_AWAY_WORD:
            return Question(text, "away", key, {"": _("It means “away”")})
        case WayOut.LEAVE_OUT_ROW:
            return Question(text, "row", key, {IGNORE: _("They are remarks")})
        case WayOut.CHOOSE_POINTS_COLUMN:
            return Question(
                text, "column", key, {"points": _("The points are under {heading}", heading=key)}
            )
        case WayOut.GIVE_COLUMN_ROLE | WayOut.GIVE_ROW_ROLE:
            option, roles = (
                ("row", ROW_ROLES) if way_out is WayOut.GIVE_ROW_ROLE else ("column", COLUMN_ROLES)
            )
            return Question(
                text,
                option,
                key,
                {fields[each]: _(roles[fields[each]]) for each in ("one", "other")},
            )
    return None


def _cause_alone(cause: Refused) -> str:
    """The buttons beneath it are the way out."""
    return str(Refused(cause.template, **cause.fields))


def _render(seen: Glimpses, **shown: object) -> str:
    return jinja.get_template("import_preview.html").render(seen=seen, roles=COLUMN_ROLES, **shown)


def question_html(refusal: Refused, seen: Glimpses) -> str:
    """Faults that only the file's owner can mend are listed, and the others asked."""
    faults = refusal.faults if isinstance(refusal, BadSheet) else Faults()
    asked = [
        _question(each.cause, each.told(_cause_alone(each.cause))) for each in faults.questions()
    ]
    lines = [each.told() for each in faults.in_order() if not each.cause.way_out][: MOST_FAULTS + 1]
    own = _question(refusal, _cause_alone(refusal))
    questions = [each for each in [*asked, own] if each][:MOST_QUESTIONS]
    lines[MOST_FAULTS:] = ["…"] if lines[MOST_FAULTS:] else []
    if not own and (lines or not questions):
        lines.append(Refused.__str__(refusal))
    return _render(seen, faults=lines, questions=questions, outcome=None, asking=True)


def preview_html(
    outcome: Outcome, seen: Glimpses, known: Sequence[str], chosen: Mapping[str, str]
) -> str:
    """`known` are the players whom a new name may mean, and `chosen` what the user has said of those."""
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
