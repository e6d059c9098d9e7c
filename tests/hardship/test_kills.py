"""Real processes are killed at random moments. A change is then whole or absent."""

import random
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from sqlalchemy import create_engine

from scorekeeper.club import demo
from scorekeeper.store.migrations import run_migrations
from tests.helpers import Cli
from tests.serving import Server

# Loading takes most of a command's time, so the clock starts after it.
WHEN_READY = """
import os, sys, scorekeeper.cli.board, scorekeeper.club.safety
import scorekeeper.exchange.importing, scorekeeper.store.migrations
from scorekeeper.cli import main
print(flush=True)
try:
    main()
finally:
    sys.stdout.flush()
    os._exit(0)
"""
WORK = {
    "deal": ["deal", "Anna talon 70"],
    "fix": ["fix", "1", "Beat solo 20"],
    "import": ["import", "sheet.csv", "--game", "truf", "--points", "each"],
    "join players": ["players", "merge", "Arif", "Anna"],
    "merge a copy": ["import", "copy.json"],
    "restore": ["restore", "backup.sqlite"],
    "migration": ["sessions"],
    "migration of a release": ["sessions"],
}
RELEASED = Path(__file__).parent.parent / "released" / "club-0004.sqlite"


def state(path):
    cli = Cli(path)
    assert cli.json("check")["ok"]
    tables = ("deal", "sitter", "player")
    return [cli.sql(f"SELECT * FROM {name}") for name in tables], cli.sql(
        "SELECT session.id, kind, detail FROM change JOIN session ON subject = 'session/' || session.uid ORDER BY change.id"
    )


def in_first_format(path):
    old = Path("old.sqlite")
    engine = create_engine(f"sqlite:///{old}")
    with engine.begin() as connection:
        run_migrations(connection, "0001")
    engine.dispose()
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("ATTACH ? AS new", [str(path)])
        for table in ("player", "session", "sitter", "deal"):
            columns = ", ".join(row[1] for row in connection.execute(f"PRAGMA table_info({table})"))
            connection.execute(f"INSERT INTO {table} SELECT {columns} FROM new.{table}")
        connection.execute("""INSERT INTO change (session_id, at, action, detail, replaced, undone)
            SELECT 1, at, kind, detail, '{}', 0 FROM new.change""")
    return old


def export_a_copy_that_went_on(cli):
    other = Cli(Path(shutil.copy(cli.path, "other.sqlite")))
    other.ok("deal Beat talon 80")
    other.ok("end")
    for day in range(1, 9):
        other.evening(f"troggu Anna Beat Zora --date 2026-04-0{day}", *["Zora solo 70"] * 3)
    other.ok("export copy.json")


@pytest.mark.parametrize("work", WORK)
def test_a_killed_command(cli, work, effort, record_property):
    demo.make_up(cli.club, 2026, evenings=3)
    cli.ok("backup backup.sqlite")
    cli.evening("troggu Anna Beat Cla", "Anna talon 60", "Cla solo 60", end=False)
    Path("sheet.csv").write_text(
        "Date,Deal,A,B,C\n"
        + "".join(f"{40000 + n // 10},{n % 10 + 1},{n},1,2\n" for n in range(1000))
    )
    original = cli.path
    if work == "migration":
        original = in_first_format(cli.path)
    elif work == "migration of a release":
        original = RELEASED
    elif work == "merge a copy":
        export_a_copy_that_went_on(cli)

    def run(trial, patience=None):
        path = Path(shutil.copy(original, f"{trial}.sqlite"))
        with subprocess.Popen(
            [sys.executable, "-c", WHEN_READY, "--db", path, *WORK[work], "--json"],
            stdout=subprocess.PIPE,
        ) as process:
            process.stdout.readline()
            began = time.perf_counter()
            if patience is not None:
                time.sleep(patience)
                process.kill()
            acknowledged = bool(process.stdout.read())
        return time.perf_counter() - began, acknowledged, state(path)

    before = state(Path(shutil.copy(original, "before.sqlite")))
    takes, acknowledged, after = run("whole")
    assert acknowledged and (after != before or work.startswith("migration"))
    luck, outcomes = random.Random(work), []
    for trial in range(effort(3, 25)):
        _time, acknowledged, found = run(trial, takes * luck.uniform(0.3, 1.1))
        assert found == after if acknowledged else found in (before, after)
        outcomes.append(
            "acknowledged" if acknowledged else "absent" if found == before else "whole"
        )
    record_property("outcomes", outcomes)


def test_a_killed_server(troggu, effort):
    luck, acknowledged, sent = random.Random(1), set(), iter(range(10**6))

    def play(server, session):
        with suppress(httpx.TransportError), server.client(server.organiser) as phone:
            for number in sent:
                body = {"line": "Anna talon 70", "request": str(number)}
                assert phone.post(f"/api/sessions/{session}/deals", json=body).status_code == 200
                acknowledged.add(f"{session}:{number}")

    for kills in range(1, effort(2, 25) + 1):
        session = troggu.json("start troggu Anna Beat Cla")["session"]
        with Server(troggu.path) as server:
            phones = [threading.Thread(target=play, args=(server, session)) for _phone in range(2)]
            for phone in phones:
                phone.start()
            time.sleep(luck.uniform(0.2, 0.6))
            server.process.kill()
            for phone in phones:
                phone.join()
        stored = {
            request for (request,) in troggu.sql("SELECT request FROM change WHERE kind = 'deal'")
        }
        assert acknowledged <= stored and len(stored - acknowledged) <= 2 * kills
        assert troggu.json("check").items() >= {"ok": True, "deals": len(stored)}.items()
