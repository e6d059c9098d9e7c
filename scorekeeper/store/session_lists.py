"""Finding sessions, without loading them whole."""

import datetime
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypedDict

from sqlalchemy import ColumnElement
from sqlmodel import col, func, select, true

from scorekeeper.competition.seasons import ALL, Season
from scorekeeper.store.players import Player
from scorekeeper.store.tables import ChangeRow, PlayerRow, RoundTableRow, SessionRow, SitterRow
from scorekeeper.store.transaction import Db, driver

_IS_OPEN = col(SessionRow.open) == true()  # SQLite uses the index only for a comparison
_AT_TOURNAMENT = select(RoundTableRow).where(RoundTableRow.session_id == SessionRow.id).exists()
_OF_CHANGE = col(SessionRow.uid) == func.substr(ChangeRow.subject, len("session/") + 1)
_KEPT = ~col(SessionRow.deleted)
_PLACED = select(SitterRow).where(
    SitterRow.session_id == SessionRow.id, col(SitterRow.place).is_not(None)
)
HAS_RESULTS = (col(SessionRow.deals) > 0) | _PLACED.correlate(SessionRow).exists()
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


def _dated(season: Season) -> ColumnElement[bool]:
    return col(SessionRow.counted) & col(SessionRow.date).between(season.first, season.last)


def in_season(season: Season) -> ColumnElement[bool]:
    """The condition for a session to count in a season."""
    return _KEPT & _dated(season)


def every(db: Db) -> Sequence[int]:
    """The number of every session, in the order in which they were stored."""
    return db.exec(select(SessionRow.id).order_by(col(SessionRow.id))).all()


def games(db: Db) -> dict[int, str]:
    """The game of every session, in the order in which they were stored."""
    return dict(db.exec(select(SessionRow.id, SessionRow.game).order_by(col(SessionRow.id))).all())


def by_uid(db: Db) -> dict[str, int]:
    """The number of every session, deleted or not."""
    return dict(db.exec(select(SessionRow.uid, SessionRow.id)).all())


def number_of(db: Db, uid: str) -> int:
    """The number of the session with this uid, or 0."""
    found = driver(db).execute("SELECT id FROM session WHERE uid = ?", [uid]).fetchone()
    return int(found[0]) if found else 0


def uids(db: Db, session_ids: Iterable[int]) -> dict[int, str]:
    """The uid of each of these sessions that exists."""
    query = "SELECT id, uid FROM session WHERE id IN (SELECT value FROM json_each(?))"
    return dict(driver(db).execute(query, [json.dumps(list(session_ids))]))


class Dated(NamedTuple):
    """What decides whether a member may change a session."""

    uid: str
    date: datetime.date
    deleted: bool


def dated(db: Db, session_ids: Iterable[int]) -> list[Dated]:
    """For each of these sessions that exists."""
    query = "SELECT uid, date, deleted FROM session WHERE id IN (SELECT value FROM json_each(?))"
    rows = driver(db).execute(query, [json.dumps(list(session_ids))])
    return [Dated(uid, datetime.date.fromisoformat(day), bool(gone)) for uid, day, gone in rows]


def not_deleted(db: Db) -> Sequence[int]:
    """The number of every session that is not deleted."""
    return db.exec(select(SessionRow.id).where(~col(SessionRow.deleted))).all()


def days(db: Db) -> list[tuple[int, str, datetime.date]]:
    """Every session, with its game and its date."""
    return list(db.exec(select(SessionRow.id, SessionRow.game, col(SessionRow.date))))


def still_open(db: Db) -> list[int]:
    """The numbers of the open sessions, the one that was started last first.

    A tournament's tables are left out.
    """
    query = select(SessionRow.id).where(_IS_OPEN, _KEPT, ~_AT_TOURNAMENT)
    return list(db.exec(query.order_by(col(SessionRow.id).desc())))


def tournament_is_playing(db: Db) -> bool:
    """Whether any tournament's table is open."""
    return db.exec(select(SessionRow.id).where(_IS_OPEN, _AT_TOURNAMENT)).first() is not None


def changed_last(db: Db, ended: bool = False, or_deleted: bool = False) -> int | None:
    """The session with the latest action, among the ended ones if so asked. Never a tournament's."""
    query = (
        select(SessionRow.id)
        .select_from(ChangeRow)
        .join(SessionRow, _OF_CHANGE)
        .where(~_AT_TOURNAMENT)
    )
    if not or_deleted:
        query = query.where(_KEPT)
    if ended:
        query = query.where(~_IS_OPEN)
    return db.exec(query.order_by(col(ChangeRow.id).desc()).limit(1)).first()


