import random
from collections import Counter
from pathlib import Path

import pytest

from scorekeeper.club.demo import LINES
from scorekeeper.competition.seating.hall import repeats
from tests.helpers import Cli
from tests.reporting import readers


class Event:
    def __init__(self, cli, game, players, options=""):
        self.cli, self.game, self.luck = cli, game, random.Random(players)
        Path("names.txt").write_text("".join(f"P{n}\n" for n in range(players)))
        cli.ok(
            f"tournament create {game} --name Cup --file names.txt --deals 2 --seed 1 --date 2026-05-01 {options}"
        )

    def do(self, line):
        return self.cli.json(f"tournament {line}")

    def refused(self, line):
        return self.cli.refused(f"tournament {line}")

    def play(self, deals=2, skip=()):
        for table in self.do("status")["tables"]:
            for _deal in range(0 if table["table"] in skip else deals - table["deals"]):
                self.cli.ok(
                    f"deal --session {table['session']}",
                    LINES[self.game](self.luck, table["players"]),
                )

    def rows(self):
        return {row["player"]: row for row in self.do("standings")["standings"]}

    def totals(self, table):
        return self.cli.json(f"sheet --session {table['session']}")["totals"]


def seats(status):
    return [table["players"] for table in status["tables"]]


@pytest.fixture
def cup(cli):
    return Event(cli, "troggu", 8, "--rounds 3")


def test_a_late_arrival_plays_from_the_next_round_and_gains_nothing_by_it(cup):
    first = cup.do("seat")
    assert seats(cup.do("add Late")) == seats(first)
    cup.play()
    lowest = min(points for table in first["tables"] for points in cup.totals(table).values())
    assert (cup.rows()["Late"]["points"], cup.rows()["Late"]["rounds"]) == (
        lowest,
        0,
    ) and lowest < 0
    assert sorted(map(len, seats(cup.do("seat")))) == [4, 5]
    assert "already in" in cup.refused("add late")


def test_withdrawals_in_mid_round_and_between_rounds(cup):
    table = cup.do("seat")["tables"][0]
    leaver, second, *_others = table["players"]
    cup.cli.ok(f"deal {leaver} solo 100 --session {table['session']}")
    assert leaver not in seats(cup.do(f"withdraw {leaver}"))[0]
    assert "Find a substitute" in cup.cli.ok(f"tournament withdraw {second}")
    cup.do(f"add {second}")
    cup.play()
    assert [cup.rows()[leaver][key] for key in ("rank", "points", "withdrawn")] == [
        8,
        120 + cup.rows()[leaver]["unplayed"],
        True,
    ]
    cup.do(f"withdraw {second}")
    assert list(map(len, seats(cup.do("seat")))) == [3, 3]


def test_a_substitutes_points_go_to_nobody_even_if_they_are_an_entrant_with_a_bye(cli):
    cup = Event(cli, "troggu", 9, "--rounds 2 --byes")
    status = cup.do("seat")
    (resting,), (one, two) = status["bye"], status["tables"]
    cli.ok(f"deal {one['players'][0]} talon 70 --session {one['session']}")
    for table, substitute in ((one, resting), (two, "Guest")):
        cup.do(f"substitute {table['players'][0]} {substitute}")
        cli.ok(f"deal {substitute} solo 100 --session {table['session']}")
    rows = cup.rows()
    assert "Guest" not in rows and rows[one["players"][0]]["points"] == 30 - 50 // 2
    assert rows[resting]["points"] == -(3 * 50 + 3 * 40) // 6 and rows[resting]["rounds"] == 0
    assert cli.points("troggu")["Guest"] == 120


def test_two_players_sat_at_the_wrong_tables(cup):
    one, two = cup.do("seat")["tables"]
    a, b = one["players"][0], two["players"][1]
    cup.cli.ok(f"deal {a} talon 70 --session {one['session']}")
    now = seats(cup.do(f"swap {a} {b}"))
    assert (now[0][0], now[1][1]) == (b, a)
    assert (cup.rows()[b]["points"], cup.rows()[a]["points"]) == (30, 0)
    assert cup.cli.json(f"undo --session {one['session']}")["deals"] == []


def test_a_round_seated_by_mistake_keeps_its_penalties(cup):
    cup.do("adjust P0 -7 --reason late")
    first = cup.do("seat")
    table = next(each for each in first["tables"] if "P1" in each["players"])
    cup.cli.ok(f"adjust P1 -3 --reason phone --session {table['session']}")
    assert cup.do("unseat")["round"] == 0 and cup.cli.json("sessions") == []
    assert [cup.rows()[name]["points"] for name in ("P0", "P1", "P2")] == [-7, -3, 0]
    cup.do("seat")
    cup.play(1)
    assert "--discard" in cup.refused("unseat")
    cup.do("unseat --discard")
    assert cup.rows()["P0"]["points"] == -7 and any(
        "before-unseat" in path for path in cup.cli.json("restore")["backups"]
    )


