"""The cumulative table. One query over each session's sums, so it needs no pandas."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Integer, cast, select
from sqlmodel import col, func

from scorekeeper.club.seasons import Period, nothing_played
from scorekeeper.formats import plain_order
from scorekeeper.games import GAMES
from scorekeeper.games.ranking import ranks
from scorekeeper.i18n import _
from scorekeeper.reporting.choices import By
from scorekeeper.reporting.grid import Grid, listing
from scorekeeper.reporting.listings import Record
from scorekeeper.reporting.rating import Rating, latest, rate_season
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import Player, Session, Sitter


class Tally(NamedTuple):
    points: int = 0
    deals: int = 0
    sessions: int = 0
    wins: int = 0

    @property
    def average(self) -> Fraction:
        return Fraction(self.points, self.deals or 1)


def _tallies(db: Db, *where: ColumnElement[bool]) -> dict[str, Tally]:
    won = cast((col(Sitter.place) == 1) & ~col(Session.open), Integer)
    sums = (
        select(
            col(Sitter.player_id),
            func.sum(Sitter.points),
            func.sum(Sitter.deals),
            func.count(),
            func.sum(won),
        )
        .join(Session)
        .where(col(Sitter.place).is_not(None), *where)
        .group_by(col(Sitter.player_id))
        .subquery()
    )
    rows = db.connection().execute(
        select(col(Player.name), sums).join(sums, sums.c.player_id == Player.id)
    )
    return {name: Tally(*numbers) for name, _id, *numbers in rows}


def _last_session(db: Db, *where: ColumnElement[bool]) -> int | None:
    query = select(col(Session.id)).join(Sitter).where(col(Sitter.place).is_not(None), *where)
    return db.connection().scalar(
        query.order_by(col(Session.date).desc(), col(Session.id).desc()).limit(1)
    )


def _ranks(
    tallies: Mapping[str, Tally], ratings: Mapping[str, Rating], by: By, min_deals: int
) -> dict[str, int]:
    enough = {
        name: each for name, each in tallies.items() if each.sessions and each.deals >= min_deals
    }
    names = sorted(enough, key=plain_order)
    if by is By.RATING:
        return ranks({name: round(ratings[name].rating, 6) for name in names if name in ratings})
    return ranks({name: getattr(enough[name], by) for name in names})


def standings(
    db: Db,
    period: Period,
    game: str,
    by: By = By.POINTS,
    min_deals: int = 0,
    history: list[Rating] | None = None,
) -> list[Record]:
    """Ratings replay the season, so they are there only if ranked by, or passed in as `history`."""
    where = (period.holds_session(), col(Session.game) == game)
    last = _last_session(db, *where)
    if last is None:
        return []
    if history is None and by is By.RATING:
        history = rate_season(db, period, game)
    now, added = _tallies(db, *where), _tallies(db, col(Session.id) == last)
    before = {
        name: Tally(*(a - b for a, b in zip(each, added.get(name, Tally()), strict=True)))
        for name, each in now.items()
    }
    ratings = latest(history or [])
    earlier = _ranks(
        before, latest(each for each in history or [] if each.session != last), by, min_deals
    )
    rows = []
    for name, rank in _ranks(now, ratings, by, min_deals).items():
        row: dict[str, Any] = {"rank": rank, "player": name, **now[name]._asdict()}
        row["average"] = round(float(now[name].average), 4)
        row["movement"] = earlier[name] - rank if name in earlier else None
        if history is not None:
            rated = ratings.get(name)
            row["rating"] = round(rated.rating, 2) if rated else None
            row["uncertainty"] = round(rated.uncertainty, 2) if rated else None
        rows.append(row)
    return rows


def standings_json(
    db: Db, period: Period, game: str | None, by: By, min_deals: int
) -> dict[str, Any]:
    tables = {
        name: standings(db, period, name, by, min_deals) for name in ([game] if game else GAMES)
    }
    shown = {name: rows for name, rows in tables.items() if rows or game}
    return {"season": period.name, "by": by.value, "standings": shown}


def standings_grid(title: str, rows: list[Record]) -> Grid:
    keys = "rank player points movement deals sessions average wins"
    rated = any(row.get("rating") is not None for row in rows)
    note = _("Move: places gained or lost in the latest session.")
    if rated:
        note += " " + _("A rating starts at 25, and ± is its uncertainty.")
    return listing(title, rows, keys + " rating uncertainty" * rated, note)


def nobody_ranked(db: Db, period: Period, by: By, min_deals: int) -> str:
    if _last_session(db, period.holds_session()) is not None:
        if min_deals:
            return _("Nobody has played that many deals. Give a smaller --min-deals.")
        if by is By.RATING:
            return _("Ratings come from finished sessions. End one first.")
    return str(nothing_played(db, period))
