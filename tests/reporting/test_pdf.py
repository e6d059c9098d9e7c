import io
import subprocess
import sys

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat

from scorekeeper.reporting.charts.drawing import Chart, short
from scorekeeper.reporting.documents.pages import Pages
from scorekeeper.reporting.documents.shaping import needs_shaping, runs
from scorekeeper.reporting.documents.tournament_papers import papers_notice
from scorekeeper.reporting.tables.grid import Grid, Struck
from tests.reporting import readers

ARABIC, HEBREW, HINDI = "محمد علي", "שרה כהן", "प्रिया"
ACCENTED = "Aq\u0323\u0307"  # has no composed form


@pytest.fixture
def no_shaper(monkeypatch):
    monkeypatch.setitem(sys.modules, "uharfbuzz", None)


def begun(text=""):
    pages = Pages("Title", text)
    pages.add_page()
    return pages


def read(pages):
    return pypdf.PdfReader(io.BytesIO(pages.as_bytes())).pages


@pytest.mark.parametrize(
    "parts",
    [
        ["Jürg (4 Jan)"],
        ["3. ", ARABIC],
        [HEBREW, " (4 Jan), ", ARABIC, " (4.1.)"],
        [HEBREW, ", ", ARABIC],
        [ARABIC, " talon 55"],
        [f"{HEBREW} 2026 ({HEBREW})"],
        ["عَلِيٌّ", " 2"],
    ],
)
def test_a_right_to_left_name_is_a_run_of_its_own(parts):
    assert list(runs("".join(parts))) == parts


def test_only_some_scripts_need_shaping():
    assert all(map(needs_shaping, [ARABIC, HEBREW, HINDI, "น้ำ"]))
    assert not any(map(needs_shaping, ["Nguyễn", "Иван", "山田", "김민준", ACCENTED, "♥\ufe0f"]))


def test_a_shortened_name_has_no_mark_without_its_letter():
    assert all("…\u0323" not in short("q\u0323" * 30, room) for room in range(10, 30))


@pytest.mark.parametrize(
    ("text", "widest", "lines"),
    [
        ("", "W", [""]),
        ("one two three\nfour", "one two", ["one two", "three", "four"]),
        ("Anna Imboden-Zumstein", "Anna Imboden-", ["Anna Imboden-", "Zumstein"]),
        ("WWWWW", "WW", ["WW", "WW", "W"]),
        ("q\u0323q\u0323", "", ["q\u0323", "q\u0323"]),
    ],
)
def test_wrapping(text, widest, lines):
    pages = begun(text)
    assert pages.wrap(text, pages.width_of(widest)) == lines


def test_widths_are_those_of_fpdf2():
    pages = begun()
    for size, bold in ((9, False), (14, False), (14, True)):
        pages.font(size, bold)
        assert pages.width_of("Jürg -12") == pytest.approx(pages.get_string_width("Jürg -12"))


@pytest.mark.parametrize("count", range(48, 56))
def test_a_total_and_a_note_stay_with_the_last_row(count):
    pages, rows = begun(), [[f"row{at}", "1"] for at in range(count)]
    pages.grid(Grid("Title", ["Name", "Points"], rows, ["Total", "9"], "A note."))
    texts = [page.extract_text() for page in read(pages)]
    assert all("Name Points\nrow" in text for text in texts)
    assert f"row{count - 1} 1\nTotal 9\nA note." in texts[-1]
    assert "".join(texts).count("row") == count


def test_only_a_dropped_result_is_struck_through():
    def rectangles(cell):
        pages = begun()
        pages.grid(Grid("", ["Name", "1", "2"], [["Anna", cell, "8"]], dense=True))
        (page,) = read(pages)
        assert "Anna 7 8" in page.extract_text()
        return page.get_contents().get_data().count(b" re ")

    assert rectangles(Struck("(7)")) == rectangles("7") + 1


def test_one_line_shrinks_to_keep_clear_of_a_picture():
    pages = begun()
    with pages.beside(100):
        pages.one_line("W" * 40, 16)
    assert pages.width_of("W" * 40) == pytest.approx(pages.epw - 100 - 2 * pages.c_margin)


def test_a_charts_pixels_are_those_of_its_png():
    chart = Chart("", "", lambda figure: figure.subplots().barh(["A long label", "B"], [1, 2]))
    pixels, png = chart.pixels(), Image.open(io.BytesIO(chart.render("png"))).convert("RGB")
    assert pixels.size == pytest.approx(png.size, abs=1)
    assert max(ImageStat.Stat(ImageChops.difference(pixels, png)).mean) < 3


def report_on(cli, name, kind="pdf"):
    cli.ok("start truf Anna Beat Cla", name)
    cli.ok("deal 4/4 5/3 2/0 3/6")
    ran = cli.run(f"report --format {kind}")
    assert ran.code == 0
    return ran.err


@pytest.mark.parametrize(
    ("name", "kind", "notices"),
    [(ARABIC, "pdf", 1), (HINDI, "pdf", 1), (ACCENTED, "pdf", 0), (ARABIC, "png", 0)],
)
def test_a_missing_shaper_is_said_only_if_a_name_needs_it(cli, no_shaper, name, kind, notices):
    assert report_on(cli, name, kind).count("uharfbuzz") == notices


def test_a_shaped_name_is_text_and_needs_no_notice(cli):
    pytest.importorskip("uharfbuzz")
    assert not report_on(cli, HEBREW)
    assert "שרה" in readers.pdf_pages(cli.json("report --format pdf")["files"][0])[0]


def test_a_tournaments_papers_need_no_shaper(cli, no_shaper):
    cli.ok("tournament create truf --name Cup --rounds 1 Anna Beat Cla", ARABIC)
    cli.ok("tournament seat")
    cli.ok("deal 4/4 5/3 2/0 3/6 --session 1")
    for line in ("tournament print --url /", "tournament report --format pdf"):
        assert all("Anna" in readers.pdf_pages(file)[0] for file in cli.json(line)["files"])
    assert "uharfbuzz" in papers_notice(cli.club, None)


def test_nothing_imports_the_shaper_unasked():
    """In a new process, because this one may have imported it already."""
    script = (
        "import sys; sys.modules['uharfbuzz'] = None\n"
        "from scorekeeper.reporting.documents import blank, pdf, tournament_papers\n"
        f"pages = pdf.Pages('', {ARABIC!a}); pages.heading({ARABIC!a}, ''); pages.as_bytes()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