def test_a_table_that_cannot_finish(cup):
    slow = cup.do("seat")["tables"][1]
    assert "--session" in cup.cli.refused("deal P0 talon 70")
    cup.play(1)
    cup.play(skip=[2])
    assert "Table 2 is holding up the round" in cup.cli.ok("tournament status")
    assert "still playing: 2" in cup.refused("seat")
    assert cup.do("seat --end-open")["round"] == 2
    assert {name: cup.rows()[name]["points"] for name in slow["players"]} == cup.totals(slow)


def test_a_bye_blocks_nothing_and_goes_round(cli):
    cup, byes = Event(cli, "truf", 5, "--rounds 5 --byes --bye-points 3"), []
    for _round in range(5):
        byes += cup.do("seat")["bye"]
        cup.play()
    assert len(set(byes)) == 5 and {row["unplayed"] for row in cup.rows().values()} == {3}
    assert "last round" in cup.refused("seat")


def test_place_points_tie_breaks_and_the_season(cli):
    cup = Event(cli, "troggu", 7, "--rounds 1 --rank-by places --not-in-season")
    four, three = cup.do("seat")["tables"]
    for table in (four, three):
        cli.ok(f"deal {table['players'][0]} talon 70 --session {table['session']}")
    ranked = cup.do("finish --end-open")
    assert ranked["ranked_by"] == ["place_points", "points", "wins", "best_round"]
    assert [(row["rank"], row["place_points"], row["points"]) for row in ranked["standings"]] == [
        (1, 10, 30),
        (2, 10, 20),
        *[(3, 3.33, -10)] * 3,
        *[(6, 2.5, -10)] * 2,
    ]
    assert cli.points("troggu") == {} and "is finished" in cup.refused("add X")
    cup.do("set --in-season")
    assert len(cli.points("troggu")) == 7


def test_swiss_counts_adjustments_and_the_final_seats_the_leaders(cli):
    cup = Event(cli, "troggu", 12, "--rounds 2 --seating swiss --finals 1")
    for name in ("P1", "P5", "P7", "P9"):
        cup.do(f"adjust {name} 1000 --reason seeded")
    for _round in range(2):
        assert set(seats(cup.do("seat"))[0]) == {"P1", "P5", "P7", "P9"}
        cup.play()


def test_players_can_be_merged_and_renamed_around_a_tournament(cup):
    cup.cli.evening("troggu Pia A B", "Pia talon 70")
    assert "both entered" in cup.cli.refused("players merge P0 P1")
    cup.cli.ok("players merge P0 Pia")
    assert "Pia" in cup.do("status")["players"]


@pytest.mark.parametrize(
    "text",
    [
        "A\r\nB C\r\n\r\nNA",
        "A, B C, NA",
        "```csv\nName\nA\nB C\nNA\n```\n",
        "Entries\nNr;Name;Paid\n1;A;x\n2;B C;\n3;NA;x",
        "1,A\n2,B C\n3,NA",
        "Vorname,Name\nA,\nB,C\nNA",
    ],
)
def test_lists_of_names(cli, text):
    Path("names").write_text(text, "utf-16")
    assert cli.json("tournament create truf --rounds 1 --file names")["players"] == [
        "A",
        "B C",
        "NA",
    ]


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("truf", 23, ""), ("troggu", 30, "--seating swiss --rank-by places --finals 1 --byes")],
)
def test_a_whole_event_with_mishaps(cli, game, players, options):
    cup = Event(cli, game, players, f"--rounds 4 {options}")
    cup.do("adjust P3 -5 --reason late")
    cup.do("seat")
    cup.do("unseat")
    first = cup.do("seat")
    cup.play(1)
    cup.do(f"swap {seats(first)[0][0]} {seats(first)[1][0]}")
    cup.do(f"substitute {seats(first)[2][0]} Guest")
    cup.do(f"withdraw {seats(first)[3][0]}")
    cup.do("add Late")
    cup.play(skip=[5])
    rounds = [cup.do("status"), cup.do("seat --end-open")]
    cup.play()
    cup.do(f"withdraw {seats(rounds[1])[0][0]}")
    rounds.append(cup.do("seat"))

    table, before = rounds[0]["tables"][0], cup.rows()
    old = cup.totals(table)
    fixed = "13/13 0/0 1/0 1/0" if game == "truf" else f"{table['players'][0]} solo 114"
    new = cli.json(f"fix 1 {fixed} --session {table['session']}")["totals"]
    assert new != old and all(
        cup.rows()[name]["points"] - before[name]["points"] == new[name] - old[name]
        for name in old
        if not before[name]["unplayed"]
    )
    assert seats(cup.do("status")) == seats(rounds[2])

    cup.play()
    rounds.append(cup.do("seat"))
    cup.play()
    for status in rounds[1:]:
        assert sorted(
            [name for table in seats(status) for name in table] + status["bye"]
        ) == sorted(status["players"])
    assert game != "truf" or repeats(map(seats, rounds)) == 0
    ranked = cup.do("finish")["standings"]
    assert f"{ranked[0]['player']} wins" in cli.ok("tournament status")
    season = Counter(cli.points(game))
    assert all(
        row["points"]
        == season[row["player"]] + row["unplayed"] + row["adjusted"] * (game == "truf")
        for row in ranked
    )

    files = cup.do(f"report {readers.EVERY_FORMAT}")["files"]
    found = readers.totals(files[:4]) if game == "truf" else {}
    assert (
        all(each == {row["player"]: row["points"] for row in ranked} for each in found.values())
        and len(files) == 5
    )
    cli.ok("export one.json")
    other = Cli(Path("other.sqlite"))
    other.ok("import one.json")
    other.ok("export two.json")
    assert (
        Path("one.json").read_bytes() == Path("two.json").read_bytes() and other.json("check")["ok"]
    )
    assert (
        other.json("tournament standings")["standings"] == ranked
        and other.json("import one.json")["import"] is None
    )
    other.sql("UPDATE roundtable SET entrants = '[0, 0, 1]' WHERE round = 2")
    assert "Round 2 of Cup" in other.run("check").out
    other.ok("imports undo")
    assert other.json("tournament list") == other.json("players list") == []


