from pathlib import Path

from playwright.sync_api import expect

from tests.helpers import TROGGU


def test_a_round_at_two_tables(cli, server, phone):
    Path("names.csv").write_text("Name\n" + "\n".join(TROGGU[2:]))
    desk = phone(server.organiser)
    desk.tap("New tournament")
    desk.page.get_by_role("radio", name="Troggu").check()
    for label, text in {
        "Name": "Cup",
        "Rounds": "2",
        "Deals in a round": "1",
        "Minutes for a round": "30",
    }.items():
        desk.fill(label, text)
    desk.fill("Players, one on each line", "Anna\nBeat")
    desk.page.get_by_label("Or take them from a file").set_input_files("names.csv")
    expect(desk.page.locator("textarea")).to_have_value("\n".join(TROGGU))
    desk.looks_right("tournament-new")
    desk.tap("Create", "Seat the next round")
    desk.sees("Round 1 of 2")
    with desk.page.expect_download() as cards:
        desk.tap("↓ Table cards")
    assert cards.value.suggested_filename == "tournament-1-round-1-cards.pdf"

    hall = phone(
        server.viewer,
        "/tournaments/1/hall",
        viewport={"width": 1280, "height": 720},
        is_mobile=False,
    )
    hall.sees("29:")
    one, two = cli.json("tournament status")["tables"]
    scorers = [phone(server.scorer(table["session"])) for table in (one, two)]
    scorers[0].tap(one["players"][0], "Solo", 9, 0, "#save")
    desk.sees("Table 2 is holding up the round")
    desk.looks_right("tournament-manage")
    hall.sees(f"{one['players'][0]}120", ".ranks")
    hall.looks_right("tournament-hall")
    scorers[1].tap(two["players"][0], "Talon", 7, 0, "#save")
    scorers[1].sees("last planned deal")
    scorers[1].tap("Tournament")
    scorers[1].fill("Find your table", "han")

    desk.page.locator("summary", has_text="Penalty or bonus").tap()
    for label, text in {"Player": "Hans", "Points": "500", "Reason": "late"}.items():
        desk.page.locator("details[open]").get_by_label(label, exact=True).fill(text)
    desk.tap("Save")
    scorers[1].sees("-500")
    desk.page.wait_for_timeout(500)
    desk.tap("Seat the next round")
    scorers[1].sees("Round 2 of 2")
    table = next(
        each for each in cli.json("tournament status")["tables"] if "Hans" in each["players"]
    )
    expect(scorers[1].page.locator("[data-name]:visible")).to_contain_text(
        f"Table {table['table']}, seat {table['players'].index('Hans') + 1}"
    )
    scorers[1].looks_right("tournament")
    with server.client(server.scorer(one["session"])) as scorer:
        assert [scorer.get(f"/api/tournaments/{n}").status_code for n in (1, 2)] == [200, 403]


def test_unseating_asks_first(cli, server, phone):
    cli.ok("tournament create truf A B C D --rounds 2")
    cli.ok("tournament seat")
    desk = phone(server.organiser, "/tournaments/1/manage")
    desk.page.locator("summary", has_text="Cut the round short").tap()
    desk.tap("Unseat this round")
    desk.sees("The tables of round 1 go", "dialog")
    desk.tap("Cancel")
    assert cli.json("tournament status")["round"] == 1
    desk.sends("Unseat this round", "#answer-yes")
    desk.sees("table cards no longer work")
