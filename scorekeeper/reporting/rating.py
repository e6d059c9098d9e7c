"""Ratings, replayed from the finished sessions each time, so that a correction counts at once."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from sqlmodel import col, select

from scorekeeper.club.seasons import Period
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import Player, Session, Sitter


class Rating(NamedTuple):
    """A player's rating after one session."""

    session: int
    player: str
    rating: float
    uncertainty: float


def rate_season(db: Db, period: Period, game: str) -> list[Rating]:
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    query = (
        select(Session.id, Player.name, Sitter.place)
        .select_from(Sitter)
        .join(Session)
        .join(Player)
        .where(period.holds_session(), Session.game == game, ~col(Session.open), Sitter.deals > 0)
        .order_by(col(Session.date), col(Session.id), col(Sitter.slot))
    )
    current: dict[str, Any] = {}
    history = []
    for session, group in groupby(db.exec(query), key=lambda row: row[0]):
        places = {name: float(place or 0) for _id, name, place in group}
        teams = [[current.get(name) or model.rating()] for name in places]
        for name, (rated,) in zip(
            places, model.rate(teams, ranks=list(places.values())), strict=True
        ):
            current[name] = rated
            history.append(Rating(session, name, rated.mu, rated.sigma))
    return history


def latest(history: Iterable[Rating]) -> dict[str, Rating]:
    return {each.player: each for each in history}