def played_last(db: Db, games: Sequence[str]) -> int | None:
    """The latest session of these games in which something was scored."""
    query = select(SessionRow.id).where(col(SessionRow.game).in_(games), _KEPT, HAS_RESULTS)
    return db.exec(query.order_by(*NEWEST_FIRST).limit(1)).first()


def open_with_rate(db: Db) -> Sequence[int]:
    """The sessions whose points become debts once they are ended."""
    rated = col(SessionRow.rate).is_not(None)
    return db.exec(select(SessionRow.id).where(_IS_OPEN, _KEPT, rated, HAS_RESULTS)).all()


def latest_day(db: Db, today: datetime.date) -> datetime.date | None:
    """The last day, up to today, with a result that counts in seasons."""
    query = select(col(SessionRow.date)).where(in_season(ALL._replace(last=today)), HAS_RESULTS)
    return db.exec(query.order_by(col(SessionRow.date).desc()).limit(1)).first()


def last_together(db: Db, game: str, players: Sequence[Player], at_least: int) -> int | None:
    """The latest session of this game in which so many of these players got a result."""
    theirs = col(SitterRow.player_id).in_([player.id for player in players])
    enough = _PLACED.where(theirs).with_only_columns(func.count()).scalar_subquery() >= at_least
    query = select(SessionRow.id).where(SessionRow.game == game, _KEPT, ~_AT_TOURNAMENT, enough)
    return db.exec(query.order_by(*NEWEST_FIRST).limit(1)).first()


def days_with_deals(db: Db) -> Sequence[datetime.date]:
    """The days on which something was scored that counts in seasons."""
    query = select(col(SessionRow.date)).where(HAS_RESULTS, in_season(ALL))
    return db.exec(query.distinct()).all()


def scored(db: Db, season: Season, game: str, player: Player | None = None) -> Sequence[int]:
    """The sessions in which something was scored, by this player if one is given. Oldest first."""
    placed = _PLACED.where(SitterRow.player_id == player.id) if player else _PLACED
    query = select(SessionRow.id).where(in_season(season), SessionRow.game == game, placed.exists())
    return db.exec(query.order_by(col(SessionRow.date), col(SessionRow.id))).all()


class Search(NamedTuple):
    """Which sessions are wanted. Asking for the open or the ended ones leaves a tournament's tables out."""

    season: Season | None = None
    game: str | None = None
    player: Player | None = None
    days: tuple[datetime.date, datetime.date] | None = None  # the first and the last
    open: bool | None = None
    deleted: bool = False

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        yield ~_KEPT if self.deleted else _KEPT
        if self.season:
            yield _dated(self.season)
        if self.game:
            yield col(SessionRow.game) == self.game
        if self.player:
            theirs = select(SitterRow.session_id).where(SitterRow.player_id == self.player.id)
            yield col(SessionRow.id).in_(theirs.correlate(None))
        if self.days:
            yield col(SessionRow.date).between(*self.days)
        if self.open is not None:
            yield (_IS_OPEN if self.open else ~_IS_OPEN) & ~_AT_TOURNAMENT


def latest_days(db: Db, search: Search, most: int) -> Sequence[datetime.date]:
    """The dates of these sessions, the latest first."""
    query = select(col(SessionRow.date)).where(*search.conditions()).distinct()
    return db.exec(query.order_by(col(SessionRow.date).desc()).limit(most)).all()


def listed(db: Db, search: Search, latest: int | None = None) -> list[ListedSession]:
    """The sessions that a search finds, oldest first."""
    newest = select(SessionRow).where(*search.conditions()).order_by(*NEWEST_FIRST).limit(latest)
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


def any_has_rate(db: Db) -> bool:
    """Whether any session, deleted or not, is played for money."""
    rated = select(SessionRow.id).where(col(SessionRow.rate).is_not(None))
    return db.exec(rated.limit(1)).first() is not None


def date_and_state(db: Db, uid: str) -> tuple[int, datetime.date, bool] | None:
    """A session's number, its date, and whether it is open."""
    query = select(SessionRow.id, col(SessionRow.date), SessionRow.open)
    return db.exec(query.where(SessionRow.uid == uid)).first()


def any_of_game(db: Db, game: str) -> bool:
    """Whether a session of this game has been started, and not deleted."""
    query = select(SessionRow.id).where(SessionRow.game == game, _KEPT)
    return db.exec(query.limit(1)).first() is not None
