"""Who sits where in the rounds to come."""

from scorekeeper.competition.seating import hall as halls
from scorekeeper.competition.seating.chance import Chance
from scorekeeper.competition.seating.mix import plan_mix
from scorekeeper.competition.seating.positions import balance
from scorekeeper.competition.seating.swiss import plan_swiss
from scorekeeper.competition.tournament.ranking import standings
from scorekeeper.competition.tournament.settings import Seating
from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.text.i18n import Message


def _ranked(tournament: Tournament, chance: Chance) -> list[int]:
    """Equal ranks are drawn by lot, as is the whole first round."""
    rank = {row["player"]: row["rank"] for row in standings(tournament)}
    return sorted(
        chance.shuffled(tournament.active),
        key=lambda number: rank[tournament.entrants[number].name],
    )


def _plan(tournament: Tournament, players: list[int], rounds: int, seed: int) -> halls.Plan:
    """By entrant number. Only `mix` can look further ahead than one round."""
    hall, past = tournament.hall(len(players)), tournament.past(players)
    if tournament.settings.seating == Seating.SWISS:
        plan = balance([plan_swiss(hall, seed, past)], past)
    else:
        place = {number: at for at, number in enumerate(players)}
        old = [
            [[place[n] for n in table if n in place] for table in tables]
            for tables in tournament.plan
        ]
        plan = plan_mix(hall, rounds, seed, past, old)
    return [[[players[at] for at in table] for table in tables] for tables in plan]


def next_rounds(tournament: Tournament) -> halls.Plan:
    """Plans the next round and, where it can, those after it. The final tables come first."""
    settings, left = tournament.settings, tournament.settings.rounds - len(tournament.rounds)
    seed = (settings.seed or 0) + len(tournament.rounds)
    ranked = _ranked(tournament, Chance(seed))
    leaders = ranked[: settings.finals * settings.table_size] if left == 1 else []
    hall = tournament.hall(len(leaders))
    # If the others would be too few for a table, the finals take the sizes of the whole hall.
    if leaders and not settings.byes and tournament.hall(len(ranked) - len(leaders)).byes:
        sizes = tournament.hall(len(ranked)).sizes[: settings.finals]
        hall, leaders = halls.Hall(sum(sizes), hall.preferred, sizes), ranked[: sum(sizes)]
    finals = plan_swiss(hall, seed, halls.Past.nothing(len(leaders)))
    finals = [
        [leaders[at] for at in table] for table in balance([finals], tournament.past(leaders))[0]
    ]
    rest = [number for number in ranked if all(number not in table for table in finals)]
    rest = rest if settings.seating == Seating.SWISS else sorted(rest)
    ordinary_rounds = left - 1 if settings.finals else left
    first, *later = _plan(tournament, rest, max(1, ordinary_rounds), seed)
    return [finals + first, *later]


def repeat_notices(tournament: Tournament, plan: halls.Plan) -> list[Message]:
    """Says how many pairs would meet again under this plan, if any would."""
    before = [[table.entrants for table in played.tables] for played in tournament.rounds]
    repeats = halls.repeats(before + plan) - halls.repeats(before)
    floor = halls.lower_bound(tournament.hall(len(tournament.active)), len(plan))
    return [halls.repeats_in_words(repeats, floor)] if repeats else []
