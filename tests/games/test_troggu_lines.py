import pytest

from scorekeeper import InvalidDeal, score_deal

PLAYERS = ["Anna", "Beat", "Cla", "Dora", "Han Solo", "Jo Forced", "Gret"]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("Anna talon against 43", "Anna talon 71"),
        ("Anna talon 114", "Anna talon 114"),
        (
            "Anna talon against 43 partner Han Solo forced",
            'Anna talon 71 partner "Han Solo" forced',
        ),
        ("Anna talon 70 partner Han Solo forced", 'Anna talon 70 partner "Han Solo" forced'),
        ("Anna ohne tapp 70", "Anna solo 70"),
        ("declarer Beat mit tapp 70", "Beat talon 70"),
        ("Han Solo talon against 43", '"Han Solo" talon 71'),
        ("Anna talon 70 called 19 forced", "Anna talon 70 called XIX forced"),
        ("Anna talon 70 partner Jo Forced", 'Anna talon 70 partner "Jo Forced"'),
        ("misere 24 10 10 10 10 10 10", "misere 24 10 10 10 10 10 10"),
        ("misere 48 10 10 10 10 10 10", "misere 48 10 10 10 10 10 10"),
        ("misere Cla Anna", "misere Anna, Cla"),
    ],
)
def test_a_line_is_stored_in_its_one_spelling(typed, stored):
    assert score_deal("troggu", typed, PLAYERS).line == stored


@pytest.mark.parametrize(
    "line",
    [
        "Anna talon many",
        "Han Solo talon many",
        "Anna talon against",
        "Zora Anna talon 70",
        "Anna talon 70 called 21",
        "Anna talon 70 partner Zora",
        "misere 23 10 10 10 10 10 10",
        "misere 49 10 10 10 10 10 10",
        "misere 40 30",
        "misere Zora",
    ],
)
def test_a_line_with_a_wrong_number_or_name_is_refused(line):
    with pytest.raises(InvalidDeal):
        score_deal("troggu", line, PLAYERS)


def test_a_table_with_one_name_twice_is_refused():
    with pytest.raises(InvalidDeal):
        score_deal("troggu", "Beat talon 70", ["Anna", "anna", "Beat"])


def test_losers_with_numbers_for_names_are_not_taken_for_card_points():
    players = ["1 2", "3", "4"]
    assert score_deal("troggu", "misere 3", players).points == (10, -20, 10)
    assert score_deal("troggu", 'misere "1 2" "3"', players).line == 'misere "1 2", "3"'


@pytest.mark.parametrize(("cards", "share"), [(70, 20), (90, 40), (57, 0)])
def test_a_scaling_share_with_the_talon_grows_only_when_doubled(cards, share):
    line = f"Anna talon {cards} partner Beat dealer Cla"
    result = score_deal("troggu", line, PLAYERS, {"partner_scales": True})
    assert (result.points[1], len(result.reasons)) == (share, 7)
