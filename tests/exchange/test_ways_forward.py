"""Made-up sheets that could be misread, and refusals whose way out must lead to the right totals."""

from pathlib import Path

import pytest

from tests.exchange.test_import import sheet, totals, workbook

EACH = "--game troggu --points each"


@pytest.mark.parametrize(
    "label", ["Übertrag vom 27.02.2026", "Carried forward 27 Feb 2026", "Saldo awal per 27.02.2026"]
)
@pytest.mark.parametrize("day", ["06.03.2026", ""])
def test_a_carried_row_that_names_its_day_is_no_evening(cli, label, day):
    rows = ["06.03.2026", "Datum;Anna;Beat;Cla", f"{label};100;-40;-60"]
    rows += [f"{day};120;-50;-70", f"{day};90;10;-100"]
    found = cli.json("import --game troggu --points running", sheet("\n".join(rows)))
    assert found["totals"] == {"troggu": {"Anna": -10, "Beat": 50, "Cla": -40}}
    assert [each["date"] for each in found["sessions"]] == ["2026-03-06"]


def test_a_tab_that_is_named_for_money_is_a_question(cli):
    header = ["Date", "Anna", "Beat", "Cla"]
    file = workbook(
        Points=[header, ["2026-03-06", 20, -10, -10], ["2026-03-06", -50, 40, 10]],
        Kasse=[header, ["2026-03-13", -3, 3, 0], ["2026-03-20", 1, 1, -2]],
    )
    assert '--tab "Points"' in cli.refused(f"import {EACH}", file)
    both = cli.ok(f"import {EACH} --dry-run --tab Points --tab Kasse", file)
    assert "Points, Kasse ·" in both and "also add the totals of 2 sessions" in both
    found = cli.json(f"import {EACH} --tab Points", file)
    assert found["totals"] == {"troggu": {"Anna": -30, "Beat": 30, "Cla": 0}}


BY_SURNAME = (
    "Name;Vorname;6.3.2026;13.3.2026\nMeier;Anna;30;-10\nHuber;Beat;-15;5\nDerungs;Cla;-15;5"
)


def test_a_first_name_and_a_surname_down_the_side_are_one_name(cli):
    found = totals(cli, BY_SURNAME, EACH)
    assert found == {"Anna Meier": 20, "Beat Huber": -10, "Cla Derungs": -10}


def test_but_not_where_the_club_knows_them_by_one_of_the_two(cli):
    cli.evening("troggu Meier Huber Derungs --date 2026-02-06", "Meier talon 70")
    assert totals(cli, BY_SURNAME, EACH) == {"Meier": 20, "Huber": -10, "Derungs": -10}


def test_a_log_of_winners_keeps_its_deals_apart(cli):
    rows = [f"2026-03-06,{at},{name},10" for at, name in enumerate(["Anna", "Beat", "Cla"] * 2, 1)]
    file = sheet("\n".join(["Date,Deal,Winner,Points", *rows]))
    command = "import --game truf --points each --column Winner=name"
    assert "--blank zero" in cli.refused(command, file)
    assert cli.json(f"{command} --blank zero --players Anna,Beat,Cla", file)["deals"] == 6


SAME_FOR_ALL = "Datum;Nr;Name;Punkte;Gewinn\n" + "\n".join(
    f"06.03.2026;{deal};{name};70;{won}"
    for deal in (1, 2)
    for name, won in [("Anna", 20), ("Beat", -10), ("Cla", -10)]
)


def test_the_same_figure_for_all_names_the_column_that_has_the_points(cli):
    assert '--column "Gewinn=points"' in cli.refused("import --game troggu", sheet(SAME_FOR_ALL))
    assert totals(cli, SAME_FOR_ALL, "--game troggu --column Gewinn=points")["Anna"] == 40


def test_a_terminal_offers_both_readings_of_the_same_figure(cli, monkeypatch):
    monkeypatch.setattr("scorekeeper.cli.importing.at_a_terminal", lambda: True)
    cli.ok("import --game truf", sheet(SAME_FOR_ALL), typed="2\nyes\n")
    cli.ok("import --game troggu sheet.csv", typed="1\nyes\n")
    assert cli.points("truf") == {"Anna": 140, "Beat": 140, "Cla": 140}
    assert cli.points("troggu") == {"Anna": 40, "Beat": -20, "Cla": -20}


