"""Seating a round, mending it, and finishing."""

from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import col, delete

from scorekeeper.club import history, moves, records, sessions
from scorekeeper.club.table import Table
from scorekeeper.club.tournaments.entries import Notices
from scorekeeper.club.tournaments.event import Event, Seated
from scorekeeper.club.tournaments.ranking import standings
from scorekeeper.club.tournaments.settings import Seating
from scorekeeper.errors import Refused, Stale
from scorekeeper.i18n import N_, Message
from scorekeeper.seating import hall as halls
from scorekeeper.seating.luck import Luck
from scorekeeper.seating.mix import plan_mix
from scorekeeper.seating.positions import balance
from scorekeeper.seating.swiss import plan_swiss
from scorekeeper.store.backups import keep_copy
from scorekeeper.store.clubfile import Db, path_of
from scorekeeper.store.tables import Round, RoundTable, Session


def _ranked(event: Event, luck: Luck) -> list[int]:
    """Equal ranks are drawn by lot, as is the whole first round."""
    rank = {row["player"]: row["rank"] for row in standings(event)}
    return sorted(luck.shuffled(event.active), key=lambda number: rank[event.names[number]])


def _plan(event: Event, players: list[int], rounds: int, seed: int) -> halls.Plan:
    """By entrant number. Only `mix` can look further ahead than one round."""
    hall, past = event.hall(len(players)), event.past(players)
    if event.settings.seating == Seating.SWISS:
        plan = balance([plan_swiss(hall, seed, past)], past)
    else:
        place = {number: at for at, number in enumerate(players)}
        old = [
            [[place[n] for n in table if n in place] for table in tables]
            for tables in event.row.plan
        ]
        plan = plan_mix(hall, rounds, seed, past, old)
    return [[[players[at] for at in table] for table in tables] for tables in plan]


def _next_rounds(event: Event) -> halls.Plan:
    settings, left = event.settings, event.settings.rounds - len(event.rounds)
    seed = (settings.seed or 0) + len(event.rounds)
    ranked = _ranked(event, Luck(seed))
    leaders = ranked[: settings.finals * settings.table_size] if left == 1 else []
    hall = event.hall(len(leaders))
    # Too few would be left.
    if leaders and not settings.byes and event.hall(len(ranked) - len(leaders)).byes:
        sizes = event.hall(len(ranked)).sizes[: settings.finals]
        hall, leaders = halls.Hall(sum(sizes), hall.preferred, sizes), ranked[: sum(sizes)]
    finals = plan_swiss(hall, seed, halls.Past.nothing(len(leaders)))
    finals = [[leaders[at] for at in table] for table in balance([finals], event.past(leaders))[0]]
    rest = [number for number in ranked if all(number not in table for table in finals)]
    rest = rest if settings.seating == Seating.SWISS else sorted(rest)
    first, *later = _plan(event, rest, max(1, left - bool(settings.finals)), seed)
    return [finals + first, *later]


def _must_be_at(event: Event, rounds: int | None) -> None:
    if rounds not in (None, len(event.rounds)):
        raise Stale(
            "Round {number} is the latest by now. Look again first.", number=len(event.rounds)
        )


def _close(db: Db, event: Event, tables: list[Seated], end_open: bool) -> None:
    if (late := [table for table in tables if not event.is_done(table)]) and not end_open:
        raise Refused(
            "These tables are still playing: {tables}. Wait for them, or end them as they stand with --end-open.",
            tables=", ".join(str(table.row.number) for table in late),
        )
    for table in records.load_each(db, [table.row.session_id for table in tables if table.open]):
        sessions.apply(db, table, moves.end)


def _repeat_notice(event: Event, plan: halls.Plan) -> Notices:
    before = [[table.row.entrants for table in tables] for tables in event.tables]
    repeats = halls.repeats(before + plan) - halls.repeats(before)
    floor = halls.lower_bound(event.hall(len(event.active)), len(plan))
    return [halls.repeats_in_words(repeats, floor)] if repeats else []


