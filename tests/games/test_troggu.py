import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper import InvalidDeal, score_deal
from scorekeeper.games import GAMES
from scorekeeper.games.troggu.rules import Contract, Declared, Misere, TrogguRules, misere_range
from tests.helpers import ODD_NAMES, TROGGU


def score(line, seats=4, **rules):
    return score_deal("troggu", line, TROGGU[:seats], rules)


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("Anna talon 58", (30, -10, -10, -10)),
        ("Anna talon 83", (30, -10, -10, -10)),
        ("Anna talon 57", (0, 0, 0, 0)),
        ("Anna talon 56", (-30, 10, 10, 10)),
        ("Anna talon 84", (60, -20, -20, -20)),
        ("Anna talon against 30", (60, -20, -20, -20)),
        ("Anna solo 31", (-60, 20, 20, 20)),
        ("Anna solo 30", (-120, 40, 40, 40)),
        ("Beat solo 71", (-20, 40, -20)),
        ("Anna talon 70 partner Cla called XIX", (30, -10, 20, -10, -10, -10, -10)),
        ("Anna talon 70 forced", (60, -10, -10, -10, -10, -10, -10)),
        ("Anna solo 90 partner Cla", (180, -40, 20, -40, -40, -40, -40)),
        ("Anna talon 40 partner Cla", (-40, 10, -20, 10, 10, 10, 10, 10)),
        ("misere 40 25 20 11", (-30, 10, 10, 10)),
        ("misere Anna", (-30, 10, 10, 10)),
        ("misere 35 35 20 6", (-20, -20, 20, 20)),
        ("misere Anna, Beat", (-20, -20, 20, 20)),
        ("  b TAPP 60", (-10, 30, -10, -10)),
        ("Misère d", (10, 10, 10, -30)),
    ],
)
def test_examples(line, points):
    assert score(line, len(points)).points == points


@pytest.mark.parametrize(
    ("rules", "line", "points"),
    [
        ({"talon_stake": 5}, "Anna talon 60", (10, -5, -5)),
        ({"solo_stake": 50}, "Anna solo 60", (100, -50, -50)),
        ({"misere_stake": 1}, "misere Cla", (1, 1, -2)),
        ({"double_at": 40}, "Anna talon 74", (40, -20, -20)),
        ({"draw": "declarer-loses"}, "Anna talon 57", (-20, 10, 10)),
        ({"partner_share": 10}, "Anna talon 60 partner Beat", (40, 10, -10, -10, -10, -10, -10)),
        ({"partner_scales": True}, "Anna solo 90 partner Beat", (120, 80, -40, -40, -40, -40, -40)),
    ],
)
def test_house_rules(rules, line, points):
    assert score(line, len(points), **rules).points == points


def test_misere_ranges():
    assert [misere_range(seats) for seats in range(3, 9)] == [
        (75, 106),
        (67, 104),
        (79, 107),
        (75, 106),
        (84, 108),
        (84, 108),
    ]


@pytest.mark.parametrize(
    ("seats", "line", "says"),
    [
        (4, "Anna talon 115", "0 to 114"),
        (4, "Zora talon 60", "Choose one of: Anna, Beat"),
        (4, "Anna talon 60 partner Cla", "seven or eight"),
        (6, "Anna talon 60 forced", "seven or eight"),
        (7, "Anna solo 60 forced", "always talon"),
        (7, "Anna talon 60 partner Anna", "declarer and partner"),
        (7, "Anna talon 60 called XXI", "II to XX"),
        (4, "misere 40 40 20 11", "67 to 104"),
        (4, "misere", "name the loser"),
        (4, "Anna 60", "not a Troggu deal"),
        (2, "Anna talon 60", "3 to 8 players"),
    ],
)
def test_impossible_deals(seats, line, says):
    with pytest.raises(InvalidDeal, match=says):
        score(line, seats)


def test_a_whole_name_beats_a_prefix_and_a_shared_prefix_is_refused():
    players = ["Anna", "Ann", "Han Solo"]
    assert score_deal("troggu", "ann talon 60", players).points == (-10, 20, -10)
    assert score_deal("troggu", "Han Solo solo 60", players).points == (-20, -20, 40)
    with pytest.raises(InvalidDeal, match="more than one"):
        score_deal("troggu", "an talon 60", players)


@st.composite
def deals(draw):
    names = [
        *ODD_NAMES,
        "Han Solo",
        "misere",
        "Anna",
        "Anna B",
        "B",
        "1",
        "2",
        "3",
        "a, b",
        'x"y',
        "李明",
        "partner",
    ]
    players = draw(st.lists(st.sampled_from(names), min_size=3, max_size=8, unique=True))
    seats = st.integers(0, len(players) - 1)
    if draw(st.booleans()):
        return players, Misere(tuple(sorted(draw(st.sets(seats, min_size=1)))))
    declarer, partner = draw(st.lists(seats, min_size=2, max_size=2, unique=True))
    deal = Declared(declarer, draw(st.sampled_from(Contract)), draw(st.integers(0, 114)))
    return players, deal._replace(partner=partner, called=19) if len(players) > 6 else deal


@given(deals(), st.integers(0, 99), st.booleans())
def test_every_deal_round_trips_and_adds_up_to_zero(deal, stake, scales):
    (players, facts), game = deal, GAMES["troggu"]
    rules = TrogguRules(talon_stake=stake, partner_scales=scales)
    assert game.parse(game.write(facts, players), players, rules) == facts
    assert game.load(game.dump(facts), len(players), rules) == facts
    assert sum(game.score(facts, len(players), rules)) == 0
