"""A secretary who works in the browser takes in another copy, and puts its mistakes right."""

from tests.exchange.copies import exported, lines
from tests.helpers import Cli
from tests.web.test_import_page import choose
from tests.web.test_secretary import unfold


def test_a_collision_is_answered_on_the_import_page(cli, server, phone, tmp_path):
    cli.evening("troggu Anna Beat Cla", "Anna talon 70", "Beat solo 70", end=False)
    other = Cli(tmp_path / "other.sqlite")
    other.ok("import", exported(cli))
    cli.ok("fix 1 Cla talon 70")
    for line in ("fix 1 Beat talon 70", "deal Cla solo 70"):
        other.ok(line)
    own = phone(server.organiser, "/import")
    choose(own, exported(other))
    own.sees("Corrected deal 1: Beat talon 70", ".versions")
    own.looks_right("import-collision")
    own.page.get_by_role("radio", name="The club's").check()
    own.tap("Import")
    own.sees("Imported 1 deal")
    assert lines(cli) == ["Cla talon 70", "Beat solo 70", "Cla solo 70"]
    own.page.goto(f"{server.url}/club/history")
    own.sees("Kept instead of the version in other.json", "#changes")
    own.looks_right("club-history")


def test_the_question_before_taking_back_counts_all_that_would_go(cli, server, phone, tmp_path):
    other = Cli(tmp_path / "other.sqlite")
    for _evening in range(3):
        other.evening("troggu Anna Beat Cla", "Anna talon 70")
    other.ok("pay Beat Anna 5")
    cli.ok("import", exported(other))
    other.evening("troggu Anna Beat Cla", "Anna talon 70")
    cli.ok("import", exported(other))
    cli.ok("imports undo 1")
    own = phone(server.organiser, "/import")
    own.tap("Take this import back")
    own.sees("4 sessions go.")
    own.sees("1 payment")
    own.looks_right("import-take-back")
    own.tap("#answer-yes")
    own.sees("Sessions removed: 4")
    assert cli.json("sessions") == cli.json("payments list") == []


def test_a_merge_is_taken_back_and_a_split_asks_about_payments(cli, server, phone):
    for players in ("Anna Beat Cla", "Anne Beat Cla", "Anna X Y"):
        cli.evening(f"troggu {players}", "points 20 -10 -10")
    cli.ok("pay X Anna 5")
    cli.ok("players merge Anne Anna")
    own = phone(server.organiser, "/player/edit?name=Anna")
    unfold(own, "Two people were entered")
    own.fill("The other person's name", "Annie")
    own.page.get_by_role("checkbox", name="X, Y").check()
    own.tap("Tell them apart")
    own.sees("Tick those", ".error")
    own.looks_right("player-split-payments")
    own.page.get_by_role("checkbox", name="X paid 5").check()
    own.tap("Tell them apart")
    own.sees("Annie", "#players")
    own.page.goto(f"{server.url}/player/edit?name=Anna")
    own.tap("Take the merge back")
    own.sees("Anne", "#players")
    assert [cli.points("troggu")[name] for name in ("Anna", "Anne", "Annie")] == [20, 20, 20]
    assert cli.json("payments list")[0]["to"] == "Annie"
