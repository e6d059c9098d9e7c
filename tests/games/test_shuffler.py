import pytest

from scorekeeper.games.shuffler import next_shuffler


@pytest.mark.parametrize(
    ("rule", "seats", "totals", "last", "shuffler", "tied"),
    [
        ("lowest", "ABCD", (4, -4, -5, 0), "A", "C", ""),
        ("lowest", "ABCD", (4, -4, -4, 0), "C", "C", "CB"),
        ("lowest", "ABCD", (-4, -4, 0, -4), "C", "D", "DAB"),
        ("lowest", "ABD", (-4, 0, -9, -4), "C", "D", "DA"),
        ("rotate", "ABCD", (0, 0, 0, 0), "D", "A", ""),
        ("rotate", "ABD", (0, 0, 0, 0), "C", "D", ""),
        ("rotate", "ACBD", (0, 0, 0, 0), "C", "B", ""),
    ],
)
def test_who_shuffles(rule, seats, totals, last, shuffler, tied):
    found = next_shuffler(
        rule, list(seats), dict(zip("ABCD", totals, strict=True)), last, list("ABCD")
    )
    assert (found.player, found.tied) == (shuffler, tuple(tied))
