from pathlib import Path

import pytest

from scorekeeper.club.rulebook import presets
from tests.helpers import ROOT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("heading", ["", "[truf]\r\n", "[troggu]\rdraw = 'void'\r[Truf]\r"])
def test_a_file_as_editors_save_it_and_single_rules_on_top(cli, encoding, heading):
    Path("ours.toml").write_bytes(
        f"# Zoë\r\n{heading}multiplier =\xa010\r\nshift = 2".encode(encoding)
    )
    rules = cli.json("start truf A B C --rules ours.toml --rule shift=0")["rules"]
    assert (rules["multiplier"], rules["shift"]) == (10, 0)


def test_a_session_keeps_its_rules_and_explains_them(cli):
    Path("ours.toml").write_text("talon_stake = 7\ndeals = 2")
    cli.ok("start troggu A B C --rules ours.toml")
    Path("ours.toml").unlink()
    assert cli.json("deal A talon 70")["totals"]["A"] == 14
    assert "Deal 2 of 2" in cli.ok("next")
    explained = cli.ok("rules troggu")
    assert "7 with the talon" in explained and "packets of 4+4+5, talon of 10" in explained


@pytest.mark.parametrize("source", [*presets(), *(ROOT / "data").glob("*.toml")])
def test_shipped_rules_load(cli, source):
    game = "troggu" if Path(source).stem.startswith("troggu") else "truf"
    assert cli.json(f"start {game} A B C --rules", source)["game"] == game


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--rules truf-ten", "Did you mean truf-tens"),
        ("--rules troggu-strict", "not for Truf"),
        ("--rules gone.toml", "cannot be read"),
        ("--rules bad.toml", "not a house-rule file"),
        ("--rule shift", "KEY=VALUE"),
        ("--rule shfit=1", "Did you mean shift"),
        ("--rule tricks=17", "too few cards"),
    ],
)
def test_bad_rules(cli, options, says):
    Path("bad.toml").write_text("shift = ")
    assert says in cli.refused(f"start truf A B C D {options}")
