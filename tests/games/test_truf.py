import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper import InvalidDeal, InvalidRule, score_deal
from scorekeeper.club.demo import truf_line
from tests.helpers import TRUF


def score(line, seats=4, **rules):
    return score_deal("truf", line, TRUF[:seats], rules)


@pytest.mark.parametrize(
    ("line", "points", "mode"),
    [
        ("4/4 5/3 2/0 3/6", (4, -4, -4, -3), "atas"),
        ("3h/3 5d/5 4h/2 3s/3", (3, 5, -4, 3), "atas"),
        ("2/2 4/3 3/5 1/3", (2, -1, -4, -4), "bawah"),
        ("Ks/0 6h/6 5d/4 4c/3", (5, 6, -2, -2), "atas"),
        ("0/2 6/5 5/3 4/3", (-7, -2, -4, -2), "atas"),
        ("0/2 4/4 4/4 3/3", (-9, 4, 4, 3), "bawah"),
        ("5/6 4/4 3/2 1/1 up", (6, -2, -4, -2), "atas"),
        ("5/5 4/4 3/4 1/0 down", (-2, -2, -4, 5), "bawah"),
        ("6/6 4/4 3/3 0/0 up", (-2, -2, -2, -2), "atas"),
        ("6/5 4/5 3/3 0/0 down", (5, -4, -2, 5), "bawah"),
        ("5/7 4/3 3/2 1/1 up 2", (7, -6, -6, -4), "atas"),
        ("5/5 5/4 4/4", (5, -2, 4), "atas"),
        ("2/2 2/2 2/2 2/2 1/2", (2, 2, 2, 2, -2), "bawah"),
    ],
)
def test_examples(line, points, mode):
    result = score(line, len(points))
    assert (result.points, result.mode, result.line) == (points, mode, line)
    assert all(map(str, result.reasons)) and len(result.reasons) == len(points)


@pytest.mark.parametrize(
    ("line", "trump"),
    [
        ("3h/3 5d/5 4h/2 3s/3", "diamonds"),
        ("5c/3 5♥/5 5w/2 Ak/3", "hearts"),
        ("5s/3 5/5 4h/2 3s/3", None),
        ("K/3 10k/5 4/2 3/3", "clubs"),
        ("4/4 5/3 2/0 3/6", None),
    ],
)
def test_trump(line, trump):
    assert score(line).trump == trump


@pytest.mark.parametrize(
    "line",
    ["5S/6,4/4,  3/2 , 1/1 UP", "5♠/6 4/4 3/2 1/1 naik", "5 sekop / masuk 4/4 3/2 1/1 main atas"],
)
def test_spellings_mean_the_same(line):
    assert score(line).line == "5s/6 4/4 3/2 1/1 up"


@pytest.mark.parametrize(
    ("rules", "line", "points"),
    [
        ({"atas_under": 3, "atas_over": 2}, "4/4 5/3 2/0 3/6", (4, -6, -6, -6)),
        ({"bawah_under": 4, "bawah_over": 1}, "2/2 4/3 3/5 1/3", (2, -4, -2, -2)),
        ({"zero_bonus": "highest-bid"}, "0/0 6/6 5/4 4/3", (6, 6, -2, -2)),
        ({"zero_bonus": 9}, "0/0 6/6 5/4 4/3", (9, 6, -2, -2)),
        ({"zero_penalty": 0}, "0/2 6/5 5/3 4/3", (-2, -2, -4, -2)),
        ({"shift": 0}, "5/6 4/4 3/2 1/1 down", (-2, 4, -1, 1)),
        ({"shift": 2}, "5/7 4/3 3/2 1/1 up", (7, -6, -6, -4)),
        ({"multiplier": 10}, "4/4 5/3 2/0 3/6", (40, -40, -40, -30)),
        ({"tricks": 17}, "6/6 6/6 6/5", (6, 6, -2)),
    ],
)
def test_house_rules(rules, line, points):
    assert score(line, len(points), **rules).points == points


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("4/4 5/3 2/0 3/5", r"add up to 12, not 13 \(Arif 4, Budi 3, Citra 0, Doni 5\)"),
        ("14/4 5/3 2/0 3/6", "Arif cannot bid '14'"),
        ("4/-1 5/8 2/0 3/6", "Arif cannot win '-1'"),
        ("4/4 5/4 3/4 1/1", r"highest bidder \(Budi\)"),
        ("4/4 5/3 2/0 3/6 up", "nobody moves"),
        ("13/13 0/0 0/0 0/0 up", "lifts a bid to 14"),
        ("5d/4 5♦/3 2/0 3/6", "5d is bid twice"),
        ("Ah/4 1h/3 2/0 3/6", "bid twice"),
        ("4/4 5/9", "entries for 2"),
        ("", "not a Truf deal"),
        ("4/4 " * 1000, "longer than"),
    ],
)
def test_impossible_deals(line, says):
    with pytest.raises(InvalidDeal, match=says):
        score(line)


@pytest.mark.parametrize(
    ("rules", "says"),
    [
        ({"zero_bonnus": 3}, "Did you mean zero_bonus"),
        ({"multiplier": 0}, "from 1 to 10000"),
        ({"zero_penalty": 10_001}, "from 0 to 10000"),
        ({"shift": True}, "cannot be"),
        ({"shuffler": "lowst"}, "lowest, rotate"),
    ],
)
def test_impossible_rules(rules, says):
    with pytest.raises(InvalidRule, match=says):
        score("4/4 5/3 2/0 3/6", **rules)


@given(st.randoms(use_true_random=False), st.integers(3, 5))
def test_lines_round_trip(luck, seats):
    result = score(truf_line(luck, TRUF[:seats]), seats)
    assert score(result.line, seats) == result
