"""Long work says how far it is. A front end that wants to show this sets `watcher`."""

from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
watcher: ContextVar[Callable[[str, int, int], None] | None] = ContextVar("watcher", default=None)


def track(items: Collection[T], doing: str) -> Iterator[T]:
    """Gives the items, and tells the watcher about a hundred times how far it is."""
    tell = watcher.get()
    step = len(items) // 100 + 1
    for done, item in enumerate(items):
        if tell and done % step == 0:
            tell(doing, done, len(items))
        yield item
