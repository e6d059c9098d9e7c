"""A layout as TOML that a person can edit. docs/layouts.md describes it."""

import re
import tomllib
from dataclasses import replace
from typing import Annotated, Any, Literal

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from scorekeeper.exchange.sheets.cells.files import MAX_COLUMNS
from scorekeeper.exchange.sheets.faults import column_of, letters
from scorekeeper.exchange.sheets.layout import (
    COLUMN_ROLES,
    EVERY_TAB,
    GIVEN,
    ROW_ROLES,
    Column,
    Holds,
    Layout,
    Table,
    Zeros,
)
from scorekeeper.exchange.sheets.options import Blank, Encoding, Points, Scores, SheetOptions
from scorekeeper.text.dates import Order, readings
from scorekeeper.text.errors import Refused, printable
from scorekeeper.text.i18n import _
from scorekeeper.text.names import close_names

_LETTERS, _NUMBER = "[A-Za-z]{1,2}", "[1-9][0-9]{0,6}"
_CELLS = re.compile(f"^({_LETTERS})({_NUMBER}):({_LETTERS})?({_NUMBER})?$")
_DATE = f"^(tab|given|table {_NUMBER}|{_LETTERS}{_NUMBER})$"
_Key = Annotated[str, Field(pattern=f"^({_LETTERS}|{_NUMBER})$")]
_Letters = Annotated[str, Field(pattern=f"^{_LETTERS}$")]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Column(_Model):
    role: str
    heading: str = ""
    player: str = ""
    beside: _Key | None = None


class _Row(_Model):
    role: str
    begins: str | None = None


class _Table(_Model):
    tab: str = EVERY_TAB
    cells: Annotated[str, Field(pattern=_CELLS.pattern)] = "A1:"
    headings: Literal[0, 1, 2] = 1
    names: _Letters | None = None
    surnames: _Letters | None = None
    date: Annotated[str, Field(pattern=_DATE)] = GIVEN
    goes_on: bool = False
    holds: Holds = Holds.DEALS
    zeros: Zeros = Zeros.RESULT
    columns: dict[_Key, str | _Column]
    labels: dict[str, str] = {}
    rows: dict[_Key, str | _Row] = {}


class _Layout(_Model):
    game: str | None = None
    points: Points | None = None
    blank: Blank | None = None
    players: list[str] = []
    dates: Order | None = None
    pairs: Order | None = None
    scores: Scores | None = None
    rules: str | None = None
    rule: list[str] = []
    names: list[str] = []
    away: list[str] = []
    encoding: Encoding | None = None
    table: Annotated[list[_Table], Field(min_length=1)]


def _role(key: str, role: str, known: dict[str, str], or_date: bool = False) -> str:
    """The role that the layout gives the column, row or label `key`, or a refusal that names that key."""
    if role not in known and not (or_date and readings(role)):
        said = f"{key} = {role}"
        raise Refused(
            "'{text}' is no role. Give one of: {choices}.", text=said, choices=", ".join(known)
        )
    return role


def _index(key: str, is_number: bool) -> int:
    if key.isdigit() != is_number or (not is_number and column_of(key) >= MAX_COLUMNS):
        raise Refused("'{text}' names no row or column here.", text=key)
    return int(key) if is_number else column_of(key)


