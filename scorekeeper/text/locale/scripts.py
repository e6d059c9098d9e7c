"""Finds the messages in a script. Babel's own reader is too slow for a server that is starting."""

import json
import re
from collections.abc import Iterator

_TEXT = r'("(?:[^"\\\n]|\\.)*")'
_CALL = re.compile(rf"(?<![\w.])(?:_\(\s*{_TEXT}|ngettext\(\s*{_TEXT},\s*{_TEXT})")


def script_messages(source: str) -> Iterator[tuple[str, ...]]:
    """The text of each `_("…")`, and both forms of each `ngettext("…", "…")`."""
    for found in _CALL.finditer(source):
        yield tuple(json.loads(text) for text in found.groups() if text)
