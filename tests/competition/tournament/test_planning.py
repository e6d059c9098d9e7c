import pytest

from scorekeeper.competition.seating import mix, swiss
from scorekeeper.competition.seating.hall import repeats
from scorekeeper.competition.tournament.planning import next_rounds, repeat_notices
from scorekeeper.competition.tournament.settings import Seating
from tests.competition.tournament.events import NAMES, event, round_of, table

# The standings after it: H D G C F B E A.
FIRST = round_of(table("ABCD", 1, 3, 5, 7), table("EFGH", 2, 4, 6, 8))


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(swiss, "_STEPS", 500)
    for steps in ("_QUICK", "_LONG"):
        monkeypatch.setattr(mix, steps, 5000)


def planned(tournament):
    return next_rounds(tournament).plan


def named(tables):
    return ["".join(sorted(NAMES[number] for number in each)) for each in tables]


@pytest.mark.parametrize(("finals", "rounds"), [(0, 3), (1, 2)])
def test_mix_plans_every_round_but_the_final_without_a_repeat(finals, rounds):
    plan = planned(event(16, finals=finals))
    assert (len(plan), repeats(plan)) == (rounds, 0)
    assert all(sorted("".join(named(tables))) == list(NAMES[:16]) for tables in plan)


def test_mix_keeps_an_earlier_plan_that_still_fits():
    cup = event(16)
    first, *cup.plan = planned(cup)
    cup.rounds.append(round_of(*map(table, named(first))))
    assert [sorted(named(each)) for each in planned(cup)] == [
        sorted(named(each)) for each in cup.plan
    ]


@pytest.mark.parametrize("seating", Seating)
def test_the_seed_decides_the_first_round(seating):
    one, again, other = (planned(event(16, seating=seating, seed=n)) for n in (1, 1, 2))
    assert one == again != other


def test_swiss_seats_neighbours_in_the_standings_for_one_round():
    (tables,) = planned(event(8, FIRST, seating=Seating.SWISS))
    assert named(tables) == ["CDGH", "ABEF"]


def test_swiss_parts_neighbours_who_have_met():
    first = round_of(table("ABCD", 8, 7, 6, 5), table("EFGH", 4, 3, 2, 1))
    (tables,) = planned(event(8, first, seating=Seating.SWISS))
    assert [len(set(each) & set("ABCD")) for each in named(tables)] == [2, 2]


@pytest.mark.parametrize("finals", [1, 2])
@pytest.mark.parametrize("seating", Seating)
def test_the_leaders_fill_the_final_tables_even_if_they_have_met(finals, seating):
    first = round_of(table("ABCD", 1, 2, 3, 4), table("EFGH", 5, 6, 7, 8))
    (tables,) = planned(event(8, first, rounds=2, finals=finals, seating=seating))
    assert named(tables) == ["EFGH", "ABCD"]


@pytest.mark.parametrize(("byes", "seated"), [(False, ["DEF", "ABC"]), (True, ["CDEF"])])
def test_a_final_table_shrinks_rather_than_leave_others_out(byes, seated):
    first = round_of(table("ABC", 1, 2, 3), table("DEF", 4, 5, 6))
    (tables,) = planned(event(6, first, rounds=2, finals=1, byes=byes))
    assert named(tables) == seated


@pytest.mark.parametrize("seating", Seating)
def test_whoever_withdrew_is_not_seated(seating):
    cup = event(8, FIRST, rounds=2, seating=seating)
    cup.entrants[2].active = False
    assert sorted("".join(named(planned(cup)[0]))) == list("ABDEFGH")


@pytest.mark.parametrize("chosen", [{"seating": Seating.SWISS}, {}, {"finals": 1}])
def test_someone_else_gets_the_first_seat_in_the_next_round(chosen):
    cup = event(4, round_of(table("ABCD", 4, 3, 2, 1)), rounds=2, **chosen)
    ((seats,),) = planned(cup)
    assert seats[0] != 0


def test_only_the_repeats_that_a_plan_adds_are_told():
    cup = event(8, FIRST, FIRST)
    (notice,) = repeat_notices(cup, [[[0, 1, 4, 5], [2, 3, 6, 7]]])
    assert ": 4." in str(notice)
    assert repeat_notices(event(8), [[[0, 1, 2, 3], [4, 5, 6, 7]]]) == []


def test_mix_gives_the_bye_to_the_one_who_has_not_had_it():
    before = [round_of(table("ABCDE".replace(name, "")), byes=name) for name in "ABDE"]
    (tables,) = planned(event(5, *before, rounds=5, byes=True))
    assert named(tables) == ["ABDE"]


def test_mix_takes_no_notice_of_the_standings():
    other = round_of(table("ABCD", 8, 6, 4, 2), table("EFGH", 7, 5, 3, 1))
    assert planned(event(8, FIRST)) == planned(event(8, other))


def test_final_tables_keep_their_size_if_the_others_have_a_bye_or_a_table():
    first = round_of(table("ABCD", 1, 2, 3, 4), table("EFGHI", 5, 6, 7, 8, 9))
    (tables,) = planned(event(9, first, rounds=2, finals=2, byes=True))
    assert named(tables) == ["FGHI", "BCDE"]
    first = round_of(table("ABCDE", 1, 2, 3, 4, 5), table("FGH", 6, 7, 8))
    (tables,) = planned(event(8, first, rounds=2, finals=1, table_size=5))
    assert named(tables) == ["DEFGH", "ABC"]


def test_the_seed_decides_a_later_swiss_round_too():
    first = round_of(*(table(NAMES[at : at + 4], *[-at] * 4) for at in range(0, 24, 4)))
    cup = event(24, first, seating=Seating.SWISS)
    assert planned(cup) == planned(cup) == planned(cup)
