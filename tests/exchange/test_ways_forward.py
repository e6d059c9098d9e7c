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


def test_a_columns_letter_never_also_means_the_rows_that_begin_with_it(cli):
    text = "Anna;Beat;Cla;Dora;Emil;Nr;Xy\nG;20;-10;-10;;1;7\n-1;G;2;-1;;2;7"
    found = totals(cli, text, f"{EACH} --date 2026-03-06 --column G=ignore")
    assert found == {"Beat": 20, "Anna": -1, "Cla": -8, "Dora": -11}


TRUF = "--game truf --points each"


def dates_and_deals(found):
    return [(each["date"], each["deals"]) for each in found["sessions"]]


@pytest.mark.parametrize(
    "text",
    [
        "Time,A,B,C\n2026-03-06 20:00,4,-2,3\n2026-03-06 20:20,5,-4,-2\n2026-03-20 20:00,-1,3,7\n2026-03-20 20:10,2,2,-4",
        ",06.03.2026,,20.03.2026,\nName,R1,R2,R1,R2\nA,4,5,-1,2\nB,-2,-4,3,2\nC,3,-2,7,-4",
    ],
)
def test_dates_under_time_or_above_the_deal_numbers_are_the_evenings(cli, text):
    found = cli.json(f"import {TRUF} --dry-run --save-layout ours.toml", sheet(text))
    assert dates_and_deals(found) == [("2026-03-06", 2), ("2026-03-20", 2)]
    assert found["totals"] == {"truf": {"A": 10, "B": -1, "C": 4}}
    later = cli.json("import --layout ours.toml", sheet(text.replace("2026", "2025")))
    assert dates_and_deals(later) == [("2025-03-06", 2), ("2025-03-20", 2)]


@pytest.mark.parametrize(
    "rows",
    ["24;24;0;0\n18;24;18;0\n-48;24;18;-48\n36;60;18;-48", "24;24;;\n18;;18;\n-48;;;-48\n36;60;;"],
)
def test_a_value_that_may_be_lost_is_asked_about_among_running_totals(cli, rows):
    options = "--game truf --points running --blank zero --date 2026-03-06"
    assert "'Xy' looks like the value" in cli.refused(
        f"import {options}", sheet(f"Xy;A;B;C\n{rows}")
    )


def test_a_running_total_for_each_evening_is_a_question(cli):
    rows = {"2026-03-06": [20, 20, -40], "2026-03-20": [10, 10, -20]}
    lines = [f"{day},{name},{n}" for day in rows for name, n in zip("ABC", rows[day], strict=True)]
    text = "\n".join(["Date,Player,Running total", *lines])
    assert "--points carried" in cli.refused("import --game truf", sheet(text))
    assert totals(cli, text, "--game truf --points carried") == {"A": 10, "B": 10, "C": -20}
    assert totals(cli, text.replace("Running total", "Total"), "--game truf")["A"] == 30


@pytest.mark.parametrize(
    ("headings", "said"),
    [
        ("Score 1,Score 2,Score 3", ""),
        ("u,v,w", "--column u=points --column v=points --column w=points"),
    ],
)
def test_scores_belong_in_order_to_the_players_that_their_row_lists(cli, headings, said):
    text = f'Date,Players,{headings}\n2026-03-06,"A, B, C",4,-2,3\n2026-03-06,"B\nC\nD",5,-4,-2'
    expected = {"A": 4, "B": 3, "C": -1, "D": -2}
    assert totals(cli, text, f"{TRUF} {said} --save-layout ours.toml") == expected
    assert totals(cli, text, "--layout ours.toml") == expected
    refusal = cli.refused(f"import {TRUF} {said}", sheet(text.replace("A, B, C", "A, B, C, D")))
    assert "one score for each of its 4 players" in refusal


