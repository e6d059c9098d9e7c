import pytest

from scorekeeper.text.errors import NotFound, Refused
from tests.competition.tournament.events import event, round_of, table


def test_an_entrant_is_found_in_any_letter_case():
    cup = event(3)
    cup.entrants[2].name = "Citra"
    assert (cup.find("a"), cup.find("CITRA"), cup.number_of("Z")) == (0, 2, None)
    with pytest.raises(NotFound, match="Citra"):
        cup.find("Citro")
    with pytest.raises(NotFound):
        cup.find("Z")


def test_an_entrants_table_is_that_of_the_latest_round():
    latest = round_of(table("BCD"), table("EFG"), byes="A")
    cup = event(7, round_of(table("ABCD"), table("EFG")), latest)
    assert cup.table_of(4) is latest.tables[1]
    assert cup.table_of(0) is None and event(3).table_of(0) is None


@pytest.mark.parametrize(
    ("planned", "deals", "still_open", "done"),
    [(4, 3, True, False), (4, 4, True, True), (4, 0, False, True), (None, 9, True, False)],
)
def test_a_table_is_done_when_it_ends_or_has_played_its_deals(planned, deals, still_open, done):
    cup = event(3, rules={"deals": planned})
    assert cup.is_done(table("ABC", deals=deals, open=still_open)) is done


def test_the_hall_follows_the_settings_and_house_rules():
    assert event(9).hall(9).sizes == (4, 5)
    assert event(9, byes=True).hall(9).sizes == (4, 4)
    assert event(9, rules={"tricks": 13}).hall(9).sizes == (3, 3, 3)


def test_a_finished_or_unseated_tournament_refuses():
    cup = event(3, round_of(table("ABC")))
    cup.must_be_running()
    cup.must_be_seated()
    cup.finished = True
    with pytest.raises(Refused):
        cup.must_be_running()
    with pytest.raises(Refused):
        event(3).must_be_seated()


def test_the_past_numbers_players_by_their_place_in_the_list():
    odd = round_of(table("ABCD"), table("EFG"), byes="H")
    past = event(8, odd, odd, round_of(table("HEBA"))).past([7, 4, 0])
    assert (past.byes, past.odd) == ([2, 0, 0], [0, 2, 0])
    assert past.met == {(0, 1): 1, (0, 2): 1, (1, 2): 1}
    assert list(past.seats) == [{0: 1}, {0: 2, 1: 1}, {0: 2, 3: 1}]
