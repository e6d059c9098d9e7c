"""A full disk, a read-only folder, and input past the limits, each in a real process."""

import ctypes
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import PROGRAM, Cli

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's resource limits")


def run(*words, typed=b"", **limits):
    import resource

    def restrict():
        for name, limit in limits.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (limit, limit))
        for capability in (1, 2):  # without these, even root obeys file permissions
            ctypes.CDLL(None).prctl(24, capability, 0, 0, 0)

    env = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    ran = subprocess.run(
        [*PROGRAM, *map(str, words)], input=typed, capture_output=True, preexec_fn=restrict, env=env
    )
    assert b"Traceback" not in ran.stderr
    return ran.returncode, ran.stderr.decode()


@pytest.mark.parametrize(
    "line",
    [
        "deal Anna talon 70",
        "import sheet.csv --game truf",
        "backup copy.sqlite",
        "export club.json",
    ],
)
def test_a_full_disk(troggu, line):
    """A limit on file size fails a write just as a full disk does."""
    Path("sheet.csv").write_text(
        "Date,A,B,C\n" + "".join(f"{40000 + n},5/5,5/4,4/4\n" for n in range(2000))
    )
    before, files = troggu.dump(), set(Path().iterdir())
    code, said = run(*line.split(), FSIZE=200_000 if "import" in line else 200)
    assert code == 1 and "disk is full" in said
    assert troggu.dump() == before and troggu.json("check")["ok"] and set(Path().iterdir()) == files


def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_written():
    club = Cli(Path("locked/club.sqlite"))
    club.evening("troggu Anna Beat Cla", "Anna talon 70", end=False)
    before = club.path.read_bytes()
    club.path.parent.chmod(0o555)
    try:
        assert run("--db", club.path, "standings") == (0, "")
        for words in (
            ("--db", club.path, "deal", "Anna talon 70"),
            ("--db", "locked/new.sqlite", "start", "truf", *"ABC"),
        ):
            code, said = run(*words)
            assert code == 2 and "cannot be written" in said
    finally:
        club.path.parent.chmod(0o755)
    assert club.path.read_bytes() == before and list(club.path.parent.iterdir()) == [club.path]


def write_oversized(name):
    if name == "bytes.csv":
        with open(name, "wb") as file:
            file.truncate(5_000_000_000)
    elif name == "packed.xlsx":
        with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("xl/worksheets/sheet1.xml", bytes(100_000_001))
    elif name == "far.xlsx":
        book = openpyxl.Workbook()
        book.active["A1"] = book.active["GR1048576"] = 1
        book.save(name)
    else:
        Path(name).write_bytes(
            {
                "rows.csv": b"1,2,3\n" * 2_000_001,
                "columns.csv": b"1," * 20_000_000,
                "rules.toml": b"#" * 1_000_001,
            }[name]
        )


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("import bytes.csv", "100 MB"),
        ("import packed.xlsx", "100 MB"),
        ("import far.xlsx", "2,000,000 rows"),
        ("import rows.csv", "2,000,000 rows"),
        ("import columns.csv", "200 columns"),
        ("start truf A B C --rules rules.toml", "1 MB"),
        (f"start truf A B {'x' * 100_000}", "limit is 80"),
        (f"deal {'4/' * 50_000}", "2000 characters"),
        (f"adjust Anna {'9' * 4000} --reason x", "10000 points"),
        (f"adjust Anna 1 --reason {'x' * 201}", "limit is 200"),
        (f"start truf A B C --rule multiplier={'9' * 50_000}", "1 to 10000"),
        ("tournament plan --players 1000000000 --rounds 5", "3 to 400"),
        ("tournament create truf --rounds 1000000000", "1 to 30"),
    ],
    ids=lambda text: text[:24],
)
def test_past_a_limit_under_caps_on_memory_and_time(troggu, line, says):
    for name in line.split():
        if "." in name:
            write_oversized(name)
    before = troggu.dump()
    code, said = run(*line.split(), AS=700 * 2**20, CPU=20)
    assert code == 2 and says in said and len(said) < 1000 and troggu.dump() == before


def test_an_endless_line_at_the_prompt(troggu):
    code, said = run(
        "play", typed=b"y\n" + b"x" * 50_000_000 + b"\nAnna talon 70\n", AS=700 * 2**20, CPU=20
    )
    assert code == 0 and "2000 characters" in said and len(troggu.json("sheet")["deals"]) == 1


@pytest.mark.parametrize("line", ["backup copy.sqlite", "export copy.json"])
def test_a_small_file_needs_little_memory_however_large_its_limit(troggu, line):
    troggu.ok("deal Anna talon 70")
    troggu.ok(line)
    other = Cli(Path("other.sqlite"))
    code, said = run("--db", other.path, "import", line.split()[1], AS=700 * 2**20, CPU=20)
    assert code == 0, said
    assert other.points("troggu") == troggu.points("troggu") != {}


def test_a_pipe_is_read_to_its_end(troggu):
    """The deals come after several pieces of padding."""
    troggu.ok("deal Anna talon 70")
    troggu.ok("export copy.json")
    padded = b"{" + b" " * 3_000_000 + Path("copy.json").read_bytes()[1:]
    other = Cli(Path("other.sqlite"))
    code, said = run("--db", other.path, "import", "/dev/stdin", typed=padded, AS=700 * 2**20)
    assert code == 0, said
    assert other.points("troggu") == troggu.points("troggu") != {}


def test_an_endless_device_or_a_long_pipe_is_refused(cli):
    code, said = run("import", "/dev/zero", AS=700 * 2**20, CPU=20)
    assert code == 2 and "100 MB" in said
    start = "start truf A B C --rules /dev/stdin"
    code, said = run(*start.split(), typed=b"#" * 1_000_001, AS=700 * 2**20, CPU=20)
    assert code == 2 and "1 MB" in said
