"""Tournaments in memory, whose entrants are called A, B, C and so on."""

from string import ascii_uppercase as NAMES

from scorekeeper.competition.tournament.settings import Settings
from scorekeeper.competition.tournament.state import Entrant, Round, Table, Tournament
from scorekeeper.session.state import Sum


def settings(**chosen):
    usual = {"name": "Cup", "game": "truf", "rounds": 3, "date": "2026-03-06", "seed": 1}
    return Settings(**usual | chosen)


def table(players, *points, deals=4, played=None, open=False):
    """`played` has the deals of those who did not play them all."""
    sums = {
        name: Sum(points=own, deals=(played or {}).get(name, deals), place=None)
        for name, own in zip(players, points or [0] * len(players), strict=True)
    }
    entrants = [NAMES.index(name) for name in players]
    return Table(number=1, session_id=1, entrants=entrants, open=open, deals=deals, sums=sums)


def round_of(*tables, byes=""):
    return Round(started="", byes=[NAMES.index(name) for name in byes], tables=list(tables))


def event(players, *seated, **chosen):
    return Tournament(
        settings=settings(**chosen).checked(),
        entrants=[Entrant(name=name) for name in NAMES[:players]],
        rounds=list(seated),
    )
