"""Which text must be shaped for a PDF, and whether this computer can do it."""

import importlib
import unicodedata


def can_shape() -> bool:
    """uharfbuzz is optional. Only importing it shows whether its compiled part loads."""
    try:
        importlib.import_module("uharfbuzz")
    except ImportError:
        return False
    return True


def _is_shaped(letter: str) -> bool:
    kind = unicodedata.category(letter)[0]
    return kind == "M" or (kind == "L" and unicodedata.bidirectional(letter) in ("R", "AL"))


def gains_from_shaping(text: str) -> bool:
    """It runs from right to left, or has marks that belong on another letter."""
    return any(map(_is_shaped, set(text)))


def needs_shaping(text: str) -> bool:
    """It is wrong without. A loose accent only sits a little off, but a vowel sign may change places."""
    return any(
        _is_shaped(letter) and not unicodedata.name(letter).startswith(("COMBINING", "VARIATION"))
        for letter in set(text)
    )