def seat(db: Db, event: Event, end_open: bool = False, after: int | None = None) -> Notices:
    """`after` is the latest round on the organiser's screen."""
    event.must_be_running()
    _must_be_at(event, after)
    settings, number = event.settings, len(event.rounds) + 1
    if number > settings.rounds:
        raise Refused(
            "The last round is already seated. Finish the tournament, or give it more rounds."
        )
    if not event.hall(len(event.active)).sizes:
        raise Refused("There are too few players for one table. Add more.")
    _close(db, event, event.current, end_open)
    plan = _next_rounds(event)
    event.row.plan = plan[1:]
    byes = sorted(set(event.active).difference(*plan[0]))
    db.add(Round(tournament_id=event.row.id, number=number, started=history.now(), byes=byes))
    for at, entrants in enumerate(plan[0], 1):
        names = [event.names[each] for each in entrants]
        table = moves.new_table(event.game, names, settings.rules, names[0], event.date)
        table.name, table.counted = f"{settings.name[:70]} {number}.{at}", settings.counted
        sessions.begin(db, table)
        db.add(
            RoundTable(
                session_id=table.id,
                tournament_id=event.row.id,
                round=number,
                number=at,
                entrants=entrants,
            )
        )
    return _repeat_notice(event, plan)


def unseat(db: Db, event: Event, discard: bool = False, number: int | None = None) -> Notices:
    """Adjustments at its tables pass to the entrants, so that none is lost."""
    event.must_be_running()
    _must_be_at(event, number)
    event.must_be_seated()
    if played := [str(table.row.number) for table in event.current if table.deals]:
        if not discard:
            raise Refused(
                "These tables already have deals: {tables}. Add --discard to throw them away.",
                tables=", ".join(played),
            )
        keep_copy(path_of(db), "before-unseat")
    ids = [table.row.session_id for table in event.current]
    for table in records.load_each(db, ids):
        for slot, points, reason in table.adjustments:
            if (at := event.number_of(table.roster[slot])) is not None:
                event.entrants[at].penalties = [
                    *event.entrants[at].penalties,
                    {"points": points, "reason": reason, "at_table": True},
                ]
    event.row.plan = [[table.row.entrants for table in event.current], *event.row.plan]
    db.exec(delete(Session).where(col(Session.id).in_(ids)))
    db.delete(event.rounds[-1])
    records.forget_strangers(db)
    return [Message(N_("This round's table cards no longer work. Print new ones after seating."))]


def swap(db: Db, event: Event, one: str, other: str, number: int | None = None) -> Notices:
    """Two players sat in each other's seats. What was scored in a seat goes to whoever sat in it."""
    a, b = event.entrant(one).number, event.entrant(other).number
    if not 1 <= (number := number or len(event.rounds)) <= len(event.rounds):
        raise Refused("Round {number} is not seated yet. Seat it first.", number=max(1, number))
    if a == b:
        raise Refused("Both names mean {name}. Give two different players.", name=event.names[a])
    numbers, names = {a: b, b: a}, {event.names[a]: event.names[b], event.names[b]: event.names[a]}
    played = event.rounds[number - 1]
    played.byes = [numbers.get(each, each) for each in played.byes]
    for seated in event.tables[number - 1]:
        if here := numbers.keys() & seated.row.entrants:
            seated.row.entrants = [numbers.get(each, each) for each in seated.row.entrants]
            before = records.load(db, seated.row.session_id)
            # The table has put the name right with `seat`.
            if len(here) == 1 and names.keys() <= set(before.roster):
                table = _handed_over(
                    before, event.names[min(here)], event.names[numbers[min(here)]]
                )
            else:
                table = replace(before, roster=[names.get(name, name) for name in before.roster])
            records.save(db, table, before)
            sessions.note(db, table, moves.Entry("swap", {"players": ", ".join(names)}))
    return []


def _handed_over(table: Table, name: str, other: str) -> Table:
    old, new = table.roster.index(name), table.roster.index(other)

    def moved(seats: Sequence[int]) -> tuple[int, ...]:
        return tuple(new if slot == old and new not in seats else slot for slot in seats)

    deals = [
        deal._replace(
            seats=moved(deal.seats),
            dealer=deal.dealer if deal.dealer in (None, *moved(deal.seats)) else new,
        )
        for deal in table.deals
    ]
    return replace(table, deals=deals, seats=list(moved(table.seats)))


def start_clock(db: Db, event: Event) -> Notices:
    event.must_be_seated()
    event.rounds[-1].started = history.now()
    return []


def finish(db: Db, event: Event, end_open: bool = False) -> Notices:
    event.must_be_running()
    event.must_be_seated()
    _close(db, event, event.current, end_open)
    _close(db, event, [table for tables in event.tables[:-1] for table in tables], end_open=True)
    event.row.finished = True
    return []


def reopen(db: Db, event: Event) -> Notices:
    event.row.finished = False
    return []
