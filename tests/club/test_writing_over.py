import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import ROOT, Cli

LINE = "deal 4/4 5/3 2/0 3/6"


@pytest.fixture
def stranger():
    club = Cli(Path("stranger.sqlite"))
    club.evening("troggu A B C", "A talon 70")
    return club


def test_a_backup_never_replaces_another_club(truf, stranger):
    released = Path(shutil.copy(ROOT / "tests/released/club-0004.sqlite", "released.sqlite"))
    for path in (stranger.path, released):
        before = path.read_bytes()
        assert "holds another club" in truf.refused("backup", path)
        assert path.read_bytes() == before


def test_a_backup_never_replaces_a_file_in_use(truf):
    truf.ok("backup friday.sqlite")
    with closing(sqlite3.connect("friday.sqlite")) as serving:
        serving.execute("SELECT * FROM session").fetchall()
        assert "is in use" in truf.refused("backup friday.sqlite")
    assert "in use" in truf.refused(f"backup {truf.path}-wal")


def test_an_earlier_backup_is_written_over_and_kept_if_it_holds_more(truf):
    truf.ok("backup friday.sqlite")
    truf.ok(LINE)
    assert truf.json("backup friday.sqlite")["kept"] is None
    Cli(Path("friday.sqlite")).ok(LINE)
    kept = truf.json("backup friday.sqlite")["kept"]
    assert len(Cli(Path(kept)).json("sheet")["deals"]) == 2


def test_a_released_backup_and_a_restored_one_are_this_clubs(cli):
    for name in (cli.path, "friday.sqlite"):
        shutil.copy(ROOT / "tests/released/club-0004.sqlite", name)
    assert cli.json("backup friday.sqlite")["kept"] is None
    new_laptop = Cli(Path("new.sqlite"))
    new_laptop.ok("restore friday.sqlite")
    assert new_laptop.json("backup friday.sqlite")["kept"] is None


def test_no_export_or_report_replaces_a_club_file(truf, stranger):
    truf.ok(LINE)
    (report,) = truf.json("report --format csv")["files"]
    for name, line in (("club.json", "export club.json"), (report, "report --format csv")):
        shutil.copy(stranger.path, name)
        assert "holds a club" in truf.refused(line)
        assert Path(name).read_bytes() == stranger.path.read_bytes()


@pytest.mark.parametrize("name", ["club.json", "club.csv"])
def test_an_export_keeps_a_file_that_held_other_things(truf, stranger, name):
    stranger.ok("export", name)
    theirs = Path(name).read_bytes()
    assert Path(truf.json("export", name)["kept"]).read_bytes() == theirs
    truf.evening("troggu X Y Z", "X talon 70")
    assert truf.json("export", name)["kept"] is None
