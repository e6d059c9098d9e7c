import datetime
import json
from pathlib import Path

import pytest
from sqlalchemy import create_engine

from scorekeeper.store import backups
from scorekeeper.store.clubfile import driver
from scorekeeper.store.migrations import run_migrations
from scorekeeper.store.tables import REVISION
from tests.helpers import Cli

LINE = "deal 4/4 5/3 2/0 3/6"


def test_a_backup_during_a_write_holds_only_what_was_committed(truf):
    truf.ok(LINE)
    with truf.club.writing() as db:
        driver(db).execute("DELETE FROM deal")
        truf.ok("backup copy.sqlite")
        db.rollback()
    assert Cli(Path("copy.sqlite")).json("check").items() >= {"ok": True, "deals": 1}.items()


def test_restore_keeps_what_it_replaces(truf):
    truf.ok(LINE)
    truf.ok("backup copy.sqlite")
    truf.ok(LINE)
    kept = truf.json("restore copy.sqlite")["kept"]
    assert truf.points("truf")["Arif"] == 4 and Cli(Path(kept)).points("truf")["Arif"] == 8
    assert truf.json("restore")["backups"] == [kept]


def test_restore_checks_first_and_backup_overwrites_nothing_else(truf):
    truf.ok(LINE)
    truf.ok("backup bad.sqlite")
    Cli(Path("bad.sqlite")).sql("UPDATE deal SET points = '1 1 1 1'")
    Path("notes.txt").write_text("Dear diary")
    assert "does not pass" in truf.refused("restore bad.sqlite")
    assert "no club in" in truf.refused("restore gone.sqlite")
    for command in ("restore", "backup"):
        assert "not a club file" in truf.refused(f"{command} notes.txt")
        assert "in use" in truf.refused(command, truf.path)
    assert Path("notes.txt").read_text() == "Dear diary"


@pytest.mark.parametrize("cut", [100, 8192, 30_000])
def test_a_truncated_file_is_left_alone_and_can_be_restored(truf, cut):
    truf.ok(LINE)
    truf.ok("end")
    short = truf.path.read_bytes()[:-cut]
    truf.path.write_bytes(short)
    for line in ("start truf A B C", "standings", "check"):
        ran = truf.run(line)
        assert ran.code == 1 and "is damaged" in ran.err and truf.path.read_bytes() == short
    kept = truf.json("restore", truf.json("restore")["backups"][0])["kept"]
    assert Path(kept).read_bytes() == short and truf.points("truf")["Arif"] == 4


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (
            "UPDATE deal SET points = '5 -4 -4 -3' WHERE number = 2",
            "Session 1, deal 2: The stored points are 5 -4",
        ),
        ("UPDATE deal SET facts = 'nonsense'", "not a Truf deal"),
        ("UPDATE deal SET points = 'x'", "Session 1"),
        ("DELETE FROM deal WHERE number = 1", "should have 2 deals"),
        ("UPDATE sitter SET points = 0 WHERE slot = 1", "totals of Budi"),
        ("DELETE FROM player WHERE name = 'Doni'", "belong to nothing"),
    ],
)
def test_check_names_what_differs(truf, damage, says):
    truf.ok(LINE)
    truf.ok(LINE)
    truf.sql(damage)
    ran = truf.run("check --json")
    assert ran.code == 1 and says in " ".join(json.loads(ran.out)["problems"])


@pytest.mark.parametrize("old", [f"{n:04}" for n in range(1, int(REVISION))])
def test_an_upgrade_is_backed_up_first(cli, old):
    engine = create_engine(f"sqlite:///{cli.path}")
    with engine.begin() as connection:
        run_migrations(connection, old)
    engine.dispose()
    if old < "0006":
        cli.sql("INSERT INTO season VALUES ('winter', 'Winter', '2025-10-01', '2026-03-31')")
    else:
        value = json.dumps({"name": "Winter", "from": "2025-10-01", "to": "2026-03-31"})
        cli.sql(f"INSERT INTO setting VALUES ('season', 'winter', '{value}', '')")
    before = cli.dump()
    assert cli.json("season list")[0]["name"] == "Winter"
    assert cli.sql("SELECT * FROM alembic_version") == [(REVISION,)]
    assert [Cli(path).dump() for path in backups.list_backups(cli.path)] == [before]


def test_backups_rotate_at_the_end_of_a_session(truf):
    folder = backups.backup_folder(truf.path)
    folder.mkdir()
    for day in range(30):
        (folder / f"{datetime.date(2020, 1, 1 + day)}-200000-000000-session-end.sqlite").touch()
    (folder / "2019-01-01-200000-000000-before-upgrade.sqlite").touch()
    for _end in range(8):
        truf.ok("end")
        truf.ok("reopen")
    names = [Path(path).name for path in truf.json("restore")["backups"]]
    assert len(names) == 5 + 9 + 1 and names[-2].startswith("2020-01-22") and "upgrade" in names[-1]


def test_a_session_ends_even_if_its_backup_fails(truf):
    backups.backup_folder(truf.path).touch()
    assert "No backup was made" in truf.ok("end") and not truf.json("sheet")["open"]
