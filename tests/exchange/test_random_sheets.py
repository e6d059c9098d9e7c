import random
from pathlib import Path

import pytest

from scorekeeper import Refused
from scorekeeper.cli.ways_out import WORDING
from scorekeeper.club.imports import bring_in
from scorekeeper.exchange.importing import read_file
from scorekeeper.exchange.sheets.faults import BadSheet
from scorekeeper.exchange.sheets.options import Points, SheetOptions
from scorekeeper.text.dates import Order
from scorekeeper.text.ways_out import worded_as
from tests.exchange.seasons import write_season
from tests.exchange.shapes import write_shape


def outcome(cli, sheet_options):
    found = bring_in(
        cli.club, read_file(Path("season").read_bytes(), "season", sheet_options), dry_run=True
    ).as_json()
    return found["totals"], [each["date"].isoformat() for each in found["sessions"]]


@pytest.mark.parametrize("batch", range(6))
def test_the_true_totals_or_a_refusal_that_names_the_option(cli, batch):
    cli.ok("season add any --from 2026-01-01 --to 2026-01-01")
    for seed in range(batch * 50, batch * 50 + 50):
        options, *truth = write_season(random.Random(seed), Path("season"))
        given = dict(zip(options[::2], options[1::2], strict=True))
        sheet_options = SheetOptions(given["--game"], points=Points(given["--points"]))
        sheet_options = sheet_options._replace(
            dates=Order(given["--dates"]) if "--dates" in given else None
        )
        for each, ways_out in (
            (sheet_options, ["--points carried", "Label it"]),
            (SheetOptions(), ["--game", "--dates", "--points", "Label it"]),
        ):
            try:
                assert outcome(cli, each) == tuple(truth), seed
            except Refused as refusal:
                with worded_as(WORDING):
                    said = str(refusal)
                assert any(way in said for way in ways_out), (seed, said)


@pytest.mark.parametrize("batch", range(4))
def test_untidy_shapes_give_the_true_totals_and_dates_or_a_question(cli, batch):
    cli.ok("season add any --from 2026-01-01 --to 2026-01-01")
    for seed in range(batch * 60, batch * 60 + 60):
        shape, totals, dates, roles = write_shape(random.Random(seed), Path("season"))
        options = SheetOptions("truf", points=Points.EACH)
        try:
            found = outcome(cli, options)
        except BadSheet as refusal:
            asked = [each.cause.fields.get("key") for each in refusal.faults.listed]
            assert set(asked) <= set(roles), (seed, shape, str(refusal))
            found = outcome(cli, options._replace(columns=[f"{key}={roles[key]}" for key in asked]))
        assert found == ({"truf": totals}, dates), (seed, shape)


PLAYERS = ["Arif", "Budi", "Citra", "Doni", "Eka", "Fitri", "Gita", "Hari", "Max"]
NOTES = ["tea", "cake", "beer", "chairs", "bring cards", "Eka", "next time at Budi's"]


def read_with_players_confirmed(text):
    """Gives each deal with its date, and the columns that were asked about."""
    options, asked = SheetOptions("truf", points=Points.EACH), []
    try:
        found = read_file(text.encode(), "season.csv", options)
    except BadSheet as refusal:
        asked = [each.cause.fields["key"] for each in refusal.faults.listed]
        answers = [f"{key}=player" for key in asked]
        found = read_file(text.encode(), "season.csv", options._replace(columns=answers))
    deals = [
        (session.date.isoformat(), deal["points"])
        for session in found.sessions
        for deal in session.deals_json()
    ]
    return deals, asked


def evenings_with_notes(chance):
    """Short tables, some with more rows of notes beneath them than they have deals."""
    rows, deals = [], []
    for day in range(1, chance.randint(2, 5)):
        date, players = f"2026-03-{day:02}", chance.sample(PLAYERS, 4)
        rows += [[date], ["Deal", *players]]
        for number in range(1, chance.choice([1, 2, 3, 6]) + 1):
            points = [chance.randint(-9, 9) or 3 for _player in players]
            rows.append([number, *points])
            deals.append((date, dict(zip(players, points, strict=True))))
        indent, width = [""] * chance.randint(0, 2), chance.randint(1, 3)
        rows += [indent + chance.sample(NOTES, width) for _row in range(chance.choice([0, 2, 9]))]
        rows += [[]] * chance.randint(0, 1)
    return "\n".join(",".join(map(str, row)) for row in rows), deals


def test_notes_beneath_a_table_give_no_deal_to_other_players():
    for seed in range(200):
        text, deals = evenings_with_notes(random.Random(seed))
        found, asked = read_with_players_confirmed(text)
        assert asked in ([], ["Hari"]), seed
        assert found == deals, seed


def evenings_on_their_sides(chance):
    """One beneath the other, each with its players down the side and as few as one deal."""
    rows, deals = [], []
    corner, stem = chance.choice(["Name", "Spieler", ""]), chance.choice(["", "R", "Deal "])
    has_total, gap = chance.random() < 0.5, chance.randint(0, 1)
    lengths = [chance.choice([1, 2, 3, 6]) for _day in range(chance.randint(2, 4))]
    lengths[chance.randint(0, 1)] = 4
    for day, length in enumerate(lengths, 1):
        date, players = f"2026-03-{day:02}", chance.sample(PLAYERS[:6], chance.randint(3, 5))
        own = [{name: chance.randint(-3, 4) or 1 for name in players} for _deal in range(length)]
        deals += [(date, deal) for deal in own]
        rows += [[f"Evening {date}"]]
        rows += [[corner, *(f"{stem}{at + 1}" for at in range(length)), *["Total"] * has_total]]
        for name in players:
            points = [deal[name] for deal in own]
            rows.append([name, *points, *[sum(points)] * has_total])
        rows += [[]] * gap
    return "\n".join(",".join(map(str, row)) for row in rows), deals


def test_evenings_with_their_players_down_the_side_keep_their_deals_and_dates():
    for seed in range(300):
        text, deals = evenings_on_their_sides(random.Random(seed))
        found, _asked = read_with_players_confirmed(text)  # small numbers may be sums by chance
        assert found == deals, seed
