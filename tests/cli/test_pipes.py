"""Names survive a pipe, whatever code page the computer has."""

import io
import json
import os
import sys
from types import SimpleNamespace

import pytest

from scorekeeper.cli import main, pipes


def piped(monkeypatch, line, typed=b""):
    """As Windows sets a pipe up in Western Europe."""
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(pipes, "os", SimpleNamespace(name="nt", environ=os.environ))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "cp1252"))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    with pytest.raises(SystemExit) as stop:
        main(line.split())
    assert not stop.value.code
    sys.stdout.flush()
    return sys.stdout.buffer.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_names_piped_into_play(cli, monkeypatch, encoding):
    piped(monkeypatch, "play troggu", "Jürg, Zoë, Cla\r\n\r\n\r\n".encode(encoding))
    assert {name for (name,) in cli.sql("SELECT name FROM player")} == {"Jürg", "Zoë", "Cla"}


def test_names_piped_out(cli, monkeypatch):
    cli.ok("start troggu Jürg Łucja 李")
    cli.ok("deal Jürg talon 70")
    assert all(name in piped(monkeypatch, "sheet").decode() for name in ("Jürg", "Łucja", "李"))
    assert json.loads(piped(monkeypatch, "sheet --json").decode("ascii")) == cli.json("sheet")