def _table(given: _Table) -> Table:
    found = _CELLS.match(given.cells)
    assert found
    left, top, right, bottom = found.groups()
    table = Table(
        given.tab, int(top), _index(left, False), headings=given.headings, date=given.date
    )
    table.bottom = int(bottom) if bottom else None
    table.right = _index(right, False) if right else None
    table.names = _index(given.names, False) if given.names else None
    table.surnames = _index(given.surnames, False) if given.surnames else None
    if given.surnames and table.names in (None, table.surnames):
        raise Refused("'{text}' names no row or column here.", text=given.surnames)
    table.goes_on, table.holds, table.zeros = given.goes_on, given.holds, given.zeros
    table.labels = {label: _role(label, role, ROW_ROLES) for label, role in given.labels.items()}

    def column_at(key: str) -> int:
        at = _index(key, table.runs_across) - (table.top if table.runs_across else 0)
        if at < 0:
            raise Refused("'{text}' names no row or column here.", text=key)
        return at

    for key, each in given.columns.items():
        column = _Column(role=each) if isinstance(each, str) else each
        beside = column_at(column.beside) if column.beside else None
        role = _role(key, column.role, COLUMN_ROLES)
        table.columns[column_at(key)] = Column(role, column.heading, column.player, beside)
    for key, row in given.rows.items():
        at = _index(key, not table.runs_across)
        table.rows[at] = _role(
            key, row if isinstance(row, str) else row.role, ROW_ROLES, or_date=True
        )
        if isinstance(row, _Row) and row.begins is not None:
            table.begins[at] = row.begins
    return table


def _in_words(error: ValidationError) -> str:
    """What is wrong with a layout's keys or values. A misspelled key comes first, since it causes others."""
    for each in error.errors():
        key = str(each["loc"][-1])
        if each["type"] == "extra_forbidden":
            known = [name for model in _Model.__subclasses__() for name in model.model_fields]
            close = close_names(key, known)
            if close:
                return _(
                    "'{key}' is no key of a layout. Did you mean '{close}'?",
                    key=printable(key),
                    close=close[0],
                )
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}."


def read_layout(text: str) -> Layout:
    """The layout in a TOML text, or a refusal that says where it is wrong."""
    try:
        given = _Layout.model_validate(tomllib.loads(text))
        options = {key: value for key, value in vars(given).items() if key != "table"}
        return Layout(SheetOptions(**options), [_table(each) for each in given.table])
    except ValidationError as error:
        cause = _in_words(error)
    except (tomllib.TOMLDecodeError, RecursionError, Refused) as error:
        cause = str(error)
    raise Refused("The layout cannot be read. {cause}", cause=cause)


def _plain_table(table: Table) -> dict[str, Any]:
    def column_key(at: int) -> str:
        return str(table.top + at) if table.runs_across else letters(at)

    end = f"{'' if table.right is None else letters(table.right)}{table.bottom or ''}"
    columns = {}
    for at, column in sorted(table.columns.items()):
        beside = None if column.beside is None else column_key(column.beside)
        parts = vars(column) | {"beside": beside}
        columns[column_key(at)] = {key: value for key, value in parts.items() if value}
    rows = {
        letters(at) if table.runs_across else str(at): {"role": role, "begins": table.begins[at]}
        if at in table.begins
        else role
        for at, role in sorted(table.rows.items())
    }
    return {
        "tab": table.tab,
        "cells": f"{letters(table.left)}{table.top}:{end}",
        "headings": table.headings,
        **({} if table.names is None else {"names": letters(table.names)}),
        **({} if table.surnames is None else {"surnames": letters(table.surnames)}),
        "date": table.date,
        **({"goes_on": True} if table.goes_on else {}),
        "holds": table.holds.value,
        "zeros": table.zeros.value,
        "columns": columns,
        **({"labels": table.labels} if table.labels else {}),
        **({"rows": rows} if rows else {}),
    }


def write_layout(layout: Layout, tabs: int) -> str:
    """A layout as TOML, as `read_layout` takes it.

    If all `tabs` of a file are laid out alike, one table stands for any tab.
    """
    tables = layout.tables
    alike = [replace(table, tab=EVERY_TAB) for table in tables]
    if tabs == 1 or (
        tabs == len({table.tab for table in tables}) == alike.count(alike[0]) == len(alike)
    ):
        tables = alike if tabs == 1 else alike[:1]
    said = layout.options._asdict()
    options = {key: said[key] for key in _Layout.model_fields if said.get(key)}
    return tomli_w.dumps(options | {"table": [_plain_table(table) for table in tables]})
