import pytest

from scorekeeper.games.shuffler import next_shuffler


@pytest.mark.parametrize(("seats", "last", "shuffler"), [("ABCD", None, "A"), ("EFG", "B", "E")])
def test_the_first_seat_shuffles_if_nothing_tells_whose_turn_it_is(seats, last, shuffler):
    assert next_shuffler("rotate", list(seats), {}, last, list("ABCD")).player == shuffler


def test_the_turn_goes_on_from_the_last_shufflers_present_seat():
    assert next_shuffler("rotate", list("AECD"), {}, "E", list("ABCD")).player == "C"
