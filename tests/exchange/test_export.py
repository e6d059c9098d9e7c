import json
import unicodedata
from pathlib import Path

import pytest

from scorekeeper.exchange.archive.reading import VERSION
from tests.helpers import ODD_NAMES, ROOT, Cli


@pytest.fixture
def full(cli):
    cli.ok("season add Winter --from 2025-10-01 --to 2026-03-31")
    cli.ok("import", ROOT / "data/troggu-points-german.csv", "--game", "troggu")
    for names in (ODD_NAMES[6:13], [*ODD_NAMES[:6], "Total", "'=x"]):
        cli.ok("start troggu --rule solo_stake=25 --name =Cup", *names)
        cli.ok("deal", names[0], "solo 90 partner", names[-1])
        cli.ok("adjust", names[-1], "-5", "--reason", "-late")
        cli.ok("end")
    cli.ok("rules troggu --save --rule until=-500")
    cli.ok("start troggu A B C --bench D --rule sit_out=in-turn")
    for line in (
        "deal points 2 -1 -1",
        "totals 9 -3 -3 -3 --deals 7",
        "totals 4 -2 -2",
        "edit --rule solo_stake=1",
        "undo",
        "end",
    ):
        cli.ok(line)
    cli.evening("troggu Gone Too Soon", "Gone talon 70")
    cli.ok("delete --session 6")
    cli.evening("truf A B C", "5/5 5/4 4/4", "5/4 5/5 4/4", end=False)
    for line in ("fix 1 6/6 5/4 4/3", "seat A B C D", "drop 2", "undo", "bid 3h 5d 4h 3s"):
        cli.ok(line)
    return cli


def test_json_comes_back_equal_with_its_undo(full):
    full.ok("export one.json")
    other = Cli(Path("other.sqlite"))
    other.ok("import one.json")
    other.ok("export two.json")
    assert Path("one.json").read_bytes() == Path("two.json").read_bytes()
    assert other.json("check")["ok"]
    for _change in range(4):
        assert other.json("undo") | {"version": 0} == full.json("undo") | {"version": 0}
    assert other.json("redo") | {"version": 0} == full.json("redo") | {"version": 0}
    assert other.json("rules troggu") == full.json("rules troggu")
    assert other.json("import one.json")["import"] is None
    other.ok("imports undo --discard")
    assert other.json("sessions") == other.json("season list") == []


def test_csv_comes_back_with_the_same_names_and_totals(full):
    full.ok("export club.csv")
    assert ',"=' not in Path("club.csv").read_text("utf-8")
    other = Cli(Path("other.sqlite"))
    other.ok("import club.csv")
    assert [other.points(game) for game in ("truf", "troggu")] == [
        full.points(game) for game in ("truf", "troggu")
    ]
    assert [each["deals"] for each in other.json("sessions")] == [
        each["deals"] for each in full.json("sessions")
    ]
    assert full.json("import club.csv")["import"] is None


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (f'"version": {VERSION}', '"version": 99', "newer scorekeeper"),
        ('"format": "scorekeeper"', '"format": "other"', "not an export"),
        ('"A": 6', '"A": 7', "6/6 5/4 4/3 scores 6 -2 -2"),
        ('"open": true', '"open": []', "open: "),
        ('["open", true]', '["open", []]', "open cannot be []"),
        ('"roster": 3', '"roster": 1', "seats do not match"),
        ('"action": "seat"', '"action": "dance"', "dance"),
        ("\n]", "", "cannot be imported"),
    ],
)
def test_a_spoiled_export_is_refused(full, old, new, says):
    full.ok("export club.json")
    Path("club.json").write_text(Path("club.json").read_text("utf-8").replace(old, new), "utf-8")
    assert says in Cli(Path("other.sqlite")).refused("import club.json")


def test_the_order_of_keys_and_the_unicode_form_do_not_matter(full):
    full.ok("export club.json")
    text = json.dumps(
        json.loads(Path("club.json").read_bytes()), sort_keys=True, indent=2, ensure_ascii=False
    )
    Path("club.json").write_text(f"```json\n{unicodedata.normalize('NFD', text)}\n```", "utf-16")
    other = Cli(Path("other.sqlite"))
    other.ok("import club.json")
    assert other.points("troggu") == full.points("troggu")


def test_csv_of_a_session_with_an_adjustment_and_no_deal(truf):
    truf.ok("adjust Budi -7 --reason late")
    truf.ok("export club.csv")
    other = Cli(Path("other.sqlite"))
    other.ok("import club.csv")
    assert (
        other.points("truf")
        == truf.points("truf")
        == {"Arif": 0, "Budi": -7, "Citra": 0, "Doni": 0}
    )
    assert (
        len(other.json("sheet")["adjustments"]) == 1
        and truf.json("import club.csv")["import"] is None
    )
    # As an export without the rows of those who were only seated.
    rows = Path("club.csv").read_text("utf-8").splitlines()
    Path("old.csv").write_text("\n".join(row for row in rows if "seated" not in row), "utf-8")
    older = Cli(Path("older.sqlite"))
    older.ok("import old.csv")
    assert older.points("truf") == {"Budi": -7} and older.json("check")["ok"]
    assert "Dealing" in older.ok("edit --name x --session 1") and older.json("report")["files"]


def test_an_export_whose_accents_were_split_off_is_still_the_same(full):
    full.ok("export one.json")
    split = unicodedata.normalize("NFD", Path("one.json").read_text("utf-8"))
    Path("split.json").write_text(split, "utf-8")
    other = Cli(Path("other.sqlite"))
    other.ok("import split.json")
    assert "u\u0308" in split and other.json("sessions") == full.json("sessions")
