"""Made-up sheets as the players of other card games, and their apps, keep them."""

import itertools
import random

import pytest

from scorekeeper import Refused
from scorekeeper.exchange.importing import read_file
from scorekeeper.exchange.sheets.options import SheetOptions
from tests.exchange.test_import import sheet, totals, workbook

DAY = "--date 2026-03-06"
# After these three deals, which give A 60, -10 and -20, the totals are:
TOTALS = {"A": 30, "B": -30, "C": 0}
PAIRS = "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("A;B;C;Spiel\n60;-30;-30;30\n50;-10;-40;10\n30;-30;0;20", "--points running"),
        (
            "A;;B;;C;\nSpiel;Stand;Spiel;Stand;Spiel;Stand\n60;60;-30;-30;-30;-30\n-10;50;20;-10;-10;-40\n-20;30;-20;-30;40;0",
            "",
        ),
        ("Time,A,B,C\n0:30,30,-30,0\n23:15,50,-10,-40\n20:00,60,-30,-30", "--points running"),
        ("Nr;A;B;C\n0;100;100;100\n1;160;70;70\n2;150;90;60\n3;130;70;100", "--points running"),
        (
            "A;B;C\n2500;2500;2500\n2560;2470;2470\n2550;2490;2460\n2530;2470;2500",
            "--points running",
        ),
        (f"{PAIRS}\nA,0,B,0,C,0\nA,60,B,-30,C,-30\nA,50,B,-10,C,-40\nA,30,B,-30,C,0", ""),
        (f"{PAIRS}\nA,60,B,-30,C,-30\nA,50,B,-10,C,-40\nA,30,B,-30,C,0", ""),
        (
            "Spieler;Punkte 1;Punkte 2;Punkte 3\nA, B, C;60;-30;-30\nA, B, C;-10;20;-10\nA, B, C;-20;-20;40",
            "",
        ),
        ("Name,20:00,20:15,20:30\nA,60,-10,-20\nB,-30,20,-20\nC,-30,-10,40", ""),
        (
            "Player,Time,Score\nA,20:00,60\nA,20:15,-10\nA,20:30,-20\nB,20:00,-30\nB,20:15,20\nB,20:30,-20\nC,20:00,-30\nC,20:15,-10\nC,20:30,40",
            "",
        ),
    ],
)
def test_each_gives_the_same_three_deals(cli, text, options):
    found = cli.json(f"import --game troggu {DAY} {options}", sheet(text))
    assert (found["deals"], found["totals"]["troggu"]) == (3, TOTALS)


def test_running_totals_that_are_read_out_of_order_say_so(cli):
    text = "Round,A,B,C\n3,13,0,10\n2,13,12,20\n1,24,22,20"
    options = f"--game truf --points running {DAY}"
    assert "order of the deal numbers" in cli.ok(f"import --dry-run {options}", sheet(text))
    assert totals(cli, text, f"{options} --column Round=ignore") == {"A": 24, "B": 22, "C": 20}


def test_a_ledgers_net_is_read_where_its_balance_goes_on(cli):
    rows = ["06,A,20,20", "06,B,-5,-5", "06,C,-15,-15", "20,A,-30,-10", "20,B,10,5", "20,C,20,5"]
    text = "\n".join(["Date,Player,Net,Balance", *(f"2026-03-{row}" for row in rows)])
    assert totals(cli, text, "--game truf") == {"A": -10, "B": 5, "C": 5}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("First name", "Last name"), ""),
        (
            ("u", "v"),
            " ".join(f"--column 'u {n}=name' --column 'v {n}=surname'" for n in (1, 2, 3)),
        ),
    ],
)
def test_two_names_beside_each_score_are_joined(cli, words, said):
    header = ",".join(f"{word} {seat}" for seat in (1, 2, 3) for word in (*words, "Score"))
    text = f"{header}\nAl,Smith,20,Bo,Jones,-10,Cy,Smith,-10\nAl,Smith,-10,Bo,Jones,20,Di,Lee,-10"
    expected = {"Al Smith": 10, "Bo Jones": 10, "Cy Smith": -10, "Di Lee": -10}
    assert totals(cli, text, f"--game troggu {DAY} {said} --save-layout ours.toml") == expected
    assert totals(cli, text, f"--layout ours.toml {DAY}") == expected


@pytest.mark.parametrize("tab", ["Payments", "Dues", "Maksut", "Zahlungen"])
def test_a_tab_of_payments_is_no_evening(cli, tab):
    header = ["Date", "A", "B", "C"]
    tabs = {
        "Points": [header, ["2026-03-06", 20, -10, -10]],
        tab: [header, ["2026-03-27", 5, -3, -2]],
    }
    assert '--tab "Points"' in cli.refused("import --game troggu --points each", workbook(**tabs))


