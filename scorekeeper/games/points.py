"""A deal that is known only by its points: the way out for any rule that we lack."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.games.base import Game
from scorekeeper.games.house_rules import MAX_TOTAL
from scorekeeper.games.lines import split_words, whole_number
from scorekeeper.games.result import Result
from scorekeeper.text.errors import InvalidDeal
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.names import seats_matching

POINTS_WORDS = ("points", "poin", "punkte", "pisteet")


def numbers_after_points(line: str, players: Sequence[str]) -> list[str] | None:
    """The rest of a line that begins with "points". None for any other line."""
    if not line.lstrip().casefold().startswith(POINTS_WORDS):
        return None
    first, *rest = split_words(line)
    numbers = [word.text for word in rest]
    is_name = seats_matching(first.text, players) and None in map(whole_number, numbers)
    return numbers if first.key in POINTS_WORDS and not is_name else None


def read_points(
    game: Game[Any, Any], words: Sequence[str], players: Sequence[str]
) -> tuple[int, ...]:
    """One whole number for each player. In a game for stakes they must add up to 0."""
    if len(words) != len(players):
        raise InvalidDeal(
            "Give the points of {players}, in that order: {seats} numbers, not {count}.",
            players=", ".join(players),
            seats=len(players),
            count=len(words),
        )
    points = []
    for word in words:
        number = whole_number(word)
        if number is None or abs(number) > MAX_TOTAL:
            raise InvalidDeal(
                "'{text}' cannot be points. Give a whole number of at most {limit}, either way.",
                text=word,
                limit=MAX_TOTAL,
            )
        points.append(number)
    total = sum(points)
    if game.zero_sum and total:
        raise InvalidDeal(
            "In {game} the points must add up to 0, and these add up to {total}. Check them again.",
            game=game.title,
            total=total,
        )
    return tuple(points)


def points_result(points: tuple[int, ...]) -> Result:
    """What there is to say of such a deal."""
    reasons = (Message(N_("points as entered")),) * len(points)
    return Result(points, reasons, " ".join(["points", *map(str, points)]))
