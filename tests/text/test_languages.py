import ast
import asyncio
import base64
import html
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Formatter

import httpx
import pytest

from scorekeeper import score_deal
from scorekeeper.club import links
from scorekeeper.text import catalogues
from scorekeeper.text.locale.__main__ import read, source_messages
from scorekeeper.web.server import create_app
from tests.helpers import ROOT, TROGGU, TRUF
from tests.reporting import readers
from tests.text.pseudo import latin, speak_it


@pytest.fixture(scope="module")
def source():
    return {message.id for message in source_messages() if message.id}


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@pytest.mark.parametrize("code", catalogues.languages())
def test_no_message_is_missing_or_stale_and_placeholders_match(source, code):
    catalogue = read(code)
    messages = [message for message in catalogue if message.id]
    assert {message.id for message in messages} == source and not catalogue.obsolete, (
        "python -m scorekeeper.text.locale"
    )
    for message in messages if code != "en" else ():
        english, own = forms(message.id), forms(message.string)
        assert (
            all(own)
            and not message.fuzzy
            and len(own) == (catalogue.num_plurals if message.pluralizable else 1)
        ), english
        for text in own:
            assert placeholders(text) == placeholders(english[0]), text
            assert set(re.findall("--[a-z-]*[a-z]", text)) == set(
                re.findall("--[a-z-]*[a-z]", english[0])
            ), text
            assert "ß" not in text
        assert (
            catalogues.catalogue(code).messages[english[0]] == own
        )  # our reader agrees with Babel's


def test_the_extractor_misses_no_marked_message(source):
    """It cannot see into every f-string."""
    for path in (ROOT / "scorekeeper").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "_",
                "N_",
                "Refused",
            ):
                assert not isinstance(node.args[0], ast.Constant) or node.args[0].value in source, (
                    path
                )


def test_the_option_beats_the_variable_which_beats_the_system(truf, monkeypatch):
    for name in ("SCOREKEEPER_LANG", "LC_ALL", "LC_MESSAGES", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "sv_SE.UTF-8")
    assert "shuffles next" in truf.ok("next")
    monkeypatch.setenv("LANG", "fi_FI.UTF-8")
    assert "Seuraava jakaja" in truf.ok("next")
    monkeypatch.setenv("SCOREKEEPER_LANG", "id")
    assert "Pengocok berikutnya" in truf.ok("next")
    assert "Jumlah putaran 12, bukan 13" in truf.refused("deal 4/4 5/3 2/0 3/5")
    assert "--reason tidak ada" in truf.refused("adjust Budi 1")
    assert "mischt" in truf.ok("--lang de-CH next") == truf.ok("next --lang de")
    assert "de, en, fi, id" in truf.refused("--lang sv next")


def test_a_report_has_its_own_language_with_its_dates_numbers_and_plurals(cli):
    cli.evening("troggu Zora Äijä Anna --date 2026-03-06 --rule talon_stake=1000", "Anna talon 70")
    for lang, texts in {
        "fi": ["6.3.2026 · 1 istunto · 1 jako", "2\xa0000", "0,05"],
        "de": ["06.03.2026", "1 Spiel<", "0.05"],
        "id": ["2.000"],
    }.items():
        assert cli.ok(f"report --rate 0.05 --lang {lang}").startswith("Wrote")
        page = Path("reports/season-2026.html").read_text("utf-8")
        assert all(text in page for text in texts) and f'lang="{lang}"' in page
        order = [row[1] for row in readers.Html("reports/season-2026.html").tables[0][1:]]
        assert order == (["Anna", "Zora", "Äijä"] if lang == "fi" else ["Anna", "Äijä", "Zora"])


def test_json_and_exports_are_the_same_in_every_language(cli):
    cli.evening("troggu Zora Äijä Anna", "Anna talon 70")
    seen = set()
    for lang in catalogues.languages():
        shown = [
            cli.ok(f"--lang {lang} {line} --json")
            for line in (
                "sheet",
                "standings",
                "players list",
                "stats Anna",
                "settle",
                "history",
                "rules",
                "check",
            )
        ]
        files = [
            cli.json(f"--lang {lang} {line}")["files"][0]
            for line in ("export a.json", "export a.csv", "report --format csv")
        ]
        seen.add((*shown, *(Path(file).read_bytes() for file in files)))
    assert len(seen) == 1


