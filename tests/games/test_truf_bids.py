import pytest

from scorekeeper import InvalidDeal, score_deal
from scorekeeper.games import GAMES

GAME, PLAYERS = GAMES["truf"], list("ABCD")
RULES = GAME.house_rules({})


@pytest.mark.parametrize(
    ("line", "points"),
    [("6/5 4/5 3/3 0/0 down", (5, -4, -2, 5)), ("7/5 4/4 2/0 0/4 down 2", (5, -4, 5, -13))],
)
def test_the_highest_bid_bonus_is_taken_after_the_move(line, points):
    assert score_deal("truf", line, PLAYERS, {"zero_bonus": "highest-bid"}).points == points


@pytest.mark.parametrize(
    ("line", "stored", "targets", "trump", "mode"),
    [
        ("4 5 2 3", "4 5 2 3", (4, 5, 2, 3), None, "atas"),
        ("4 5 2 3 main atas", "4 5 2 3", (4, 5, 2, 3), None, "atas"),
        ("Ks 6♥ 4d Ac", "Ks 6h 4d Ac", (0, 6, 4, 1), "hearts", "bawah"),
        ("12 1 0 0 up", "12 1 0 0 up", (13, 2, 1, 1), None, "atas"),
        ("4 5 2 3 trump hati", "4 5h 2 3", (4, 5, 2, 3), "hearts", "atas"),
        ("4 5h 2 3 trump hati", "4 5h 2 3", (4, 5, 2, 3), "hearts", "atas"),
        ("0s 0s 5 5", "0s 0s 5 5", (0, 0, 5, 5), None, "bawah"),
        ("2 2 2 2 2 down", "2 2 2 2 2 down", (1, 1, 1, 1, 1), None, "bawah"),
    ],
)
def test_bids_give_the_targets_trump_and_mode(line, stored, targets, trump, mode):
    bidding = GAME.bid(line, list("ABCDE")[: len(targets)], RULES)
    assert (bidding.line, bidding.targets) == (stored, targets)
    assert (bidding.details["trump"], bidding.details["mode"]) == (trump, mode)
    assert str(sum(targets)) in str(bidding.summary)


def test_a_whole_deal_may_name_its_trump():
    assert score_deal("truf", "4/4 5/3 2/0 3/6 trump hati", PLAYERS).trump == "hearts"


@pytest.mark.parametrize("line", ["5 5 2 3 trump hati", "4 5s 2 3 trump hati", "4 5 2 3 atas 2"])
def test_a_trump_or_move_that_does_not_fit_the_bids_is_refused(line):
    with pytest.raises(InvalidDeal):
        GAME.bid(line, PLAYERS, RULES)


def test_stored_bids_take_the_tricks_or_give_way_to_a_whole_line():
    assert GAME.complete("5 4 3 1 up", "6 4 2 1", PLAYERS, RULES) == "5/6 4/4 3/2 1/1 up"
    assert GAME.complete("5 4 3 1 up", "4/4 5/3 2/0 3/6", PLAYERS, RULES) == "4/4 5/3 2/0 3/6"


@pytest.mark.parametrize("tricks", ["6 4 3", "6 4 2 1 down"])
def test_stored_bids_take_one_count_for_each_seat_and_no_second_move(tricks):
    with pytest.raises(InvalidDeal):
        GAME.complete("5 4 3 1 up", tricks, PLAYERS, RULES)


@pytest.mark.parametrize(("tricks", "sizes"), [(None, [3, 4, 5]), (13, [3, 4]), (17, [3])])
def test_one_pack_limits_the_table(tricks, sizes):
    rules = GAME.house_rules({"tricks": tricks})
    assert GAME.sizes(rules) == sizes
    with pytest.raises(InvalidDeal):
        GAME.check_table(sizes[-1] + 1, rules)
