"""The words with which a sheet marks a row that is no deal."""

from collections.abc import Sequence

from scorekeeper.exchange.sheets.cells.words import (
    is_score,
    means_carried,
    names_money,
    role_of,
    row_label,
)
from scorekeeper.exchange.sheets.faults import Place
from scorekeeper.exchange.sheets.layout import IGNORE
from scorekeeper.exchange.sheets.reading.rows import cell
from scorekeeper.exchange.sheets.reading.tables import first_text


def role_of_label(text: str) -> str | None:
    """The role of a row with this label, if the label is one that we know."""
    if means_carried(text):
        return "opening"
    if row_label(text) == "total":
        return "total"
    return IGNORE if row_label(text) or names_money(text) else None


def has_label(row: list[str], headings: Sequence[str], place: Place) -> bool:
    """Whether a row begins with a label, so that the next file's rows which begin alike have its role too.

    A name, a venue or "R2" is none. A word that we do not know must stand where a date or a number belongs.
    """
    text = first_text(row)
    if not any(map(str.isalpha, text)) or is_score(text):
        return False
    is_word = len(text) > 1 and not any(map(str.isdigit, text))
    heading = cell(headings, row.index(text))
    is_unheaded = any(headings) and not heading
    stands_apart = place.turned or is_unheaded or role_of(heading) in ("date", "deal", "game")
    return bool(role_of_label(text) or (stands_apart and is_word))
