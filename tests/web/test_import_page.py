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
    own.page.locator("[type=file]").set_input_files(path)


def test_each_role_can_be_read_whole_on_a_phone(server, phone):
    own = phone(server.organiser, "/import")
    choose(own, sheet("Date,Deal,Arif,Budi,Citra,Doni\n2026-03-13,1,4,-4,-4,-3"))
    own.sees("Deal number", ".glimpse")
    own.looks_right("import-roles")
    assert own.page.locator(".glimpse th select").evaluate_all(CUT_OFF) == []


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
    own.sees("As for an earlier file with these headings: Kas: Left out; Game: Truf.")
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
