"""A tournament's standings, derived from its sessions each time."""

from fractions import Fraction
from typing import Any, NamedTuple

from scorekeeper.club.tournaments.event import Event
from scorekeeper.club.tournaments.settings import RankBy
from scorekeeper.formats import name_order
from scorekeeper.games.ranking import ranks

BEST_PLACE = 10


class Score(NamedTuple):
    """One entrant's round."""

    points: int
    place_points: Fraction
    played: bool = False
    won: bool = False


def round_scores(event: Event, at: int) -> list[Score]:
    """Truf scores are mostly negative, so a round without play must not simply score 0."""
    scores, resting = {}, list(event.rounds[at].byes)
    for table in event.tables[at]:
        own = {n: table.sums.get(event.names[n]) for n in table.row.entrants}
        points = {n: each.points for n, each in own.items() if each and each.place}
        for number, ours in points.items():
            theirs = [other for n, other in points.items() if n != number]
            beaten = sum(2 * (ours > other) + (ours == other) for other in theirs)
            share = Fraction(beaten, 2 * len(theirs)) if theirs else Fraction(1, 2)
            scores[number] = Score(ours, BEST_PLACE * share, True, ours == max(points.values()))
        if not table.deals:  # they have not begun, or could not
            idle = [n for n in table.row.entrants if n not in points]
            scores |= dict.fromkeys(idle if table.open else [], Score(0, Fraction()))
            resting += [] if table.open else idle
    played = [score.points for score in scores.values() if score.played] or [0]
    mean = (2 * sum(played) + len(played)) // (2 * len(played))  # rounded, with halves up
    bye = Score(
        mean if event.settings.bye_points is None else event.settings.bye_points,
        Fraction(BEST_PLACE, 2),
    )
    missed = Score(min(0, *played), Fraction())
    return [
        scores.get(number, bye if number in resting else missed)
        for number in range(len(event.names))
    ]


def standings(event: Event) -> list[dict[str, Any]]:
    """Those who withdrew come after all who stayed."""
    by_places = event.settings.rank_by == RankBy.PLACES
    rounds = [round_scores(event, at) for at in range(len(event.rounds))]
    rows, keys = {}, {}
    for entrant in sorted(event.entrants, key=lambda each: name_order(event.names[each.number])):
        own = [scores[entrant.number] for scores in rounds]
        penalties = sum(each["points"] for each in entrant.penalties)
        points = sum(score.points for score in own) + penalties * (not by_places)
        places = sum(score.place_points for score in own) + penalties * by_places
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
            "unplayed": sum(score.points for score in own if not score.played),
            "adjusted": penalties,
            "withdrawn": not entrant.active,
        }
    return [{"rank": rank, **rows[number]} for number, rank in ranks(keys).items()]
