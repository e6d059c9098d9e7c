import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest

PAIRS = "Date,A,B,C\n2026-01-02,5/5,5/4,4/4\n"  # 5 -2 4
POINTS = "--game truf --date 2026-01-02"


def sheet(text, name="sheet.csv"):
    Path(name).write_text(text, "utf-8")
    return name


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save("book.xlsx")
    return "book.xlsx"


def totals(cli, text, options=""):
    (found,) = cli.json(f"import --dry-run {options}", sheet(text))["totals"].values()
    return found


def test_every_bad_row_is_listed_and_nothing_is_stored(cli):
    head = ["Date", "A bid", "A won", "B bid", "B won", "C bid", "C won"]
    good = ["2026-01-02", 5, 5, 5, 4, 4, 4]
    rows = [
        head,
        good,
        [None, 5, "x1", 5, 4, 4, 4],
        [],
        [None, 5, 5, 15, 4, 4, 4],
        ["soon", 5, 5, 5, 4, 4, 3],
    ]
    lines = cli.refused("import", workbook(Spring=rows, Summer=[head, good[:-1]])).splitlines()
    assert [line.split(":")[0] for line in lines[:-1]] == [
        "Spring, row 3, column C",
        "Spring, row 5, column D",
        "Spring, row 6, column A",
        "Spring, row 6, column B–G",
        "Summer, row 2, column G",
    ]


def test_dates_are_never_guessed(cli):
    name = sheet(PAIRS.replace("2026-01-02", "03/04/2026"))
    assert "--dates day-first" in cli.refused("import", name)
    assert (
        cli.json("import --dry-run --dates month-first", name)["sessions"][0]["date"]
        == "2026-03-04"
    )
    sheet(Path(name).read_text() + "04/13/2026,5/5,5/4,4/4\n")
    assert cli.json("import --dry-run", name)["sessions"][0]["date"] == "2026-03-04"
    assert "--date" in cli.refused("import", sheet("A,B,C\n5/5,5/4,4/4"))


def test_points_and_running_totals_are_never_guessed(cli):
    text = "A,B,C\n1,2,3\n2,-1,5\n"
    assert "--points each or --points running" in cli.refused(f"import {POINTS}", sheet(text))
    assert totals(cli, text, f"{POINTS} --points each") == {"A": 3, "B": 1, "C": 8}
    assert totals(cli, text, f"{POINTS} --points running") == {"A": 2, "B": -1, "C": 5}
    assert "--game" in cli.refused("import --date 2026-01-02 --points each", sheet(text))
    carried = "Date,A,B,C\n2026-01-02,10,-20,30\n2026-01-09,12,-21,33\n"
    assert "--points carried" in cli.refused("import --game truf --points running", sheet(carried))
    assert totals(cli, carried, "--game truf --points carried") == {"A": 12, "B": -21, "C": 33}
    unlabelled = "A,B,C\n1,2,3\n1,1,1\n2,2,2\n4,5,6"
    assert "Label it Total" in cli.refused(f"import {POINTS} --points each", sheet(unlabelled))


def test_a_pair_that_became_a_date(cli):
    rows = [
        ["Date", "A", "B", "C"],
        ["2026-01-02", *(datetime.date(2026, m, d) for d, m in ((5, 5), (5, 4), (4, 4)))],
    ]
    assert "--pairs day-first" in cli.refused("import", workbook(Tab=rows))
    assert cli.json("import --pairs day-first book.xlsx")["totals"]["truf"] == {
        "A": 5,
        "B": -2,
        "C": 4,
    }
    assert "--pairs" in cli.refused("import", sheet("Date,A,B,C\n2026-01-02,0/5,04-May,4/4"))


@pytest.mark.parametrize(
    ("choice", "b", "line"), [("ours", -2, "5/5 5/4 4/4"), ("sheet", -3, None)]
)
def test_the_user_chooses_between_the_sheets_points_and_ours(cli, choice, b, line):
    name = sheet(
        "Date,A,A score,B,B score,C,C score\n2026-01-02,5/5,5,5/4,-3,4/4,4\nTotal,,5,,-3,,4"
    )
    message = cli.refused("import", name)
    assert (
        "row 2, column E: The sheet gives B -3, and the rules give -2" in message
        and "row 3, column E" in message
    )
    assert cli.json("import --dry-run --rule atas_under=3", name)["deals"] == 1
    cli.ok(f"import --scores {choice}", name)
    assert (cli.points("truf")["B"], cli.json("sheet")["deals"][0]["line"]) == (b, line)
    assert cli.json("check")["ok"]


def test_a_wrong_total_row_that_is_kept_becomes_an_adjustment(cli):
    assert "total of C is 6" in cli.refused("import", sheet(PAIRS + "Summe,5,-2,6"))
    cli.ok("import --scores sheet sheet.csv")
    assert [(each["player"], each["points"]) for each in cli.json("sheet")["adjustments"]] == [
        ("C", 2)
    ]


