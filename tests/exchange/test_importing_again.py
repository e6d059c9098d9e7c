from pathlib import Path

import pytest

from tests.exchange.test_import import sheet
from tests.helpers import Cli


def lines(*deals):
    return sheet("Date;Players;Line\n" + "".join(f"2026-04-17;A, B, C;{deal}\n" for deal in deals))


def counts(cli):
    return [each["deals"] for each in cli.json("sessions")]


def test_a_deal_that_was_entered_here_and_in_the_sheet_counts_once(cli):
    cli.ok("import", lines("A talon 70", "B solo 70"))
    for line in (
        "fix 1 B talon 70 --session 1",
        "reopen",
        "deal C solo 90",
        "players rename A Anna",
    ):
        cli.ok(line)
    found = cli.json("import", lines("A talon 70", "B solo 70", "C solo 90", "misere B"))
    assert counts(cli) == [4] and found["new_players"] == []


def test_another_session_with_the_same_few_results_is_not_swallowed(cli):
    cli.ok("import", lines("A talon 70", "B talon 70", "C talon 70", "A solo 70"))
    assert "--conflicts" in cli.refused("import", lines("B talon 60", "A solo 60"))
    cli.ok("import", lines("C talon 60", "A talon 60"))
    assert counts(cli) == [4, 2]


def test_a_corrected_date_or_an_old_export_doubles_nothing(cli):
    cli.ok("import", lines("A talon 70"))
    cli.ok("edit --date 2026-04-18 --session 1")
    assert cli.json("import sheet.csv")["import"] is None
    cli.evening("troggu A B C", "A solo 70")
    cli.ok("export old.json")
    cli.ok("fix 1 misere C --session 2")
    assert cli.json("import old.json")["import"] is None


@pytest.mark.parametrize(
    ("second", "total"), [("8,-20,-30", 18), ("13,-40,-60", 13)], ids=["each evening", "cumulative"]
)
def test_the_sheets_totals_are_kept_whatever_they_cover(cli, second, total):
    text = (
        f"Date,A,B,C\n2026-01-02,5,-20,-30\nTotal,10,-20,-30\n2026-01-09,3,-20,-30\nTotal,{second}"
    )
    cli.ok("import --game truf --points each --scores sheet", sheet(text))
    assert cli.points("truf") == {"A": total, "B": -40, "C": -60}


def test_our_csv_keeps_uneven_points_and_what_is_out_of_season(cli):
    cli.ok(
        "import --game troggu --points each --scores sheet",
        sheet("Date,A,B,C\n2026-01-02,25,-10,-10"),
    )
    cli.ok(
        "tournament create troggu D E F --table-size 3 --rounds 1 --not-in-season --date 2027-01-05"
    )
    cli.ok("tournament seat")
    cli.ok("deal D talon 70 --session 2")
    cli.ok("export club.csv")
    other = Cli(Path("other.sqlite"))
    other.ok("import club.csv")
    assert other.points("troggu") == cli.points("troggu", "") == {"A": 25, "B": -10, "C": -10}


@pytest.mark.parametrize("command", ["import", "export", "backup"])
def test_a_file_name_that_is_too_long(truf, command):
    assert "cannot be" in truf.refused(command, "x" * 300 + ".csv")
