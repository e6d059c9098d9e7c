import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.exchange.copies import contents, copy_of, exported, lines, send, statuses
from tests.exchange.test_importing_again import lines as sheet_of
from tests.helpers import ROOT, Cli

RELEASED = ROOT / "tests/released"


def test_two_sessions_that_begin_alike_stay_two(cli):
    other = Cli(Path("other.sqlite"))
    cli.evening("troggu A B C", "A talon 70")
    other.evening("troggu A B C", "A talon 70", "B solo 70")
    assert statuses(send(other, cli)) == ["new"]
    assert [each["deals"] for each in cli.json("sessions")] == [1, 2]


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ("deal Cla talon 30", "grown"),
        ("fix 1 Cla talon 70", "updated"),
        ("drop 2", "updated"),
        ("undo", "updated"),
        ("end", "updated"),
        ("edit --date 2026-03-07", "updated"),
        ("edit --rule solo_stake=30", "updated"),
        ("seat Anna Beat Eli", "updated"),
        ("players split Anna Annie --session 1", "updated"),
        ("delete --session 1", "deleted"),
    ],
)
def test_a_change_travels_and_an_older_file_revives_nothing(cli, other, change, status):
    old, before = shutil.copy(exported(cli), "old.json"), contents(cli)
    other.ok(change)
    assert other.json("import", old)["import"] is None
    assert statuses(send(other, cli)) == [status]
    assert contents(cli) == contents(other) and cli.json("check")["ok"]
    assert send(cli, other)["import"] is send(other, cli)["import"] is None
    cli.ok("imports undo")
    assert contents(cli) == before
    assert statuses(send(other, cli)) == [status]
    assert cli.json("undo --session 1")["totals"] == other.json("undo --session 1")["totals"]
    assert statuses(send(other, cli)) == ["known"] and send(cli, other)["conflicts"] == []


@pytest.fixture
def conflict(cli, other):
    cli.ok("fix 1 Cla talon 70")
    other.ok("fix 1 Dora talon 70")
    other.ok("deal Dora solo 90")
    other.evening("troggu X Y Z", "X talon 70")
    return other


def test_a_conflict_is_shown_side_by_side_and_nothing_is_stored(cli, conflict):
    said = cli.refused("import", exported(conflict))
    (row,) = [line for line in said.splitlines() if line.startswith("Deal 1 ")]
    assert row.index("Cla talon 70") < row.index("Dora talon 70")
    assert "Dora solo 90" not in said and "Beat solo 70" not in said and "--conflicts" in said
    assert "Corrected deal 1: Cla talon 70" in said and "Corrected deal 1: Dora talon 70" in said
    assert statuses(send(conflict, cli, "--dry-run")) == ["conflict", "new"]


@pytest.mark.parametrize(
    ("choice", "deals"), [("ours", [3, 1]), ("theirs", [3, 1]), ("both", [2, 3, 1])]
)
def test_a_settled_conflict_is_settled_for_both(cli, conflict, choice, deals):
    before = contents(cli)
    send(conflict, cli, f"--conflicts {choice}")
    assert [each["deals"] for each in cli.json("sessions")] == deals
    assert send(conflict, cli)["import"] is None
    send(cli, conflict)
    assert contents(cli) == contents(conflict) and send(conflict, cli)["import"] is None
    cli.ok("imports undo")
    assert contents(cli) == before


def test_the_replaced_version_stays_in_the_history_and_undo_brings_it_back(cli, conflict):
    send(conflict, cli, "--conflicts theirs")
    assert "Replaced by the version in other.json (was Anna -70" in cli.ok("history --session 1")
    assert "Cla talon 70 (was Anna talon 70) (undone)" in cli.ok("history --session 1")
    cli.ok("undo --session 1")
    assert lines(cli) == ["Cla talon 70", "Beat solo 70", "Dora solo 90"]
    assert "Cla talon 70 (was Anna talon 70) (undone)" not in cli.ok("history --session 1")
    send(cli, conflict)
    assert lines(conflict) == lines(cli)


