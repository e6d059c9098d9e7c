import random
from pathlib import Path

import pytest

from scorekeeper import Refused
from scorekeeper.club.dates import Order
from scorekeeper.club.imports import bring_in
from scorekeeper.sheets.importing import read_file
from scorekeeper.sheets.wishes import Points, Wishes
from tests.sheets.seasons import write_season


def outcome(cli, wishes):
    found = bring_in(
        cli.club, read_file(Path("season").read_bytes(), "season", wishes), dry_run=True
    )
    return found["totals"], [each["date"].isoformat() for each in found["sessions"]]


@pytest.mark.parametrize("batch", range(6))
def test_the_true_totals_or_a_refusal_that_names_the_option(cli, batch):
    cli.ok("season add any --from 2026-01-01 --to 2026-01-01")
    for seed in range(batch * 50, batch * 50 + 50):
        options, *truth = write_season(random.Random(seed), Path("season"))
        given = dict(zip(options[::2], options[1::2], strict=True))
        wishes = Wishes(given["--game"], points=Points(given["--points"]))
        wishes = wishes._replace(dates=Order(given["--dates"]) if "--dates" in given else None)
        for each, ways_out in (
            (wishes, ["--points carried", "Label it"]),
            (Wishes(), ["--game", "--dates", "--points", "Label it"]),
        ):
            try:
                assert outcome(cli, each) == tuple(truth), seed
            except Refused as refusal:
                assert any(way in str(refusal) for way in ways_out), (seed, str(refusal))
