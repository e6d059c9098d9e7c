"""Whatever comes in gives a typed refusal or a result that holds together."""

import datetime
import json
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper import Refused, score_deal
from scorekeeper.club.imports import bring_in
from scorekeeper.exchange.importing import read_file
from scorekeeper.exchange.sheets.options import Points, Scores, SheetOptions
from scorekeeper.games.troggu.line import KEYWORDS
from scorekeeper.session import checks
from tests.helpers import ROOT, TROGGU, Cli

SIGNS = (
    '/ , " - # ♠ K Ah 0 1 2 3 4 5 13 57 114 ² ٣ up down masuk kembang hati dealer XIX + nt ? points'
)
PIECES = [*KEYWORDS, *TROGGU, *SIGNS.split(), " "]
LINES = [
    "4/4 5/3 2/0 3/6",
    "3h+4s/6 9d-5d/4 3nt/3 Ac/?",
    "5h/6 4/4 3/2 1/1 up 2",
    "Anna solo against 43 partner Cla called XIX",
    "misere 40 25 20 11",
    "misere Anna, Beat",
]
CELLS = [
    "",
    "-",
    "Total",
    "Date",
    "Anna",
    "A bid",
    "4/3",
    "-1",
    "999999999",
    "1e9",
    "2026-01-02",
    "03/04/2026",
    '"',
    "misere",
    "\x1b",
    "Player",
    "Rules",
    "=",
    "1",
    "Name",
]


DAY = datetime.date(2026, 1, 2)


def test_deal_lines(effort):
    edits = st.lists(
        st.tuples(
            st.integers(0, 45), st.integers(0, 6), st.sampled_from(PIECES) | st.text(max_size=3)
        ),
        max_size=4,
    )

    @settings(max_examples=effort(500, 50_000))
    @given(st.sampled_from(LINES), edits, st.sampled_from([4, 4, 7]))
    def scored_or_refused(line, changes, seats):
        game = "truf" if "/" in line else "troggu"
        for at, length, text in changes:
            line = line[:at] + text + line[at + length :]
        try:
            result = score_deal(game, line, TROGGU[:seats])
        except Refused as refusal:
            assert str(refusal) and not set(str(refusal)) & set("\x1b\n")
        else:
            assert score_deal(game, result.line, TROGGU[:seats]) == result
            assert game == "truf" or sum(result.points) == 0

    scored_or_refused()


def spoil_bytes(luck, data):
    at = luck.randrange(len(data) + 1)
    return (
        data[:at]
        + luck.choice([luck.randbytes(2), b"", data[at : at + 40]])
        + data[at + luck.choice([0, 2, 30, 10**6]) :]
    )


def spoil_table(luck, data):
    mark = max(",;\t", key=lambda each: data.count(each.encode()))
    rows = [line.split(mark) for line in data.decode("latin-1").splitlines()] or [[]]
    row = luck.choice(rows)
    if luck.random() < 0.2:
        rows.insert(luck.randrange(len(rows)), row[: luck.randrange(len(row) + 2)])
    else:
        at = luck.randrange(len(row) + 1)
        row[at : at + luck.randrange(2)] = [luck.choice(CELLS)]
    return "\n".join(map(mark.join, rows)).encode("latin-1")


def spoil_json(luck, data):
    def places(node):
        for key in (
            node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
        ):
            yield node, key
            yield from places(node[key])

    tree = json.loads(data)
    node, key = luck.choice(list(places(tree)))
    node[key] = luck.choice(
        [
            None,
            0,
            1,
            -1,
            10**30,
            "",
            "Anna",
            "\ud800",
            [],
            {},
            True,
            [[0, 0]],
            node[key] * 2 if isinstance(node[key], list) else 2,
        ]
    )
    return json.dumps(tree).encode()


@pytest.mark.parametrize(
    ("pattern", "spoil", "short", "long"),
    [
        ("data/*sv", spoil_table, 600, 20_000),
        ("data/*sv", spoil_bytes, 300, 5000),
        ("tests/exchange/libreoffice/*.xls*", spoil_bytes, 15, 400),
        ("tests/released/export-1.json", spoil_json, 40, 1500),
    ],
)
def test_files(effort, pattern, spoil, short, long):
    samples, stored = [path.read_bytes() for path in sorted(ROOT.glob(pattern))], 0
    for seed in range(effort(short, long)):
        luck = random.Random(seed)
        data = luck.choice(samples)
        for _time in range(1 if spoil is spoil_json else luck.randint(1, 3)):
            data = spoil(luck, data)
        sheet_options = SheetOptions(
            luck.choice([None, "truf", "troggu"]),
            points=luck.choice([None, *Points]),
            scores=luck.choice([None, *Scores]),
        )
        try:
            incoming = read_file(
                data, "fuzz", sheet_options._replace(date=luck.choice([None, DAY, DAY]))
            )
        except Refused as refusal:
            assert "\x1b" not in str(refusal), seed
            continue
        for table in incoming.sessions:
            checks.check_frame(table)
            for deal in table.deals:
                checks.check_deal(table, deal)
        stored += 1
        if spoil is spoil_json:
            cli = Cli(Path(f"{seed}.sqlite"))
            with suppress(Refused):
                bring_in(cli.club, incoming)
            assert cli.json("check")["ok"], seed
            for line in ("undo", "history", "tournament status", "tournament standings"):
                assert cli.run(line).code in (0, 2), seed
    assert stored or spoil is spoil_bytes


def test_the_api_with_schemathesis(troggu, server, effort):
    troggu.ok("deal Anna talon 70")
    troggu.ok("tournament create truf A B C D --rounds 3")
    Path("openapi.json").write_bytes(server.api.get("/openapi.json").content)
    # Without real ids nearly every request would end in a 404.
    Path("schemathesis.toml").write_text(
        '[parameters]\n"path.session" = 1\n"path.tournament" = 1\n'
    )
    options = {
        "--url": server.url,
        "--header": f"Authorization: {server.api.headers['Authorization']}",
        "--checks": "not_a_server_error,response_schema_conformance",
        "--phases": effort("examples,fuzzing", "examples,coverage,fuzzing"),
        "--max-examples": str(effort(4, 60)),
        "--seed": "1",
        "--exclude-operation-id": "revoke_link_api_links__number__delete",  # it would lock itself out
        "--exclude-name": "DELETE /api/sessions/{session}",  # the rest would end in a 404
        "--suppress-health-check": "all",
        "--request-timeout": "120",
    }
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "run",
        "openapi.json",
        *(word for pair in options.items() for word in pair),
    ]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout[-6000:]
    assert troggu.json("check")["ok"]


def test_a_players_column_without_points_is_asked_about(cli):
    rows = [
        "Total",
        "Deal,Arif,Budi,Citra,Doni,Player,Shift",
        "1,4/4,5/3,2/0,3/6",
        "2,5/6,4/4,3/2,1/1,up",
    ]
    Path("a.csv").write_text("\n".join(rows))
    assert "Player=ignore" in cli.refused("import a.csv --date 2026-03-06")


def test_an_export_that_has_one_session_at_two_tables_is_refused(cli):
    export = json.loads((ROOT / "tests/released/export-1.json").read_text("utf-8"))
    export["tournaments"][0]["rounds"] *= 2
    Path("a.json").write_text(json.dumps(export))
    assert "does not match its players and sessions" in cli.refused("import a.json")
