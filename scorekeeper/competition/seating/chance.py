"""Chance that is the same on every machine: Python promises that only of `random()`."""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int) -> None:
        self.fraction = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _item: self.fraction())
