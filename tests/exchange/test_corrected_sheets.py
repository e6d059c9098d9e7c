"""A sheet that comes again with a correction is a conflict, and never counts twice."""

import shutil
from pathlib import Path

import pytest

from tests.exchange.test_import import sheet
from tests.exchange.test_real_shapes import UNTIDY
from tests.helpers import Cli

POINTS = "Date,A,B,C\n2026-03-06,4,-4,-3\n,6,-5,-7\n,9,-2,-9\n"
PAIRS = "Date,A,B,C\n2026-03-06,5/5,5/4,4/4\n,2/2,7/7,3/4\n"
EACH, RUNNING = "--game truf --points each", "--game truf --points running"
CORRECTIONS = {
    "a result": (
        (UNTIDY / "overview.csv").read_text("utf-8"),
        "--game troggu",
        (UNTIDY / "overview-fixed.csv").read_text("utf-8"),
        "--game troggu",
    ),
    "the date": (POINTS, EACH, POINTS.replace("03-06", "03-07"), EACH),
    "the date, and one deal more": (
        POINTS,
        EACH,
        POINTS.replace("03-06", "04-06") + ",1,2,3",
        EACH,
    ),
    "the rules": (PAIRS, "", PAIRS + ",5/5,5/4,4/4", "--rules truf-tens"),
    "the points": (POINTS, EACH, POINTS + ",12,0,-5", RUNNING),
    "the total": (
        POINTS + "Total,20,-11,-19",
        f"{EACH} --scores sheet",
        POINTS + "Total,19,-11,-19",
        EACH,
    ),
}


@pytest.mark.parametrize("choice", ["ours", "theirs", "both"])
@pytest.mark.parametrize("what", CORRECTIONS)
def test_a_correction_is_asked_once_and_can_be_taken_back(cli, what, choice):
    first, first_options, second, options = CORRECTIONS[what]
    ((game, old),) = cli.json(f"import {first_options}", sheet(first))["totals"].items()
    count = len(cli.json("sessions"))
    assert "--conflicts ours" in cli.refused(f"import {options}", sheet(second))
    found = cli.json(f"import {options} --conflicts {choice} sheet.csv")
    assert len(found["conflicts"]) == 1
    assert len(cli.json("sessions")) == count + (choice == "both")
    if choice != "both":
        assert cli.points(game) == (old if choice == "ours" else found["totals"][game])
    if choice == "theirs":
        assert cli.json("sessions")[0]["date"] == found["sessions"][0]["date"]
    assert cli.json(f"import {options} sheet.csv")["import"] is None and cli.json("check")["ok"]
    cli.ok("export club.json")
    other = Cli(Path("other.sqlite"))
    other.ok("import club.json")
    assert other.points(game) == cli.points(game)
    cli.ok("imports undo")
    assert cli.points(game) == old and cli.json("check")["ok"]
    assert "--conflicts ours" in cli.refused(f"import {options} sheet.csv")


def test_a_grown_sheets_total_replaces_the_old_one_and_leaves_a_penalty(cli):
    line = f"import {EACH} --scores sheet"
    cli.ok(line, UNTIDY / "total-a.csv")
    cli.ok("adjust Budi -5 --reason late --session 1")
    assert cli.json(line, UNTIDY / "total-b.csv")["totals"]["truf"]["Arif"] == 13
    assert cli.json(line, UNTIDY / "total-a.csv")["import"] is None
    assert cli.points("truf") == {"Arif": 13, "Budi": -2, "Citra": -8}
    cli.ok("imports undo")
    assert cli.points("truf")["Arif"] == 11


def test_what_the_first_release_imported_is_still_known(cli):
    """It stored each of these rows as a deal, seated the zeros, and made one session of two tables."""
    folder = UNTIDY.with_name("first-release")
    shutil.copy(folder / "club.sqlite", cli.path)
    for path in [UNTIDY / "overview.csv", *folder.glob("*.csv")]:
        assert cli.json("import --game troggu --points each", path)["import"] is None, path.name
