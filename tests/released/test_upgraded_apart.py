"""Two copies that went apart under club file 0008, and are each upgraded on their own.

One swapped Anna and Cla between two tables, gave Beat a penalty, removed the first deal of session 1 and
renamed Dora. The other entered table 2's deal, added Ida, gave Dora a penalty, corrected the second deal of
session 1 and entered a third. Each recorded a payment.
"""

import shutil
from pathlib import Path

import pytest

from tests.exchange.copies import contents, lines, send
from tests.exchange.test_collisions import meet, points
from tests.helpers import Cli

HERE = Path(__file__).parent


@pytest.fixture
def copies():
    files = (HERE / f"club-0008-apart-{name}.sqlite" for name in ("one", "other"))
    return [Cli(Path(shutil.copy(file, file.name))) for file in files]


@pytest.mark.parametrize("first", [0, 1])
def test_they_combine_without_a_question(copies, first):
    cli = copies[first]
    assert meet(cli, copies[1 - first]) == []
    assert lines(cli) == ["Cla solo 70", "Anna solo 70"]
    assert [points(cli)[name] for name in ("Cla", "Anna", "Beat", "Dorli")] == [30, -6, -15, -11]
    assert "Ida" in points(cli)
    assert sorted(each["from"] for each in cli.json("payments list")) == ["Beat", "Dorli"]


def test_an_import_of_that_release_can_still_be_taken_back(copies):
    one, other = copies
    before = contents(one)
    assert other.json("check")["ok"]
    said = other.refused("imports undo")
    assert "Corrected deal 2" in said and "played on since" in said
    other.ok("imports undo --discard")
    assert (
        other.json("sessions") == other.json("tournament list") == [] and other.json("check")["ok"]
    )
    send(one, other)
    assert contents(other)["sessions"] == before["sessions"]
