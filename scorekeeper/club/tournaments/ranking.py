"""A tournament's standings, derived from its sessions each time."""

import math
from fractions import Fraction
from typing import Any, NamedTuple

from scorekeeper.club.table import Sum
from scorekeeper.club.tournaments.event import Event
from scorekeeper.club.tournaments.settings import RankBy
from scorekeeper.formats import plain_order
from scorekeeper.games.ranking import ranks

BEST_PLACE = 10


class Score(NamedTuple):
    """One entrant's round."""

    own: int  # from the deals they played, and their table's adjustments
    unplayed: int  # for a bye, or the deals they missed
    place_points: Fraction = Fraction()
    played: bool = False
    won: bool = False

    @property
    def points(self) -> int:
        return self.own + self.unplayed


def _rounded(value: Fraction) -> int:
    return math.floor(value + Fraction(1, 2))


def _table_scores(sums: dict[int, Sum], deals: int, missed: int) -> dict[int, Score]:
    """Whoever plays part of the deals misses the rest, and gets that part of the place points."""
    shares = {n: Fraction(each.deals, deals) for n, each in sums.items()}
    scores = {n: Score(each.points, _rounded(missed * (1 - shares[n]))) for n, each in sums.items()}
    points = {n: score.points for n, score in scores.items() if shares[n]}
    for number, ours in points.items():
        theirs = [other for n, other in points.items() if n != number]
        beaten = sum(2 * (ours > other) + (ours == other) for other in theirs)
        place = (
            BEST_PLACE
            * shares[number]
            * (Fraction(beaten, 2 * len(theirs)) if theirs else Fraction(1, 2))
        )
        scores[number] = scores[number]._replace(
            place_points=place,
            played=True,
            won=shares[number] == 1 and ours == max(points.values()),
        )
    return scores


def round_scores(event: Event, at: int) -> list[Score]:
    """Truf scores are mostly negative, so a round without play must not simply score 0."""
    tables = [
        (table, {n: table.sums.get(event.names[n], Sum(0, 0, None)) for n in table.row.entrants})
        for table in event.tables[at]
    ]
    whole = [
        each.points
        for table, sums in tables
        for each in sums.values()
        if each.deals == table.deals > 0
    ] or [0]
    missed, bye = min(0, *whole), event.settings.bye_points
    bye = _rounded(Fraction(sum(whole), len(whole))) if bye is None else bye
    scores = dict.fromkeys(event.rounds[at].byes, Score(0, bye, Fraction(BEST_PLACE, 2)))
    for table, sums in tables:
        if table.deals:
            scores |= _table_scores(sums, table.deals, missed)
        else:  # they have not begun, or could not
            idle = Score(0, 0) if table.open else Score(0, bye, Fraction(BEST_PLACE, 2))
            scores |= {n: idle._replace(own=each.points) for n, each in sums.items()}
    return [scores.get(number, Score(0, missed)) for number in range(len(event.names))]


def standings(event: Event) -> list[dict[str, Any]]:
    """Those who withdrew come after all who stayed."""
    by_places = event.settings.rank_by == RankBy.PLACES
    rounds = [round_scores(event, at) for at in range(len(event.rounds))]
    rows, keys = {}, {}
    for entrant in sorted(event.entrants, key=lambda each: plain_order(event.names[each.number])):
        own = [scores[entrant.number] for scores in rounds]
        penalties = sum(each["points"] for each in entrant.penalties)
        in_places = sum(
            each["points"] for each in entrant.penalties if by_places and not each.get("at_table")
        )
        points = sum(score.points for score in own) + penalties - in_places
        places = sum(score.place_points for score in own) + in_places
        wins, best = (
            sum(score.won for score in own),
            max((score.points for score in own if score.played), default=None),
        )
        keys[entrant.number] = (
            entrant.active,
            *((places, points) if by_places else (points, places)),
            wins,
            best is not None,
            best,
        )
        rows[entrant.number] = {
            "player": event.names[entrant.number],
            "points": points,
            "place_points": round(float(places), 2),
            "wins": wins,
            "best_round": best,
            "rounds": sum(score.played for score in own),
            "unplayed": sum(score.unplayed for score in own),
            "adjusted": penalties,
            "withdrawn": not entrant.active,
        }
    return [{"rank": rank, **rows[number]} for number, rank in ranks(keys).items()]
