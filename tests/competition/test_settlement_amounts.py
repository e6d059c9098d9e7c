from decimal import Decimal

import pytest

from scorekeeper.competition.settlement import Settlement, payments, read_rate
from scorekeeper.text.errors import Refused


def paid(totals):
    return {(each.payer, each.payee, each.points) for each in payments(totals)}


def test_what_does_not_add_up_goes_through_the_kitty():
    assert paid({"A": 10, "B": -15, "C": 0}) == {("B", "A", 10), ("B", None, 5)}
    assert paid({"A": 15, "B": -10}) == {("B", "A", 10), (None, "A", 5)}


def test_twelve_players_and_the_kitty_still_get_the_fewest_payments():
    totals = [5, 4, -4, -3, -2, 500, 400, -400, -300, -200, 70000, -30000]
    assert len(paid(dict(zip("ABCDEFGHIJKL", totals, strict=True)))) == 8


def test_groups_that_are_square_among_themselves_pay_among_themselves():
    assert paid({"A": 5, "B": 4, "C": -4, "D": -3, "E": -2}) == {
        ("C", "B", 4),
        ("D", "A", 3),
        ("E", "A", 2),
    }


@pytest.mark.parametrize(
    ("text", "rate"),
    [(" 0.05 ", "0.05"), ("0,05", "0.05"), (".5", "0.5"), ("1000", "1000"), ("0,125", "0.125")],
)
def test_a_rate_is_read_exactly(text, rate):
    assert read_rate(text) == Decimal(rate)


@pytest.mark.parametrize("text", ["", "0", "0.00", "-1", "1e3", "1,000", "12345678", "0.1234567"])
def test_an_impossible_or_ambiguous_rate_is_refused(text):
    with pytest.raises(Refused):
        read_rate(text)


def test_amounts_are_the_points_times_the_rate():
    shown = Settlement(totals={"A": 30, "B": -35}, rate=Decimal("0.07")).as_json()
    assert (shown["rate"], shown["unbalanced"]) == ("0.07", -5)
    assert shown["balances"] == {"A": "2.10", "B": "-2.45"}
    assert {(p["from"], p["to"], p["points"], p["amount"]) for p in shown["payments"]} == {
        ("B", "A", 30, "2.10"),
        ("B", None, 5, "0.35"),
    }
