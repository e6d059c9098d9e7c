"""The ids by which copies of a club know a session, an action or a tournament."""

import random
from enum import StrEnum, auto


def new_id() -> str:
    """An id that nothing else has, in any club."""
    return random.SystemRandom().randbytes(8).hex()


def derived_id(*parts: object) -> str:
    """The id that every copy works out from the same parts. Files hold these, so it must never change."""
    import hashlib
    import json
    import unicodedata

    text = json.dumps(parts, sort_keys=True, ensure_ascii=False)
    whole = unicodedata.normalize("NFC", text).encode(errors="replace")
    return hashlib.sha256(whole).hexdigest()[:16]


class Choice(StrEnum):
    """Which version of a conflict stays."""

    OURS = auto()
    THEIRS = auto()
    BOTH = auto()
