"""Tells Windows-1252, MacRoman and the DOS code page apart, by which of them gives words."""

import re
from collections.abc import Collection

from scorekeeper.exchange.sheets.options import Encoding
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

_CODECS = {Encoding.WINDOWS: "cp1252", Encoding.MAC: "mac_roman", Encoding.DOS: "cp850"}
# How usual a letter is in the names of our four languages and their neighbours.
_WEIGHTS = {**dict.fromkeys("âêîôûëïçñáíóúãõìòùøæšžœýðþ", 1), **dict.fromkeys("èàåß", 2)}
_WEIGHTS |= dict.fromkeys("äöüé", 3)
_VOWEL = re.compile("[aeiouy]", re.IGNORECASE)
_WORD = re.compile(rb"[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*")
_MOST_WORDS = 300


def _weight(word: str, at: int) -> int | None:
    """None if nobody would write this character here."""
    before, char, after = word[at - 1 : at], word[at], word[at + 1 : at + 2]
    if char in "’´–—…\xa0":
        return 0
    if not char.isalpha() or char in "ªºµ":
        opens = char in "„‚“‘«»¿¡" and not before
        closes = char in "”“»«" and not after and not word[0].isalpha()
        return 0 if opens or closes or len(word) == 1 or char in "°²½" else None
    if char.isupper() and (before.islower() or (before.isalpha() and after.islower())):
        return None
    if char.islower() and not before and after.isupper():
        return None
    if len(word) == 1:
        return 0 if char in "àØøå" else None
    if char in "šžŠŽ" and not _VOWEL.search(before + after):  # Jšrg is MacRoman's Jörg
        return None
    return _WEIGHTS.get(char.lower())


def _score(word: str) -> int | None:
    weights = [_weight(word, at) for at, char in enumerate(word) if not char.isascii()]
    return None if None in weights else sum(filter(None, weights))


def read_text(data: bytes, chosen: Encoding | None, known: Collection[str]) -> str:
    """`known` has the keys of the club's players, which settle a doubt."""
    if chosen or b"\x00" in data:  # no text at all, which the caller will say
        return data.decode(_CODECS[chosen or Encoding.DOS], "replace")
    raw = list(dict.fromkeys(found[0] for found in _WORD.finditer(data)))[:_MOST_WORDS]
    words = {each: [word.decode(_CODECS[each], "replace") for word in raw] for each in Encoding}
    parts = {part for name in known for part in name.split()}
    scores = {each: [*map(_score, words[each])] for each in Encoding}

    def merit(each: Encoding) -> tuple[int, int, int]:
        """Windows is by far the most common, and only old Macs end a line with a bare return."""
        bare_returns = each is Encoding.MAC and b"\r" in data and b"\n" not in data
        hint = 4 if bare_returns else 3 if each is Encoding.WINDOWS else 0
        players = sum(1 for word in words[each] if name_key(word) in parts)
        return -scores[each].count(None), players, hint + sum(filter(None, scores[each]))

    best, second = sorted(Encoding, key=merit, reverse=True)[:2]
    top, next_best = merit(best), merit(second)
    is_clear = top[:2] > next_best[:2] or top[2] - next_best[2] > 1
    if words[best] == words[second] or (is_clear and -2 * top[0] <= len(raw)):
        return data.decode(_CODECS[best], "replace")
    at = next(at for at in range(len(raw)) if words[best][at] != words[second][at])
    raise Refused(
        "The file does not say how its letters are stored. A word in it is {windows} from Windows, "
        "{mac} from a Mac, and {dos} from DOS. If none is right, save it as UTF-8.",
        WayOut.CHOOSE_ENCODING,
        **{each.value: words[each][at] for each in Encoding},
    )