@pytest.mark.parametrize("step", [1, -1])
def test_a_single_row_that_sums_up_an_evening_is_a_conflict(cli, step):
    deals = "Datum;A;B;C\n6.3.2026;60;-30;-30\n;-10;20;-10\n;-20;-20;40"
    first, second = [deals, "Datum;A;B;C\n6.3.2026;30;-30;0"][::step]
    command = "import --game troggu --points each"
    cli.ok(command, sheet(first))
    assert "--conflicts" in cli.refused(command, sheet(second))
    cli.ok(f"{command} --conflicts theirs", sheet(second))
    assert cli.points("troggu") == TOTALS


def test_a_ledger_in_which_somebody_comes_back_is_asked_for_its_names(cli):
    text = (
        "player_nickname,buy_in,stack,net\nA,100,0,-100\nB,100,230,130\nC,100,20,-80\nA,100,150,50"
    )
    assert '--column "player_nickname=name"' in cli.refused(
        f"import --game truf {DAY}", sheet(text)
    )
    said = "--column player_nickname=name --column net=points"
    assert totals(cli, text, f"--game truf {DAY} {said}") == {"B": 130, "A": -50, "C": -80}


def test_running_totals_under_score_are_told_from_points_in_a_season_of_short_evenings():
    for seed in range(20):
        chance = random.Random(seed)
        each, running = ["Date,Deal,Player,Score"], ["Date,Deal,Player,Score"]
        for day, name in itertools.product(range(1, 11), "ABCD"):
            points = [chance.choice([-7, -4, -2, -2, -1, 2, 3, 4, 5]) for _deal in range(4)]
            for lines, numbers in ((each, points), (running, itertools.accumulate(points))):
                lines += [f"2026-03-{day:02},{at},{name},{n}" for at, n in enumerate(numbers, 1)]
        options = SheetOptions("truf")
        assert len(read_file("\n".join(each).encode(), "each.csv", options).sessions) == 10
        with pytest.raises(Refused, match="points or running totals"):
            read_file("\n".join(running).encode(), "running.csv", options)


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp,A,B,C\n2026-03-07 00:20,-20,-20,40\n2026-03-06 23:40,-10,20,-10\n2026-03-06 22:10,60,-30,-30",
        "Name,6.3.2026,,,13.3.2026,\n,20:00,23:30,0:15,20:00,21:00\nA,60,-10,-20,2,-2\nB,-30,20,-20,-1,1\nC,-30,-10,40,-1,1",
    ],
)
def test_three_deals_around_midnight_are_one_evening(cli, text):
    found = cli.json("import --game troggu --points each", sheet(text))
    first = found["sessions"][0]
    assert (first["date"], first["deals"], found["totals"]["troggu"]) == ("2026-03-06", 3, TOTALS)


@pytest.mark.parametrize(
    "seats", ["North,East,South,West", "Seat 1,Seat 2,Seat 3,Seat 4", "P1,P2,P3,P4"]
)
def test_seats_after_a_cell_of_players_are_those_players(cli, seats):
    text = f'Date,Players,{seats}\n2026-03-06,"A, B, C, D",30,-10,-10,-10\n,"B, A, C",20,-10,-10,0'
    cli.ok("import --game troggu --points each", sheet(text))
    assert cli.points("troggu") == {"A": 20, "B": 10, "C": -20, "D": -10}
    assert "Game: Troggu" in cli.ok("import --dry-run", sheet(text.replace("03-06", "04-03")))


@pytest.mark.parametrize(
    "text", ["Bid 1,Won 1,Bid 2,Won 2,Bid 3,Won 3\n5,5,5,4,4,4", "Score 1,Score 2,Score 3\n5,-2,4"]
)
def test_numbered_headings_take_the_users_players(cli, text):
    options = f"--game truf --points each {DAY} --players P,Q,R"
    assert totals(cli, text, options) == {"P": 5, "Q": -2, "R": 4}


def test_a_deal_after_midnight_never_moves_to_a_month_before(cli):
    times = ["2/7/2026 9:00 PM", "2/7/2026 9:30 PM", "3/6/2026 11:40 PM", "3/7/2026 12:10 AM"]
    text = "\n".join(["Date,A,B,C", *(f"{time},2,-1,-1" for time in times)])
    found = cli.json("import --game troggu --points each --dates month-first", sheet(text))
    sessions = [(each["date"], each["deals"]) for each in found["sessions"]]
    assert sessions == [("2026-02-07", 2), ("2026-03-06", 2)]
