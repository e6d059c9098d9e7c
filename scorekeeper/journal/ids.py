"""The ids by which all copies of a club know a thing or a change."""

import random


def new_id() -> str:
    """An id that nothing else has, in any club."""
    return random.SystemRandom().randbytes(8).hex()


def derived_id(*parts: object) -> str:
    """The id that every copy works out from the same parts. Files hold these, so it must never change."""
    import hashlib
    import json
    import unicodedata

    text = json.dumps(parts, sort_keys=True, ensure_ascii=False, check_circular=False)
    whole = unicodedata.normalize("NFC", text).encode(errors="replace")
    return hashlib.sha256(whole).hexdigest()[:16]
