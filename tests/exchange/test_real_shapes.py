"""Made-up sheets in shapes that clubs really use, with model-labelled results."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.exchange.test_import import sheet, workbook

UNTIDY = Path(__file__).with_name("untidy")
EXPECTED = json.loads((UNTIDY / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name]["want"] != "ask"])
def test_each_gives_its_result_once(cli, name):
    expected = EXPECTED[name]
    arguments = [UNTIDY / name, *expected["args"]]
    ran = cli.run("import --dry-run", *arguments)
    if ran.code and expected["want"] == "read-or-ask":
        arguments += shlex.split(re.search(r'--(column|tab) "[^"]+"', ran.err)[0])
    assert cli.json("import", *arguments)["totals"] == {expected["game"]: expected["totals"]}
    assert cli.points(expected["game"]) == expected["totals"] and cli.json("check")["ok"]
    dates = [each["date"] for each in cli.json("sessions")]
    assert dates == expected.get("dates", dates)
    # The club remembers the answer.
    assert cli.json("import", UNTIDY / name, *expected["args"])["import"] is None


def test_error_cells_are_named_in_every_format(cli):
    said = cli.refused("import --game truf --points each", UNTIDY / "error-cells.ods")
    assert "row 3, column D: This formula" in said and "row 4, column B" in said
    said = cli.refused("import --game truf --points each", UNTIDY.with_name("error-cell.xls"))
    assert "row 3, column D: This formula" in said


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ((UNTIDY / "names-chat.txt").read_text("utf-8"), ""),
        ((UNTIDY / "names-title.txt").read_text("utf-8"), "Teilnehmer"),
        ("Friday cup\n1) Anna\n2) Beat\n3) Cla\n4) Dora\nTotal: 4", "Friday cup, Total: 4"),
        ("Nr,Name,Club\n1,Anna,X\n2,Beat,X\n3,Cla,Y\n4,Dora,Y\nTotal,4,", ""),
        ("Peserta:\n- Anna\n- Beat\n- Cla\n- Dora", ""),
        ("Player 1\nPlayer 2\n007\nDora", ""),
    ],
)
def test_a_list_of_entrants_has_only_entrants(cli, text, left_out):
    ran = cli.run("tournament create truf --rounds 1 --json --file", sheet(text, "names.txt"))
    names = [each["player"] for each in cli.json("tournament standings")["standings"]]
    assert len(names) == 4 and not any(name[:2] in ("1.", "1)", "- ") for name in names)
    assert left_out in ran.err


EVENING = {"Anna": 10, "Beat": 50, "Cla": -60}
DEALS = "1,20,-10,-10\n2,-10,60,-50\n"
TROGGU = "--game troggu --points each"


@pytest.mark.parametrize(
    ("text", "options", "dates"),
    [
        ("Datum:,6.3.2026\nSpiel,Anna,Beat,Cla\n" + DEALS, "", ["03-06"]),
        ("Season 2026\nPost,Friday 6 March\nSpiel,Anna,Beat,Cla\n" + DEALS, "", ["03-06"]),
        (
            "Datum,Anna,Beat,Cla\n28.11.,20,-10,-10\n9.1.,-10,60,-50",
            "--date 2025-01-01",
            ["11-28", "01-09"],
        ),
        (
            "Deal  Anna  Beat   Cla\n   1    20   -10   -10\n   2   -10    60   -50",
            "--date 2026-03-06",
            ["03-06"],
        ),
        ("6 March 2026\nAnna Beat Cla\n20 -10 -10\n-10 60 -50\nTotal 10 50 -60", "", ["03-06"]),
        (
            "Timestamp,Email,When did you play?,Points [Anna],Points [Beat],Points [Cla]\n"
            "2026-03-09 08:00:00,a@example.org,2026-03-06,10,50,-60",
            "",
            ["03-06"],
        ),
        (
            "Name,R1,R2,Total,Rank\nAnna,20,-10,10,2\nBeat,-10,60,50,1\nCla,-10,-50,-60,3",
            "--date 2026-03-06",
            ["03-06"],
        ),
        (
            "6.3.2026\nName,Punkte\nAnna,20\nBeat,-10\nCla,-10\n\n13.3.2026\nName,Punkte\nAnna,-10\nBeat,60\nCla,-50",
            "",
            ["03-06", "03-13"],
        ),
        ("Date,Name,Pts,Name,Pts,Name,Pts\n2026-03-06,Cla,-60,Anna,10,Beat,50", "", ["03-06"]),
        (
            "Anna,Beat,Cla,,Anna,Beat,Cla\n20,-10,-10,,20,-10,-10\n-10,60,-50,,10,50,-60",
            "--date 2026-03-06",
            ["03-06"],
        ),
        (
            "2026-03-06,Anna,10\n2026-03-06,Beat,50\n2026-03-06,Cla,-60",
            "--column A=date --column B=name --column C=points",
            ["03-06"],
        ),
        (
            "Total,6.3.2026,13.3.2026,Name\npts,pts,pts,\n10,20,-10,Anna\n50,-10,60,Beat\n-60,-10,-50,Cla",
            "",
            ["03-06", "03-13"],
        ),
        ("20,-10,-10\n-10,60,-50", "--date 2026-03-06 --players Anna,Beat,Cla", ["03-06"]),
        (
            "Date,Name,Early,Late\n2026-03-06,Anna,20,-10\n,Beat,-10,60\n,Cla,-10,-50",
            "--column Early=points --column Late=points",
            ["03-06"],
        ),
        (
            "Date,Anna,Beat,Cla,Dora\n2026-03-06,10,50,-60,Kino\n2026-03-06,0,0,0,Kino",
            "--away kino",
            ["03-06"],
        ),
    ],
)
def test_more_shapes(cli, text, options, dates):
    found = cli.json(f"import --dry-run {TROGGU} {options}", sheet(text))
    assert found["totals"] == {"troggu": EVENING}
    assert [each["date"][5:] for each in found["sessions"]] == dates


@pytest.mark.parametrize(
    ("text", "says", "answer"),
    [
        (
            "Wer,Herz,Kreuz,Rosen\nAnna,1,2,10\nBeat,3,4,50\nCla,5,6,-60",
            "'Wer' seems to hold",
            "--column Wer=name --column Rosen=points",
        ),
        (
            "Anna,Beat,Cla,Bier\n20,-10,-10,3\n-10,60,-50,2",
            "'Bier' looks like a quantity",
            "--column Bier=ignore",
        ),
        (
            "Anna,Beat,Cla,Xy\n20,-10,-10,7\n-10,60,-50,2",
            "only without 'Xy'",
            "--column 'Xy=left out'",
        ),
        (
            "Anna,Beat,Cla,Xy\n20,-10,-10,9000\n-10,60,-50,9000",
            "far from what",
            "--players Anna,Beat,Cla",
        ),
        (
            ",Anna,Beat,Cla\n,20,-10,-10\n,-10,60,-50\nTotal,10,50,-60\nXy,1,5,-6",
            "follows the total",
            "--row 5=ignore",
        ),
    ],
)
def test_a_doubt_names_the_option_that_settles_it(cli, text, says, answer):
    line = f"import {TROGGU} --date 2026-03-06"
    assert says in cli.refused(line, sheet(text))
    assert cli.json(f"{line} {answer} sheet.csv")["totals"] == {"troggu": EVENING}


def test_a_block_never_takes_the_date_of_the_one_above(cli):
    sheet(f"6.3.2026\nSpiel,Anna,Beat,Cla\n{DEALS}\nSpiel,Anna,Beat,Cla\n{DEALS}")
    assert '--row "7=2026-03-06"' in cli.refused(f"import {TROGGU} sheet.csv")
    for answer in ("--date 2026-03-13", "--row 7=13.3.2026"):
        found = cli.json(f"import --dry-run {TROGGU} {answer} sheet.csv")["sessions"]
        assert [each["date"] for each in found] == ["2026-03-06", "2026-03-13"]


@pytest.mark.parametrize(
    ("cell", "says"),
    [
        ("2.5", "has decimals"),
        ("12 (late)", "a note beside its number"),
        ("oops", "--away"),
        ("#REF!", "shows an error"),
    ],
)
def test_a_refusal_gives_the_real_cause(cli, cell, says):
    assert says in cli.refused(
        f"import {TROGGU}", sheet(f"Date,A,B,C\n2026-03-06,2,-1,-1\n,{cell},1,1")
    )


def test_no_answer_is_ignored_and_a_wrong_one_goes_with_its_import(cli):
    arguments = ["--game", "truf", "--points", "each", UNTIDY / "kas.csv"]
    for answer, says in {
        "--column Kas=ignore --column Kass=ignore": "no column or row 'kass'",
        "--column Kas=pot": "is no role",
        "--column Kas": "two parts",
        "--column Kas=ignore --tab One": "no tab 'One'",
        "--column Kas=ignore --name Arif=Nobody": "No player is called",
    }.items():
        assert says in cli.refused(f"import {answer}", *arguments)
    cli.ok("import --column Kas=player", *arguments)
    cli.ok("imports undo")
    assert "'Kas' looks like" in cli.refused("import", *arguments)


@pytest.mark.parametrize("ending", ["\r\n", "\n"])
@pytest.mark.parametrize(
    ("codec", "names"),
    [(codec, "Jürg,Päivi,Jörg") for codec in ("cp1252", "mac_roman", "cp850")]
    + [
        ("cp1252", "Miloš,René,O’Neil"),
        ("mac_roman", "René,Björn,Zoë"),
    ],
)
def test_old_encodings_are_told_apart(cli, codec, names, ending):
    Path("old.csv").write_bytes(f"Datum,{names}{ending}6.3.2026,2,-1,-1".encode(codec))
    assert cli.json(f"import {TROGGU} old.csv")["new_players"] == names.split(",")


def test_the_preview_shows_the_names_and_the_user_can_say_the_encoding(cli):
    Path("old.csv").write_bytes("Datum,Päivi,B,C\n6.3.2026,2,-1,-1".encode("mac_roman"))
    assert "New players: Päivi" in cli.ok(f"import --dry-run {TROGGU} old.csv")
    assert "PŠivi" in cli.json(f"import {TROGGU} --encoding windows old.csv")["new_players"]


def test_evenings_are_totals_and_a_0_may_mean_away(cli):
    cli.ok("import --game troggu", UNTIDY / "zero-means-away.csv")
    rows = {row["player"]: row for row in cli.json("standings")["standings"]["troggu"]}
    assert (rows["Ugo"]["sessions"], rows["Ugo"]["deals"]) == (3, 0)
    found = cli.json(
        "import --game troggu --points each --away none --again --dry-run",
        UNTIDY / "zero-means-away.csv",
    )
    assert len(found["sessions"][0]["players"]) == 10


def test_a_tab_of_other_totals_is_a_question(cli):
    evening = [["Anna", "Beat", "Cla"], [20, -10, -10], [-10, 60, -50]]
    season = [
        ["Name", "2026-03-06", "2026-03-13"],
        ["Anna", 10, 20],
        ["Beat", 50, 40],
        ["Cla", -60, -60],
    ]
    book = workbook(**{"6.3.2026": evening, "13.3.2026": evening, "Season": season})
    assert "--tab" in cli.refused(f"import {TROGGU}", book)
    found = cli.json(f"import {TROGGU} --tab 6.3.2026 --tab 13.3.2026", book)
    assert (found["deals"], found["ignored"]) == (4, ["Season"])


OTHERS = json.loads((UNTIDY / "other-clubs/expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", OTHERS)
def test_made_up_sheets_that_were_written_without_knowing_the_reader(cli, name):
    found = cli.json("import --dry-run", UNTIDY / "other-clubs" / name, *OTHERS[name]["args"])
    assert found["totals"] == {OTHERS[name]["game"]: OTHERS[name]["totals"]}
    assert sorted({each["date"] for each in found["sessions"]}) == sorted(OTHERS[name]["dates"])
