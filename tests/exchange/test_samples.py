import json
from collections import Counter
from pathlib import Path

import pytest

from tests.helpers import ROOT

HERE = Path(__file__).parent
# Made-up sheets with model-labelled results, and the same sheets as LibreOffice saves them.
EXPECTED = json.loads((HERE / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sheet_gives_its_totals_once_in_any_format(cli, name):
    expected = EXPECTED[name]
    args, game = expected["args"], expected["game"]
    assert cli.json("import --dry-run", ROOT / "data" / name, *args)["totals"] == {
        game: expected["totals"]
    }
    assert not cli.path.exists()
    assert cli.json("import", ROOT / "data" / name, *args)["deals"] == expected["deals"]
    assert cli.points(game) == expected["totals"] and cli.json("check")["ok"]
    table = cli.json("sheet")
    assert not table["open"] and table["deals"][0]["dealer"] is None
    before, resaved = cli.dump(), list(HERE.glob(f"libreoffice/{Path(name).stem}.*"))
    assert len(resaved) >= 2
    for path in resaved:
        assert cli.json("import --dry-run", path, *args)["totals"] == {game: expected["totals"]}
        assert "already has all of this" in cli.ok("import", path, *args)
    assert cli.dump() == before


def test_a_workbook_saved_as_one_csv_for_each_tab(cli):
    totals = Counter()
    for path in HERE.glob("libreoffice/truf-workbook-*.csv"):
        totals.update(cli.json("import --date", path.stem[-10:], path)["totals"]["truf"])
    assert dict(totals) == EXPECTED["truf-workbook.xlsx"]["totals"]


def test_the_same_results_in_another_layout_add_nothing(cli):
    cli.ok("import", ROOT / "data/troggu-log.csv")
    assert (
        cli.json("import --game troggu", ROOT / "data/troggu-points-german.csv")["import"] is None
    )


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("truf-pairs.tsv", {"Arif": 15, "Budi": 0, "Citra": -10, "Doni": -7}),
        ("truf-one-row-each.csv", {"Arif": 10, "Budi": -4, "Citra": 10}),
        ("troggu-lines.csv", {"Anna": -30, "Beat": -70, "Cla": 130, "Dora": -30}),
    ],
)
def test_the_other_examples(cli, name, totals):
    assert list(cli.json("import", ROOT / "data" / name)["totals"].values()) == [totals]
