"""The address that phones were last given, kept beside the club file so that a restart knows it.

It belongs to this computer and this evening, so it is in no backup or export.
"""

import time
from contextlib import suppress
from pathlib import Path

FORGOTTEN_AFTER = 24 * 3600  # seconds


def _file(club: Path) -> Path:
    return club.with_name(f"{club.name}.address")


def recall(club: Path) -> tuple[str, int] | None:
    """The address and the port, if phones were on during the last day."""
    with suppress(OSError, ValueError):
        if time.time() - _file(club).stat().st_mtime < FORGOTTEN_AFTER:
            address, port = _file(club).read_text("ascii").split(":")
            return address, int(port)
    return None


def keep(club: Path, address: str, port: int) -> None:
    with suppress(OSError):  # only a warning depends on it
        _file(club).write_text(f"{address}:{port}", "ascii")


def forget(club: Path) -> None:
    with suppress(OSError):
        _file(club).unlink()
