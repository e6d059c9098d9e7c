"""Nothing is stuck."""

import pytest

from scorekeeper.cli import keyboard

LINE = "4/4 5/3 2/0 3/6"  # 4 -4 -4 -3


def lines(session):
    return [deal["line"] for deal in session["deals"]]


def test_a_forgotten_deal_takes_the_seats_of_its_time(troggu):
    for line in ("deal Anna talon 70", "seat Anna Beat Eli", "deal Eli solo 70", "end"):
        troggu.ok(line)
    session = troggu.json("insert 1 Dora talon 70 --session 1")
    assert lines(session) == ["Dora talon 70", "Anna talon 70", "Eli solo 70"]
    assert [deal["dealer"] for deal in session["deals"]] == [None, "Anna", "Beat"]
    assert lines(troggu.json("insert 4 misere Eli --session 1"))[3] == "misere Eli"
    assert "no deal 9" in troggu.refused("insert 9 misere Eli --session 1")


def test_an_adjustment_is_removed_and_everyone_seated_has_a_place(truf):
    assert "Arif, Citra, Doni lead with 0" in truf.ok("adjust Budi -7 --reason late")
    truf.ok("adjust Doni 2 --reason cake")
    assert "±2" in truf.ok("sheet") and "from 1 to 2" in truf.refused("unadjust 3")
    assert [each["player"] for each in truf.json("unadjust 1")["adjustments"]] == ["Doni"]


def test_redo_follows_undo_until_something_else_is_done(truf):
    for line in ("bid 4 5 2 3", "deal 4 3 0 ?", "seat Arif Budi Citra Eka", "undo", "undo"):
        truf.ok(line)
    truf.ok("players rename Arif Ari")
    assert f"Done again: Deal 1: {LINE}" in truf.ok("redo")
    assert truf.json("redo")["players"] == ["Ari", "Budi", "Citra", "Eka"]
    assert "nothing to do again" in truf.refused("redo")
    assert "Taken back: Seats" in truf.ok("undo")
    truf.ok("adjust Budi 1 --reason x")
    assert "nothing to do again" in truf.refused("redo")


def test_a_deleted_session_is_in_no_list_or_sum_until_undo(cli):
    cli.evening("troggu Anna Beat Cla --date 2025-05-01", "Anna talon 70")
    cli.evening("troggu Anna Test X --date 2026-01-01", "Anna solo 70", end=False)
    assert "undo --session 2" in cli.ok("delete --session 2")
    assert [each["session"] for each in cli.json("sessions")] == [1]
    assert [each["session"] for each in cli.json("sessions --deleted")] == [2]
    assert [(each["player"], each["deals"]) for each in cli.json("players list")] == [
        ("Anna", 1),
        ("Beat", 1),
        ("Cla", 1),
    ]
    assert cli.json("standings")["season"] == "2025" and cli.points("troggu")["Anna"] == 20
    assert cli.json("sheet")["session"] == 1 and "Test" not in cli.json("settle")["balances"]
    for line in ("deal Anna talon 70", "sheet", "report", "delete", "reopen", "links list"):
        assert "has been deleted" in cli.refused(f"{line} --session 2")
    assert cli.json("undo")["open"] and cli.points("troggu")["Anna"] == 60
    cli.ok("tournament create truf A B C --rounds 1")
    cli.ok("tournament seat")
    assert "tournament's table" in cli.refused("delete --session 3")


def test_empty_and_future_sessions_do_not_move_the_default_season(cli):
    cli.evening("truf A B C D --date 2024-05-01", LINE)
    cli.evening("truf A B C Nobody --date 2025-05-01")
    assert "2162-01-01 is in the future" in cli.ok("start truf A B C D --date 2162-01-01")
    cli.ok("deal", LINE)
    assert cli.json("standings")["season"] == "2024"
    assert "Nobody" not in cli.ok("players list")
    assert "in the future" in cli.ok("edit --date 2163-01-01")


@pytest.mark.parametrize("since", ["players rename Budi Bud", "adjust X 1 --reason x --session 1"])
def test_a_bare_undo_after_another_change_says_so_or_asks(cli, since, monkeypatch):
    cli.evening("truf X Y Z")
    cli.evening("truf Arif Budi Citra Doni", LINE, LINE, LINE, end=False)
    assert "latest change" not in cli.ok("undo")
    cli.ok(since)
    said = cli.ok("undo")
    assert "latest change was not in session 2" in said and "Taken back: Deal 2" in said
    cli.ok("players rename Y Ypsilon")
    monkeypatch.setattr(keyboard, "at_a_terminal", lambda: True)
    for answer, left in (("", 1), ("no", 1), ("yes", 0)):
        monkeypatch.setattr(keyboard.Keyboard, "line", lambda *_, said=answer: said)
        assert "Deal 1" in cli.run("undo").out and len(cli.json("sheet")["deals"]) == left


def test_a_bare_undo_after_a_deletion_brings_that_session_back(truf):
    truf.ok("deal 4/4 5/3 2/0 3/6")
    truf.ok("start truf A B C D")
    truf.ok("delete --session 2")
    assert truf.json("undo")["session"] == 2
    assert [each["deals"] for each in truf.json("sessions")] == [1, 0]
