"""Times two whole processes side by side."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(command: Command) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {command}")
    return Cost(
        time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    )


def compare(commands: Sequence[Command], times: int, fresh: Path) -> list[Cost]:
    """They take turns, and the medians count. `fresh` is deleted before each run."""
    costs: list[list[Cost]] = [[] for _command in commands]
    for _time in range(times):
        for command, own in zip(commands, costs, strict=True):
            fresh.unlink(missing_ok=True)
            own.append(run(command))
    return [Cost(*map(statistics.median, zip(*own, strict=True))) for own in costs]
