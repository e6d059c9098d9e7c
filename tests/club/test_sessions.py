"""Real evenings are untidy."""

import datetime

from scorekeeper.club import clock

LINE = "4/4 5/3 2/0 3/6"  # 4 -4 -4 -3


def test_deal_3_is_found_wrong_at_deal_9(truf):
    for _deal in range(9):
        before = truf.json("deal", LINE)
    assert before["next_shuffler"] == "Budi"
    after = truf.json("fix 3 4/4 5/5 2/0 3/4")
    assert (
        after["totals"]
        == truf.points("truf")
        == {"Arif": 36, "Budi": -27, "Citra": -36, "Doni": -25}
    )
    assert after["next_shuffler"] == "Citra"
    assert [deal["dealer"] for deal in after["deals"]] == [
        deal["dealer"] for deal in before["deals"]
    ]
    assert f"(was {LINE})" in truf.ok("history")


def test_a_mistake_is_found_after_the_end(troggu):
    troggu.ok("deal Anna talon 70")
    troggu.ok("end")
    assert "--session 1" in troggu.refused("fix 1 Beat talon 70")
    assert "Reopen" in troggu.refused("deal Beat talon 70 --session 1")
    table = troggu.json("fix 1 Beat talon 70 --session 1")
    assert (table["open"], table["leaders"]) == (False, ["Beat"])
    assert troggu.json("standings")["standings"]["troggu"][0]["wins"] == 1
    assert troggu.points("troggu")["Beat"] == 30
    assert troggu.json("reopen")["next_shuffler"] == "Beat"


def test_a_fifth_joins_a_third_leaves_and_two_old_deals_are_corrected(troggu):
    troggu.ok("deal Cla talon 70")
    troggu.ok("seat Anna Beat Cla Dora Eli")
    assert troggu.json("deal Eli solo 70")["next_shuffler"] == "Cla"
    table = troggu.json("seat Anna Beat Dora Eli")
    assert table["next_shuffler"] == "Dora"
    assert table["totals"] == {"Anna": -30, "Beat": -30, "Cla": 10, "Dora": -30, "Eli": 80}
    troggu.ok("deal misere Anna")
    assert "Nobody called 'Eli'" in troggu.refused("fix 1 Eli talon 70")
    troggu.ok("fix 1 Cla talon 40")
    table = troggu.json("fix 2 Cla solo 70")
    assert (
        table["totals"]
        == troggu.points("troggu")
        == {"Anna": -40, "Beat": 0, "Cla": 50, "Dora": 0, "Eli": -10}
    )
    assert (table["players"], table["next_shuffler"]) == (["Anna", "Beat", "Dora", "Eli"], "Eli")


def test_a_seat_change_that_was_entered_late(troggu):
    troggu.ok("deal Anna talon 70")
    table = troggu.json("fix 1 Anna talon 70 --seat Anna --seat Beat --seat Eli")
    assert table["deals"][0]["points"] == {"Anna": 20, "Beat": -10, "Eli": -10}


def test_one_person_under_two_spellings(truf):
    truf.ok("deal", LINE)
    assert "Budy is a new player. Did you mean Budi?" in truf.ok(
        "start truf Arif Budy Citra Doni --dealer Arif"
    )
    assert truf.json("deal", LINE)["next_shuffler"] == "Budy"
    assert truf.points("truf")["Budi"] == -4
    truf.ok("players merge budy BUDI")
    assert truf.points("truf") == {"Arif": 8, "Budi": -8, "Citra": -8, "Doni": -6}
    assert truf.json("next")["next_shuffler"] == "Budi"
    assert "both sat in session 1" in truf.refused("players merge Arif Budi")
    assert "already a player" in truf.refused("players rename Arif Budi")


def test_two_people_called_anna(troggu):
    assert "named twice" in troggu.refused("start troggu Anna Beat ANNA")
    troggu.ok("deal Anna talon 70")
    troggu.evening("troggu Anna Eli Fritz --dealer Fritz", "Anna solo 70", end=False)
    troggu.ok("players split Anna 'Anna B' --session 2")
    troggu.ok("players rename Anna 'Anna A'")
    assert troggu.points("troggu").items() >= {"Anna A": 30, "Anna B": 40}.items()
    table = troggu.json("sheet")
    assert (table["deals"][0]["line"], table["next_shuffler"]) == ("Anna B solo 70", "Anna B")


def test_two_tables_at_once(truf):
    truf.ok("start troggu Anna Beat Cla --dealer Cla --date 2026-03-06")
    assert "Session 2" in truf.ok("deal Anna talon 70")
    assert truf.json("deal --session 1", LINE)["next_shuffler"] == "Budi"
    assert truf.json("undo")["deals"] == []
    truf.ok("end")
    assert (
        truf.json("sheet")["totals"]
        == truf.points("truf")
        == {"Arif": 4, "Budi": -4, "Citra": -4, "Doni": -3}
    )


def test_the_evening_runs_past_midnight(cli, monkeypatch):
    cli.evening("truf Arif Budi Citra Doni --date 2025-12-31 --dealer Arif", LINE, end=False)
    monkeypatch.setattr(clock, "now", datetime.datetime(2026, 1, 1, 0, 30).isoformat)
    table = cli.json("deal", LINE)
    assert (table["date"], table["next_shuffler"]) == ("2025-12-31", "Budi")
    assert cli.json("standings")["season"] == "2025"
    assert cli.points("truf", "")["Arif"] == 8


def test_undo_brings_back_the_bids_and_forgets_a_mistyped_name(truf):
    assert truf.json("bid 3h 5d 4h 3s")["bids"]["trump"] == "diamonds"
    assert truf.json("deal 3 5 2 3")["deals"][0]["line"] == "3h/3 5d/5 4h/2 3s/3"
    assert truf.json("undo")["bids"]["targets"] == {"Arif": 3, "Budi": 5, "Citra": 4, "Doni": 3}
    assert "Enter them again" in truf.ok("seat Arif Budi Citra Xx")
    assert truf.json("undo")["bids"]["line"] == "3h 5d 4h 3s"
    assert len(truf.json("players list")) == 4


def test_undo_after_a_correction_that_changed_nothing_keeps_the_deal(truf):
    truf.ok("deal", LINE)
    truf.ok("fix 1", LINE)
    assert len(truf.json("undo")["deals"]) == 1


def test_seasons(cli):
    cli.evening("truf Arif Budi Citra Doni --date 2025-11-01", LINE)
    cli.evening("truf Arif Budi Citra Doni --date '6 March 2026'", LINE)
    assert cli.points("truf", "")["Arif"] == 4
    cli.ok("season add Winter --from 2025-10-01 --to 31.3.2026")
    assert cli.json("standings")["season"] == "Winter"
    assert [
        cli.points("truf", f"--season {name}")["Arif"] for name in ("winter", "2025", "all")
    ] == [8, 4, 8]
    assert "Winter, all" in cli.refused("standings --season Summer")
    cli.ok("season remove winter")
    assert cli.json("season list") == []
