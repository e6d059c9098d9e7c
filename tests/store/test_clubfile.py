import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from scorekeeper.store import sqlite
from scorekeeper.store.clubfile import driver
from scorekeeper.store.sqlite import as_address


def test_the_migrations_give_the_tables_in_the_code(truf):
    with truf.club.reading() as db:
        assert (
            compare_metadata(MigrationContext.configure(db.connection()), SQLModel.metadata) == []
        )


def test_a_writer_is_durable_and_holds_the_lock_from_its_start(truf):
    with truf.club.writing() as db, closing(sqlite3.connect(truf.path, timeout=0)) as other:
        settings = [
            driver(db).execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("foreign_keys", "journal_mode", "synchronous", "busy_timeout")
        ]
        assert settings == [1, "wal", 2, 5000]
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            other.execute("BEGIN IMMEDIATE")


def test_a_failed_action_leaves_nothing(truf):
    before = truf.dump()
    with pytest.raises(KeyboardInterrupt), truf.club.writing() as db:
        driver(db).execute("DELETE FROM session")
        raise KeyboardInterrupt
    assert truf.dump() == before


@pytest.mark.parametrize(
    "line",
    [
        "standings",
        "sessions",
        "players list",
        "season list",
        "rules",
        "sheet",
        "deal 1",
        "undo",
        "start truf A B",
        "report",
        "stats Arif",
    ],
)
def test_reading_and_refusals_create_no_file(cli, line):
    assert cli.run(line).code in (0, 2)
    assert list(cli.path.parent.iterdir()) == []


@pytest.mark.parametrize("kind", ["text", "one byte", "sqlite", "newer"])
@pytest.mark.parametrize("line", ["standings", "start truf A B C"])
def test_a_file_that_is_not_ours_is_refused_and_untouched(cli, kind, line):
    if kind == "newer":
        cli.ok("start truf A B C")
        cli.sql("UPDATE alembic_version SET version_num = '9999'")
    elif kind == "sqlite":
        cli.sql("CREATE TABLE recipe (name)")
    else:
        cli.path.write_text("x" if kind == "one byte" else "Dear diary\n" * 100)
    before = cli.path.read_bytes()
    ran = cli.run(line)
    assert (
        ran.code == 2 and ("newer scorekeeper" if kind == "newer" else "not a club file") in ran.err
    )
    assert cli.path.read_bytes() == before and list(cli.path.parent.iterdir()) == [cli.path]


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (r"\\nas\club\x y.sqlite", "file:////nas/club/x%20y.sqlite"),
        (r"C:\Club\#1.sqlite", "file:///C:/Club/%231.sqlite"),
    ],
)
def test_a_windows_path_gives_sqlite_no_host(path, address):
    assert as_address(PureWindowsPath(path)) == address


def test_the_log_is_folded_in_only_while_nobody_can_write(truf, monkeypatch):
    log, locked, connect = Path(f"{truf.path}-wal"), [], sqlite.connect

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(truf.path, timeout=0)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    locked.append(False)
                except sqlite3.OperationalError:
                    locked.append(True)

    def watched(*where):
        connection = connect(*where)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(sqlite, "connect", watched)
    with closing(connect(truf.path)) as server:  # an open connection keeps the log
        server.execute("CREATE TABLE ballast (weight)")
        for _write in range(12):
            with truf.club.writing() as db:
                assert driver(db).execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
                driver(db).execute("INSERT INTO ballast VALUES (zeroblob(1500000))")
            assert log.stat().st_size < 2 * sqlite.LOG_BYTES
        assert server.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert locked and all(locked)
