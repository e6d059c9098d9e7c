"""A made-up cup in mid-final: pins, paper totals, a substitute, penalties and a wrong seat."""

import json
import shutil
from pathlib import Path

import pytest

from tests.released.test_formats import holds

HERE = Path(__file__).parent


@pytest.mark.parametrize("name", ["club-0008-cup.sqlite", "export-2-cup.json"])
def test_a_released_tournament_opens_whole(cli, name):
    if name.endswith(".json"):
        cli.ok("import", HERE / name)
    else:
        shutil.copy(HERE / name, cli.path)
    for line, then in json.loads((HERE / "contents-0008-cup.json").read_text("utf-8")):
        assert holds(cli.json(line), then), line
    assert cli.json("check")["ok"]
