"""Three secretaries change their copies at random, and exchange them in any order."""

import itertools
import random
import shutil

import pytest

from tests.exchange.copies import contents, copy_of, exported
from tests.helpers import ROOT, TROGGU, Cli

CHANGES = "start deal deal deal deal fix drop undo redo adjust seat end date delete rename split season rules cup"


class Secretary:
    """Every deal has points of its own, so that it can be followed from copy to copy."""

    def __init__(self, cli, luck, numbers):
        self.cli, self.luck, self.numbers = cli, luck, numbers

    def deals(self):
        sessions = contents(self.cli)["sessions"].values()
        kept = [each for each in sessions if not each["deleted"]]
        found = {max(deal["points"].values()) for each in kept for deal in each["deals"]}
        return {points for points in found if points >= 1000}

    def _points(self, seats):
        return f"points {(number := next(self.numbers))} {-number}" + " 0" * (len(seats) - 2)

    def _of_club(self, kind):
        luck, number = self.luck, next(self.numbers)
        names = [each["player"] for each in self.cli.json("players list")] or TROGGU
        season = f"S{luck.randrange(2)}"
        return {
            "start": ["start troggu", *luck.sample(names, 3)],
            "rename": ["players rename", luck.choice(names), f"P{number}"],
            "season": [
                luck.choice(
                    [
                        f"season add {season} --from 2020-01-01 --to {number + 2000}-01-01",
                        f"season remove {season}",
                    ]
                )
            ],
            "rules": [f"rules troggu --save --rule solo_stake={number}"],
        }.get(kind)

    def _of_session(self, kind, session):
        luck, seats = self.luck, session["players"]
        at = luck.randrange(len(session["deals"]) or 1)
        sat = session["deals"][at]["points"] if session["deals"] else seats
        return {
            "deal": [f"deal {self._points(seats)}"],
            "fix": [f"fix {at + 1} {self._points(sat)}"],
            "drop": [f"drop {at + 1}"],
            "adjust": ["adjust --reason late", seats[0], -5],
            "seat": ["seat", *seats[1:], f"N{next(self.numbers)}"],
            "end": ["end" if session["open"] else "reopen"],
            "date": [f"edit --date 2026-02-{luck.randint(10, 20)}"],
            "split": ["players split", seats[0], f"T{next(self.numbers)}"],
        }.get(kind, [kind])

    def change(self, may_change):
        """Gives the deals that this took away. A refusal is no change."""
        kind, before = self.luck.choice(CHANGES.split()), self.deals()
        listed = self.cli.json("sessions")
        if kind == "cup":
            if may_change("cup"):
                self.cli.run("tournament adjust Beat -1 --reason late")
        elif line := self._of_club(kind):
            self.cli.run(*line)
        elif listed:
            session = self.cli.json(f"sheet --session {self.luck.choice(listed)['session']}")
            at_cup = "Cup" in (session["name"] or "")
            if may_change(session["uid"]) and not (kind == "split" and at_cup):
                self.cli.run(*self._of_session(kind, session), "--session", session["session"])
        return before - self.deals()

    def take(self, other, options=""):
        file = other.cli.path if self.luck.random() < 0.2 else exported(other.cli)
        return self.cli.json(f"import {options}", file)


def secretaries(cli, seed):
    luck, numbers = random.Random(seed), itertools.count(1000)
    if seed % 2:  # each copy is upgraded on its own
        shutil.copy(ROOT / "tests/released/club-0004.sqlite", cli.path)
    else:
        cli.evening("troggu Anna Beat Cla", end=False)
        cli.evening("troggu Anna Dora Eli", end=False)
    clubs = [cli, copy_of(cli, "second"), copy_of(cli, "third")]
    return luck, [Secretary(each, luck, numbers) for each in clubs]


def exchange_all(luck, three):
    pairs = list(itertools.permutations(three, 2))
    return [one.take(other) for one, other in luck.sample(pairs, len(pairs))]


def assert_settled(luck, three):
    first, second, third = (contents(each.cli) for each in three)
    assert first == second == third
    assert [each["import"] for each in exchange_all(luck, three)] == [None] * 6
    assert all(each.cli.json("check")["ok"] for each in three)


@pytest.fixture(params=range(2))
def seeds(request, effort):
    return range(request.param, effort(2, 60), 2)


def test_without_conflicts_all_end_up_equal_and_no_deal_disappears(tmp_path, monkeypatch, seeds):
    for seed in seeds:
        luck, three = secretaries(fresh_club(tmp_path, monkeypatch, seed), seed)
        entered, removed = set(), set()
        for _week in range(2):
            owners = {}
            for _change in range(18):
                who = luck.choice(three)
                removed |= who.change(
                    lambda uid, who=who, owners=owners: owners.setdefault(uid, who) is who
                )
                entered |= who.deals()
                if luck.random() < 0.2:
                    one, other = luck.sample(three, 2)
                    one.take(other)
            exchange_all(luck, three)
            assert entered - removed <= three[0].deals(), seed
            assert_settled(luck, three)


def test_once_one_has_settled_every_conflict_all_end_up_equal(tmp_path, monkeypatch, seeds):
    for seed in seeds:
        luck, three = secretaries(fresh_club(tmp_path, monkeypatch, seed), seed)
        for _change in range(24):
            luck.choice(three).change(lambda _uid: True)
        head, *others = three
        for each in others:
            head.take(each, f"--conflicts {luck.choice(['ours', 'theirs', 'both'])}")
        for each in others:
            each.take(head)
        exchange_all(luck, three)
        assert_settled(luck, three)


def fresh_club(tmp_path, monkeypatch, seed):
    (folder := tmp_path / str(seed)).mkdir()
    monkeypatch.chdir(folder)
    return Cli(folder / "club.sqlite")
