"""The words of a deal line, for any game."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.text.errors import InvalidDeal
from scorekeeper.text.names import find_seat, name_key, seats_matching, without_accents

MAX_LINE = 2000
DEALER_WORDS = frozenset({"dealer", "shuffler", "pengocok", "jakaja", "geber"})
# Stored lines name seats, not people, so renaming a player rewrites no deal.
SEAT_NAMES = tuple(f"#{seat}" for seat in range(1, 9))

_WORD = re.compile(r'"((?:[^"]|"")+)"(?=[\s,]|$)|[^\s,]+')
_DEALER = re.compile("|".join(sorted(DEALER_WORDS)))


class Word(NamedTuple):
    """One word of a deal line. `key` is the word without case or accents, for comparing with keywords."""

    text: str
    key: str  # empty for a quoted name, which is never a keyword
    after_comma: bool


def check_length(line: str) -> None:
    """Refuses a line that is too long to be one deal."""
    if len(line) > MAX_LINE:
        raise InvalidDeal(
            "That line is longer than {limit} characters. Type one deal at a time.", limit=MAX_LINE
        )


def split_words(line: str) -> list[Word]:
    """Splits at spaces and commas, but not inside double quotes."""
    check_length(line)
    words, end = [], 0
    for found in _WORD.finditer(line):
        after_comma = "," in line[end : found.start()]
        if found[1]:
            words.append(Word(found[1].replace('""', '"'), "", after_comma))
        else:
            words.append(Word(found[0], without_accents(found[0]), after_comma))
        end = found.end()
    return words


def join_words(words: Sequence[Word]) -> str:
    """The words as one text again, with their commas."""
    text = "".join((", " if word.after_comma else " ") + word.text for word in words)
    return text[2 if words and words[0].after_comma else 1 :]


@lru_cache(maxsize=1024)
def whole_number(text: str) -> int | None:
    """The whole number that a text is, or None. Full-width digits and a typographic minus are read too."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,9}", text) else None


def write_name(name: str, keywords: Container[str]) -> str:
    """Quotes a name only where it could be read as part of the line."""
    keys = without_accents(name).split()
    if any(key in keywords or key in DEALER_WORDS for key in keys) or set(name) & set('",'):
        return quoted(name)
    return name


def quoted(name: str) -> str:
    """A name that no line can take for a keyword."""
    return '"' + name.replace('"', '""') + '"'


def find_seats(words: Sequence[Word], players: Sequence[str]) -> list[int]:
    """Reads several names in a row, taking the longest that fits each time."""
    seats, start = [], 0
    while start < len(words):
        stop = start + 1
        for end in range(start + 1, len(words)):
            if words[end].after_comma or not (words[end].key and words[start].key):
                break
            if seats_matching(join_words(words[start : end + 1]), players):
                stop = end + 1
        seats.append(find_seat(join_words(words[start:stop]), players, InvalidDeal))
        start = stop
    return seats


def split_dealer(line: str, players: Sequence[str]) -> tuple[str, int | None]:
    """Takes a closing `dealer NAME` off a line, and gives that player's seat."""
    check_length(line)
    if not _DEALER.search(line.casefold()) or any(
        _DEALER.search(name_key(player)) for player in players
    ):
        return line, None
    for found in _WORD.finditer(line):
        if found[0].casefold() in DEALER_WORDS:
            name = join_words(split_words(line[found.end() :]))
            return line[: found.start()], find_seat(name, players, InvalidDeal)
    return line, None


def split_names(text: str) -> list[str]:
    """Names between commas or, if there is no comma, between spaces."""
    words = split_words(text)
    if not any(word.after_comma for word in words):
        return [word.text for word in words]
    starts = [at for at, word in enumerate(words) if word.after_comma or not at]
    return [join_words(words[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)]
