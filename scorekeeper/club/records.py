"""Between a `Table` in memory and its rows. Rows move in bulk, so this file speaks plain SQL."""

import datetime
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from scorekeeper.club.history import common_start
from scorekeeper.club.table import Adjustment, Deal, Table
from scorekeeper.errors import NotFound
from scorekeeper.games import GAMES
from scorekeeper.games.house_rules import HouseRules
from scorekeeper.games.names import name_key
from scorekeeper.store.clubfile import Db, driver

_COLUMNS = "game, rules, date, seats, first_dealer, name, open, counted, bids, version"


@lru_cache(maxsize=4096)
def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


@lru_cache(maxsize=4096)
def _text(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))


@lru_cache(maxsize=64)
def _rules(game: str, stored: str) -> HouseRules:
    rules: HouseRules = GAMES[game].house_rules(json.loads(stored))
    return rules


@lru_cache(maxsize=64)
def _stored_rules(rules: HouseRules) -> str:
    return json.dumps(asdict(rules))


def load(db: Db, session: int) -> Table:
    sql = driver(db).execute
    found = (
        0 < session < 2**63
        and sql(f"SELECT {_COLUMNS} FROM session WHERE id = ?", [session]).fetchone()
    )
    if not found:
        raise NotFound("There is no session {id}. `scorekeeper sessions` lists them.", id=session)
    game, rules, date, seats, first_dealer, name, is_open, counted, bids, version = found

    def rows(query: str, order: str) -> Iterable[Sequence[Any]]:
        return sql(f"SELECT {query} WHERE session_id = ? ORDER BY {order}", [session])

    return Table(
        game=GAMES[game],
        rules=_rules(game, rules),
        date=datetime.date.fromisoformat(date),
        roster=[row[0] for row in rows("name FROM sitter JOIN player ON id = player_id", "slot")],
        seats=json.loads(seats),
        first_dealer=first_dealer,
        name=name,
        open=bool(is_open),
        counted=bool(counted),
        bids=bids,
        deals=[
            Deal(_numbers(row[0]), row[1], row[2], _numbers(row[3]))
            for row in rows("seats, dealer, facts, points FROM deal", "number")
        ],
        adjustments=[
            Adjustment(*row) for row in rows("slot, points, reason FROM adjustment", "number")
        ],
        id=session,
        version=version,
    )


def load_each(db: Db, sessions: Iterable[int]) -> Iterator[Table]:
    """One at a time, so that a large club never sits in memory."""
    return (load(db, session) for session in sessions)


def enrol(db: Db, name: str) -> tuple[int, str]:
    """The player's id, and the name as it was first spelled."""
    sql, key = driver(db).execute, name_key(name)
    found: tuple[int, str] | None = sql(
        "SELECT id, name FROM player WHERE key = ?", [key]
    ).fetchone()
    return found or (
        sql("INSERT INTO player (name, key) VALUES (?, ?)", [name, key]).lastrowid or 0,
        name,
    )


def save(db: Db, table: Table, before: Table | None = None) -> None:
    """The one function that writes a session, its deals and its sums."""
    sql, many = driver(db).execute, driver(db).executemany
    table.version += 1
    values = [
        *(table.game.name, _stored_rules(table.rules), table.date.isoformat()),
        *(json.dumps(table.seats), table.first_dealer, table.name, table.open, table.counted),
        *(table.bids, table.version, len(table.deals), table.id or None),
    ]
    marks, kept = ", ".join("?" * (len(values) - 1)), 0
    if before is None:
        added = sql(f"INSERT INTO session ({_COLUMNS}, deals, id) VALUES ({marks}, ?)", values)
        table.id = added.lastrowid or 0
    else:
        kept = common_start(before.deals, table.deals)
        sql(f"UPDATE session SET ({_COLUMNS}, deals) = ({marks}) WHERE id = ?", values)
        sql("DELETE FROM deal WHERE session_id = ? AND number > ?", [table.id, kept])
        sql("DELETE FROM adjustment WHERE session_id = ?", [table.id])
        sql("DELETE FROM sitter WHERE session_id = ?", [table.id])
    people = [enrol(db, name) for name in table.roster]
    table.roster = [name for _id, name in people]
    many(
        "INSERT INTO sitter (session_id, slot, player_id, points, deals, place) VALUES (?, ?, ?, ?, ?, ?)",
        [(table.id, slot, people[slot][0], *each) for slot, each in enumerate(table.sums())],
    )
    many(
        "INSERT INTO deal (session_id, number, seats, dealer, facts, points) VALUES (?, ?, ?, ?, ?, ?)",
        [
            (table.id, number, _text(seats), dealer, facts, _text(points))
            for number, (seats, dealer, facts, points) in enumerate(table.deals[kept:], kept + 1)
        ],
    )
    many(
        "INSERT INTO adjustment (session_id, number, slot, points, reason) VALUES (?, ?, ?, ?, ?)",
        [(table.id, number, *each) for number, each in enumerate(table.adjustments, 1)],
    )
    if before and len(before.roster) > len(table.roster):
        forget_strangers(db)


def forget_strangers(db: Db) -> None:
    """A name whose only appearance was taken back is not a player."""
    db.flush()
    driver(db).execute(
        "DELETE FROM player WHERE NOT EXISTS (SELECT 1 FROM sitter WHERE player_id = player.id)"
        " AND NOT EXISTS (SELECT 1 FROM entrant WHERE player_id = player.id)"
    )
