"""A club file 0008 whose imports overruled what had been done before.

Session 1 was deleted here, and an import with `--conflicts theirs` brought it back. That import also
renamed Cla to Clara, and the next one made the club forget the former name.
"""

import shutil
from pathlib import Path

import pytest

from tests.helpers import Cli

FILE = Path(__file__).parent / "club-0008-second-thoughts.sqlite"


@pytest.fixture
def club():
    return Cli(Path(shutil.copy(FILE, FILE.name)))


def test_a_forgotten_former_name_is_in_order_after_the_upgrade(club):
    assert club.json("check")["ok"]
    assert club.json("players former") == []


def test_undo_takes_back_the_replacement_and_then_the_deletion(club):
    history = club.json("history --session 1")["history"]
    assert [(each["action"], each["undone"]) for each in history[-2:]] == [
        ("delete", False),
        ("theirs", False),
    ]
    assert club.json("undo --session 1")["deleted"]
    restored = club.json("undo --session 1")
    assert not restored["deleted"]
    assert restored["totals"] == {"Anna": 40, "Beat": -20, "Clara": -20}
