from pathlib import Path

import pytest

from tests.exchange.copies import contents, lines, send
from tests.exchange.test_importing_again import lines as sheet_of
from tests.helpers import Cli


@pytest.fixture(params=["sheet", "export"])
def imported(request, cli):
    """A club whose only session came from a file."""
    if request.param == "sheet":
        cli.ok("import", sheet_of("A talon 70"))
    else:
        (source := Cli(Path("source.sqlite"))).evening("troggu A B C", "A talon 70")
        send(source, cli)
    return cli


def test_what_was_entered_since_is_named_and_the_backup_has_it(imported):
    for line in ("reopen", "deal B solo 70", "deal C solo 70", "undo", "adjust A -5 --reason late"):
        imported.ok(line)
    said = imported.refused("imports undo")
    assert "Deal 2: B solo 70" in said and "by -5: late" in said and "--discard" in said
    assert "C solo 70" not in said
    kept = imported.json("imports undo --discard")["backup"]
    assert imported.json("sessions") == [] and len(lines(Cli(Path(kept)))) == 2


def test_it_says_where_the_backup_is(imported):
    assert "before-import-undo.sqlite" in imported.ok("imports undo")


def test_what_a_later_import_holds_stays_until_that_is_taken_back(cli, other):
    third = Cli(Path("third.sqlite"))
    other.ok("season add Winter --from 2025-10-01 --to 2026-03-31")
    other.ok("tournament create troggu A B C --table-size 3 --rounds 1")
    other.ok("tournament seat")
    send(other, third)
    other.evening("troggu X Y Z", "X talon 70")
    send(other, third)
    assert third.json("imports undo 1")["stayed"] == [1, 2]
    assert contents(third) == contents(other)
    third.ok("imports undo")
    assert contents(third) == {"sessions": {}, "tournaments": {}, "settings": []}


def test_a_sheets_evening_that_a_longer_sheet_holds_stays(cli):
    cli.ok("import", sheet_of("A talon 70"))
    cli.ok("import", sheet_of("A talon 70", "B solo 70"))
    assert "stay, since a later import" in cli.ok("imports undo 1")
    assert len(lines(cli)) == 2 and cli.json("import sheet.csv")["import"] is None


def test_a_grown_session_shrinks_again(cli):
    cli.ok("import", sheet_of("A talon 70"))
    cli.ok("import", sheet_of("A talon 70", "B solo 70"))
    cli.ok("fix 1 C talon 70 --session 1")
    assert "Corrected deal 1" in cli.refused("imports undo")
    cli.ok("imports undo --discard")
    assert lines(cli) == ["A talon 70"] and cli.json("check")["ok"]


def test_an_updated_session_returns_with_todays_names(cli, other):
    other.ok("undo")
    send(other, cli)
    cli.ok("players rename Anna Zora")
    cli.ok("imports undo")
    assert lines(cli) == ["Zora talon 70", "Beat solo 70"]
    assert len(cli.json("undo")["deals"]) == 1


def test_a_later_imports_own_correction_is_no_loss(cli, other):
    send(other, third := Cli(Path("third.sqlite")))
    other.ok("fix 1 Cla talon 70")
    send(other, third)
    third.ok("imports undo 1")
    assert "Sessions removed: 1." in third.ok("imports undo 2")
