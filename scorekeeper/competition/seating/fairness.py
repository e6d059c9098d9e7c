"""Byes and odd-sized tables go round: nobody has a second before everyone has had one."""

from collections.abc import Sequence

from scorekeeper.competition.seating.hall import Hall, Past, Plan, Round


def _pour(old: Round, players: Sequence[int], sizes: Sequence[int]) -> Round:
    """Seats these players at tables of these sizes, keeping old tables together where it can."""
    wanted = set(players)
    groups = sorted(
        ([player for player in table if player in wanted] for table in old), key=len, reverse=True
    )
    groups += [[] for _size in sizes]
    tables = [group[:size] for group, size in zip(groups, sizes, strict=False)]
    kept = {player for table in tables for player in table}
    loose = [player for player in players if player not in kept]
    for table, size in zip(tables, sizes, strict=True):
        table += [loose.pop() for _seat in range(size - len(table))]
    return tables


def take_turns(
    hall: Hall, order: Sequence[int], byes: list[int], odd: list[int]
) -> tuple[list[int], list[int]]:
    """Gives those at usual tables and those at odd ones, and counts the turn. Ties go by `order`."""
    resting = sorted(order, key=byes.__getitem__)[: hall.byes]
    playing = [player for player in order if player not in resting]
    unusual = sorted(playing, key=odd.__getitem__)[
        : sum(size for size in hall.sizes if size != hall.preferred)
    ]
    for counts, chosen in ((byes, resting), (odd, unusual)):
        for player in chosen:
            counts[player] += 1
    return [player for player in playing if player not in unusual], unusual


def make_fair(hall: Hall, rough: Plan, past: Past) -> Plan:
    """Fits any rough plan to the hall, though it was made for a few more or fewer players."""
    byes, odd, plan = [*past.byes], [*past.odd], []
    usual = hall.sizes.count(hall.preferred)
    for tables in rough:
        old = [[player for player in table if player < hall.players] for table in tables]
        listed = [
            player
            for table in sorted(old, key=lambda table: len(table) == hall.preferred)
            for player in table
        ]
        order = sorted(set(range(hall.players)) - set(listed)) + listed
        ordinary, unusual = take_turns(hall, order, byes, odd)
        plan.append(
            _pour(old, ordinary, hall.sizes[:usual]) + _pour(old, unusual, hall.sizes[usual:])
        )
    return plan
