import io
import json
import shlex
import sqlite3
import sys
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from scorekeeper.cli import main
from scorekeeper.store.clubfile import ClubFile

ROOT = Path(__file__).parent.parent
PROGRAM = [sys.executable, "-m", "scorekeeper"]
TRUF = ["Arif", "Budi", "Citra", "Doni", "Eka"]
TROGGU = ["Anna", "Beat", "Cla", "Dora", "Eli", "Fritz", "Gret", "Hans"]
ODD_NAMES = [
    "[red]x",
    "<b>",
    "$x$",
    "NA",
    "007",
    "O'Neil",
    "=1+1",
    "@SUM(A1)",
    "<script>",
    "_x",
    "../x",
    "{=1}",
    "{nb}",
    "Zoë",
]


class Ran(NamedTuple):
    code: int
    out: str
    err: str


class Cli:
    """Runs the command line in this process, on a real club file."""

    def __init__(self, path):
        self.path = path
        self.club = ClubFile(path)

    def run(self, line, *more, typed=""):
        out, err = io.StringIO(), io.StringIO()
        keyboard = io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")
        with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", keyboard):
            try:
                main(["--db", str(self.path), *shlex.split(line), *map(str, more)])
            except SystemExit as stop:
                return Ran(stop.code or 0, out.getvalue(), err.getvalue())
        return Ran(0, out.getvalue(), err.getvalue())

    def ok(self, line, *more, typed=""):
        ran = self.run(line, *more, typed=typed)
        assert ran.code == 0, ran.err
        return ran.out

    def json(self, line, *more):
        return json.loads(self.ok(line, *more, "--json"))

    def refused(self, line, *more):
        """Gives the message, having checked the exit code and that nothing was stored."""
        before = self.dump()
        ran = self.run(line, *more)
        assert (ran.code, ran.out) == (2, ""), ran
        assert self.dump() == before
        return ran.err

    def dump(self):
        if not self.path.exists():
            return None
        with closing(sqlite3.connect(self.path)) as connection:
            return list(connection.iterdump())

    def sql(self, statement):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(statement).fetchall()

    def evening(self, start, *lines, end=True):
        self.ok(f"start {start}")
        for line in lines:
            self.ok("deal", line)
        return self.json("end" if end else "sheet")

    def points(self, game, options="--season all"):
        rows = self.json(f"standings {game} {options}")["standings"][game]
        return {row["player"]: row["points"] for row in rows}
