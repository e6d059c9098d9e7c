import pytest

from scorekeeper.competition.tournament.checks import check_seating
from scorekeeper.text.errors import Refused
from tests.competition.tournament.events import event, round_of, table

SOUND = round_of(table("ABC"), table("DEF"), byes="G")
TRUF = dict.fromkeys(range(1, 5), "truf")


def with_sessions(*rounds):
    cup = event(7, *rounds)
    for number, each in enumerate(cup.tables, 1):
        each.session_id = number
    return cup


@pytest.mark.parametrize(
    "wrong",
    [
        round_of(table("ABC"), table("CDE")),
        round_of(table("ABC"), byes="A"),
        round_of(table("ABH")),
        round_of(byes="A"),
    ],
)
def test_a_round_needs_tables_at_which_entrants_sit_once(wrong):
    with pytest.raises(Refused) as refusal:
        check_seating(with_sessions(SOUND, wrong), TRUF)
    assert refusal.value.fields["number"] == 2


@pytest.mark.parametrize("games", [{}, TRUF | {1: "troggu"}])
def test_each_table_needs_a_session_of_the_right_game(games):
    with pytest.raises(Refused):
        check_seating(with_sessions(SOUND), games)


def test_nobody_is_planned_twice_in_a_round():
    cup = with_sessions(SOUND)
    cup.plan = [[[0, 1, 2], [3, 4, 5]]]
    check_seating(cup, TRUF)
    cup.plan.append([[0, 1, 2], [2, 4, 5]])
    with pytest.raises(Refused):
        check_seating(cup, TRUF)
