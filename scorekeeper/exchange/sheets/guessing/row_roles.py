"""Which rows are totals, are carried forward, or hold something other than results."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from scorekeeper.exchange.sheets.cells.days import announces_a_day
from scorekeeper.exchange.sheets.cells.words import (
    is_score,
    means_carried,
    number,
    row_label,
)
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.blocks import Block
from scorekeeper.exchange.sheets.guessing.labels import has_label, role_of_label
from scorekeeper.exchange.sheets.layout import IGNORE, ROW_ROLES
from scorekeeper.exchange.sheets.reading.rows import Cells, cell
from scorekeeper.exchange.sheets.reading.tables import Found, first_text, row_text
from scorekeeper.text.names import name_key

_WORD = re.compile(r"[^\W\d]{2}|[$€£]|^[bc]/f", re.IGNORECASE)


def _by_label(shared: Cells, players: Collection[str]) -> str | None:
    """The role that a row's label gives it.

    A label stands first, or where the date or number would; elsewhere it is a note.
    """
    texts = [shared.text(role) for role in ("date", "deal", "game")]
    is_numbered = bool(number(shared.text("deal")))
    names = [
        shared.text(role)
        for role in ("name", "players", "shuffler", "declarer", "partner", "title", "table")
    ]
    if not is_numbered and any(
        means_carried(text) and text not in (*names, *players) for text in shared.row
    ):
        return "opening"
    if not any(map(shared.filled, ("deal", "contract", "line", "reason"))):
        first = first_text(shared.row)
        named = first in names
        # A total is checked against the deals, so a wrong guess shows. A skipped row would not.
        is_leading = first == next(filter(None, shared.row)) and not named and not texts[0]
        if row_label(first) == "total" or is_leading:
            texts.append(first)
    return next(filter(None, map(role_of_label, texts)), None)


def _by_words(block: Block, shared: Cells) -> str | None:
    columns, row = block.columns, shared.row
    # A remark that follows the date does not announce it.
    up_to_date = row[: shared.roles["date"] + 1] if shared.text("date") else []
    if announces_a_day(up_to_date) and not any(map(is_score, row)):
        return IGNORE
    players = [*columns.own, *(cell(row, at) for at in (*columns.beside, *columns.seats))]
    return _by_label(shared, players)


def guess_rows(block: Block, answers: Answers) -> dict[int, str]:
    """The role of each row that is no plain deal. The user's answer beats every guess."""
    headings, shared = block.columns.headings, block.columns.shared
    said_roles, roles = answers.for_rows(headings), {}
    texts = set[str]().union(*(row for _number, row in block.rows))
    words = {
        text
        for text in texts
        if _WORD.search(text) and (role_of_label(text) or announces_a_day([text]))
    }
    for at, row in block.rows if said_roles or words else ():
        role = said_roles and answers.for_row(said_roles, block.place(at), row, headings)
        if not role and not words.isdisjoint(row):
            role = _by_words(block, Cells(block.at, at, row, shared))
        if role:
            roles[at] = role
    return dict.fromkeys(block.aside, IGNORE) | roles


def set_rows(found: Found, roles: Mapping[int, str]) -> None:
    """Puts the roles into the table: by label where that says the same, so that it suits the next file too."""
    table = found.table
    labels = {name_key(first_text(row)) for at, row in found.rows if at in roles}
    by_label: dict[str, dict[int, list[str]]] = defaultdict(dict)
    for at, row in found.rows if labels else ():
        key = name_key(first_text(row))
        if key in labels:
            by_label[key][at] = row
    for rows in by_label.values():
        first, role = next(iter(rows.values())), roles.get(min(rows), "")
        are_alike = role in ROW_ROLES and all(roles.get(at) == role for at in rows)
        if are_alike and has_label(first, found.headings, found.at):
            table.labels[first_text(first)] = role
            continue
        for at in rows.keys() & roles.keys():
            table.rows[at], table.begins[at] = roles[at], row_text(rows[at], roles[at] != "opening")
