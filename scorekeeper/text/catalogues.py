"""The languages that we speak, and which one the reader wants.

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
    """One language's messages, by their English text, with a form for each plural."""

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
    """Reads a language's file once. English needs none."""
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
    """The codes of all our languages."""
    return sorted(name.removesuffix(".po") for name in os.listdir(FOLDER) if name.endswith(".po"))


def supported(tag: str) -> str | None:
    """Our language for a tag such as de-CH or fi_FI.UTF-8."""
    code = re.split("[-_.@;]", tag.strip().lower())[0]
    return code if code in languages() else None


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """Uses this language inside the block. With None, the language stays as it is."""
    token = language.set(code or language.get())
    try:
        yield
    finally:
        language.reset(token)