def test_after_keeping_both_their_further_deals_go_to_their_version(cli, conflict):
    send(conflict, cli, "--conflicts both")
    conflict.ok("deal Anna talon 60 --session 1")
    assert statuses(send(conflict, cli)) == ["grown", "known"]
    assert (len(lines(cli, 1)), len(lines(cli, 2))) == (2, 4)


def test_the_same_correction_on_both_sides_is_no_conflict(cli, other):
    for each in (cli, other):
        each.ok("fix 1 Cla talon 70")
    assert send(other, cli)["conflicts"] == []
    cli.ok("end")
    assert statuses(send(cli, other)) == ["updated"]


def test_again_adds_a_second_session_with_its_own_uid(cli, other):
    send(other, cli, "--again")
    assert len(contents(cli)["sessions"]) == 2


def test_a_club_file_is_read_while_in_use_and_never_changed(cli, other):
    with closing(sqlite3.connect(other.path)) as serving:
        serving.execute("SELECT * FROM session").fetchall()
        other.ok("deal Cla talon 30")
        before = other.path.read_bytes(), Path(f"{other.path}-wal").read_bytes()
        assert cli.json("import", other.path)["deals"] == 1
        assert before == (other.path.read_bytes(), Path(f"{other.path}-wal").read_bytes())
    released = Path(shutil.copy(RELEASED / "club-0004.sqlite", "released.sqlite"))
    assert cli.json("import", released)["deals"] == 17
    assert released.read_bytes() == (RELEASED / "club-0004.sqlite").read_bytes()
    assert list(Path().glob("released*")) == [released]
    assert cli.json("import", cli.path)["import"] is None


def test_a_file_that_is_no_whole_club_is_refused(cli, other):
    Path("cut.sqlite").write_bytes(other.path.read_bytes()[:9000])
    assert "cut.sqlite is damaged" in cli.refused("import cut.sqlite")
    Cli(Path("notes.db")).sql("CREATE TABLE note (text)")
    assert "notes.db is not a club file" in cli.refused("import notes.db")
    other.sql("UPDATE deal SET points = '1 2 3 4'")
    assert "cannot be imported" in cli.refused("import", other.path)


def test_released_copies_that_were_upgraded_apart_know_each_other(cli):
    shutil.copy(RELEASED / "club-0004.sqlite", cli.path)
    other, from_export = copy_of(cli), Cli(Path("third.sqlite"))
    # As the release would have stored them: another date, and a rename that it did not remember.
    other.sql("UPDATE session SET date = '2026-03-07' WHERE id = 1")
    other.sql("""INSERT INTO change (session_id, at, action, detail, replaced, undone) VALUES
        (1, '2026-12-26T10:00:00+00:00', 'edit', '{"title": "2026-03-07"}', '{"date": "2026-03-06"}', 0)""")
    other.sql("UPDATE player SET name = 'Annie', key = 'annie' WHERE key = 'anna'")
    from_export.ok("import", RELEASED / "export-1.json")
    assert contents(from_export) == contents(cli)
    assert cli.json("import", RELEASED / "export-1.json")["import"] is None
    other.evening("troggu Annie Beat Dora", "Annie talon 70")
    found = send(other, cli)
    assert statuses(found) == ["updated", *["known"] * 6, "new"]
    assert (found["read_as"], found["new_players"]) == ({"Annie": "Anna"}, [])


def test_two_clubs_that_imported_one_sheet_have_each_evening_once(cli):
    other = Cli(Path("other.sqlite"))
    for each in (cli, other):
        each.ok("import", sheet_of("A talon 70", "B solo 70"))
    assert statuses(send(other, cli)) == ["known"]
    other.ok("edit --date 2026-01-01 --session 1")
    assert statuses(send(other, cli)) == ["updated"]
    cli.ok("drop 1 --session 1")
    assert statuses(send(cli, other)) == ["updated"] and lines(other) == ["B solo 70"]


def test_a_session_from_our_csv_gives_way_to_the_one_that_was_played(cli, other):
    cli.ok("export club.csv")
    third = Cli(Path("third.sqlite"))
    third.ok("import club.csv")
    before = contents(cli)
    send(third, cli)
    send(cli, third)
    assert contents(cli) == before and len(third.json("sessions")) == 1


