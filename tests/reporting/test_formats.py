import base64
import datetime
import random
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest

from scorekeeper.club import sessions
from scorekeeper.club.demo import troggu_line
from scorekeeper.games import GAMES
from scorekeeper.reporting.documents import pdf
from scorekeeper.session import actions
from tests.helpers import ODD_NAMES
from tests.reporting import readers


def test_every_format_has_the_standings_and_keeps_names_as_text(cli):
    for names in (ODD_NAMES[:7], ODD_NAMES[7:], ODD_NAMES[3:9]):
        cli.ok("start troggu --date 2026-03-06", *names)
        for name in names[:3]:
            cli.ok("deal", troggu_line(random.Random(name), names))
        cli.ok("adjust", names[0], "-7", "--reason", "=2+2")
        cli.ok("end")
    cli.ok("season add ../.. --from 2026-01-01 --to 2026-12-31")
    files = cli.json(f"report {readers.EVERY_FORMAT}")["files"]
    assert {Path(file).parent for file in files} == {Path("reports").absolute()}
    assert readers.totals(files) == dict.fromkeys(
        ["html", "pdf", "xlsx", "csv"], cli.points("troggu")
    )

    html = readers.Html(files[0])
    assert not {"script", "b", "link"} & {tag for tag, _attrs in html.tags}
    pictures = [attrs for tag, attrs in html.tags if tag == "img"]
    assert len(pictures) == 1 and all(
        each["alt"] and each["src"].startswith("data:") for each in pictures
    )

    book = openpyxl.load_workbook(files[2])
    assert [(sheet.title, sheet.freeze_panes) for sheet in book] == [
        (name, "A2") for name in ("Standings", "Sessions", "Deals", "Championship")
    ]
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
    assert book["Deals"]["B2"].value == datetime.datetime(2026, 3, 6)
    text = Path(files[3]).read_bytes()
    assert text.startswith(b"\xef\xbb\xbf") and b'"\'=1+1"' in text and b"'-" not in text
    assert Path(files[4]).read_bytes()[16:24] == (1080).to_bytes(4) + (1350).to_bytes(4)


def test_lines_are_labelled_with_names_as_typed(cli):
    names = ["$x$", "_x", "<script>", "=1+1"]
    cli.ok("start truf", *names)
    cli.ok("deal 4/4 5/3 2/0 3/6")
    html = readers.Html(cli.json("report --session 1")["files"][0])
    source = next(attrs["src"] for tag, attrs in html.tags if tag == "img")
    drawn = "".join(ElementTree.fromstring(base64.b64decode(source.split(",")[1])).itertext())
    assert all(name in drawn for name in names)


def test_a_long_pdf_table_repeats_its_header_on_a4(troggu):
    sessions.change(
        troggu.club, 1, lambda table: [actions.deal(table, "Anna talon 70") for _ in range(120)][-1]
    )
    path = troggu.json("report --session 1 --format pdf")["files"][0]
    sheets = [page for page in readers.pdf_pages(path) if "Anna talon 70" in page]
    assert len(sheets) >= 3 and all("Deal Anna Beat Cla Dora" in page for page in sheets)
    assert [round(side) for side in readers.pypdf.PdfReader(path).pages[0].mediabox[2:]] == [
        595,
        842,
    ]


def test_a_missing_font_is_said_once(cli, recwarn):
    cli.evening("troggu A B \U0010fffd\U00013460\U00011f04", "A talon 70")
    ran = cli.run("report --format pdf --format png")
    assert ran.code == 0 and not [each for each in recwarn if "Glyph" in str(each.message)]
    assert ran.err.count("\n") == ran.err.count("No font") == 1


def test_a_report_is_whole_or_absent(troggu, monkeypatch):
    troggu.ok("deal Anna talon 70")
    monkeypatch.setattr(pdf, "render", lambda report: open("/"))  # noqa: SIM115
    assert troggu.run("report --format csv --format pdf").code == 1
    assert not Path("reports").exists()


@pytest.mark.parametrize(
    ("game", "seats"), [(name, seats) for name, game in GAMES.items() for seats in game.table_sizes]
)
def test_blank_sheets(cli, game, seats):
    (page,) = readers.pdf_pages(cli.json(f"blank {game} --players {seats}")["files"][0])
    assert page.count("Total") == seats
    assert ("Each trick under -2 -1" if game == "truf" else "58–83") in page


def test_a_session_that_many_sat_in_fits_the_page(troggu):
    for table in range(6):
        names = [f"{table}{seat}" + "W" * 78 for seat in range(8)]
        troggu.ok("seat", *names)
        troggu.ok("deal misere", ", ".join(names[:7]))
    text = "".join(readers.pdf_pages(troggu.json("report --session 1 --format pdf")["files"][0]))
    assert text.count("(+70)") == 6
