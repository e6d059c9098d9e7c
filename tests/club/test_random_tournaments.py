"""Organiser and tables act at random. The standings must always equal a plain recount."""

import contextlib
import math
import random
from collections import Counter
from fractions import Fraction
from functools import partial
from pathlib import Path

import pytest

from scorekeeper import Refused
from scorekeeper.club import audit, sessions
from scorekeeper.club.demo import LINES
from scorekeeper.club.tournaments import entries, mishaps, organising, rounds, scores
from scorekeeper.competition.tournament.ranking import standings
from scorekeeper.exchange.archive.writing import export
from scorekeeper.exchange.importing import read_file
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.session import actions
from scorekeeper.session.guard import Guard


def nearest(value):
    return math.floor(value + Fraction(1, 2))


def recount(club, event):
    """From the deals themselves, by the table in docs/tournaments.md."""
    totals = Counter(
        {each.name: sum(one.points for one in each.penalties) for each in event.entrants}
    )
    for played in event.rounds:
        own, share, idle = Counter(), {}, []
        for table in played.tables:
            session = sessions.look(club, table.session_id)
            weights = [deal.stretch or 1 for deal in session.deals]
            for name in (event.names[each] for each in table.entrants):
                own[name] = session.totals.get(name, 0)
                sat = [
                    n
                    for n, deal in zip(weights, session.deals, strict=True)
                    if name in session.names(deal.seats)
                ]
                share[name] = Fraction(sum(sat), sum(weights)) if weights else None
                idle += [name] if not weights and not session.open else []
        whole = [own[name] for name in share if share[name] == 1] or [0]
        missed, bye = min(0, *whole), nearest(Fraction(sum(whole), len(whole)))
        for number, name in enumerate(event.names):
            if name in idle or number in played.byes:
                totals[name] += own[name] + bye
            elif share.get(name, 0) is None:
                totals[name] += own[name]
            else:
                totals[name] += own[name] + nearest(missed * (1 - share.get(name, 0)))
    return dict(totals)


def steps(luck, club, event):
    a, b = luck.sample(event.names, 2)
    table = (
        luck.choice(event.current if luck.random() < 0.8 else event.tables)
        if event.rounds
        else None
    )
    organiser = [
        partial(rounds.seat, club, None, luck.random() < 0.3),
        partial(rounds.swap, club, None, a, b, luck.randint(0, len(event.rounds))),
        partial(rounds.swap, club, None, a, b),
        partial(mishaps.withdraw, club, None, a, luck.choice([None, "Guest"])),
        partial(mishaps.substitute, club, None, a, "Stand-in"),
        partial(mishaps.come_back, club, None, a),
        partial(entries.add, club, None, [f"Late {luck.randrange(3)}"], luck.choice([None, 1])),
        partial(entries.remove, club, None, a),
        partial(entries.correct_name, club, None, a, f"{a}x"),
        partial(entries.keep_apart, club, None, a, b),
        partial(scores.adjust, club, None, a, -3, "late"),
        partial(scores.unadjust, club, None, 1),
        luck.choice(
            [
                partial(rounds.unseat, club, None, True),
                partial(rounds.finish, club, None),
                partial(rounds.reopen, club, None),
            ]
        ),
    ]
    if not table:
        return organiser[:1]
    guard, players = Guard(by_card=luck.random() < 0.5), table.players

    def at_table(step):
        return partial(sessions.change, club, table.session_id, step, guard)

    line = LINES["truf"](luck, players) if 3 <= len(players) <= 5 else ""
    return [
        *organiser,
        *[at_table(partial(actions.deal, line=line))] * 5,
        *[partial(sessions.undo, club, table.session_id, guard)] * 3,
        partial(sessions.redo, club, table.session_id, guard),
        at_table(partial(actions.seat, players=[a, *players[1:]])),
        at_table(partial(actions.seat, players=[a, *players[1:]])),
        at_table(partial(actions.adjust, player=players[0], points=-2, reason="revoke")),
        at_table(actions.end),
        partial(mishaps.report_wrong_seat, club, table.session_id, players[0], a),
        partial(
            scores.enter_totals,
            club,
            None,
            [scores.Sheet(table.number, [luck.randint(-9, 9) for _ in players])],
        ),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_the_standings_equal_a_recount_and_the_club_stays_whole(cli, seed):
    luck, club, done = random.Random(seed), cli.club, 0
    byes = "--byes" if seed % 2 else ""
    cli.ok(
        f"tournament create truf A B C D E F G H I --rounds 3 --deals 2 --seed 1 --seating swiss {byes}"
    )
    for step in range(70):
        with contextlib.suppress(Refused):
            luck.choice(steps(luck, club, organising.look(club, None)))()
            done += 1
        event = organising.look(club, None)
        assert {row["player"]: row["points"] for row in standings(event)} == recount(club, event), (
            step
        )
        assert audit.check(club).problems == [], step
        export(club, file := Path(f"{step}.json"))
        assert len(read_file(file.read_bytes(), file.name, SheetOptions()).tournaments) == 1
    cli.ok("--db other.sqlite import", file)
    assert cli.json("--db other.sqlite tournament standings") == cli.json("tournament standings")
    assert done > 25