def test_a_total_above_all_deals_is_offered_as_an_opening(cli):
    text = "Datum;A;B;C\nStand Vormonat;100;-40;-60\n06.03.2026;120;-50;-70\n;110;-30;-80"
    options = "--game troggu --points carried"
    assert '--row "2=opening"' in cli.refused(f"import {options}", sheet(text))
    assert totals(cli, text, f"{options} --row 2=opening") == {"A": 10, "B": 10, "C": -20}


def test_adjustments_that_make_up_a_total_are_named(cli):
    text = "Date;A;B;C\n6.3.2026;4;-2;3\n;5;-4;-2\nTotal;9;-6;4"
    assert "adjustments are added: C +3." in cli.ok(f"import {TRUF} --scores sheet", sheet(text))


def test_a_word_under_every_name_is_asked_about(cli):
    text = "Date,A,,B,,C,\n,Hand,Total,Hand,Total,Hand,Total\n2026-03-06,4,4,-2,-2,3,3\n,5,9,-4,-6,-2,1"
    assert '--column "Hand=points"' in cli.refused("import --game truf", sheet(text))
    assert totals(cli, text, "--game truf --column Hand=points") == {"A": 9, "B": -6, "C": 1}


def test_seats_that_are_headed_like_a_columns_letter_can_be_given_their_players(cli):
    text, expected = (
        "Date,N,E,S,W\n2026-03-06,4,-2,3,1\n,5,-4,-2,2",
        {"P": 9, "Q": -6, "R": 1, "T": 3},
    )
    by_letter = " ".join(
        f"--column '{at}=points of {name}'" for at, name in zip("BCDE", expected, strict=True)
    )
    assert totals(cli, text, f"{TRUF} {by_letter}") == expected
    assert totals(cli, text, f"{TRUF} --players P,Q,R,T") == expected


def test_two_of_one_first_name_under_their_surnames_are_told_apart(cli):
    text = "Date,Meier,Meier,Roth,Caduff\n,Anna,Beat,Anna,Cla\n2026-03-06,4,-2,3,0\n,5,-4,-2,-7"
    assert '--row "2=heading"' in cli.refused(f"import {TRUF}", sheet(text))
    assert list(totals(cli, text, f"{TRUF} --row 2=heading")) == [
        "Meier Anna",
        "Roth Anna",
        "Meier Beat",
        "Caduff Cla",
    ]


FRENCH = (
    "Prénom,Famille,2026-05-01,2026-05-08\nAnna,Meier,120,-60\nAnna,Roth,-40,20\nBeat,Meier,-80,40"
)


def test_evenings_across_keep_their_dates_when_the_user_names_the_names(cli):
    said = "--game troggu --points each --column Prénom=name"
    assert '--column "Famille=surname"' in cli.refused(f"import {said}", sheet(FRENCH))
    assert totals(cli, FRENCH, f"{said} --column Famille=surname")["Anna Roth"] == -20
    others = FRENCH.replace("Anna,Roth", "Cla,Roth")
    assert totals(cli, others, said) == {"Anna": 60, "Cla": -20, "Beat": -40}
    one = cli.json(f"import {said} --column 2026-05-08=points", sheet(others))
    assert dates_and_deals(one) == [("2026-05-08", 0)] and "2026-05-01" in one["ignored"]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (
            "6.3.2026\nDeal,A,B,C,,Deal,D,E,F\n1,4,-2,-2,,1,-2,1,1\n2,-4,8,-4,,2,2,-1,-1\n3,2,2,-4,,3,-4,-4,8",
            "F4",
        ),
        (
            "6.3.2026\nName,1,2,3\nA,4,-4,2\nB,-2,8,2\nC,-2,-4,-4\n\n13.3.2026\nName,1,2,3\nD,-2,2,-4\nE,1,-1,-4\nF,1,-1,8",
            "C8",
        ),
    ],
)
def test_a_row_of_one_table_among_several_is_named_by_its_first_cell(cli, text, key):
    found = totals(cli, text, f"{EACH} --row {key}=ignore")
    assert (found["A"], found["D"]) == (2, -6)


