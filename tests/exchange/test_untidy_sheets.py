"""Sheets that could be misread without a word."""

import pytest

from tests.exchange.test_import import POINTS, sheet, totals, workbook

DEALS = "Deal,A,B,C\n1,4,-4,-3\n2,2,-1,-4\n"
SUMS = {"A": 6, "B": -5, "C": -7}


@pytest.mark.parametrize(
    "text",
    [
        DEALS + "Final score,6,-5,-7",
        DEALS + "Whatever,6,-5,-7",
        DEALS + ",6,-5,-7",
        DEALS + "Schlussstand,6,-5,-7\nRank,1,2,3\nAverage,3,-2.5,-3.5",
        "Deal,A,B,C\nStart,0,0,0\n1,4,-4,-3\n2,2,-1,-4",
        "Lfd. Nr.,A,B,C\n1,4,-4,-3\n2,2,-1,-4",
        "Deal,A,B,C,,Player,Total\n1,4,-4,-3,,A,6\n2,2,-1,-4,,B,-5",
        "Deal,A,A total,B,B total,C,C total\n1,4,4,-4,-4,-3,-3\n2,2,6,-1,-5,-4,-7",
        "Player,1,2,3,Total\nA,4,2,0,6\nB,-4,-1,0,-5\nC,-3,-4,0,-7",
    ],
)
def test_what_only_sums_up_is_no_deal(cli, text):
    assert totals(cli, text, f"{POINTS} --points each") == SUMS


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (DEALS + "Whatever,1,2,3", "no deal number"),
        ("A,B,C\n4,-4,-3\n2,-1,-4\n6,-5,-7\n1,1,1", "Label it Total"),
        ("A,A total,B,B total,C,C total\n4,4,-4,-4,-3,-3\n2,7,-1,-5,-4,-7", "total of A is 7"),
        ("A bid,A xx,B bid,B xx,C bid,C xx\n5,5,5,4,4,4", "'A bid' and 'A won'"),
    ],
)
def test_doubts_are_named(cli, text, says):
    assert says in cli.refused(f"import {POINTS} --points each", sheet(text))


def test_remarks_between_two_deals_are_not_taken_for_players(cli):
    text, options = DEALS + "{}\n3,1,2,4", f"{POINTS} --points each"
    remarks = text.format(",late,driver,tired")
    assert 'add --row "4=ignore"' in cli.refused(f"import {options}", sheet(remarks))
    found = totals(cli, remarks, f"{options} --row 4=ignore")
    assert found == totals(cli, DEALS + "3,1,2,4", options)
    found = totals(cli, text.format("\n,Eka,Fitri,Gita"), options)
    assert found == {**SUMS, "Eka": 1, "Fitri": 2, "Gita": 4}


def test_hari_among_the_players_is_one(cli):
    found = totals(cli, "Deal,A,Hari,B\n1,4,1,-3\n2,2,2,-4", f"{POINTS} --points each")
    assert found == {"A": 6, "Hari": 3, "B": -7}


def test_hari_before_the_players_is_asked_about_if_it_counts_up(cli):
    text, options = "Hari,A,B,C\n1,4,-4,-3\n2,2,-1,-4", f"{POINTS} --points each"
    assert "Hari=player" in cli.refused(f"import {options}", sheet(text))
    assert totals(cli, text, f"{options} --column Hari=player") == {"Hari": 3, **SUMS}
    assert totals(cli, text, f"{options} --column Hari=table") == SUMS


@pytest.mark.parametrize(
    ("rows", "dates"),
    [
        ("2026-03-06,{0}\n,A,B,C\n2026-03-13,{0}", ["2026-03-06", "2026-03-13"]),
        ("2026-03-06,{0}\n2026-03-13,A,B,D\n,{0}", ["2026-03-06", "2026-03-13"]),
        (
            "2026-03-06 23:55,{0}\n2026-03-07 00:10,{0}\n2026-03-07 20:00,{0}",
            ["2026-03-06", "2026-03-07"],
        ),
        ("2026-03-06,{0}\n2026-03-13,next to the bar\n,{0}", ["2026-03-06", "2026-03-13"]),
    ],
)
def test_evenings(cli, rows, dates):
    found = cli.json("import --dry-run", sheet("Date,A,B,C\n" + rows.format("5/5,5/4,4/4")))[
        "sessions"
    ]
    assert [each["date"] for each in found] == dates and found[-1]["deals"] == 1


def test_tabs_without_a_year_and_a_tab_of_totals(cli):
    evening = [["A", "B", "C"], [4, -4, -3], [2, -1, -4]]
    book = workbook(
        **{
            "6 Mar": evening,
            "13 Mar": evening,
            "Season": [["Date", *SUMS], ["2026-03-06", *SUMS.values()]],
        }
    )
    found = cli.json(f"import {POINTS} --points each", book)
    assert [each["date"] for each in found["sessions"]] == ["2026-03-06", "2026-03-13"]
    assert (found["ignored"], found["totals"]["truf"]["A"]) == (["Season"], 12)


