"""Sheets in the layouts of other card games, and layouts that a user writes or corrects."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.exchange.test_import import sheet, totals, workbook
from tests.helpers import ROOT, Cli

HERE = Path(__file__).parent
# Made-up sheets with model-labelled results.
LAYOUTS = json.loads((HERE / "layouts/expected.json").read_text("utf-8"))
DAY = "--date 2026-03-06"


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_gives_its_totals_at_once_or_after_the_answer_that_is_named(cli, name):
    expected = LAYOUTS[name]
    arguments = [HERE / "layouts" / name, *expected["args"]]
    ran = cli.run("import --dry-run", *arguments)
    if ran.code:
        assert expected["answer"][0] in ran.err
        arguments += expected["answer"]
    found = cli.json("import", *arguments)
    assert found["totals"] == {expected["game"]: expected["totals"]} and cli.json("check")["ok"]
    assert len(found["sessions"]) == expected.get("sessions", len(found["sessions"]))
    assert found["deals"] == expected.get("deals", found["deals"])


def samples():
    for folder, listed in {
        ROOT / "data": HERE / "expected.json",
        HERE / "untidy": HERE / "untidy/expected.json",
        HERE / "untidy/other-clubs": HERE / "untidy/other-clubs/expected.json",
        HERE / "layouts": HERE / "layouts/expected.json",
    }.items():
        for name, expected in json.loads(listed.read_text("utf-8")).items():
            if expected.get("want") != "ask":
                yield pytest.param(
                    [folder / name, *expected["args"], *expected.get("answer", [])], id=name
                )


@pytest.mark.parametrize("arguments", list(samples()))
def test_a_saved_layout_reads_its_file_alike_with_no_option_but_the_date(cli, arguments):
    ran = cli.run("import --dry-run", *arguments)
    if ran.code:
        arguments += shlex.split(re.search(r'--(column|tab) "[^"]+"', ran.err)[0])
    guessed = cli.json("import --dry-run --save-layout saved.toml", *arguments)
    date = arguments[arguments.index("--date") :][:2] if "--date" in arguments else []
    obeyed = cli.json("import --dry-run --layout saved.toml", arguments[0], *date)
    assert (obeyed["sessions"], obeyed["totals"]) == (guessed["sessions"], guessed["totals"])


MARCH = "Datum,Anna,Beat,Cla,Xy\n6.3.2026,20,-10,-10,7\n,-10,60,-50,2\nTotal,10,50,-60\n"


@pytest.fixture
def saved(cli):
    cli.ok(
        "import --dry-run --game troggu --column Xy=ignore --save-layout ours.toml", sheet(MARCH)
    )
    return "--layout ours.toml"


def test_a_layout_suits_the_next_file_with_more_rows_and_other_players(cli, saved):
    april = MARCH.replace("Cla", "Dora").replace(
        "Total,10,50,-60", "3.4.2026,-10,-10,20,1\nTOTAL,0,40,-40"
    )
    assert totals(cli, april, saved) == {"Anna": 0, "Beat": 40, "Dora": -40}


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("Xy", "Dora", "column E has 'Dora'"),
        ("Xy\n", "Xy,Eli\n", "F has 'Eli'"),
        ("Datum", "Nr", "A has 'Nr'"),
    ],
)
def test_a_file_that_does_not_fit_its_layout_is_refused(cli, saved, old, new, says):
    assert says in cli.refused(f"import {saved}", sheet(MARCH.replace(old, new)))


def test_an_option_beats_the_layout(cli, saved):
    assert "Dora" in totals(
        cli, MARCH.replace("Xy", "Dora"), f"{saved} --column Dora=player --game truf --row 4=ignore"
    )


def test_the_club_remembers_a_layout_and_the_answers_for_the_next_such_file(cli, saved):
    cli.ok(f"import {saved}", sheet(MARCH))
    ran = cli.run("import", sheet("Datum,Anna,Beat,Cla,Xy\n13.3.2026,-10,20,-10,1\n,-20,-20,40,2"))
    assert "As for an earlier file" in ran.out and "Game: Troggu" in ran.out
    assert cli.points("troggu") == {"Anna": -20, "Beat": 50, "Cla": -30}
    assert "--game" in cli.refused(
        "import", sheet("Datum,Anna,Beat,Cla,Xy\n20.3.2026,4,-4,-3,1\n,1,2,3,4")
    )


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("game = ", "layout cannot be read"),
        ('gaem = "truf"\n[[table]]\ncolumns = {}', "Did you mean 'game'?"),
        ('[[table]]\ncolumns = {A = {rol = "date"}}', "Did you mean 'role'?"),
        ('[[table]]\ncolumns = {A = "banker"}', "is no role"),
        ('[[table]]\ncells = "7:A"\ncolumns = {}', "cells"),
        ('[[table]]\ncolumns = {7 = "date"}', "names no row or column"),
        ('[[table]]\ntab = "Other"\ncolumns = {}', "no tab 'Other'"),
        ('[[table]]\nheadings = 0\ncolumns = {A = "date"}', "give no results"),
    ],
)
def test_a_faulty_layout_is_refused_with_its_cause(cli, text, says):
    Path("ours.toml").write_text(text, "utf-8")
    assert says in cli.refused("import --layout ours.toml", sheet(MARCH))


def test_a_layout_is_written_even_for_a_file_that_is_refused(cli):
    text = "1,2,3\nOda,4,Piet,-4,Runa,-3"
    assert "No deals" in cli.refused("import --save-layout ours.toml", sheet(text))
    assert "[[table]]" in Path("ours.toml").read_text("utf-8")
    assert ".toml" in cli.refused("import --save-layout sheet.csv sheet.csv")


def test_the_output_names_the_reading(cli):
    said = cli.ok(
        f"import --game truf --points running {DAY}", sheet("Nr,A,B,C\n1,4,-4,-3\n2,6,-5,-7")
    )
    assert (
        "Read as: Deal number: Nr; Player: A, B, C · Points: Running, from 0 each evening" in said
    )


def test_bids_and_tricks_under_unknown_headings_are_mapped_by_hand(cli):
    text = "u,v,w,x,y,z,q\n5,5,5,4,4,4,\n5,6,4,3,4,4,up"
    roles = [
        f"--column '{at}={role} of {name}'"
        for (at, role), name in zip(
            zip("uvwxyz", ["bid", "tricks"] * 3, strict=True), "AABBCC", strict=True
        )
    ]
    by_hand = totals(cli, text, f"{DAY} {' '.join(roles)} --column q=move")
    assert by_hand == totals(cli, "A,B,C,Move\n5/5,5/4,4/4,\n5/6,4/3,4/4,up", DAY)


def test_a_troggu_log_under_unknown_headings_is_mapped_by_hand(cli):
    text = 'qui,preneur,contrat,bouts\n"A, B, C",A,talon,70\n,B,solo,70'
    roles = "--column qui=players --column preneur=declarer --column contrat=contract --column 'bouts=card points'"
    assert totals(cli, text, f"{DAY} {roles}") == {"B": 30, "A": 0, "C": -30}


def test_the_same_figure_for_all_players_is_asked_about(cli):
    text = "Deal,Name,Points,Xy\n1,A,6,4\n1,B,6,-4\n1,C,6,-3\n2,A,2,1\n2,B,2,2\n2,C,2,-1"
    assert "the same number under 'Points'" in cli.refused(f"import --game truf {DAY}", sheet(text))
    assert totals(cli, text, f"--game truf {DAY} --column Xy=points") == {"A": 5, "B": -2, "C": -4}


def test_running_totals_in_a_row_for_each_player_are_asked_about(cli):
    scores = {"A": [4, 6, 3, 8, 12], "B": [-4, -6, -10, -9, -12], "C": [-3, 1, 2, 5, 4]}
    rows = [f"{at + 1},{name},{own[at]}" for at in range(5) for name, own in scores.items()]
    text = "\n".join(["Deal,Name,Score", *rows])
    assert "--points" in cli.refused(f"import --game truf {DAY}", sheet(text))
    assert totals(cli, text, f"--game truf {DAY} --points running") == {"A": 12, "B": -12, "C": 4}


def test_a_column_for_the_deals_value_is_asked_about(cli):
    text = "A,B,C,Xy\n18,0,0,18\n0,-48,0,48\n0,0,33,33\n27,0,0,27"
    assert "the value of each deal" in cli.refused(
        f"import --game truf --points each {DAY}", sheet(text)
    )


def test_players_are_never_given_out_by_position_to_a_sheet_that_names_them(cli):
    text, options = "Oda,Piet,Runa\n4,-4,-3\n2,-1,-4", f"--game truf --points each {DAY} --players"
    assert totals(cli, text, f"{options} Runa,Oda,Piet") == {"Oda": 6, "Piet": -5, "Runa": -7}
    assert "names its players itself" in cli.refused(
        f"import {options} Runa,Odette,Pieter sheet.csv"
    )


def test_a_time_of_day_on_each_deal_does_not_split_the_evening(cli):
    times = ["2026-03-06 20:05", "2026-03-06 23:40", "2026-03-07 00:15"]
    text = "\n".join(["Date,A,B,C", *(f"{time},2,-1,-1" for time in times)])
    (session,) = cli.json("import --game troggu --points each", sheet(text))["sessions"]
    assert (session["date"], session["deals"]) == ("2026-03-06", 3)


@pytest.mark.parametrize("label", ["Übertrag", "Carried forward", "b/f", "Saldo awal", "Alkusaldo"])
@pytest.mark.parametrize("row", ["{},100,-40,-60,", ",100,-40,-60,{}"])
def test_a_row_that_is_carried_forward_is_no_deal(cli, label, row):
    text = f"Deal,A,B,C,Note\n{row.format(label)}\n1,120,-50,-70\n2,110,-30,-80\nTotal,110,-30,-80"
    found = cli.json(f"import --game troggu --points running {DAY}", sheet(text))
    assert (found["deals"], found["totals"]["troggu"]) == (2, {"A": 10, "B": 10, "C": -20})


def test_a_blank_can_mean_0_also_among_running_totals(cli):
    text = "A,B,C,D\n5,,\n,3,\n7,,\n,,1"
    assert "--blank zero" in cli.refused(f"import --game truf --points each {DAY}", sheet(text))
    assert totals(cli, text, f"--game truf --points running --blank zero {DAY}") == {
        "A": 7,
        "B": 3,
        "C": 1,
        "D": 0,
    }


def test_first_names_and_surnames_are_joined(cli):
    text = "Nachname,Vorname,Punkte\nMeier,Anna,20\nMeier,Beat,-10\nRoth,Anna,-10"
    assert list(totals(cli, text, f"--game troggu {DAY}")) == [
        "Anna Meier",
        "Beat Meier",
        "Anna Roth",
    ]


@pytest.mark.parametrize("deals", ["1,2,3", "6.3.2026,13.3.2026,20.3.2026"])
def test_names_down_the_side_are_joined_when_the_user_says_so(cli, deals):
    text = (
        f"Ort,Name,Vorname,{deals},Total\n"
        "Visp,Meier,Anna,40,-20,-10,10\n"
        "Brig,Meier,Beat,-20,40,-10,10\n"
        "Leuk,Roth,Anna,-20,-20,20,-20"
    )
    expected = {"Anna Meier": 10, "Beat Meier": 10, "Anna Roth": -20}
    day = DAY if deals == "1,2,3" else ""
    said = "--column Vorname=name --column Name=surname --save-layout ours.toml --dry-run"
    assert totals(cli, text, f"--game troggu {day} {said}") == expected
    assert totals(cli, text, f"--layout ours.toml {day}") == expected


@pytest.mark.parametrize(
    "text",
    [
        "Donne,A,,B,,C,,D,\n,annonce,plis,annonce,plis,annonce,plis,annonce,plis\n1,4,4,5,3,2,0,3,6",
        "Donne,annonce,,,,plis,,,\n,A,B,C,D,A,B,C,D\n1,4,5,2,3,4,3,0,6",
    ],
)
def test_a_word_on_either_line_of_a_header_can_be_given_its_role(cli, text):
    said = f"--game truf {DAY} --column annonce=bid --column plis=tricks"
    assert totals(cli, text, said) == {"A": 4, "B": -4, "C": -4, "D": -3}


def test_a_fault_names_the_way_to_leave_its_part_out(cli):
    text = "A,B,C,D\n4,-4,-3,1\n2,-1,-4,2 (x)"
    assert '--row "3=ignore" or --column "D=ignore"' in cli.refused(
        f"import --game truf {DAY}", sheet(text)
    )


@pytest.mark.parametrize("written", ["30.000000000000004", "29.999999999999996", "3E+1", "3,0E+01"])
def test_what_a_formula_leaves_of_a_whole_number_is_that_number(cli, written):
    assert totals(cli, f"A;B;C\n{written};-10;-20", f"--game troggu --points each {DAY}")["A"] == 30
    book = workbook(Tab=[["A", "B", "C"], [0.1 * 3 * 100, -10, -20]])
    assert (
        cli.json(f"import --game troggu --points each {DAY}", book)["totals"]["troggu"]["A"] == 30
    )


@pytest.mark.parametrize("gap", ["\n", "\t"])
def test_a_line_break_or_a_tab_among_the_players_changes_nobody(cli, gap):
    first = 'Players,Line\n"Anna, Hans Peter, Cla",Anna talon 70\n'
    assert set(totals(cli, first + f'"Anna, Hans{gap}Peter, Cla",Cla talon 70', DAY)) == {
        "Anna",
        "Hans Peter",
        "Cla",
    }
    assert "Dora" in totals(cli, first + f'"Anna{gap}Cla{gap}Dora",Cla talon 70', DAY)
    assert "between 'Eli' and 'Maria'" in cli.refused(
        f"import {DAY}", sheet(first + f'"Anna, Eli{gap}Maria, Cla",Cla talon 70')
    )


def test_a_word_for_card_points_is_not_offered_as_away(cli):
    text = 'Players,Declarer,Contract,Card points\n"Anna, Beat, Cla",Anna,talon,NaN'
    refusal = cli.refused(f"import {DAY}", sheet(text))
    assert "row 2, column D: 'NaN' is not a whole number" in refusal and "--away" not in refusal


def test_a_column_of_the_first_table_may_be_missing_from_the_second(cli):
    text = "Deal,Anna,Beat,Cla,Where\n1,4,-1,-3,1\n2,6,-1,-5,1\n\nDeal,Anna,Beat,Cla\n3,2,-1,-1\n4,2,3,-5"
    found = totals(cli, text, f"{DAY} --game truf --points each --column E=table")
    assert found == {"Anna": 14, "Beat": 0, "Cla": -14}


@pytest.mark.parametrize(("choice", "anna"), [("ours", 30), ("theirs", 35), ("both", 65)])
def test_totals_of_an_evening_that_the_club_has_deal_by_deal_are_a_question(cli, choice, anna):
    for line in ("Anna talon 70", "points 10 -5 -5"):
        cli.evening(f"troggu Anna Beat Cla {DAY}", line)
    text = "Date,Anna,Beat,Cla\n2026-03-06,35,-20,-15\n2026-03-13,-110,200,-90"
    assert "--conflicts" in cli.refused("import --game troggu --points each", sheet(text))
    said = cli.ok(f"import --game troggu --points each --conflicts {choice} sheet.csv")
    assert ("Took the file's version in 1 conflict." in said) == (choice == "theirs")
    assert cli.points("troggu")["Anna"] == anna - 110
    assert cli.json("import --game troggu --points each sheet.csv")["import"] is None
    cli.ok("imports undo")
    assert Cli(cli.path).points("troggu")["Anna"] == 30


EACH = "--game truf --points each"


def test_a_tab_that_has_the_same_deals_as_money_is_a_question(cli):
    points = [[10, -5, 20], [3, 8, -2]]
    tabs = {
        name: [["Date", *"ABC"], *(["2026-03-06", *(rate * n for n in row)] for row in points)]
        for name, rate in {"Points": 1, "Other": 5}.items()
    }
    assert '--tab "Points"' in cli.refused(f"import {EACH}", workbook(**tabs))


def test_of_two_lines_that_could_be_names_the_user_chooses(cli):
    text = "Date;Ann;Bob;Cy\n;Bern;Thun;Brig\n2026-03-06;10;-5;20\n;1;2;3"
    assert '--row "2=ignore"' in cli.refused(f"import {EACH}", sheet(text))
    assert totals(cli, text, f"{EACH} --row 2=ignore") == {"Ann": 11, "Bob": -3, "Cy": 23}
    joined = {"Ann Bern": 11, "Bob Thun": -3, "Cy Brig": 23}
    assert totals(cli, text, f"{EACH} --row 2=heading --save-layout ours.toml") == joined
    assert totals(cli, text, "--layout ours.toml") == joined


@pytest.mark.parametrize(
    "text",
    [
        "Date;A;B;C\n3/20/2026 11:40 PM;1;2;3\n3/21/2026 12:10 AM;3;-2;1",
        "Datum;Uhrzeit;A;B;C\n20.03.2026;23:30;1;2;3\n21.03.2026;00:15;3;-2;1",
        "Pvm;Klo;A;B;C\n20.3.2026;23.30;1;2;3\n21.3.2026;0.15;3;-2;1",
    ],
)
def test_an_evening_goes_on_past_midnight_however_the_time_is_written(cli, text):
    (session,) = cli.json(f"import {EACH}", sheet(text))["sessions"]
    assert (session["date"], session["deals"]) == ("2026-03-20", 2)


def test_a_column_that_only_counts_is_asked_about(cli):
    text = "Donne;A;B;C\n1;10;-5;20\n2;3;8;-2\n3;4;4;1"
    assert '--column "Donne=deal"' in cli.refused(f"import {EACH} {DAY}", sheet(text))


@pytest.mark.parametrize("header", ["Player 1,Player 2,Player 3", "A,B,C", "Nord,Ost,Süd"])
def test_players_take_the_place_of_headings_that_name_nobody(cli, header):
    found = totals(cli, f"{header}\n4,-4,-3\n2,-1,-4", f"{EACH} {DAY} --players Runa,Oda,Piet")
    assert found == {"Runa": 6, "Oda": -5, "Piet": -7}


def test_a_row_for_only_the_winner_of_each_deal(cli):
    text, options = "Deal;Player;Points\n1;A;25\n2;B;40\n3;A;12", f"{EACH} {DAY} --blank zero"
    assert "--players" in cli.refused(f"import {options}", sheet(text))
    assert totals(cli, text, f"{options} --players A,B,C") == {"B": 40, "A": 37, "C": 0}


def test_a_layout_gives_no_deals_under_a_second_header_to_the_first_ones_players(cli, saved):
    more = MARCH + "\nDatum,Eli,Flo,Anna,Xy\n13.3.2026,20,-10,-10,1"
    assert "row 6, column A: This row has words" in cli.refused(f"import {saved}", sheet(more))
    assert "B has 'Nr'" in cli.refused(f"import {saved}", sheet(MARCH.replace("Anna", "Nr")))


def test_running_totals_that_begin_again_within_an_evening_are_asked_about(cli):
    options = f"--game truf {DAY} --column score_so_far=points"
    assert "--points" in cli.refused(f"import {options}", HERE / "layouts/long-running-totals.csv")
