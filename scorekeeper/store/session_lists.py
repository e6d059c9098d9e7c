"""Finding sessions, without loading them whole."""

import datetime
from collections.abc import Sequence
from typing import TypedDict

from sqlalchemy import ColumnElement
from sqlmodel import col, func, select, true

from scorekeeper.competition.seasons import ALL, Season
from scorekeeper.store.clubfile import Db
from scorekeeper.store.players import Player
from scorekeeper.store.tables import ChangeRow, PlayerRow, RoundTableRow, SessionRow, SitterRow

_IS_OPEN = col(SessionRow.open) == true()  # SQLite uses the index only for a comparison
_AT_TOURNAMENT = select(RoundTableRow).where(RoundTableRow.session_id == SessionRow.id).exists()
NEWEST_FIRST = col(SessionRow.date).desc(), col(SessionRow.id).desc()


class ListedSession(TypedDict):
    """One row of `sessions --json`."""

    session: int
    game: str
    date: datetime.date
    name: str | None
    open: bool
    deals: int
    players: list[str]
    leaders: list[str]


def in_season(season: Season) -> ColumnElement[bool]:
    """The condition for a session to count in a season."""
    return col(SessionRow.counted) & col(SessionRow.date).between(season.first, season.last)


def every(db: Db) -> Sequence[int]:
    """In the order in which they were stored."""
    return db.exec(select(SessionRow.id).order_by(col(SessionRow.id))).all()


def games(db: Db) -> dict[int, str]:
    """The game of every session, in the order in which they were stored."""
    return dict(db.exec(select(SessionRow.id, SessionRow.game).order_by(col(SessionRow.id))).all())


def days(db: Db) -> list[tuple[int, str, datetime.date]]:
    """Every session, with its game and its date."""
    return list(db.exec(select(SessionRow.id, SessionRow.game, col(SessionRow.date))))


def still_open(db: Db) -> list[int]:
    """The one that was started last comes first. A tournament's tables are left out."""
    query = select(SessionRow.id).where(_IS_OPEN, ~_AT_TOURNAMENT)
    return list(db.exec(query.order_by(col(SessionRow.id).desc())))


def tournament_is_playing(db: Db) -> bool:
    """Whether any tournament's table is open."""
    return db.exec(select(SessionRow.id).where(_IS_OPEN, _AT_TOURNAMENT)).first() is not None


def changed_last(db: Db, ended: bool = False) -> int | None:
    """The session with the latest action, among the ended ones if so asked. Never a tournament's."""
    query = select(ChangeRow.session_id).join(SessionRow).where(~_AT_TOURNAMENT)
    if ended:
        query = query.where(~_IS_OPEN)
    return db.exec(query.order_by(col(ChangeRow.id).desc()).limit(1)).first()


def played_last(db: Db, games: Sequence[str]) -> int | None:
    """The latest session of these games that has a deal."""
    query = select(SessionRow.id).where(col(SessionRow.game).in_(games), SessionRow.deals > 0)
    return db.exec(query.order_by(*NEWEST_FIRST).limit(1)).first()


def latest_day(db: Db) -> datetime.date | None:
    """Of the sessions that count in seasons."""
    return db.exec(select(func.max(SessionRow.date)).where(in_season(ALL))).one()


def days_with_deals(db: Db) -> Sequence[datetime.date]:
    """Of the sessions that count in seasons."""
    query = select(col(SessionRow.date)).where(SessionRow.deals > 0, in_season(ALL))
    return db.exec(query.distinct()).all()


def scored(db: Db, season: Season, game: str, player: Player | None = None) -> Sequence[int]:
    """The sessions in which something was scored, by this player if one is given. Oldest first."""
    placed = select(SitterRow).where(
        SitterRow.session_id == SessionRow.id, col(SitterRow.place).is_not(None)
    )
    if player:
        placed = placed.where(SitterRow.player_id == player.id)
    query = select(SessionRow.id).where(in_season(season), SessionRow.game == game, placed.exists())
    return db.exec(query.order_by(col(SessionRow.date), col(SessionRow.id))).all()


def listed(
    db: Db, season: Season | None = None, open: bool | None = None, latest: int | None = None
) -> list[ListedSession]:
    """Oldest first. Asking for the open or the ended ones leaves a tournament's tables out."""
    newest = select(SessionRow).order_by(*NEWEST_FIRST)
    if season:
        newest = newest.where(in_season(season))
    if open is not None:
        newest = newest.where(_IS_OPEN if open else ~_IS_OPEN, ~_AT_TOURNAMENT)
    newest = newest.limit(latest)
    found = {
        row.id: ListedSession(
            session=row.id,
            game=row.game,
            date=row.date,
            name=row.name,
            open=row.open,
            deals=row.deals,
            players=[],
            leaders=[],
        )
        for row in reversed(db.exec(newest).all())
    }
    sitters = (
        select(SitterRow.session_id, PlayerRow.name, SitterRow.place)
        .join(PlayerRow)
        .where(col(SitterRow.session_id).in_(newest.with_only_columns(col(SessionRow.id))))
        .order_by(col(SitterRow.session_id), col(SitterRow.slot))
    )
    for session_id, name, place in db.exec(sitters):
        found[session_id]["players"].append(name)
        if place == 1:
            found[session_id]["leaders"].append(name)
    return list(found.values())