def test_a_grown_sheet_adds_only_what_is_new_and_is_taken_back(cli):
    cli.ok("import", sheet(PAIRS + ",5/5,5/4,4/4\n"))
    cli.ok("players rename A Arif")
    cli.ok("fix 1 5/4 5/5 4/4 --session 1")
    first = cli.points("truf")
    assert cli.json("import sheet.csv")["import"] is None
    grown = sheet(PAIRS + ",5/5,5/4,4/4\n" * 2)
    assert cli.json("import", grown)["deals"] == 1
    assert cli.points("truf") == {"Arif": 8, "B": 1, "C": 12}
    cli.ok("imports undo")
    assert cli.points("truf") == first
    assert "Corrected deal 1" in cli.refused("imports undo")
    cli.ok("imports undo --discard")
    assert cli.json("sessions") == cli.json("players list") == cli.json("imports list") == []


def test_an_edited_sheet_is_not_added_twice(cli):
    cli.ok("import", sheet(PAIRS + ",5/5,5/4,4/4\n"))
    assert "Deal 2" in cli.refused("import", sheet(PAIRS + ",5/4,5/5,4/4\n"))
    assert cli.json("import --again sheet.csv")["deals"] == 2


def test_the_preview(truf):
    shown = truf.ok(
        "import --dry-run", sheet("Date,Arif,Budy,Eka,Weather\n2026-01-02,5/5,5/4,4/4,rain")
    )
    for text in (
        "bid and tricks",
        "Left out: Weather",
        "2 Jan 2026",
        "New players: Budy, Eka",
        "Did you mean Budi",
        "would add 1",
    ):
        assert text in shown


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("Date,NA,Nan,007\n2026-01-02,1,+2,−3.0", "--game truf", {"NA": 1, "Nan": 2, "007": -3}),
        ("Tanggal,Hari,B,C\n2026-01-02,-1,2,3", "--game truf", {"Hari": -1, "B": 2, "C": 3}),
        (
            "Date,A,B,C,Beers\n2026-01-02,1,2,3,9",
            "--game truf --players A,B,C",
            {"A": 1, "B": 2, "C": 3},
        ),
        (
            "Date;A;B;C\n2026-01-02;1'000;-1.200;200,0",
            "--game troggu",
            {"A": 1000, "B": -1200, "C": 200},
        ),
        (
            "2 Jan 2026\nA,B,C\n5/5,5/4,4/4\n\n9 Jan 2026\nA,B,D\n5/5,5/4,4/4",
            "",
            {"A": 10, "B": -4, "C": 4, "D": 4},
        ),
        ("Date,Bid,,,Won,,\n,A,B,C,A,B,C\n46024,5,5,4,5,4,4", "", {"A": 5, "B": -2, "C": 4}),
        (
            ",A,,B,,C\nWon,Bid,Won,Bid,Won,Bid\n5,5,4,5,4,4",
            "--date 2026-01-02",
            {"A": 5, "B": -2, "C": 4},
        ),
        (
            "Line\n5/5, 5/4, 4/4\n5/5, 5/4, 4/4",
            "--date 2026-01-02 --players A,B,C",
            {"A": 10, "B": -4, "C": 8},
        ),
        (
            "Date,Player 1,Player 2,Player 3,Declarer,Contract,Points\n2026-01-02,A,B,C,B,Tapp,60",
            "",
            {"A": -10, "B": 20, "C": -10},
        ),
        (
            "Date,Declarer,Contract,Augen,A,B,C,D\n2026-01-02,B,solo,60,-20,40,,-20",
            "",
            {"A": -20, "B": 40, "D": -20},
        ),
    ],
)
def test_more_kinds_of_sheet(cli, text, options, expected):
    assert totals(cli, text, options) == expected


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "No deals were found"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "a photo or a PDF"),
        (b"PK\x03\x04broken", "damaged"),
        (b"\xd0\xcf\x11\xe0broken", "damaged"),
        (b"Date,A,B,C\n2026-01-02,10,-5,-4", "not 0"),
        (b"Date,A,a,C,D\n2026-01-02,10,-5,-5,0", "two columns"),
        (b'Date,A,B,C,Note\n2026-01-02,2,-1,-1,"oops\n2026-01-02,2,-1,-1,\n', "never closed"),
        (b"a," * 201, "200 columns"),
        (b"\n" * 2_000_001, "2,000,000 rows"),
        (b"Date,A,B,C\n" + b"2026-01-02,2,-1,-1\n" * 1001, "1000 deals"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(cli, content, says):
    Path("file").write_bytes(content)
    assert says in cli.refused("import file --game troggu --points each")


def test_workbooks_past_the_limits(cli):
    with zipfile.ZipFile("packed.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(100_000_001))
    assert "100 MB" in cli.refused("import packed.xlsx")
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save("far.xlsx")
    assert "200 columns" in cli.refused("import far.xlsx")
