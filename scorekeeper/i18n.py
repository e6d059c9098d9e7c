"""Messages, put into the reader's language when they are shown.

The catalogues are read as they are written, so nothing needs compiling. Babel's own reader takes
longer to load than recording a deal may, and is not in the standard library.
"""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

FOLDER = os.path.join(os.path.dirname(__file__), "locale")
language: ContextVar[str] = ContextVar("language", default="en")
_FIELD = re.compile(r'^(msgid|msgstr)(?:\[\d\])? ((?:".*"\s*)+)', re.MULTILINE)
_ESCAPES = {"n": "\n", "t": "\t"}


class Catalogue(NamedTuple):
    locale: str  # Babel's name for its dates and numbers
    plural: Callable[[int], int]
    messages: Mapping[str, list[str]]


def _unquoted(lines: str) -> str:
    text = "".join([line.strip()[1:-1] for line in lines.split("\n")])
    return (
        re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), text)
        if "\\" in text
        else text
    )


@cache
def catalogue(code: str) -> Catalogue:
    if code == "en":
        return Catalogue("en_GB", lambda n: n != 1, {})
    from gettext import c2py

    messages: dict[str, list[str]] = {}
    forms: list[str] = []
    with open(os.path.join(FOLDER, f"{code}.po"), encoding="utf-8-sig") as file:
        for keyword, lines in _FIELD.findall(file.read()):
            if keyword == "msgid":
                forms = messages[_unquoted(lines)] = []
            else:
                forms.append(_unquoted(lines))
    header = dict(line.split(": ", 1) for line in messages.pop("")[0].splitlines())
    return Catalogue(
        header["Language"],
        c2py(header["Plural-Forms"].partition("plural=")[2].rstrip("; ")),
        messages,
    )


@cache
def languages() -> list[str]:
    return sorted(name.removesuffix(".po") for name in os.listdir(FOLDER) if name.endswith(".po"))


def supported(tag: str) -> str | None:
    """Our language for a tag such as de-CH or fi_FI.UTF-8."""
    code = re.split("[-_.@;]", tag.strip().lower())[0]
    return code if code in languages() else None


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    token = language.set(code or language.get())
    try:
        yield
    finally:
        language.reset(token)


def _say(key: str, form: int, source: str, fields: Mapping[str, object]) -> str:
    try:
        return (catalogue(language.get()).messages[key][form] or source).format_map(fields)
    except (LookupError, ValueError):  # a slip in a translation must not stop the game
        return source.format_map(fields)


def _(message: str, /, **fields: object) -> str:
    return _say(message, 0, message, fields)


def ngettext(singular: str, plural: str, n: int, /, **fields: object) -> str:
    from scorekeeper.formats import show_number

    form = catalogue(language.get()).plural(n)
    return _say(singular, form, singular if n == 1 else plural, {"n": show_number(n), **fields})


def N_(message: str) -> str:
    """Marks a message that is translated later, where it is shown."""
    return message


class Message(NamedTuple):
    """A sentence as data: `str()` gives it in the language of whoever is reading."""

    template: str
    fields: Mapping[str, object] = {}

    def __str__(self) -> str:
        return _(self.template, **self.fields)


def language_names() -> dict[str, str]:
    """Each in its own language."""
    names = {}
    for code in languages():
        with speaking(code):
            # Translators: the name of your language, in your language.
            names[code] = _("English")
    return names
