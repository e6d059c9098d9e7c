"""A refusal as questions that a person can answer, at a terminal or on a page."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorekeeper.exchange.sheets.faults import BadSheet, Faults
from scorekeeper.exchange.sheets.layout import COLUMN_ROLES, HEADING, IGNORE, MEANINGS, ROW_ROLES
from scorekeeper.exchange.sheets.options import Points
from scorekeeper.games import GAMES
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_, _
from scorekeeper.text.ways_out import WayOut

_ORDERS = {"day-first": N_("Day first"), "month-first": N_("Month first")}
_MEANINGS = {meaning.value: label for meaning, label in MEANINGS.items()}
_RUNNING = {value: label for value, label in _MEANINGS.items() if value != Points.EACH}
_SHEETS = {"sheet": N_("Keep the sheet's points")}
# For each way out: the option that settles it, and the answers to offer.
_OFFERS = {
    WayOut.GIVE_DATE_ORDER: ("dates", _ORDERS),
    WayOut.GIVE_PAIR_ORDER: ("pairs", _ORDERS),
    WayOut.SAY_EACH_OR_RUNNING: ("points", _MEANINGS),
    WayOut.CONFIRM_POINTS: ("points", {"each": N_("These are the points")}),
    WayOut.SAY_BLANK_IS_ZERO: ("blank", {"zero": N_("An empty cell is 0 points.")}),
    WayOut.SAY_CARRIED_OR_RESTART: ("points", _RUNNING),
    WayOut.CHOOSE_WHOSE_SCORES: ("scores", {**_SHEETS, "ours": N_("Score again by the rules")}),
    WayOut.KEEP_UNEVEN_POINTS: ("scores", _SHEETS),
    WayOut.LEAVE_OUT_GAME: ("game", {"": N_("As the sheet says")}),
    WayOut.LEAVE_OUT_COLUMN: ("column", {IGNORE: N_("Left out")}),
    WayOut.LEAVE_OUT_ROW: ("row", {IGNORE: N_("They are remarks")}),
    WayOut.JOIN_OR_LEAVE_OUT_ROW: (
        "row",
        {HEADING: N_("Both lines make the names"), IGNORE: N_("Only the upper line has the names")},
    ),
    WayOut.GIVE_AWAY_WORD: ("away", {"": N_("It means “away”")}),
}
_TYPED = {
    WayOut.GIVE_DATE: ("date", "date", N_("Date")),
    WayOut.GIVE_ROW_DATE: ("row", "date", N_("Date")),
    WayOut.GIVE_PLAYERS: ("players", "text", N_("Players, in seat order and with commas")),
}


class Answer(NamedTuple):
    """What a button or a field gives to one of the import's options."""

    label: str
    option: str
    key: str = ""  # of the column or row, for an option that can be given for several
    value: str = ""


class Question(NamedTuple):
    """A question about a sheet, as a page or a terminal asks it."""

    text: str
    answers: Sequence[Answer]
    typed: str | None = None  # the type of the field, if the value of its one answer is typed


def _offered(option: str, labels: Mapping[str, str], key: str = "") -> list[Answer]:
    return [Answer(_(label), option, key, value) for value, label in labels.items()]


def _answers(way_out: WayOut | None, fields: Mapping[str, str]) -> list[Answer]:
    key, likely = fields.get("key", ""), [fields.get("one", ""), fields.get("other", "")]
    its_points = Answer(_("The points are under {heading}", heading=key), "column", key, "points")
    match way_out:
        case WayOut.GIVE_GAME:
            return [Answer(game.title, "game", value=name) for name, game in GAMES.items()]
        case WayOut.CHOOSE_POINTS_COLUMN:
            return [its_points]
        case WayOut.CONFIRM_OR_CHOOSE_POINTS:
            return [its_points, Answer(_("These are the points"), "points", value="each")]
        case WayOut.GIVE_COLUMN_ROLE:
            return _offered("column", {role: COLUMN_ROLES[role] for role in likely}, key)
        case WayOut.GIVE_ROW_ROLE:
            return _offered("row", {role: ROW_ROLES[role] for role in [*likely, *ROW_ROLES]}, key)
    return _offered(*_OFFERS[way_out], key) if way_out in _OFFERS else []


def _question(cause: Refused, text: str) -> Question | None:
    fields = {key: str(value) for key, value in cause.fields.items()}
    if cause.way_out in _TYPED:
        option, kind, label = _TYPED[cause.way_out]
        return Question(text, [Answer(_(label), option, fields.get("key", ""))], kind)
    answers = _answers(cause.way_out, fields)
    return Question(text, answers) if answers else None


def _cause_alone(cause: Refused) -> str:
    """A refusal's text without its way out, since the answers stand beneath it."""
    return str(Refused(cause.template, **cause.fields))


def questions(refusal: Refused) -> list[Question]:
    """Those of its faults first, and last its own."""
    faults = refusal.faults if isinstance(refusal, BadSheet) else Faults()
    asked = [
        _question(each.cause, each.told(_cause_alone(each.cause))) for each in faults.questions()
    ]
    return [each for each in [*asked, _question(refusal, _cause_alone(refusal))] if each]


def to_mend(refusal: Refused) -> list[str]:
    """The faults that no answer settles."""
    faults = refusal.faults.in_order() if isinstance(refusal, BadSheet) else []
    return [each.told() for each in faults if not _question(each.cause, "")]


def is_a_question(refusal: Refused) -> bool:
    """Whether an answer settles the refusal itself, and not just one of its faults."""
    return _question(refusal, "") is not None