def test_a_sheet_that_was_taken_back_does_not_return_from_another_copy(cli):
    cli.ok("import", sheet_of("A talon 70"))
    other = copy_of(cli)
    cli.ok("imports undo")
    assert send(other, cli)["import"] is None
    assert statuses(send(cli, other)) == ["deleted"] and other.json("sessions") == []
    assert cli.json("import sheet.csv")["deals"] == 1


def test_seasons_and_house_rules_travel_and_so_does_their_removal(cli, other):
    cli.ok("rules troggu --save --rule solo_stake=25")
    other.ok("season add Winter --from 2025-10-01 --to 2026-03-31")
    other.ok("rules troggu --save --rule solo_stake=30")
    said = cli.ok("import", exported(other))
    assert "The season Winter runs from" in said and "become: solo_stake=30" in said
    cli.ok("season remove Winter")
    assert send(other, cli)["import"] is None
    send(cli, other)
    assert other.json("season list") == [] and contents(cli) == contents(other)
    cli.ok("imports undo")
    assert cli.json("start troggu A B C")["rules"]["solo_stake"] == 25


@pytest.fixture
def second(cli):
    cli.ok("tournament create troggu A B C D E F --rounds 3 --table-size 3 --deals 1")
    cli.ok("tournament seat")
    return copy_of(cli)


def test_a_tournament_travels_and_an_unseated_round_stays_gone(cli, second):
    before = contents(cli)
    for line in ("adjust A -5 --reason late", "unseat", "add G H I", "seat"):
        second.ok(f"tournament {line}")
    assert send(cli, second)["import"] is None
    assert send(second, cli)["tournaments"][0]["status"] == "updated"
    assert contents(cli) == contents(second) and len(cli.json("sessions")) == 3
    cli.ok("tournament seat --end-open")
    assert "played on since" in cli.refused("imports undo")
    cli.ok("imports undo --discard")
    assert contents(cli) == before and cli.json("check")["ok"]


@pytest.mark.parametrize("choice", ["ours", "theirs", "both"])
def test_a_tournament_in_conflict_keeps_its_tables(cli, second, choice):
    cli.ok("deal points 2 -1 -1 --session 1")
    second.ok("tournament unseat")
    said = cli.refused("import", exported(second))
    assert "Deal 1: points 2 -1 -1" in said and "Round 1 unseated" in said
    send(second, cli, f"--conflicts {choice}")
    assert len(cli.json("sessions")) == (0 if choice == "theirs" else 2)
    send(cli, second)
    assert contents(cli) == contents(second) and second.json("check")["ok"]


def test_a_round_that_both_have_seated_alike_is_there_once(cli, second):
    for each, table in ((cli, 3), (second, 4)):
        each.ok("tournament seat --end-open")
        each.ok(f"deal points 2 -1 -1 --session {table}")
    send(second, cli)
    assert [each["deals"] for each in cli.json("sessions")] == [0, 0, 1, 1]


def test_both_kept_on_both_sides_stay_two_sessions(cli, conflict):
    crossing = [
        shutil.copy(exported(each), f"{each.path.stem}-sent.json") for each in (conflict, cli)
    ]
    for each, file in zip((cli, conflict), crossing, strict=True):
        each.ok("import --conflicts both", file)
    conflict.ok("deal Anna talon 60 --session 1")
    send(conflict, cli)
    send(cli, conflict)
    assert contents(cli) == contents(conflict) and send(conflict, cli)["import"] is None
    assert sorted(row["deals"] for row in cli.json("sessions")) == [1, 2, 4]


def test_a_deleted_session_that_another_copy_has_from_a_sheet_is_a_question(cli, other):
    cli.ok("export club.csv")
    (third := Cli(Path("third.sqlite"))).ok("import club.csv")
    cli.ok("delete --session 1")
    assert statuses(send(third, cli, "--conflicts ours")) == ["conflict"]
    send(cli, third)
    assert cli.json("sessions") == third.json("sessions") == []
