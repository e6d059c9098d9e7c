"""Any sequence of actions, with undo and redo, gives what a plain list of deals gives."""

import copy
import random
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

from scorekeeper import Refused, score_deal
from scorekeeper.club import results, sessions, starting
from scorekeeper.club.demo import LINES
from scorekeeper.games import GAMES
from scorekeeper.session import actions
from tests.helpers import TROGGU, Cli


class Paper:
    """A session as a list on paper. Each method changes it, and gives the action that does the same."""

    def __init__(self, game):
        self.game, self.seats, self.waiting, self.rules = game, TROGGU[:4], TROGGU[4:6], {}
        self.rows, self.extra = [], []  # a row is its seats, its line and its number of deals

    def _line(self, luck, seats):
        if luck.random() < 0.8:
            return LINES[self.game](luck, seats)
        return self._points(luck, seats)

    def _points(self, luck, seats):
        points = [luck.randint(-9, 9) for _name in seats[1:]]
        return " ".join(map(str, ["points", -sum(points), *points]))

    def _sat_for(self, name):
        return [name in seats for seats, _line, _deals in [([], "", 0), *self.rows]][::-1].index(
            False
        )

    def _change_places(self, out, new):
        self.seats = [new if name == out else name for name in self.seats]
        self.waiting = [name for name in self.waiting if name != new] + [out]

    def deal(self, luck):
        self.rows.append((self.seats, self._line(luck, self.seats), 1))
        if self.rules.get("sit_out") == "in-turn" and self.waiting:
            self._change_places(max(self.seats, key=self._sat_for), self.waiting[0])
        return partial(actions.deal, line=self.rows[-1][1])

    def totals(self, luck):
        line, deals = self._points(luck, self.seats), luck.choice([0, 5])
        self.rows.append((self.seats, line, deals))
        return partial(actions.totals, numbers=line.split()[1:], deals=deals or None)

    def fix(self, luck):
        seats, _line, deals = self.rows[at := luck.randrange(len(self.rows))]
        self.rows[at] = (seats, (self._line if deals == 1 else self._points)(luck, seats), deals)
        return partial(actions.fix, number=at + 1, line=self.rows[at][1])

    def insert(self, luck):
        seats = self.rows[at := luck.randrange(len(self.rows))][0]
        self.rows.insert(at, (seats, self._line(luck, seats), 1))
        return partial(actions.insert, number=at + 1, line=self.rows[at][1])

    def drop(self, luck):
        seats, _line, deals = self.rows.pop(at := luck.randrange(len(self.rows)))
        if (at, deals, self.rules.get("sit_out")) == (
            len(self.rows),
            1,
            "in-turn",
        ) and self.waiting:
            for comer in set(self.seats) - set(seats):
                if seats == [self.waiting[-1] if name == comer else name for name in self.seats]:
                    self.seats, self.waiting = seats, [comer, *self.waiting[:-1]]
        return partial(actions.drop, number=at + 1)

    def seat(self, luck):
        self.seats = luck.sample(TROGGU, luck.choice(GAMES[self.game].table_sizes))
        self.waiting = [name for name in self.waiting if name not in self.seats]
        return partial(actions.seat, players=self.seats)

    def bench(self, luck):
        self.waiting = [name for name in TROGGU if name not in self.seats and luck.random() < 0.6]
        return partial(actions.bench, waiting=self.waiting)

    def swap(self, luck):
        out, new = luck.choice(self.seats), self.waiting[luck.randrange(len(self.waiting))]
        self._change_places(out, new)
        return partial(actions.swap, leaver=out, comer=new)

    def adjust(self, luck):
        self.extra.append(luck.choice(self.seats))
        return partial(actions.adjust, player=self.extra[-1], points=-5, reason="late")

    def unadjust(self, luck):
        del self.extra[at := luck.randrange(len(self.extra))]
        return partial(actions.unadjust, number=at + 1)

    def edit(self, luck):
        key = GAMES[self.game].scale_rules[0]
        change = {key: self.rules.get(key, 10) + 1, "sit_out": luck.choice(["in-turn", "by-hand"])}
        self.rules = self.rules | change
        return partial(actions.edit, rules=change)

    def sums(self):
        points, deals = Counter(), Counter()
        for seats, line, count in self.rows:
            points.update(
                dict(zip(seats, score_deal(self.game, line, seats, self.rules).points, strict=True))
            )
            deals.update(dict.fromkeys(seats, count))
        points.subtract(self.extra * 5)
        return points, deals


KINDS = "deal deal deal totals fix insert drop seat bench swap adjust unadjust edit delete undo undo undo redo redo"


@pytest.mark.parametrize("seed", range(12))
def test_totals_follow_a_plain_model_and_undo_leads_back(cli, seed):
    luck, club, game = random.Random(seed), cli.club, list(GAMES)[seed % 2]
    start = starting.start(club, starting.NewSession(GAMES[game], TROGGU[:4], bench=TROGGU[4:6]))
    done, undone = [Paper(game)], []
    for kind in luck.choices(KINDS.split(), k=50):
        if kind == "undo" and len(done) > 1:
            sessions.undo(club)
            undone.append(done.pop())
        elif kind == "redo" and undone:
            sessions.redo(club)
            done.append(undone.pop())
        elif kind in ("undo", "redo"):
            with pytest.raises(Refused, match="has nothing to"):
                getattr(sessions, kind)(club)
        elif kind == "delete":
            sessions.delete(club, 1)
            assert results.standings(club, game, "all").games[game] == []
            sessions.undo(club, 1)
            sessions.change(club, 1, (paper := copy.deepcopy(done[-1])).adjust(luck))
            done, undone = [*done, paper], []
        else:
            try:
                step = getattr(paper := copy.deepcopy(done[-1]), kind)(luck)
            except ValueError:  # there is nothing to choose from
                continue
            sessions.change(club, None, step)
            done, undone = [*done, paper], []
        session, rows = sessions.look(club), results.standings(club, game, "all").games[game]
        ranked = tuple(
            Counter({row["player"]: row[key] for row in rows}) for key in ("points", "deals")
        )
        assert ranked == done[-1].sums() and Counter(session.totals) == ranked[0]
        assert (session.players, session.names(session.bench)) == (done[-1].seats, done[-1].waiting)
    cli.ok("export club.json")
    other = Cli(Path("other.sqlite"))
    other.ok("import club.json")
    assert cli.json("check")["ok"]
    for _paper in done[1:]:
        sessions.undo(other.club)
    assert sessions.look(other.club).as_json() | {"version": 1} == start.as_json()