def test_a_terminals_only_answer_can_be_declined(cli, monkeypatch):
    monkeypatch.setattr("scorekeeper.cli.importing.at_a_terminal", lambda: True)
    declined = cli.run(f"import {EACH}", sheet("Date,A,B,C\n6.3.2026,20,-10,-5"), typed="2\n")
    assert declined.code and "--scores sheet" in declined.err


def test_a_typo_among_the_players_is_not_blamed_on_the_header(cli):
    file = sheet("Date,Anna,Beat,Cla\n2026-03-06,20,-10,-10")
    refusal = cli.refused(f"import {EACH} --players Anna,Beat,Clau", file)
    assert "The sheet names its players itself: Anna, Beat, Cla." in refusal


def test_one_column_that_spoils_a_table_is_named(cli):
    text = "Date,Deal,Arif,Budi,Citra,Trump bid\n2026-03-06,1,4,-2,3,5\n2026-03-06,2,1,5,-1,6"
    options = "--game truf --points each"
    assert '--column "Trump bid=ignore"' in cli.refused(f"import {options}", sheet(text))
    found = totals(cli, text, f"{options} --column 'Trump bid=ignore'")
    assert found == {"Arif": 5, "Budi": 3, "Citra": 2}


def test_a_layout_warns_of_a_sum_and_offers_a_labelled_row_its_role(cli):
    text = "Datum;Nr;Anna;Beat;Cla\n06.03.2026;1;20;-10;-10\n;2;-10;20;-10"
    cli.ok(f"import {EACH} --dry-run --save-layout ours.toml", sheet(text))
    assert Path("ours.toml").exists()
    ran = cli.run("import --dry-run --layout ours.toml", sheet(text + "\n;;10;10;-20"))
    assert "Row 4 looks like the sum" in ran.out + ran.err
    refusal = cli.refused("import --layout ours.toml", sheet(text + "\nTotal;;10;10;-20"))
    assert '--row "4=total"' in refusal


@pytest.mark.parametrize(
    "text",
    [
        "Nr,A,B,C\n0,0,0,0\n1,20,-10,-10\n2,10,10,-20",
        "Name,R0,R1,R2\nA,0,20,10\nB,0,-10,10\nC,0,-10,-20",
        "Round,Player,Total\n0,A,0\n0,B,0\n0,C,0\n1,A,20\n1,B,-10\n1,C,-10\n2,A,10\n2,B,10\n2,C,-20",
        "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\nA,0,B,0,C,0\nA,20,B,-10,C,-10\nA,10,B,10,C,-20",
    ],
)
def test_opening_zeros_are_no_deal_in_any_kind_of_table(cli, text):
    found = cli.json("import --game troggu --points running --date 2026-03-06", sheet(text))
    assert (found["deals"], found["totals"]["troggu"]) == (2, {"A": 10, "B": 10, "C": -20})
    assert found["ignored"][0].startswith("Carried forward")


@pytest.mark.parametrize(
    ("first_rows", "deals"),
    [(["0,0,0", "2,-1,-1"], 6), (["2,-1,-1", "0,0,0"], 6), (["0,0,0"] * 2, 4)],
)
def test_a_draw_that_begins_only_some_evenings_stays_a_deal(cli, first_rows, deals):
    days = zip(["2026-03-06", "2026-03-13"], first_rows, strict=True)
    text = "Date,A,B,C\n" + "".join(
        f"{day},{first}\n{day},-10,20,-10\n{day},4,4,-8\n" for day, first in days
    )
    assert cli.json(f"import {EACH}", sheet(text))["deals"] == deals


def test_a_first_row_with_an_unknown_label_is_offered_as_an_opening(cli):
    for header, first, second in [("Nr", 1, 2), ("Date", "2026-03-06", "2026-03-06")]:
        text = f"{header},A,B,C\nFrom last year,10,-5,-5\n{first},30,-15,-15\n{second},20,5,-25"
        options = "--game troggu --points running --date 2026-03-06"
        assert '--row "2=opening"' in cli.refused(f"import {options}", sheet(text))
        assert totals(cli, text, f"{options} --row 2=opening") == {"A": 10, "B": 10, "C": -20}


