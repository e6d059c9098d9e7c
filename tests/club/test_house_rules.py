from pathlib import Path

from tests.reporting import readers

LINE = "4/4 5/3 2/0 3/6"  # 4 -4 -4 -3


def test_the_clubs_rules_are_for_new_sessions(truf):
    assert "Saved" in truf.ok("rules truf --save --rules truf-tens")
    truf.ok("rules truf --save --rule exact_bonus=1")
    assert truf.json("deal", LINE)["totals"]["Arif"] == 4
    assert "House rules: multiplier=10 exact_bonus=1" in truf.ok("start truf A B C D")
    assert truf.json("deal", LINE)["totals"]["A"] == 50
    assert truf.json("start truf A B C --rule shift=0")["rules"]["multiplier"] == 10
    assert truf.json("start truf A B C --rules published")["rules"]["multiplier"] == 1
    assert truf.json("tournament create truf --rounds 1")["rules"]["multiplier"] == 10
    (page,) = readers.pdf_pages(truf.json("blank truf")["files"][0])
    assert "the bid × 10 + 10" in page
    assert "Say which" in truf.refused("rules --save --rule shift=2")


def test_the_players_last_rules_and_a_mixed_season_are_told(cli):
    cli.evening("truf A B C D --rules truf-tens", LINE)
    assert "last played with multiplier=10" in cli.ok("start truf A B C E")
    assert "last played" not in cli.ok("start truf A X Y Z")
    assert cli.json("standings")["mixed_rules"] == {}
    cli.ok("deal", LINE)
    assert cli.json("standings")["mixed_rules"] == {"truf": {"multiplier": [1, 10]}}
    for shown in (cli.ok("standings"), Path(cli.json("report")["files"][0]).read_text("utf-8")):
        assert "counted differently (All points are multiplied by: 1, 10)" in shown


def test_other_rules_score_the_whole_session_again(truf):
    for line in (LINE, "12/12 1/1 0/0 0/0 up", "points 1 1 1 1"):
        before = truf.json("deal", line)
    assert "Deal 2 would be impossible" in truf.refused("edit --rule shift=2")
    assert "Deal 1 would be impossible" in truf.refused("edit --rule tricks=12")
    assert "already has" in truf.refused("edit --rule shift=1")
    assert "not scored again" in truf.ok("edit --rule multiplier=10")
    assert truf.points("truf")["Arif"] == 40 - 20 + 1 and truf.json("check")["ok"]
    assert truf.json("undo") | {"version": 0} == before | {"version": 0}


def test_the_table_is_told_the_direction_and_the_goal(cli):
    assert "goes counter-clockwise" in cli.ok(
        "start truf A B C D --rule direction=alternate --rule until=-8"
    )
    said = cli.ok("deal", LINE)
    assert "goes clockwise" in said and "reached" not in said
    assert "The total of -8 is reached: B, C." in cli.ok("deal", LINE)
    assert "is reached" in cli.ok("next") and cli.json("sheet")["reached"] == ["B", "C"]
    assert cli.json("edit --rule until=8")["reached"] == ["A"]


def test_no_option_is_silently_ignored(truf):
    for options in ("--rule multiplier=10", "--date 2026-01-01", "--name x"):
        assert "scorekeeper edit --session 1" in truf.refused(f"play --session 1 {options}")
    assert "own players" in truf.refused("play truf A B C --session 1")
    truf.ok("play truf --session 1 --rule multiplier=1", typed=f"{LINE}\n")
    for line in ("rules troggu", "report --game troggu", "play troggu"):
        assert "is a session of Truf" in truf.refused(f"{line} --session 1")
    assert truf.json("rules --session 1 --rule shift=3")["truf"]["rules"]["shift"] == 3
    assert "--rate was not used" in truf.run("report --rate 2 --format csv").err
    assert truf.ok("players --json list") == truf.ok("players list --json")
    truf.ok("export club.json")
    assert "were not used" in truf.ok("import club.json --date 2026-01-01")
    Path("sheet.csv").write_text("Date,A,B,C\n2026-01-02,5/5,5/4,4/4")
    assert "dates of its own" in truf.ok("import sheet.csv --date 2026-01-01")
