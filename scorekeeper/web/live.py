"""Keeps open pages up to date. A page is drawn once for all the screens that show it.

SQLite's `data_version` tells of a change by any process, so the command line needs no way to call us.
"""

import asyncio
import json
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import closing, suppress
from dataclasses import dataclass, field

from scorekeeper.errors import Problem
from scorekeeper.store.clubfile import ClubFile, driver
from scorekeeper.store.sqlite import connect

MAX_STREAMS = 1000
_TICK, _PING = 0.1, 10  # seconds


@dataclass(eq=False)
class Screen:
    keys: frozenset[str]
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    shut_out: bool = False


@dataclass(eq=False)
class Topic:
    """One page, in one language, for one kind of link."""

    draw: Callable[[], str]
    session: int | None  # if only this session's changes matter
    stamp: object = ()
    page: str = ""
    not_before: float = 0
    screens: set[Screen] = field(default_factory=set)


class Live:
    def __init__(self, club: ClubFile) -> None:
        self.club = club
        self.topics: dict[Hashable, Topic] = {}
        self.stopping: Callable[[], bool] = lambda: False
        self._changes = 0
        self._versions: dict[int, int] = {}

    @property
    def screens(self) -> list[Screen]:
        return [screen for topic in self.topics.values() for screen in topic.screens]

    async def run(self) -> None:
        # Tables have a loop of their own, so a slow page of charts never holds them up.
        await asyncio.gather(self._watch(), self._redraw(tables=True), self._redraw(tables=False))

    async def _watch(self) -> None:
        while not self.stopping():
            with (
                suppress(sqlite3.Error, OSError, Problem),
                closing(connect(self.club.path)) as watcher,
            ):
                file, seen = self.club.path.stat().st_ino, None
                # `restore` may swap it.
                while not self.stopping() and self.club.path.stat().st_ino == file:
                    now = watcher.execute("PRAGMA data_version").fetchone()
                    sessions = {topic.session for topic in self.topics.values() if topic.session}
                    if now != seen or not sessions <= self._versions.keys():
                        screens = self.screens
                        self._versions, keys = await asyncio.to_thread(self._look, sessions)
                        self._changes, seen = self._changes + (now != seen), now
                        self._shut_out([screen for screen in screens if not screen.keys <= keys])
                    await asyncio.sleep(_TICK)
            await asyncio.sleep(_TICK)
        self._shut_out(self.screens)

    def _look(self, sessions: set[int]) -> tuple[dict[int, int], set[str]]:
        with self.club.reading() as db:
            sql = driver(db).execute
            versions = sql(
                f"SELECT id, version FROM session WHERE id IN ({','.join('?' * len(sessions))})",
                [*sessions],
            )
            return dict.fromkeys(sessions, 0) | dict(versions), {
                key for (key,) in sql("SELECT key FROM link")
            }

    def _shut_out(self, screens: list[Screen]) -> None:
        for screen in screens:
            screen.shut_out = True
            screen.wake.set()

    async def _redraw(self, tables: bool) -> None:
        while not self.stopping():
            for topic in [topic for topic in self.topics.values() if bool(topic.session) == tables]:
                stamp = self._versions.get(topic.session) if topic.session else self._changes
                if stamp in (None, topic.stamp) or (began := time.monotonic()) < topic.not_before:
                    continue
                try:
                    page = await asyncio.to_thread(topic.draw)
                except Exception as error:  # one page must not stop all the others
                    if not isinstance(error, Problem):
                        logging.exception("A live page could not be drawn")
                    self._shut_out([*topic.screens])
                    continue
                topic.stamp = stamp
                if not tables:  # a costly page takes at most a fifth of the time
                    topic.not_before = began + max(0.4, 5 * (time.monotonic() - began))
                if page != topic.page:
                    topic.page = page
                    for screen in topic.screens:
                        screen.wake.set()
            await asyncio.sleep(_TICK / 2)

    async def stream(
        self, name: Hashable, wanted: Topic, keys: frozenset[str]
    ) -> AsyncIterator[str]:
        """Begins with the page as it is, so a screen that was away needs no replay."""
        topic, screen, sent = self.topics.setdefault(name, wanted), Screen(keys), ""
        topic.screens.add(screen)
        try:
            while not screen.shut_out and not self.stopping():
                screen.wake.clear()
                fresh, sent = topic.page != sent, topic.page
                yield f"data: {json.dumps(sent if fresh else None)}\n\n"
                with suppress(TimeoutError):
                    await asyncio.wait_for(screen.wake.wait(), _PING)
        finally:
            topic.screens.discard(screen)
            if not topic.screens:
                del self.topics[name]
