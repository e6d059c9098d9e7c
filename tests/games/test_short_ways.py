"""The short ways through the usual lines give what the parsers give."""

import random

import pytest

from scorekeeper.games import GAMES
from scorekeeper.games.base import Game
from scorekeeper.games.lines import SEAT_NAMES
from scorekeeper.games.truf.lookup import looked_up
from scorekeeper.text.errors import InvalidDeal

TRUF, TROGGU = GAMES["truf"], GAMES["troggu"]


def shares(chance, total, seats):
    cuts = sorted(chance.randint(0, total) for _seat in range(seats - 1))
    return [b - a for a, b in zip([0, *cuts], [*cuts, total], strict=True)]


def answer(read, *arguments):
    try:
        return read(*arguments)
    except InvalidDeal as refusal:
        return str(refusal)


@pytest.mark.parametrize(
    "given",
    [
        {},
        {"shift": 4, "multiplier": 10, "tricks": 7},
        {"zero_bonus": "highest-bid"},
        {"zero_over": 3, "exact_bonus": 10, "atas_over": -1, "shift": 0},
    ],
)
def test_a_truf_line_that_is_looked_up_scores_as_one_that_is_parsed(given):
    chance, rules = random.Random(1), TRUF.house_rules(given)
    for _deal in range(2000):
        seats = chance.randint(3, 5)
        tricks, players = rules.tricks_for(seats), SEAT_NAMES[: chance.choice([seats, seats, 4])]
        bids = shares(chance, tricks + chance.randint(-1, 1), seats)
        won = shares(chance, tricks + chance.choice([0, 0, 0, 1]), seats)
        line = " ".join(f"{bid}/{own}" for bid, own in zip(bids, won, strict=True))
        line += chance.choice(["", "", " up", " down", " up 2", " "])
        parsed = answer(Game.dump_and_score, TRUF, line, players, rules)
        assert answer(TRUF.dump_and_score, line, players, rules) == parsed


def test_the_usual_truf_lines_are_looked_up():
    rules = TRUF.house_rules({})
    assert looked_up("4/4 5/3 2/0 3/6", 4, rules) == (4, -4, -4, -3)
    assert looked_up("5/6 4/4 3/2 1/1 up", 4, rules) == (6, -2, -4, -2)


@pytest.mark.parametrize(
    "name",
    ["Anna", "Ann", "Anna B", "Han Solo", "Mit", "Misere", "7", "A 7", "A, B", 'A "B"', "Pari"],
)
@pytest.mark.parametrize(
    "form", ["{} talon 70", '"{}" solo 0', "{} solo 115", "misere {}", 'misere "{}"']
)
def test_a_troggu_line_with_a_whole_name_reads_as_any_other(name, form):
    players, rules = ["Annabel", name, "B"], TROGGU.house_rules({})
    line = form.format(name)
    # The space at its end sends it the long way. Only a refusal that quotes the line shows it.
    short, long = (answer(TROGGU.parse, text, players, rules) for text in (line, line + " "))
    assert short == (long.replace(line + " ", line) if isinstance(long, str) else long)
