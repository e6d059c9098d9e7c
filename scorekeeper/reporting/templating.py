"""Jinja2 set up so that users' text stays text."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from scorekeeper.reporting.grid import Grid, Name
from scorekeeper.text.catalogues import language
from scorekeeper.text.formats import show_date, show_number
from scorekeeper.text.i18n import _, ngettext


@cache
def environment(*more: Path) -> Environment:
    """Finds templates in these folders, and then among the reports'."""
    jinja = Environment(
        loader=FileSystemLoader([*more, Path(__file__).with_name("templates")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.globals.update(_=_, ngettext=ngettext, language=language.get)
    jinja.filters.update(date=show_date, number=show_number)
    jinja.tests.update(
        grid=lambda value: isinstance(value, Grid), name=lambda value: isinstance(value, Name)
    )
    return jinja