@pytest.mark.parametrize(
    "text",
    [
        "Name,1,2,3,4\nBudi,1,-1,-1,-2\nEka,1,2,1,3\nDoni,1,-2,-2,-3\nArif,2,3,-1,-2",
        "Name,1,2,3,4\nEka,1,2,3,4\nBudi,4,3,-1,1\nDoni,1,-5,-2,-2\nArif,-2,1,3,3",
    ],
)
def test_a_player_whose_few_small_points_fit_a_pattern_by_chance_is_no_question(cli, text):
    assert len(totals(cli, text, "--game truf --points each --date 2026-03-06")) == 4


def test_a_column_that_shares_its_heading_is_offered_by_its_letter(cli):
    text = SAME_FOR_ALL.replace("Gewinn", "Punkte")
    assert '--column "E=points"' in cli.refused("import --game troggu", sheet(text))
    assert totals(cli, text, "--game troggu --column E=points")["Anna"] == 40


def test_games_that_are_numbered_are_shown_as_deals(cli):
    text = "Datum;Spiel;A;B;C\n6.3.2026;1;20;-10;-10\n;2;-10;20;-10"
    assert "Deal number: Spiel" in cli.ok(f"import {EACH}", sheet(text))


@pytest.mark.parametrize("with_layout", [False, True])
def test_a_rows_number_never_also_means_the_deal_of_that_number(cli, with_layout):
    text = "Nr,A,B,C\n1,20,-10,-10\n2,-1,2,-1\n3,4,4,-8\n4,-6,3,3"
    options = f"{EACH} --date 2026-03-06"
    if with_layout:
        cli.ok(f"import {options} --dry-run --save-layout ours.toml", sheet(text))
        options += " --layout ours.toml"
    assert totals(cli, text, f"{options} --row 3=ignore") == {"A": 18, "B": -3, "C": -15}


LOG = "Date;Players;Line\n{day};Anna, Beat, Cla;Anna talon 70\n{day};Anna, Beat, Dora;Beat talon 70"
LONG = "Date;Name;Points\n{day};Anna;20\n{day};Beat;-10\n{day};Cla;-10\n{day};Dora;0"
VENUES = "Place;Date;A;B;C\nPost;{day};20;-10;-10\nKrone;{day};-1;2;-1\nPost;{day};4;4;-8"


@pytest.mark.parametrize(("text", "row"), [(LOG, 3), (LONG, 5), (VENUES, 3)])
def test_one_row_that_was_left_out_takes_no_row_out_of_the_next_file(cli, text, row):
    later = text.format(day="13.3.2026")
    whole = totals(cli, later, EACH)
    first = sheet(text.format(day="6.3.2026"))
    cli.ok(f"import {EACH} --row {row}=ignore --save-layout ours.toml", first)
    assert totals(cli, later, EACH) == whole
    assert "labels" not in Path("ours.toml").read_text("utf-8")


def test_a_label_that_was_left_out_is_remembered(cli):
    text = "Nr;A;B;C\n1;20;-10;-10\n2;-1;2;-1\nSchnaps;1;0;2"
    cli.ok(f"import {EACH} --date 2026-03-06 --row 4=ignore", sheet(text))
    longer = text.replace("Schnaps", "3;4;4;-8\nSchnaps")
    assert totals(cli, longer, f"{EACH} --date 2026-03-13") == {"A": 23, "B": -4, "C": -19}


def test_a_columns_letter_never_also_means_the_rows_that_begin_with_it(cli):
    text = "Anna;Beat;Cla;Dora;Emil;Nr;Xy\nG;20;-10;-10;;1;7\n-1;G;2;-1;;2;7"
    found = totals(cli, text, f"{EACH} --date 2026-03-06 --column G=ignore")
    assert found == {"Beat": 20, "Anna": -1, "Cla": -8, "Dora": -11}
