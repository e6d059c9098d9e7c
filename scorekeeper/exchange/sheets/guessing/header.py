"""Tells whether some rows begin with a header."""

from collections.abc import Sequence
from itertools import zip_longest

from scorekeeper.exchange.sheets.cells.days import is_date
from scorekeeper.exchange.sheets.cells.files import Row
from scorekeeper.exchange.sheets.cells.words import (
    is_score,
    looks_like_name,
    number,
    own_role,
    role_of,
    row_label,
)
from scorekeeper.exchange.sheets.faults import letters
from scorekeeper.exchange.sheets.guessing.answers import UNDER_A_NAME, Answers
from scorekeeper.exchange.sheets.guessing.columns import Columns, count, is_number
from scorekeeper.exchange.sheets.guessing.roles import give_roles
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS
from scorekeeper.exchange.sheets.reading.rows import cell
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_
from scorekeeper.text.names import clean_text
from scorekeeper.text.ways_out import WayOut

_FIRST_ROWS = 5  # among which a table has its first result


def _names_to_the_left(top: list[str], below: list[str]) -> list[str]:
    """The row of names, with each moved to the first of its player's columns.

    A merged cell has its text in its first column. A name that was centred by hand does not.
    """
    top, start, roles = top + [""] * (len(below) - len(top)), 0, set[str | None]()
    for at, role in enumerate(map(own_role, below)):
        if not role or role in roles or None in roles:
            start, roles = at, set()
        roles.add(role)
        if not top[start]:
            top[start], top[at] = top[at], ""
    return top


def _merged(top: list[str], below: list[str]) -> list[tuple[str, str]] | None:
    """A two-row header as name and role; either row may hold the names."""
    names_below = count(own_role, top) > count(own_role, below)
    top = top if names_below else _names_to_the_left(top, below)
    pairs, carried = [], ""
    for upper, lower in zip_longest(top, below, fillvalue=""):
        carried = upper or carried
        name, role = (lower, own_role(carried)) if names_below else (carried, own_role(lower))
        plain = (
            not name
            or (names_below and role_of(name))
            or (number(name) is not None and name[0] != "0")
        )
        pairs.append((name, role) if role and not plain else (lower or upper, ""))
    return pairs if len({name for name, role in pairs if role}) >= FEWEST_PLAYERS else None


def _is_title(columns: Columns, body: Sequence[Row], answers: Answers) -> bool:
    """Whether a supposed header is only a title.

    Text before the first result means that the header is yet to come.
    """
    results = [
        each.at
        for each in columns.every
        if each.content in ("points", "pair") and each.role in (None, "points")
    ]
    for _number, row in body[:_FIRST_ROWS] if columns.kind not in ("log", "lines") else ():
        own = [row[at] for at in results if at < len(row)]
        if any(map(is_score, own)):
            break
        words = count(lambda text: looks_like_name(text) and not answers.is_away(text), own)
        if words > 1 or (words and len(results) == 1):
            return True
    return False


def _results(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if not row_label(row[1][0])]


def two_lines_of_names(key: str) -> Refused:
    """The question about a row of names that stands under another."""
    cause = N_("This row and the one above it could both hold the players' names.")
    return Refused(cause, WayOut.JOIN_OR_LEAVE_OUT_ROW, key=key)


def _twice(columns: Columns, row: int, above: Sequence[str]) -> Refused:
    """The refusal of a header that has one player's heading twice. `above` is the row over it."""
    at = columns.twice[0]
    heading = columns.every[at].heading
    if columns.headings.count(heading) >= FEWEST_PLAYERS and not columns.every[at].own:
        cause = N_(
            "'{heading}' stands over several columns, and may say what each player has there."
        )
        return Refused(
            cause,
            WayOut.GIVE_COLUMN_ROLE,
            heading=heading,
            key=heading,
            one="points",
            other="tricks",
        )
    if all(looks_like_name(cell(above, each)) for each in columns.of_players):
        return Refused(
            "Row {row} has two columns for '{heading}'. The row above it may have the rest of the names.",
            WayOut.JOIN_OR_LEAVE_OUT_ROW,
            key=row,
            row=row,
            heading=heading,
        )
    return Refused(
        "Row {row} has two columns for '{heading}'. If these are two people, tell them apart.",
        WayOut.LEAVE_OUT_COLUMN,
        key=letters(at),
        row=row,
        heading=heading,
    )


def recognise(
    rows: Sequence[Row], answers: Answers, above: Sequence[str] = ()
) -> tuple[Columns, int] | None:
    """If these rows begin with a header: its columns, and how many rows it takes."""
    top = [" ".join(text.split()) for text in rows[0][1]]
    is_said = answers.names_a_header(top)
    lines = [top, rows[1][1] if len(rows) > 1 else []]
    merged = _merged(*map(answers.in_our_words, lines)) if len(rows) > 1 else None
    height = 2 if merged else 1
    headings = merged or [(text, "") for text in top]
    if not is_said and sum(1 for text, _role in headings if is_number(text) and text[0] != "0") > 1:
        return None
    if not is_said and count(is_date, top) > 1:
        return None  # the evenings are across, or it is a row of results
    body = _results(rows[height:])
    columns = give_roles(headings, body, answers)
    if not columns.kind or (not merged and not is_said and _is_title(columns, body, answers)):
        return None
    scores = [*columns.scores, *(at for roles in columns.beside.values() for at in roles.values())]
    if not is_said and any(is_score(columns.every[at].heading) for at in scores):
        return None  # it is the first row of results
    if "" in columns.own or (columns.kind != "lines" and not merged and count(bool, top) < 2):
        return None
    if columns.twice:
        raise _twice(columns, rows[0][0], above)
    if columns.kind == "bids" and body:
        _check_bid_columns(columns, rows[0][0])
    for line in lines if merged else ():
        answers.note_words(line, UNDER_A_NAME)
    columns.own = {clean_text(name): roles for name, roles in columns.own.items()}
    return columns, height


def without_header(rows: Sequence[Row], answers: Answers) -> Columns | None:
    """The columns of a table that has no header, or None if the user has not said enough.

    The user has given the columns' roles by their letters, or else the players of bare numbers.
    """
    body, players = _results(rows), answers.options.players
    columns = give_roles([], body, answers)
    scores = [
        each for each in columns.every if each.content in ("points", "pair") and not each.role
    ]
    if not columns.kind and len(scores) == len(players) >= FEWEST_PLAYERS:
        names = dict(zip((each.at for each in scores), players, strict=True))
        columns = give_roles(
            [(names.get(each.at, ""), "") for each in columns.every], body, answers
        )
    return columns if columns.kind and "" not in columns.own else None


def _check_bid_columns(columns: Columns, row: int) -> None:
    for name, roles in columns.own.items():
        if "bid/tricks" not in roles and not {"bid", "tricks"} <= roles.keys():
            raise Refused(
                "Row {row} needs a column each for the bids and the tricks of {name}. "
                "Head them '{name} bid' and '{name} won'.",
                WayOut.LEAVE_OUT_COLUMN,
                key=letters(min(roles.values())),
                row=row,
                name=name,
            )