@pytest.mark.parametrize("cell", ["=-2*2", "#REF!"])
def test_a_formula_without_a_result_is_not_an_absent_player(cli, cell):
    rows = [
        ["Deal", "A", "B", "C", "D"],
        [1, 1, 2, 3, 4],
        [2, 1, 2, 3, 5],
        ["Total", "=SUM(B2:B3)"],
    ]
    assert cli.json(f"import {POINTS} --points each --dry-run", workbook(Tab=rows))["deals"] == 2
    rows[2][4] = cell
    assert "row 3, column E: This formula" in cli.refused(
        f"import {POINTS} --points each", workbook(Tab=rows)
    )


def test_a_respelled_name_does_not_double_an_evening(cli):
    cli.ok(f"import {POINTS} --points each", sheet(DEALS))
    assert "Like one in the file: Session 1" in cli.refused(
        f"import {POINTS} --points each", sheet(DEALS.replace("B", "Budi"))
    )


def test_a_shuffler_may_have_the_name_of_a_label(cli):
    text = "Pengocok,Awal,B,C\nAwal,4,-4,-3\nB,2,-1,-4"
    assert totals(cli, text, f"{POINTS} --points each")["Awal"] == 6


def test_cells_are_named_rightly_in_a_sheet_that_begins_far_from_a1(cli):
    rows = [
        [],
        [],
        [None, None, "A", "B", "C"],
        [None, None, "5/5", "5/4", "4/4"],
        [None, None, "5/5", "15/4", "4/4"],
    ]
    assert "row 5, column D" in cli.refused(f"import {POINTS}", workbook(Tab=rows))


STAKES = "--game troggu --points each"
SHORT = "2026-03-06,A,B,C\n,20,-10,-10\n,-10,20,-10\n,10,10,-20\n\n2026-03-13,A,B,C\n"


def test_sums_without_a_label_under_short_evenings_are_asked_about(cli):
    text = SHORT + ",-5,-5,10\n,-5,-5,10"
    said = cli.refused(f"import {STAKES}", sheet(text))
    assert '"4=total"' in said and '"8=total"' in said
    assert '"8=total"' in cli.refused(f"import {STAKES} --row 4=total", sheet(text))
    found = cli.json(f"import {STAKES} --row 4=total --row 8=total", sheet(text))
    assert found["totals"] == {"troggu": {"A": 5, "B": 5, "C": -10}}


def test_a_sum_is_chance_where_another_evening_has_none(cli):
    text = SHORT + ",-5,-5,10\n,-5,-5,10\n,40,-20,-20"
    assert cli.json(f"import {STAKES}", sheet(text))["deals"] == 6


@pytest.mark.parametrize(
    ("game", "players"), [("truf", ["A", "Skor", "B", "C"]), ("troggu", ["A", "B", "C", "Sum"])]
)
def test_a_player_named_like_points_is_asked_about_and_keeps_their_seat(cli, game, players):
    (name,) = {*players} - {*SUMS}
    path = sheet(f"Date,Deal,{','.join(players)}\n2026-03-06,1,3,-1,-1,-1\n,2,-2,-2,-2,6")
    command = f"import --game {game} --points each"
    assert f'"{name}=player"' in cli.refused(command, path)
    cli.ok(f"{command} --column {name}=player", path)
    assert cli.json("sessions")[0]["players"] == players


def test_notes_in_the_date_column_are_named_and_move_no_deal(cli):
    text = "Date,A,B,C\n2026-03-06,4,-4,-3\nNext time 2026-03-27\n,2,-1,-4\nKept by B"
    found = cli.json("import --game truf --points each", sheet(text))
    assert [(each["date"], each["deals"]) for each in found["sessions"]] == [("2026-03-06", 2)]
    assert found["ignored"] == ["Next time 2026-03-27 (row 3)", "Kept by B (row 5)"]


ON_ITS_SIDE = "2026-03-13\nName,R1,R2\nA,4,2\nB,-4,-1\nC,-3,-4\n"


@pytest.mark.parametrize(
    "text", [f"2026-03-06\n{DEALS}\n{ON_ITS_SIDE}", f"{ON_ITS_SIDE}\n2026-03-20\n{DEALS}"]
)
def test_a_tab_with_tables_both_ways_round_loses_neither(cli, text):
    assert "a tab or a file of its own" in cli.refused(f"import {STAKES}", sheet(text))


def test_a_deal_of_one_two_three_beside_its_dealer_is_no_header(cli):
    text = "Dealer,A,B,C\nA,1,2,3\nB,4,-4,-3\nC,2,-1,-4\nA,-1,-2,-3"
    assert totals(cli, text, f"{POINTS} --points each") == SUMS


def test_a_row_of_venues_is_no_header_of_players(cli):
    text = "Name,R1,R2,R3\n,Post,Krone,Sonne\nA,4,2,0\nB,-4,-1,0\nC,-3,-4,0"
    assert totals(cli, text, f"{POINTS} --points each") == SUMS


def test_a_short_row_beneath_names_that_stand_to_the_right(cli):
    text = "R1,R2,Name\n4,2,A\n-4,-1,B\n-3,-4,C\nR1"
    assert totals(cli, text, f"{POINTS} --points each") == SUMS


def test_a_table_does_not_take_the_date_of_results_that_have_no_header(cli):
    text = f"2026-03-06\n1,5,-5,2\n2026-03-13\n{DEALS}"
    found = cli.json("import --game truf --points each", sheet(text))
    assert [each["date"] for each in found["sessions"]] == ["2026-03-13"]
    assert found["ignored"] == ["1, 5, -5, 2 (row 2)"]