def test_printed_cards_carry_each_tables_link(cup, monkeypatch):
    import segno

    coded, make = [], segno.make
    monkeypatch.setattr(segno, "make", lambda text: coded.append(text) or make(text))
    tables = cup.do("seat")["tables"]
    seating, cards = (
        "".join(readers.pdf_pages(path))
        for path in cup.do("print --url http://192.0.2.7:8114")["files"]
    )
    assert (
        all(f"P{n}" in text for n in range(8) for text in (seating, cards)) and "Table 2" in cards
    )
    wall, *coded = coded
    assert [
        link["role"]
        for link in cup.cli.json("links list --url http://192.0.2.7:8114")
        if link["link"] == wall
    ] == ["follower"]
    assert coded == [
        cup.cli.json(f"links list --url http://192.0.2.7:8114 --session {each['session']}")[0][
            "link"
        ]
        for each in tables
    ]


def test_stepping_out_of_a_bad_round_gains_nothing(cli):
    cup = Event(cli, "truf", 4, "--rounds 1 --rank-by places")
    leaver = seats(cup.do("seat"))[0][0]
    cli.ok("deal 4/3 5/4 2/1 3/5 --session 1")
    assert "playing at table 1" in cup.refused(
        f"substitute {leaver} {seats(cup.do('status'))[0][1]}"
    )
    cup.do(f"substitute {leaver} Guest")
    cli.ok("deal 4/3 5/4 2/1 3/5 --session 1")
    assert [cup.rows()[leaver][key] for key in ("rank", "points", "wins")] == [4, -4, 0]


def test_a_table_penalty_before_the_first_deal_touches_nobody_else(cli):
    cup = Event(cli, "truf", 5, "--rounds 1 --byes --rank-by places")
    late = seats(cup.do("seat"))[0][0]
    cli.ok(f"adjust {late} -7 --reason late --session 1")
    assert {
        name: row["points"] for name, row in cup.rows().items() if row["points"] or row["wins"]
    } == {late: -7}
    cup.do("unseat")
    assert (cup.rows()[late]["points"], cup.rows()[late]["place_points"]) == (-7, 0)


def test_seats_changed_at_the_table_can_be_made_to_count(cup):
    one, two = cup.do("seat")["tables"]
    a, b = one["players"][0], two["players"][0]
    for table, wrong, right in ((one, a, b), (two, b, a)):
        cup.cli.ok(f"deal {wrong} talon 70 --session {table['session']}")
        assert "is a substitute here" in cup.cli.ok(
            f"seat --session {table['session']}", right, *table["players"][1:]
        )
    cup.do("add Late --table 1")
    cup.cli.ok(f"deal Late solo 70 --session {one['session']}")
    cup.do(f"swap {a} {b}")
    rows = cup.rows()
    assert [rows[name]["points"] - rows[name]["unplayed"] for name in (a, b, "Late")] == [
        30,
        10,
        80,
    ]
    assert cup.cli.json("check")["ok"]


@pytest.mark.parametrize(("players", "finals"), [(10, 2), (6, 1), (9, 2)])
def test_a_final_gives_nobody_a_bye(cli, players, finals):
    assert Event(cli, "truf", players, f"--rounds 1 --finals {finals}").do("seat")["bye"] == []


def test_undo_passes_over_a_swap_that_followed_a_change_of_seats(cup):
    one, two = cup.do("seat")["tables"]
    (a, *others), b, here = one["players"], two["players"][0], f"--session {one['session']}"
    for line in (
        f"deal {a} talon 70",
        f"adjust {a} -5 --reason late",
        f"seat {b} {' '.join(others)}",
    ):
        cup.cli.ok(f"{line} {here}")
    cup.do(f"swap {a} {b}")
    cup.cli.ok(f"players rename {b} Bea")
    for points in (25, 25, 30, 0):
        assert cup.totals(one)["Bea"] == cup.rows()["Bea"]["points"] == points
        cup.cli.ok("export club.json")
        assert Cli(Path("other.sqlite")).run("import club.json --dry-run").code == 0
        assert cup.cli.json("check")["ok"] and cup.cli.run(f"undo {here}").code == (
            0 if points else 2
        )
    assert cup.cli.json(f"sheet {here}")["players"] == ["Bea", *others]
