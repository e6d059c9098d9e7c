"""Who pays whom."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from sqlmodel import col, select

from scorekeeper.club import records
from scorekeeper.club.seasons import Period
from scorekeeper.club.table import Table
from scorekeeper.errors import NotFound, Refused
from scorekeeper.formats import show_number
from scorekeeper.games import GAMES
from scorekeeper.i18n import _
from scorekeeper.reporting.grid import Figure, Grid, Name, grid, header
from scorekeeper.reporting.standings import standings
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import Session

EXACT_UP_TO = 13  # twelve players and the kitty
STAKED = next(game for game in GAMES.values() if game.zero_sum)
Party = str | None  # none is the kitty


class Payment(NamedTuple):
    payer: Party
    payee: Party
    points: int


def _circles(balances: Mapping[Party, int]) -> list[list[Party]]:
    """The most groups that each add up to zero. Every further group saves one payment."""
    parties = list(balances)
    if len(parties) > EXACT_UP_TO:
        return [parties]
    size = 1 << len(parties)
    sums, best = [0] * size, [(0, 0)] * size  # for each subset: its groups, and who joined last
    for subset in range(1, size):
        members = [at for at in range(len(parties)) if subset >> at & 1]
        sums[subset] = sum(balances[parties[at]] for at in members)
        best[subset] = max((best[subset ^ 1 << at][0] + (sums[subset] == 0), at) for at in members)
    circles: list[list[Party]] = []
    subset = size - 1
    while subset:
        if sums[subset] == 0:
            circles.append([])
        circles[-1].append(parties[best[subset][1]])
        subset ^= 1 << best[subset][1]
    return circles


def payments(totals: Mapping[str, int]) -> list[Payment]:
    """What does not add up to zero goes to or comes from the kitty, never from another player."""
    parties: list[tuple[Party, int]] = [*totals.items(), (None, -sum(totals.values()))]
    left = {party: points for party, points in parties if points}
    paid = []
    for circle in _circles(left):
        while left[payer := min(circle, key=left.__getitem__)]:
            payee = max(circle, key=left.__getitem__)
            points = min(-left[payer], left[payee])
            left[payer] += points
            left[payee] -= points
            paid.append(Payment(payer, payee, points))
    return paid


def read_rate(text: str) -> Decimal:
    written = text.strip().replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,7}|[0-9]{0,7}\.[0-9]{1,6}", written) or not Decimal(written):
        raise Refused(
            "'{text}' is not a rate. Give what one point is worth, as in 0.05.", text=text
        )
    if re.fullmatch(r"[1-9][0-9]*,[0-9]{3}", text.strip()):
        raise Refused(
            "'{text}' may be thousands or decimals. Write it without the comma.", text=text
        )
    return Decimal(written)


class Settlement(NamedTuple):
    title: str
    totals: Mapping[str, int]
    rate: Decimal

    def as_json(self) -> dict[str, Any]:
        return {
            "rate": str(self.rate),
            "balances": {name: str(points * self.rate) for name, points in self.totals.items()},
            "unbalanced": sum(self.totals.values()),
            "payments": [
                {"from": payer, "to": payee, "points": points, "amount": str(points * self.rate)}
                for payer, payee, points in payments(self.totals)
            ],
        }

    def grid(self) -> Grid:
        places = len(str(self.rate).partition(".")[2])
        rows = [
            [
                *(_("the kitty") if party is None else Name(party) for party in (payer, payee)),
                points,
                Figure(show_number(points * self.rate, places)),
            ]
            for payer, payee, points in payments(self.totals)
        ]
        note = _("One point is worth {rate}.", rate=show_number(self.rate, places))
        if left := sum(self.totals.values()):
            note += " " + _(
                "The points add up to {total}, not 0, because of an adjustment or a sheet's own points. "
                "The difference is settled with the kitty, not spread over the players.",
                total=show_number(left, signed=True),
            )
        headers = [_("Who pays"), _("Who is paid"), header("points"), _("Amount")]
        return grid(self.title, headers, rows, note if rows else _("Nobody owes anything."))


def of_table(table: Table, rate: Decimal) -> Settlement:
    if not table.game.zero_sum:
        raise Refused(
            "{game} is not played for stakes, so there is nothing to settle. Choose a {staked} session.",
            game=table.game.title,
            staked=STAKED.title,
        )
    return Settlement(table.title, table.totals, rate)


def of_session(db: Db, session: int | None, rate: Decimal) -> Settlement:
    if session is None:
        played = select(Session.id).where(Session.game == STAKED.name, Session.deals > 0)
        session = db.exec(
            played.order_by(col(Session.date).desc(), col(Session.id).desc()).limit(1)
        ).first()
    if session is None:
        raise NotFound("There is nothing to settle. Play some {game} first.", game=STAKED.title)
    return of_table(records.load(db, session), rate)


def of_season(db: Db, period: Period, rate: Decimal) -> Settlement:
    totals = {row["player"]: row["points"] for row in standings(db, period, STAKED.name)}
    return Settlement(f"{STAKED.title}, {period.title}", totals, rate)
