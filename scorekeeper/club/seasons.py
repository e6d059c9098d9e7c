"""Seasons: named ranges of dates."""

import datetime
import re
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import col, func, select

from scorekeeper.errors import NotFound, Refused
from scorekeeper.games.names import clean_text, name_key
from scorekeeper.i18n import _
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.store.tables import Season, Session


class Period(NamedTuple):
    name: str
    first: datetime.date
    last: datetime.date

    @property
    def title(self) -> str:
        return _("All seasons") if self == ALL else _("Season {name}", name=self.name)

    def holds_session(self) -> ColumnElement[bool]:
        return col(Session.counted) & col(Session.date).between(self.first, self.last)


ALL = Period("all", datetime.date.min, datetime.date.max)


def _year(year: int) -> Period:
    return Period(str(year), datetime.date(year, 1, 1), datetime.date(year, 12, 31))


def checked(name: str, first: datetime.date, last: datetime.date) -> Period:
    name = clean_text(name)
    if name_key(name) == ALL.name:
        raise Refused("'all' already means every season. Choose another name.")
    if last < first:
        raise Refused("The season would end before it starts. Swap the two dates.")
    return Period(name, first, last)


def add(club: ClubFile, name: str, first: datetime.date, last: datetime.date) -> Period:
    period = checked(name, first, last)
    with club.writing(create=True) as db:
        if db.get(Season, name_key(name)):
            raise Refused(
                "There is already a season called {name}. Choose another name, or remove it first.",
                name=period.name,
            )
        db.add(Season(key=name_key(name), **period._asdict()))
    return period


def remove(club: ClubFile, name: str) -> Period:
    """Its sessions stay."""
    with club.writing() as db:
        season = db.get(Season, name_key(clean_text(name)))
        if season is None:
            raise _unknown(db, name)
        db.delete(season)
        return Period(season.name, season.first, season.last)


def named(db: Db) -> list[Period]:
    seasons = db.exec(select(Season).order_by(col(Season.first), col(Season.key)))
    return [Period(season.name, season.first, season.last) for season in seasons]


def with_deals(db: Db) -> list[Period]:
    days = db.exec(
        select(col(Session.date)).where(Session.deals > 0, ALL.holds_session()).distinct()
    ).all()
    seasons = [each for each in named(db) if any(each.first <= day <= each.last for day in days)]
    years = [_year(year) for year in sorted({day.year for day in days})]
    return seasons + [year for year in years if year.name not in {each.name for each in seasons}]


def _unknown(db: Db, name: str) -> NotFound:
    return NotFound(
        "There is no season called '{name}'. Give a year, or one of: {choices}.",
        name=name,
        choices=", ".join(season.name for season in [*named(db), ALL]),
    )


def find(db: Db, name: str | None) -> Period:
    """Without a name: the season, or else the year, of the latest session."""
    if name is None:
        day = (
            db.exec(select(func.max(Session.date)).where(col(Session.counted))).one()
            or datetime.date.today()
        )
        around = [season for season in named(db) if season.first <= day <= season.last]
        return around[-1] if around else _year(day.year)
    for season in [*named(db), ALL]:
        if name_key(season.name) == name_key(name):
            return season
    if re.fullmatch("[1-9][0-9]{3}", name.strip()):
        return _year(int(name))
    raise _unknown(db, name)


def nothing_played(db: Db, period: Period) -> NotFound:
    if others := [each.name for each in with_deals(db) if each != period]:
        return NotFound(
            "{season} has no such deals. These seasons have deals: {choices}. Choose one with --season.",
            season=period.title,
            choices=", ".join(others),
        )
    return NotFound(
        "{season} has no such deals yet. Record some with `scorekeeper play`.", season=period.title
    )
