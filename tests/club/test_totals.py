"""Deals and stretches of play that are known only by their points."""

from pathlib import Path

from tests.reporting import readers

LINE = "4/4 5/3 2/0 3/6"


def arif(cli, options=""):
    rows = cli.json(f"standings truf {options}")["standings"]["truf"]
    return next(
        (row["points"], row["deals"], row["average"]) for row in rows if row["player"] == "Arif"
    )


def test_totals_count_as_their_deals_or_stay_out_of_averages(truf):
    assert truf.json("deal points 4 -4 -4 -3")["deals"][0]["line"] is None
    assert (
        truf.json("totals 36 0 0 -9 --deals 9")["deals"][1].items()
        >= {"totals": True, "deals": 9}.items()
    )
    assert arif(truf) == (40, 10, 4)
    truf.ok("totals 1000 0 0 0")
    assert arif(truf) == (1040, 10, 4) and truf.json("sessions")[0]["deals"] == 10
    assert truf.json("stats Arif")["games"]["truf"]["deals"] == 10
    truf.ok("fix 3 points 20 0 0 0 --deals 10")
    assert arif(truf) == (60, 20, 3) and "totals of 10 deals" in truf.ok("sheet")
    assert "Correct them with points" in truf.refused("fix 3", LINE)
    assert "Only totals" in truf.refused("fix 1 points 1 1 1 1 --deals 2")
    assert truf.json("fix 1", LINE)["deals"][0]["line"] == LINE and truf.json("check")["ok"]


def test_an_evening_from_paper_has_a_winner_a_rating_and_reports(troggu):
    assert "must add up to 0" in troggu.refused("totals 50 -10 -10 -10")
    troggu.ok("bench Eli Fritz")
    troggu.ok("totals 50 -10 -10 -10 -40 20")
    assert troggu.json("end")["leaders"] == ["Anna"]
    assert troggu.json("standings --by rating")["standings"]["troggu"][0]["player"] == "Anna"
    assert "known number of deals" in troggu.ok("standings --by average")
    assert troggu.json("settle")["balances"]["Eli"] == "-2.00"
    files = troggu.json(f"report {readers.EVERY_FORMAT}")["files"]
    assert all(each == troggu.points("troggu") for each in readers.totals(files).values())


def test_a_tournaments_table_may_hand_in_totals(cli):
    cli.ok("tournament create truf A B C D E F G H --rounds 1 --deals 8")
    one, two = cli.json("tournament seat")["tables"]
    cli.ok("totals 30 -5 -6 -7 --session 1")
    cli.ok("totals 20 -1 -2 -3 --deals 8 --session 2")
    rows = cli.json("tournament finish")["standings"]
    assert [(row["player"], row["points"], row["unplayed"]) for row in rows[:2]] == [
        (one["players"][0], 30, 0),
        (two["players"][0], 20, 0),
    ]


def test_a_sheets_column_of_lines_may_hold_points(cli):
    Path("lines.csv").write_text(
        "Date;Players;Line\n2026-01-02;A, B, C;A talon 70\n;;points 4 -2 -2"
    )
    assert cli.json("import lines.csv --game troggu")["totals"]["troggu"]["A"] == 24
