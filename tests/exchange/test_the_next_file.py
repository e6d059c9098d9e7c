"""What the club remembers of a made-up sheet, or a saved layout holds, must not spoil the next one."""

from pathlib import Path

import pytest

from tests.exchange.test_import import sheet, totals

EACH = "--game troggu --points each"
LOG = "Date;Players;Line\n{day};Anna, Beat, Cla;Anna talon 70\n{day};Anna, Beat, Dora;Beat talon 70"
LONG = "Date;Name;Points\n{day};Anna;20\n{day};Beat;-10\n{day};Cla;-10\n{day};Dora;0"
VENUES = "Place;Date;A;B;C\nPost;{day};20;-10;-10\nKrone;{day};-1;2;-1\nPost;{day};4;4;-8"
ROUNDS = "Date;Round;A;B;C\n{day};R1;20;-10;-10\n{day};R2;-1;2;-1\n{day};R3;4;4;-8"


@pytest.mark.parametrize(("text", "row"), [(LOG, 3), (LONG, 5), (VENUES, 3), (ROUNDS, 3)])
def test_one_row_that_was_left_out_takes_no_row_out_of_the_next_file(cli, text, row):
    later = text.format(day="13.3.2026")
    whole = totals(cli, later, EACH)
    first = sheet(text.format(day="6.3.2026"))
    cli.ok(f"import {EACH} --row {row}=ignore --save-layout ours.toml", first)
    assert totals(cli, later, EACH) == whole
    assert "labels" not in Path("ours.toml").read_text("utf-8")
    assert f"row {row} has '13.3.2026" in cli.refused(
        "import --layout ours.toml", sheet(later)
    ).replace("Krone, ", "")


def test_a_label_that_was_left_out_is_remembered(cli):
    text = "Nr;A;B;C\n1;20;-10;-10\n2;-1;2;-1\nSchnaps;1;0;2"
    cli.ok(f"import {EACH} --date 2026-03-06 --row 4=ignore", sheet(text))
    longer = text.replace("Schnaps", "3;4;4;-8\nSchnaps")
    assert totals(cli, longer, f"{EACH} --date 2026-03-13") == {"A": 23, "B": -4, "C": -19}
    assert "Schnaps: Left out" in cli.ok(f"import {EACH} --date 2026-03-13", sheet(longer))


def test_a_layouts_opening_zeros_take_no_deal_that_only_begins_with_0(cli):
    march = "Date,A,B,C\n2026-03-06,0,0,0\n,20,-10,-10\n,10,10,-20\n2026-03-20,0,0,0\n,-10,20,-10"
    cli.ok("import --game troggu --points running --dry-run --save-layout z.toml", sheet(march))
    april = march.replace("-03-", "-04-")
    assert totals(cli, april, "--layout z.toml") == {"B": 30, "A": 0, "C": -30}
    longer = april.replace("\n2026-04-20", "\n,0,30,-30\n2026-04-20")
    assert "row 5 has '0, 30, -30'" in cli.refused("import --layout z.toml", sheet(longer))


SEATS = "Date,Player 1,Player 2,Player 3\n{day},4,-2,-2\n,5,-4,-1"
BY_HAND = "--column 'B=points of Anna' --column 'C=points of Beat' --column 'D=points of Cla'"


@pytest.mark.parametrize(
    ("first", "then"), [("--players Anna,Beat,Cla", "--layout ours.toml"), (BY_HAND, EACH)]
)
def test_new_players_beat_those_of_a_layout_and_those_that_are_remembered(cli, first, then):
    cli.ok(f"import {EACH} {first} --save-layout ours.toml", sheet(SEATS.format(day="6.3.2026")))
    found = totals(cli, SEATS.format(day="3.4.2026"), f"{then} --players Dora,Eli,Fritz")
    assert found == {"Dora": 9, "Eli": -6, "Fritz": -3}


def test_players_are_refused_where_a_layout_names_others(cli):
    text = sheet(SEATS.format(day="6.3.2026"))
    cli.ok(f"import {EACH} {BY_HAND} --dry-run --save-layout ours.toml", text)
    refusal = cli.refused("import --layout ours.toml --players Dora,Eli,Fritz", text)
    assert "names its players itself: Anna, Beat, Cla" in refusal


def test_a_remembered_meaning_of_the_points_is_named(cli):
    text = "Date,A,B,C\n2026-03-06,20,-10,-10\n,10,10,-20\n2026-03-20,30,0,-30\n,50,-10,-40"
    cli.ok("import --game troggu --points carried", sheet(text))
    said = cli.ok("import --dry-run", sheet(text.replace("-03-", "-04-")))
    assert "Game: Troggu; Points: Running, across evenings." in said
    assert "must begin with a row that is marked 'Carried forward'" in said


def test_a_player_who_never_won_stays_where_a_blank_is_0(cli):
    text = "Rummy {day}\nName,1,2,3\nAnna,30,,\nBeat,,25,\nCla,,,40\nDora,,,"
    expected = {"Anna": 30, "Beat": 25, "Cla": 40, "Dora": 0}
    cli.ok("import --game truf --points each --blank zero", sheet(text.format(day="6.3.2026")))
    assert cli.points("truf") == expected
    later = (
        text.format(day="3.4.2026").replace("Dora,,,", "Dora,,,,0").replace(",3\n", ",3,Total\n")
    )
    assert totals(cli, later, "--game truf --points each --blank zero") == expected
