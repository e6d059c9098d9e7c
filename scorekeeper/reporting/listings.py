"""Lists of the club's sessions, players and seasons."""

import datetime
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement
from sqlmodel import col, func, select

from scorekeeper.club.seasons import Period
from scorekeeper.club.tournaments import event
from scorekeeper.formats import plain_order
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import Player, Session, Sitter

Record = dict[str, Any]


def session_ids(db: Db, period: Period, game: str, player: int | None = None) -> Sequence[int]:
    """The sessions in which something was scored, oldest first."""
    scored = select(Sitter).where(Sitter.session_id == Session.id, col(Sitter.place).is_not(None))
    scored = scored if player is None else scored.where(Sitter.player_id == player)
    query = select(Session.id).where(period.holds_session(), Session.game == game, scored.exists())
    return db.exec(query.order_by(col(Session.date), col(Session.id))).all()


def sessions(db: Db, *where: ColumnElement[bool], latest: int | None = None) -> list[Record]:
    newest = (
        select(Session)
        .where(*where)
        .order_by(col(Session.date).desc(), col(Session.id).desc())
        .limit(latest)
    )
    found: dict[int, Record] = {
        each.id: {
            "session": each.id,
            "game": each.game,
            "date": each.date,
            "name": each.name,
            "open": each.open,
            "deals": each.deals,
            "players": [],
            "leaders": [],
        }
        for each in reversed(db.exec(newest).all())
    }
    ids = newest.with_only_columns(col(Session.id))
    sitters = (
        select(Sitter.session_id, Player.name, Sitter.place)
        .join(Player)
        .where(col(Sitter.session_id).in_(ids))
    )
    for session, name, place in db.exec(sitters.order_by(col(Sitter.session_id), col(Sitter.slot))):
        found[session]["players"].append(name)
        found[session]["leaders"] += [name] * (place == 1)
    return list(found.values())


def players(db: Db) -> list[Record]:
    query = (
        select(
            Player.name,
            func.count(col(Sitter.place)),
            func.sum(Sitter.deals),
            func.max(Session.date),
        )
        .select_from(Player)
        .outerjoin(Sitter)
        .outerjoin(Session)
        .group_by(col(Player.id))
    )
    return [
        {"player": name, "sessions": sat, "deals": deals or 0, "last_played": last}
        for name, sat, deals, last in sorted(db.exec(query), key=lambda row: plain_order(row[0]))
    ]


def tournaments(db: Db) -> list[Record]:
    return [
        {
            "tournament": row.id,
            "name": row.settings["name"],
            "game": row.settings["game"],
            "date": datetime.date.fromisoformat(row.settings["date"]),
            "open": not row.finished,
        }
        for row in event.every(db)
    ]


def season(period: Period) -> Record:
    return {"name": period.name, "from": period.first, "to": period.last}