@pytest.mark.parametrize(
    ("line", "stored"),
    [
        ("tawaran 5/masuk 4/4 3/2 1/1 naik kembang hati", "5h/6 4/4 3/2 1/1 up"),
        ("5/5 4/4 3/4 1/0 main bawah pengocok Budi", "5/5 4/4 3/4 1/0 down"),
        ("pelinviejä Anna lesken kanssa 70 pari Cla narri", "Anna talon 70 partner Cla forced"),
        ("Anna ilman leskeä vastaan 43 jakaja Beat", "Anna solo 71"),
        ("Anna leski 60", "Anna talon 60"),
        ("misääri Beat", "misere Beat"),
        ("Anna Tapp gegen 43 partner Cla gerufen XIX", "Anna talon 71 partner Cla called XIX"),
    ],
)
def test_the_players_words_are_stored_in_one_spelling(line, stored):
    game, players = ("truf", TRUF[:4]) if "/" in line else ("troggu", TROGGU[:7])
    assert score_deal(game, line, players).line == stored


def page_text(page):
    pictures = [
        base64.b64decode(each).decode() for each in re.findall(r'svg\+xml;base64,([^"]+)', page)
    ]
    page = re.sub(
        r"(?s)<style.*?</style>|<script.*?</script>|<\?xml.*?>", "", page + "".join(pictures)
    )
    labels = re.findall(r'(?:alt|aria-label|placeholder|data-unreachable)="([^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *labels]))


def fetch(club, path):
    """In this process, which is the only one that knows the pseudo-language."""
    key = links.get(club, links.Role.ORGANISER).key
    transport = httpx.ASGITransport(create_app(club, "http://127.0.0.1"))
    request = httpx.AsyncClient(transport=transport).get(
        f"http://127.0.0.1{path}",
        headers={"Authorization": f"Bearer {key}", "Accept-Language": "fi"},
    )
    with ThreadPoolExecutor(1) as thread:  # in this one, the page tests may have a loop running
        answer = thread.submit(asyncio.run, request).result()
    assert answer.status_code == (404 if path == "/nowhere" else 200)
    return answer.text


def test_a_pseudo_language_finds_no_unmarked_text(cli, monkeypatch):
    speak_it(monkeypatch)
    Path("б.csv").write_text("Date,А,Б,В\n2026-01-02,5/5,5/4,4/4", "utf-8")
    shown = [
        cli.ok(
            "play",
            typed="troggu\nА,Б,В,Г,Д,Е,Ж\nА talon 90 partner Б\nmisere В\nhelp\nrules\nhistory\nend\n",
        ),
        *map(
            cli.ok,
            [
                "start truf А Б В Г",
                "deal 0/2 6/5 5/3 4/3",
                "undo",
                "bid 4 4 4 1 up",
                "deal 5 5 3 0",
                "adjust А 1 --reason ы",
            ],
        ),
        *map(
            cli.ok,
            [
                "sheet",
                "next",
                "history",
                "end",
                "standings --by rating",
                "stats А",
                "settle",
                "sessions",
                "players list",
            ],
        ),
        *map(
            cli.ok,
            [
                "season list",
                "rules",
                "import б.csv --date 2026-01-02",
                "imports list",
                "check",
                "restore",
            ],
        ),
        *map(
            cli.ok,
            [
                "tournament create troggu А Б В Г Д --name К --rounds 2 --byes",
                "tournament seat",
                "tournament standings",
            ],
        ),
        cli.ok("deal --session 4 misere 40 25 20 11")
        + cli.ok("start truf А Б В")
        + cli.ok("bid 5 5 5"),
        *map(cli.refused, ["deal 1 1 1", "seat А", "start truf А Б В --rule shift=99", "stats Я"]),
    ]
    for line in ("report --season all", "tournament report"):
        shown.append(page_text(Path(cli.json(line)["files"][0]).read_text("utf-8")))
    for line in ("blank truf", "blank troggu --players 7", "tournament print --url /"):
        shown += [page for file in cli.json(line)["files"] for page in readers.pdf_pages(file)]
    pages = "/ /sessions/1 /standings /player?name=А /import /links /nowhere"
    pages += (
        " /sessions /evenings/2026-01-02 /championship /records /money /players /player/edit?name=А"
    )
    pages += " /club /club/seasons /club/backups /club/check /sessions?deleted=true"
    pages += " /tournaments/new /tournaments/1 /tournaments/1/manage /tournaments/1/hall"
    shown += [page_text(fetch(cli.club, path)) for path in pages.split()]
    # The rule that was named, the sheet's own heading, and the names of three systems.
    assert latin(" ".join(shown)) == {"shift", "date", "windows", "mac", "dos"}
