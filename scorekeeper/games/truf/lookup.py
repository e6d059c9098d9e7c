"""Truf: the points of a line of plain numbers, looked up seat by seat.

An import or a check scores lines by the hundred thousand, and nearly all of them are such.
"""

from functools import lru_cache
from typing import NamedTuple

from scorekeeper.games.truf.rules import Auction, Mode, TrufRules, moved, seat_points


class _Seat(NamedTuple):
    """One word such as 4/3, and its points in each way that the bidding can end."""

    bid: int
    won: int
    atas: int
    bawah: int
    up: int
    down: int


@lru_cache(maxsize=64)
def _words(rules: TrufRules, tricks: int) -> dict[str, _Seat]:
    def points(target: int, won: int, mode: Mode) -> int:
        return (
            seat_points(target, won, Auction((), None, mode, (target,)), rules) * rules.multiplier
        )

    return {
        f"{bid}/{won}": _Seat(
            bid,
            won,
            *(points(bid, won, mode) for mode in Mode),
            *(points(moved(bid, mode, rules.shift), won, mode) for mode in Mode),
        )
        for bid in range(tricks + 1)
        for won in range(tricks + 1)
    }


def looked_up(line: str, seats: int, rules: TrufRules) -> tuple[int, ...] | None:
    """None unless the line is possible and in its one spelling. The parser must then read it."""
    words, tricks = line.split(" "), rules.tricks_for(seats)
    move = words.pop() if words[-1] in ("up", "down") else None
    # With the highest bid for a bonus, one seat's points depend on the others' bids.
    if not words or len(words) != seats or not isinstance(rules.zero_bonus, int):
        return None
    try:
        bids, won, atas, bawah, up, down = zip(
            *map(_words(rules, tricks).__getitem__, words), strict=True
        )
    except KeyError:
        return None
    total = sum(bids)
    if sum(won) != tricks or (total == tricks) != bool(move):
        return None
    if move == "up":
        return up if max(bids) + rules.shift <= tricks else None
    if move == "down":
        return down
    return atas if total > tricks else bawah
