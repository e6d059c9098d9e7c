"""A club's Windows laptop, as near as Wine comes. `tests/platforms/wine` runs this."""

import json
import os
import shutil
import socket
import struct
import subprocess
import threading
import time
from pathlib import Path

import httpx
import pytest

from tests.helpers import ROOT

PREFIX, PYTHON = Path(os.environ["WINEPREFIX"]), Path(os.environ["WINDOWS_PYTHON"])
OWN_PYTHON = ("PYTHONPATH", "PYTHONHOME", "PYTHONIOENCODING", "PYTHONUTF8", "VIRTUAL_ENV")


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def environment(with_python=True):
    found = {name: value for name, value in os.environ.items() if name not in OWN_PYTHON}
    found["SCOREKEEPER_DB"] = on_windows(Path("Jürgs club.sqlite").absolute())
    if with_python:
        found["WINEPATH"] = ";".join(map(on_windows, [PYTHON, PYTHON / "Library/bin"]))
    return found


def wine(*command, typed=b"", with_python=True):
    return subprocess.run(
        ["wine", *command], input=typed, capture_output=True, env=environment(with_python)
    )


@pytest.fixture(scope="module", autouse=True)
def windows():
    """Starts Wine's services now, or they would inherit a command's pipe and hold it open."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["wine", "cmd"], stdin=subprocess.PIPE, **quiet):
        subprocess.run(["wine", "cmd", "/c", "exit"], **quiet)
        yield
        subprocess.run(["wineserver", "--kill"])  # all that runs in our own prefix


class Laptop:
    def __init__(self, folder):
        self.folder = folder
        self.command = ["cmd", "/c", on_windows(folder / "run.cmd")]

    def ok(self, line, *more, typed=b""):
        ran = wine(*self.command, *line.split(), *more, typed=typed)
        assert ran.returncode == 0, ran.stderr.decode(errors="replace")
        return ran.stdout

    def json(self, line, *more):
        return json.loads(self.ok(line, *more, "--json").decode("ascii"))


def unpacked(folder):
    for name in ("run.cmd", "launch.py", "pyproject.toml", "constraints.txt", "README.md"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "scorekeeper", folder / "scorekeeper")
    return Laptop(folder)


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    laptop = unpacked(tmp_path_factory.mktemp("Truf club"))
    first = wine(*laptop.command, "--version")
    print(first.stderr.decode(errors="replace"))
    assert first.stdout.startswith(b"scorekeeper ")
    return laptop


def test_without_python_or_from_inside_the_zip(tmp_path):
    laptop = unpacked(tmp_path)
    without = wine(*laptop.command, typed=b"\r\n", with_python=False)
    assert without.returncode == 1 and b"python.org/downloads" in without.stderr
    (tmp_path / "launch.py").unlink()
    assert b"Extract All" in wine(*laptop.command, typed=b"\r\n").stderr


def test_an_evening_and_its_reports(laptop):
    laptop.ok("play troggu", typed="Jürg, Łucja, Cla\r\n\r\n\r\nJürg talon 70\r\n".encode())
    laptop.ok("deal Łucja talon 80")
    sheet = laptop.json("sheet")
    assert sheet["totals"].keys() == {"Jürg", "Łucja", "Cla"} and len(sheet["deals"]) == 2
    assert "Łucja" in laptop.ok("sheet").decode()
    assert wine(*laptop.command, "deal", "nonsense").returncode == 2
    laptop.ok("end")
    laptop.ok("report --format html --format pdf --format xlsx --format png")
    assert {path.suffix for path in Path("reports").iterdir()} == {".html", ".pdf", ".xlsx", ".png"}
    assert "Łucja" in next(Path("reports").glob("*.html")).read_text()
    laptop.ok("export club.json")
    laptop.ok("--db copy.sqlite import club.json")
    assert laptop.json("--db copy.sqlite sheet --session 1")["totals"] == sheet["totals"]
    assert laptop.json("check")["ok"]


def test_backup_and_restore_on_a_network_share(laptop, tmp_path):
    share = PREFIX / "dosdevices/unc/nas/club"  # Wine takes this folder for \\nas\club
    shutil.rmtree(share, ignore_errors=True)
    share.mkdir(parents=True)
    laptop.ok("start truf Arif Budi Citra Doni")
    laptop.ok("backup", r"\\nas\club\x.sqlite")
    assert (share / "x.sqlite").exists()
    laptop.ok("deal 4/4 5/3 2/0 3/6")
    laptop.ok("restore", r"\\nas\club\x.sqlite")
    assert laptop.json("sheet")["deals"] == []
    absent = wine(*laptop.command, "restore", r"\\nas\club\absent.sqlite")
    assert absent.returncode == 2 and b"Traceback" not in absent.stderr


def test_a_double_click_opens_the_club(laptop):
    laptop.ok("start truf Arif Budi Citra Doni")
    wine("reg", "add", r"HKCR\.js", "/v", "Content Type", "/d", "text/plain", "/f")
    Path("browser.cmd").write_bytes(b"@echo %1>opened.txt\r\n")
    with_browser = environment() | {"BROWSER": on_windows(Path("browser.cmd").absolute())}
    window = subprocess.Popen(
        ["wine", *laptop.command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=with_browser,
    )
    shown = []
    threading.Thread(target=shown.extend, args=[window.stdout], daemon=True).start()
    for _wait in range(240):
        if Path("opened.txt").exists() and (link := Path("opened.txt").read_text().strip()):
            break
        time.sleep(0.5)
    else:
        pytest.fail(f"No browser was opened: {shown}")
    url, key = link.split("/k/")
    assert url.startswith("http://127.0.0.1:")
    for _phone in range(200):  # each is gone before it is accepted
        with socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2]))) as leaving:
            leaving.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    headers = {"Authorization": f"Bearer {key}"}
    with httpx.Client(base_url=url, headers=headers, timeout=120, trust_env=False) as api:
        assert api.get("/static/page.js").headers["content-type"].startswith("text/javascript")
        saved = api.post("/api/sessions/1/deals", json={"line": "4/4 5/3 2/0 3/6"})
        assert saved.status_code == 200
        assert "Citra" in api.get("/").text and "Switch phones on" in api.get("/links").text
    assert laptop.json("sheet")["totals"]["Arif"] == 4
    assert laptop.json("serve --open")["url"] == url  # a second double click
    assert laptop.json("check").items() >= {"ok": True, "deals": 1}.items()
    assert b"Traceback" not in b"".join(shown)
