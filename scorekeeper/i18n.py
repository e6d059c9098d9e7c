"""Messages that are put into words when they are shown."""

from collections.abc import Mapping
from contextvars import ContextVar
from typing import NamedTuple

language: ContextVar[str] = ContextVar("language", default="en")


def _(message: str, /, **fields: object) -> str:
    return message.format(**fields)


def ngettext(singular: str, plural: str, n: int, /, **fields: object) -> str:
    return (singular if n == 1 else plural).format(n=n, **fields)


def N_(message: str) -> str:
    """Marks a message that is translated later, where it is shown."""
    return message


class Message(NamedTuple):
    """A sentence as data: `str()` gives it in the language of whoever is reading."""

    template: str
    fields: Mapping[str, object] = {}

    def __str__(self) -> str:
        return _(self.template, **self.fields)
