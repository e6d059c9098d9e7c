import hashlib
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.competition.seating import mix
from scorekeeper.competition.seating.hall import Past, lay_out, lower_bound, meetings, repeats
from scorekeeper.competition.seating.swiss import plan_swiss

KNOWN = [
    (16, 5),
    (20, 5),
    (24, 6),
    (28, 7),
    (32, 8),
    (36, 9),
    (40, 8),
    (100, 10),
    (24, 7),
    (28, 9),
    (32, 10),
    (400, 10),
]


@pytest.mark.parametrize(
    ("players", "rounds", "size"),
    [*((*each, 4) for each in KNOWN), (40, 13, 4), (52, 17, 4), (15, 7, 3), (30, 6, 5), (64, 9, 8)],
)
def test_no_repeats_and_even_seats(cli, players, rounds, size):
    plan = cli.json(f"tournament plan --players {players} --rounds {rounds} --table-size {size}")
    tables = [table for each in plan["rounds"] for table in each]
    pairs = [frozenset(pair) for table in tables for pair in combinations(table, 2)]
    assert plan["repeats"] == len(pairs) - len(set(pairs)) == 0 and {
        len(table) for table in tables
    } == {size}
    assert [sorted(p for table in each for p in table) for each in plan["rounds"]] == [
        list(range(1, players + 1))
    ] * rounds
    seats = Counter((player, seat) for table in tables for seat, player in enumerate(table))
    assert set(seats.values()) <= {rounds // size, -(-rounds // size)}
    assert not cli.path.exists()


def test_a_seed_gives_the_same_plan_on_every_machine(cli):
    plans = [
        cli.json(f"tournament plan --players {n} --rounds 6 --seed 7")["rounds"] for n in (24, 26)
    ]
    assert hashlib.sha256(str(plans).encode()).hexdigest()[:12] == "537f4bff4c4b"


def test_unavoidable_repeats_are_told_and_spread(cli):
    assert "at least 42 cannot be avoided" in cli.ok("tournament plan --players 12 --rounds 6")
    assert set(meetings(mix.plan_mix(lay_out(16, 4, [4]), 10, 0)).values()) == {2}


@pytest.mark.parametrize(
    ("players", "preferred", "allowed", "sizes"),
    [
        (23, 4, (3, 4, 5), (4, 4, 4, 4, 4, 3)),
        (9, 4, (3, 4, 5), (4, 5)),
        (10, 4, (3, 4, 5), (4, 3, 3)),
        (9, 8, range(3, 9), (5, 4)),
        (8, 3, (3,), (3, 3)),
    ],
)
def test_table_sizes(players, preferred, allowed, sizes):
    assert lay_out(players, preferred, allowed).sizes == sizes


@settings(max_examples=60)
@given(
    st.integers(4, 70),
    st.integers(1, 7),
    st.integers(3, 8),
    st.sampled_from([3, 5, 8]),
    st.booleans(),
    st.booleans(),
    st.integers(0, 99),
)
def test_one_seat_or_a_bye_for_everyone_in_fair_turns(
    players, rounds, size, largest, byes, swiss, seed
):
    allowed, size = range(3, largest + 1), min(size, largest)
    hall, past = lay_out(players, size, allowed, byes), Past.nothing(players)
    with pytest.MonkeyPatch.context() as patch:
        for name in ("mix._QUICK", "mix._LONG", "mix._TURNED", "mix._FIXED", "swiss._STEPS"):
            patch.setattr(
                f"scorekeeper.competition.seating.{name}", 20_000 if "mix" in name else 500
            )
        plan = [] if swiss else mix.plan_mix(hall, rounds, seed)
        for at in range(rounds):
            plan += [plan_swiss(hall, seed, past)] if swiss else []
            seated = [player for table in plan[at] for player in table]
            assert len(seated) == len(set(seated) & set(range(players))) == players - hall.byes
            assert all(len(table) in allowed for table in plan[at]) and hall.byes < size
            for player in range(players):
                past.byes[player] += player not in seated
                past.odd[player] += any(
                    player in table and len(table) != size for table in plan[at]
                )
            assert max(past.byes) - min(past.byes) <= 1 and max(past.odd) - min(past.odd) <= 1
    assert repeats(plan) >= lower_bound(hall, rounds)


def test_swiss_seats_neighbours_who_have_not_met():
    hall, past = lay_out(32, 4, [4]), Past.nothing(32)
    first = plan_swiss(hall, 0, past)
    assert [sorted(table) for table in first] == [list(range(at, at + 4)) for at in range(0, 32, 4)]
    past.met.update(meetings([first]))
    second = plan_swiss(hall, 0, past)
    assert repeats([first, second]) == 0 and max(max(table) - min(table) for table in second) <= 16
