"""Which rows are totals, are carried forward, or hold something other than results."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from scorekeeper.exchange.sheets.cells.days import announces_a_day
from scorekeeper.exchange.sheets.cells.words import (
    is_score,
    means_carried,
    names_money,
    number,
    row_label,
)
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.blocks import Block
from scorekeeper.exchange.sheets.layout import IGNORE, ROW_ROLES
from scorekeeper.exchange.sheets.reading.rows import Cells, cell
from scorekeeper.exchange.sheets.reading.tables import Found, first_text
from scorekeeper.text.names import name_key

_WORD = re.compile(r"[^\W\d]{2}|[$€£]|^[bc]/f", re.IGNORECASE)


def _named(text: str) -> str | None:
    if means_carried(text):
        return "opening"
    if row_label(text) == "total":
        return "total"
    return IGNORE if row_label(text) or names_money(text) else None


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
    return next(filter(None, map(_named, texts)), None)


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
        text for text in texts if _WORD.search(text) and (_named(text) or announces_a_day([text]))
    }
    for at, row in block.rows if said_roles or words else ():
        role = said_roles and answers.for_row(
            said_roles, block.place(at), first_text(row), headings
        )
        if not role and not words.isdisjoint(row):
            role = _by_words(block, Cells(block.at, at, row, shared))
        if role:
            roles[at] = role
    return dict.fromkeys(block.aside, IGNORE) | roles


def set_rows(found: Found, roles: Mapping[int, str]) -> None:
    """Puts the roles into the table: by label where that says the same, so that it suits the next file too."""
    table = found.table
    labels = {name_key(first_text(row)) for at, row in found.rows if at in roles}
    by_label = defaultdict(list)
    for at, row in found.rows if labels else ():
        if name_key(text := first_text(row)) in labels:
            by_label[name_key(text)].append((at, text))
    for own in by_label.values():
        role, label = roles.get(own[0][0], ""), own[0][1]
        is_word = any(map(str.isalpha, label)) and not is_score(label)
        if is_word and role in ROW_ROLES and all(roles.get(at) == role for at, _text in own):
            table.labels[label] = role
            continue
        for at, text in own:
            if at in roles:
                table.rows[at], table.begins[at] = roles[at], text
