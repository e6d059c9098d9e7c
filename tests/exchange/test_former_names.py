from pathlib import Path

import pytest

from tests.exchange.copies import contents, copy_of, exported, send, statuses
from tests.exchange.test_import import sheet
from tests.helpers import Cli


def names(cli):
    return {each["player"] for each in cli.json("players list")}


@pytest.fixture
def unaware(cli):
    """A copy that was made before Juerg was merged into Jürg."""
    cli.evening("troggu Jürg B C --date 2026-03-06", "Jürg talon 70")
    cli.evening("troggu Juerg B C --date 2026-03-13", "Juerg talon 70")
    other = copy_of(cli)
    cli.ok("players merge Juerg Jürg")
    return other


def test_every_later_import_applies_a_merge_and_says_so(cli, unaware):
    unaware.evening("troggu Juerg B C", "Juerg solo 70")
    assert "Juerg in this file is the club's Jürg." in cli.ok("import", exported(unaware))
    text = "Date;Players;Line\n2026-03-13;Juerg, B, C;Juerg talon 70\n2026-04-17;juerg, B, C;B talon 70"
    found = cli.json("import", sheet(text))
    assert statuses(found) == ["known", "new"] and found["new_players"] == []
    assert names(cli) == {"Jürg", "B", "C"} and cli.points("troggu")["Jürg"] == 70


def test_a_merge_travels_and_goes_back_with_its_import(cli, unaware):
    before = contents(unaware)
    assert "Juerg is called Jürg from now on" in unaware.ok("import", exported(cli))
    assert contents(unaware) == contents(cli)
    unaware.ok("imports undo")
    assert contents(unaware) == before


def test_a_typed_former_name_gets_a_did_you_mean(cli, other):
    cli.ok("players rename Anna Zora")
    assert "Did you mean Zora?" in cli.refused("stats Anna")
    assert "Did you mean Zora?" in cli.ok("start troggu Anna Beat Cla")


def test_former_names_are_listed_and_forgotten(cli, unaware):
    cli.ok("players rename Jürg Georg")
    listed = [(each["former"], each["player"]) for each in cli.json("players former")]
    assert listed == [("Juerg", "Georg"), ("Jürg", "Georg")]
    cli.ok("players forget juerg")
    assert "players former" in cli.refused("players forget Juerg")
    found = cli.json("import", sheet("Date;Players;Line\n2026-04-17;Juerg, B, C;B talon 70"))
    assert found["new_players"] == ["Juerg"]


def test_a_copy_that_missed_a_rename_means_the_first_bearer_of_the_name(cli, other):
    cli.ok("players rename Anna 'Anna B'")
    cli.evening("troggu Anna Beat Cla", "Anna talon 70")
    other.ok("deal Anna talon 70")
    other.evening("troggu Anna Beat Cla", "Anna solo 70")
    send(other, cli)
    points = cli.points("troggu")
    assert (points["Anna B"], points["Anna"]) == (30 - 20 + 30 + 40, 20)
    assert cli.json("players former")[0]["in_use"]


def test_two_clubs_that_entered_one_name_mean_one_player_and_are_told_of_a_rename(cli, other):
    stranger = Cli(Path("stranger.sqlite"))
    stranger.evening("troggu Anna X Y", "X talon 70")
    stranger.ok("players rename Anna Zora")
    assert send(stranger, cli)["renamed"] == {"Anna": "Zora"} and "Anna" not in names(cli)
    cli.ok("imports undo")
    assert "Anna" in names(cli) and "Zora" not in names(cli)


def test_two_at_one_table_are_never_made_one(cli, unaware):
    unaware.evening("troggu Juerg Jürg C", "C talon 70")
    assert "stay two people" in unaware.ok("import --dry-run", exported(cli))
    send(unaware, cli)
    assert cli.json("sheet --session 3")["players"] == ["Juerg", "Jürg", "C"]


@pytest.mark.parametrize(
    ("here", "there"),
    [
        ([], ["Anna X", "Beat Y", "Cla Z"]),
        ([], ["Anna T", "Beat Anna", "T Beat"]),
        ([], ["Anna ANNA"]),
        (["Anna Ann"], ["Anna Annie"]),
        (["Anna Ann"], ["Beat Bea"]),
    ],
)
def test_renames_on_either_side_come_to_the_same(cli, other, here, there):
    for club, renames in ((cli, here), (other, there)):
        for rename in renames:
            club.ok(f"players rename {rename}")
    wanted = other.json("sheet")["players"][0 if "Anna" in there[0] else 1]
    for source, target in ((cli, other), (other, cli), (cli, other)):
        assert statuses(send(source, target)) == ["known"]
    assert contents(cli) == contents(other) and wanted in names(cli)


def test_a_merge_that_blocks_a_redo_does_not_spoil_the_export(cli, other):
    cli.ok("seat Anna Beat Eli")
    cli.ok("undo")
    cli.evening("troggu Eli X Y", "X talon 70")
    cli.ok("players merge Eli Anna")
    assert "players have changed" in cli.refused("redo --session 1")
    assert send(cli, Cli(Path("third.sqlite")))["deals"] == 3
