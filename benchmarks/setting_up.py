"""The first start of a fresh clone, against plain pip. It needs the internet, and uses no cache."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
START = ["--db", "club.sqlite", "start", "truf", "Arif", "Budi", "Citra", "Doni"]
OURS = [["./run", *START]]
PLAIN_PIP = [
    [sys.executable, "-m", "venv", ".venv"],
    [".venv/bin/pip", "install", "--constraint", "constraints.txt", "--editable", "."],
    [".venv/bin/scorekeeper", *START],
]
NO_CACHE = {"UV_NO_CACHE": "1", "PIP_NO_CACHE_DIR": "1"}


def seconds_to_a_first_session(commands: list[list[str]]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
        began = time.perf_counter()
        for command in commands:
            subprocess.run(
                command, cwd=folder, env=os.environ | NO_CACHE, capture_output=True, check=True
            )
        return time.perf_counter() - began


def main() -> None:
    turns = [[seconds_to_a_first_session(way) for way in (OURS, PLAIN_PIP)] for _turn in range(3)]
    ours, plain = map(statistics.median, zip(*turns, strict=True))
    print(f"./run: {ours:.1f} s; plain pip: {plain:.1f} s; ratio {ours / plain:.2f}, at most 0.4")


if __name__ == "__main__":
    main()