def test_totals_that_stay_include_every_table_of_their_evening(cli):
    cli.ok("import --game truf", sheet("Name,2026-03-06\nA,9\nB,-6\nC,1\nD,1\nE,5\nF,3"))
    before = cli.points("truf")
    rows = ["1,4,-2,3,,,", "1,5,-4,-2,,,", "2,,,,-1,3,7", "2,,,,2,2,-4"]
    file = sheet("\n".join(["Date,Table,A,B,C,D,E,F", *(f"2026-03-06,{row}" for row in rows)]))
    cli.ok(f"import {TRUF} --conflicts ours", file)
    assert cli.points("truf") == before
    assert cli.json(f"import {TRUF}", file)["import"] is None
    cli.ok("imports undo")
    assert cli.json(f"import {TRUF} --conflicts theirs", file)["deals"] == 4
    assert cli.points("truf") == before


def test_a_row_that_is_left_out_still_gives_its_date_and_players(cli):
    rows = [
        "6.3.2026;A, B, C;A talon 70",
        ";;B talon 70",
        "13.3.2026;A, B, C, D;A talon 70",
        ";;B talon 70",
    ]
    file = sheet("\n".join(["Date;Players;Line", *rows]))
    found = cli.json("import --dry-run --row 4=ignore", file)
    assert dates_and_deals(found) == [("2026-03-06", 2), ("2026-03-13", 1)]
    assert found["totals"]["troggu"] == {"A": 0, "B": 40, "C": -30, "D": -10}
    moved = cli.json("import --dry-run --row 4=2026-03-14", file)
    assert dates_and_deals(moved) == [("2026-03-06", 2), ("2026-03-14", 2)]


@pytest.mark.parametrize(("role", "last"), [("heading", "D Roth"), ("ignore", "D")])
def test_each_of_several_tables_may_have_two_lines_of_names(cli, role, last):
    deals = "1,20,-10,-10\n2,-10,20,-10"
    text = f"Deal,A,B,C\n,Meier,Huber,Frei\n{deals}\n\nDeal,D,E,F\n,Roth,Kunz,Lee\n{deals}"
    found = totals(cli, text, f"{EACH} --date 2026-03-06 --row 2={role} --row 7={role}")
    assert (len(found), found[last]) == (6, 10)


TWO_TABLES = "Date,Table,A,B,C,D,E,F\n6.3.2026,1,20,-10,-10\n,1,-20,40,-20\n,2,,,,20,-10,-10\n,2,,,,10,10,-20"


def test_going_from_deals_to_totals_and_back_loses_no_table(cli):
    deals = sheet(TWO_TABLES, "deals.csv")
    sums = sheet(
        "Date,A,B,C,D,E,F\n6.3.2026,0,30,-30,30,0,-30\n13.3.2026,1,2,-3,4,-2,-2", "sums.csv"
    )
    cli.ok(f"import {EACH}", deals)
    assert "would replace them too: 2." in cli.ok(f"import {EACH} --dry-run", sums)
    cli.ok(f"import {EACH} --conflicts theirs", sums)
    before = cli.points("troggu")
    second_table = sheet("Date,D,E,F\n6.3.2026,20,-10,-10\n,10,10,-20")
    assert cli.json(f"import {EACH}", second_table)["import"] is None
    assert cli.json(f"import {EACH} --conflicts theirs", deals)["deals"] == 4
    assert cli.points("troggu") == before and cli.json("check")["ok"]
    assert cli.json(f"import {EACH}", deals)["import"] is None


def test_totals_are_a_conflict_even_if_their_zeros_were_read_as_away(cli):
    cli.ok(f"import {EACH}", sheet(TWO_TABLES))
    sums = sheet("Date,Name,Points\n6.3.2026,B,30\n6.3.2026,F,-30\n6.3.2026,A,0\n6.3.2026,E,0")
    assert "--conflicts" in cli.refused(f"import {EACH} --away 0", sums)
