"""The import page asks only what is open, and each answer is about one file."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.exchange.test_import import sheet, workbook
from tests.exchange.test_real_shapes import UNTIDY

# The chosen roles whose picker is narrower than one that offers nothing else.
CUT_OFF = """pickers => pickers.filter((picker) => {
  const alone = picker.cloneNode();
  alone.append(picker.selectedOptions[0].cloneNode(true));
  alone.style.maxWidth = "none";
  picker.after(alone);
  const isCut = alone.offsetWidth > picker.offsetWidth;
  alone.remove();
  return isCut;
}).map((picker) => picker.selectedOptions[0].text)"""


def choose(own, path):
    own.page.locator("[type=file]").first.set_input_files(path)


def choose_layout(own, data, name="ours.toml"):
    Path(name).write_bytes(data)
    own.page.get_by_label("Layout file").set_input_files(name)


def downloaded_layout(own):
    with own.page.expect_download() as download:
        own.tap("Download the preview's layout")
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def test_each_role_can_be_read_whole_on_a_phone(server, phone):
    own = phone(server.organiser, "/import")
    choose(own, sheet("Date,Deal,Arif,Budi,Citra,Doni\n2026-03-13,1,4,-4,-4,-3"))
    own.sees("Deal number", ".excerpt")
    own.looks_right("import-roles")
    assert own.page.locator(".excerpt th select").evaluate_all(CUT_OFF) == []


def test_one_question_at_a_time_and_the_answers_are_remembered(cli, server, phone):
    cli.evening("truf Arief Eka Fitri --date 2026-01-02", "5/5 5/4 4/4")
    own = phone(server.organiser, "/import")
    choose(own, UNTIDY / "kas.csv")
    own.sees("'Kas' looks like a quantity", ".question")
    own.looks_right("import-question")
    own.tap("Left out", "Truf", "Of each deal or evening", "Did you mean Arief?")
    own.sees("Arif in this file is the club's Arief")
    own.looks_right("import-preview")
    own.tap("Import")
    own.sees("Imported 2 deals")
    own.sees("1. kas.csv", "#past")
    assert cli.points("truf")["Arief"] == 14 and "Kas" not in cli.points("truf")
    choose(own, sheet("Tanggal;Arif;Budi;Citra;Doni;Kas\n13.03.2026;4;-4;-4;-3;5000"))
    own.sees(
        "As for an earlier file with these headings: Kas: Left out; Game: Truf; Points: Of each"
    )
    own.choose("Kas", "Player")
    own.sees("New players: Kas")


def test_remarks_between_deals_are_left_out_with_one_tap(cli, server, phone):
    own = phone(server.organiser, "/import")
    choose(own, sheet("6.3.2026\nDeal,A,B,C\n1,4,-4,-3\n2,2,-1,-4\n,late,driver,tired\n3,1,2,4"))
    own.tap("They are remarks", "Truf", "Of each deal or evening", "Import")
    own.sees("Imported 3 deals")
    assert cli.points("truf") == {"A": 7, "B": -3, "C": -3}


def test_roles_are_picked_over_columns_and_tabs(cli, server, phone):
    rows = [
        ["2026-03-06", name, "x1", points] for name, points in {"A": 2, "B": -1, "C": -1}.items()
    ]
    own = phone(server.organiser, "/import")
    choose(own, workbook(Old=[["Date", *"DEF"], ["2025-01-03", 2, -1, -1]], New=rows))
    own.page.get_by_role("checkbox", name="New").click()
    expect(own.page.locator("[aria-busy]")).to_have_count(0)
    own.page.get_by_role("checkbox", name="Old").click()
    own.sees("No deals were found")
    for column, role in {"B": "Names", "D": "Points"}.items():
        own.page.get_by_label(column, exact=True).select_option(label=role)
        expect(own.page.locator("[aria-busy]")).to_have_count(0)
    own.tap("Troggu", "Import")
    own.sees("Imported the totals of 1 session")
    assert cli.points("troggu") == {"A": 2, "B": -1, "C": -1}


def test_a_date_is_for_one_file_and_a_corrected_file_is_chosen_again(cli, server, phone):
    own = phone(server.organiser, "/import")
    choose(own, sheet("A,B,C\n5/5,5/4,4/4", "one.csv"))
    own.page.locator(".question input").fill("2026-03-06")
    own.tap("Go on")
    own.sees("6 Mar 2026")
    choose(own, Path(sheet("A,B,C\n5/5,5/4,4/5", "two.csv")).absolute())
    own.sees("two.csv, row 2")
    sheet("A,B,C\n5/4,5/5,4/4\n", "two.csv")
    os.utime("two.csv", (1e9, 1e9))
    own.tap("Preview")
    own.sees("The file has changed since it was chosen")
    choose(own, "two.csv")
    own.sees("The sheet gives no date", ".question")


def test_a_corrected_sheet_is_a_conflict(cli, server, phone):
    cli.ok("import --game troggu", UNTIDY / "overview.csv")
    own = phone(server.organiser, "/import")
    choose(own, UNTIDY / "overview-fixed.csv")
    own.page.get_by_label("The file's").check()
    own.looks_right("import-conflict")
    own.tap("Import")
    own.sees("2. overview-fixed.csv", "#past")
    assert cli.points("troggu")["Anna"] == 10


def test_a_tap_leaves_a_row_out_and_gives_a_column_any_role(cli, server, phone):
    own = phone(server.organiser, "/import")
    rows = 'qui,preneur,contrat,bouts\n"A, B, C",A,talon,70\n,B,solo,70\n,C,solo,90'
    choose(own, sheet(f"6.3.2026\n{rows}"))
    roles = {
        "qui": "All who sat",
        "preneur": "Declarer",
        "contrat": "Contract",
        "bouts": "Card points",
    }
    for column, role in {**roles, "row 5": "5 · Left out"}.items():
        own.page.get_by_label(column, exact=True).select_option(label=role)
        expect(own.page.locator("[aria-busy]")).to_have_count(0)
    own.sees("This would add 2 deals")
    own.looks_right("import-by-hand")
    own.tap("Import")
    own.sees("Imported 2 deals")
    assert cli.points("troggu") == {"B": 30, "A": 0, "C": -30}


def test_a_layout_is_downloaded_and_reads_the_next_sheets(cli, server, phone):
    head = "Date,Anna,Beat,Jürg,Kas"
    own = phone(server.organiser, "/import")
    own.page.get_by_text("More settings").tap()
    expect(own.page.locator("#save-layout")).to_be_hidden()
    choose(own, sheet(f"{head}\n2026-03-06,20,-10,-10,5000", "march.csv"))
    own.tap("Left out", "Troggu")
    own.sees("This would add", "#preview")
    name, layout = downloaded_layout(own)
    assert name == "march.toml"

    own.page.reload()
    own.page.get_by_text("More settings").tap()
    choose_layout(own, layout)
    for number, day in enumerate(("2026-04-03", "2026-05-08"), 1):
        choose(own, sheet(f"{head}\n{day},{-20 * number},{20 * number},0,7000", f"{day}.csv"))
        own.sees("This would add", "#preview")
        own.looks_right("import-layout")
        own.tap("Import")
        own.sees(f"{number}. {day}.csv", "#past")
    assert cli.points("troggu") == {"Anna": -60, "Beat": 60, "Jürg": 0}

    choose(own, sheet("Date,Anna,Beat,Jürg,Dora\n2026-06-05,30,-10,-10,-10", "june.csv"))
    own.sees("does not fit the layout", "#preview")
    own.tap("Read without this layout")
    own.sees("Troggu", ".question")


def test_the_layout_of_a_refused_sheet_is_corrected_and_beats_earlier_answers(server, phone):
    own = phone(server.organiser, "/import")
    own.page.get_by_text("More settings").tap()
    choose(own, sheet("Date,A,B,C\n2026-03-06,20,-10,-5\n2026-03-06,1,2,3"))
    own.tap("Troggu", "Of each deal or evening")
    own.sees("add up to", "#preview")
    choose_layout(own, downloaded_layout(own)[1].replace(b"troggu", b"truf"))
    own.sees("This would add 2 deals")


def test_a_bad_layout_is_refused(server, phone):
    own = phone(server.organiser, "/import")
    own.page.get_by_text("More settings").tap()
    choose(own, sheet("Date,A,B,C\n2026-03-06,5/5,5/4,4/4"))
    own.sees("This would add 1 deal")
    refusals = {
        b"": "The layout cannot be read. table: Field required.",
        b"game = ": "The layout cannot be read. Invalid value",
        b'[[table]]\ncolumns = { A = "<b>day" }': "'A = <b>day' is no role",
        "# Jürg".encode("cp1252"): "is not UTF-8 text",
        b"#" * 18000: "table: Field required.",
        b"#" * 30000: "too long",
    }
    for number, (layout, refusal) in enumerate(refusals.items()):
        choose_layout(own, layout, f"{number}.toml")
        own.sees(refusal, "#preview")
        expect(own.page.locator("[value=import]")).to_be_hidden()
        expect(own.page.locator("#save-layout")).to_be_hidden()


def test_any_row_can_be_reached_and_the_grid_stays_where_it_was(cli, server, phone):
    rows = [f"2026-03-06,{deal},{deal * 3},{-deal},{-deal},{-deal}" for deal in range(1, 14)]
    own = phone(server.organiser, "/import")
    choose(own, sheet("\n".join(["Date,Deal,Anna,Beat,Cla,Dora", *rows])))
    own.tap("Troggu", "Of each deal or evening")
    own.sees("This would add 13 deals")
    own.looks_right("import-folded")
    eighth, grid = own.page.get_by_label("row 9", exact=True), own.page.locator(".excerpt")
    expect(eighth).to_be_hidden()
    own.tap("Show all rows")
    eighth.select_option("ignore")
    own.sees("This would add 12 deals")
    grid.evaluate("grid => { grid.scrollLeft = 90; }")
    own.page.get_by_label("Dora", exact=True).evaluate(
        "picker => picker.dispatchEvent(new Event('change', { bubbles: true }))"
    )
    expect(own.page.locator("[aria-busy]")).to_have_count(0)
    assert grid.evaluate("grid => grid.scrollLeft") == 90
    expect(own.page.get_by_label("row 10", exact=True)).to_be_visible()
    own.tap("Import")
    own.sees("Imported 12 deals")
    assert cli.points("troggu")["Anna"] == 3 * (91 - 8)


def test_a_tap_on_a_row_leaves_the_table_beside_it_alone(cli, server, phone):
    rows = [
        "Deal,A,B,C,,Deal,D,E,F",
        "1,4,-2,-2,,1,-2,1,1",
        "2,-4,8,-4,,2,2,-1,-1",
        "3,2,2,-4,,3,-4,-4,8",
    ]
    own = phone(server.organiser, "/import")
    choose(own, sheet("\n".join(["6.3.2026", *rows])))
    own.tap("Troggu")
    own.sees("This would add 6 deals")
    own.page.get_by_label("row 4", exact=True).last.select_option("ignore")
    own.sees("This would add 5 deals")
    own.tap("Import")
    own.sees("Imported 5 deals")
    assert (cli.points("troggu")["A"], cli.points("troggu")["D"]) == (2, -6)
