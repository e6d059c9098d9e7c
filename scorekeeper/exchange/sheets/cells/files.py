"""Any table file as rows of text. This is the only place that knows file formats."""

import csv
import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from scorekeeper.exchange.sheets.cells.aligned import aligned_rows, is_aligned
from scorekeeper.exchange.sheets.cells.words import NO_VALUE, role_of
from scorekeeper.exchange.sheets.options import Encoding
from scorekeeper.store.files import decode, too_large
from scorekeeper.text.csv_text import unguarded
from scorekeeper.text.errors import Refused

MAX_MEGABYTES, MAX_ROWS, MAX_COLUMNS = 100, 2_000_000, 200
_MAX_LINE = 100_000
_CODECS = {Encoding.WINDOWS: "cp1252", Encoding.MAC: "mac_roman", Encoding.DOS: "cp850"}
_PICTURE = re.compile(
    rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\x00|MM\x00\*", re.DOTALL
)
Row = tuple[int, list[str]]  # its number in the sheet, and its cells


class Sheet(NamedTuple):
    """One tab of a workbook, or the whole of a text file."""

    name: str
    rows: list[Row]  # without the empty ones
    in_workbook: bool = False
    hidden: bool = False

    @property
    def end(self) -> int:
        """The number of its last row."""
        return self.rows[-1][0] if self.rows else 0

    def row(self, number: int) -> list[str]:
        """The cells of one row."""
        at = bisect_left(self.rows, number, key=itemgetter(0))
        return self.rows[at][1] if self.rows[at : at + 1] and self.rows[at][0] == number else []


def _check_size(rows: int = 0, columns: int = 0) -> None:
    if rows > MAX_ROWS:
        raise Refused("The file has more than 2,000,000 rows. Split it into smaller files.")
    if columns > MAX_COLUMNS:
        raise Refused("The file has more than 200 columns. Delete those that hold no results.")


# A sheet says the same few things over and over, so each is kept only once.
@lru_cache(maxsize=50_000)
def _tidy(cell: str) -> str:
    return unguarded(cell.strip())


def _tidied(cells: list[str]) -> list[str]:
    tidy = [text and _tidy(text) for text in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    _check_size(columns=len(tidy))
    return tidy


def _lines(text: str) -> Iterator[str]:
    file = io.StringIO(text, newline="")
    while line := file.readline(_MAX_LINE):
        if len(line) == _MAX_LINE:
            raise Refused(
                "A row is longer than 200 columns can be. Check that this is a score sheet."
            )
        yield line


def _delimiter(start: list[str]) -> str:
    """The one that finds the most headings, and then the most rows of one width."""

    def merit(delimiter: str) -> tuple[int, int, int]:
        with suppress(csv.Error):
            rows = [row for row in csv.reader(start, delimiter=delimiter) if len(row) > 1]
            headings = max((sum(1 for cell in row if role_of(cell)) for row in rows), default=0)
            widths = Counter(map(len, rows))
            return max(
                ((headings, times, width) for width, times in widths.items()), default=(0, 0, 0)
            )
        return 0, 0, 0

    best = max(",;\t|", key=merit)
    # A lone column of deal lines may hold commas of its own.
    alone = any(role_of(line) == "line" for line in start) and not merit(best)[0]
    return "\x1f" if alone else best


def _swallowed(cell: str, delimiter: str) -> bool:
    return any(
        line.count(delimiter) > 2 and re.search("[0-9]", line) for line in cell.splitlines()[1:]
    )


def _has_table(start: list[str], delimiter: str) -> bool:
    with suppress(csv.Error):
        widths = [len(row) for row in csv.reader(start, delimiter=delimiter)]
        return delimiter == "\x1f" or 2 * sum(1 for width in widths if width > 1) >= len(widths)
    return True


def _text_rows(data: bytes, encoding: Encoding | None) -> Iterable[Row]:
    _check_size(rows=max(data.count(b"\n"), data.count(b"\r")))
    text = decode(data, encoding and _CODECS[encoding]).rstrip("\x1a\x00")
    if "\x00" in text:
        raise Refused(
            "This is not a score sheet that can be read. Save it as CSV, XLSX, XLS or ODS."
        )
    start = list(islice((line for line in _lines(text) if line.strip()), 60))
    named = re.match(r'\s*"?sep=(.)', start[0], re.IGNORECASE) if start else None
    delimiter = named[1] if named and named[1] not in '"\r' else _delimiter(start)
    if not named and not _has_table(start, delimiter) and is_aligned(start):
        rows = ((number, _tidied(cells)) for number, cells in aligned_rows("".join(_lines(text))))
        yield from (row for row in rows if row[1])
        return
    reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=delimiter != " ")
    number = line = 0
    try:
        for number, cells in enumerate(reader, 1):
            # An open quotation mark would swallow the rows after it without a word.
            if reader.line_num > line + 1 and any(_swallowed(cell, delimiter) for cell in cells):
                raise csv.Error
            line = reader.line_num
            tidy = _tidied(cells)
            if tidy:
                yield number, tidy
    except csv.Error:
        raise Refused(
            "A quotation mark near row {row} is never closed. Close it or remove it.", row=number
        ) from None


def _unreadable() -> Refused:
    return Refused(
        "This workbook is damaged, has a password, or has cells far beyond the limits of 200 columns and "
        "2,000,000 rows. Open it, and save the results as CSV."
    )


def _check_unpacked(data: bytes, name: str) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_MEGABYTES * 1_000_000:
                raise too_large(name, MAX_MEGABYTES)
            if archive.testzip():  # also finds a part that is larger than it says
                raise _unreadable()
            if any(part.startswith(("word/", "Index/", "ppt/")) for part in archive.namelist()):
                raise Refused(
                    "This is a document of another program. Save its table as XLSX or CSV."
                )
    except Refused:
        raise
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as error:
        raise _unreadable() from error


def _workbook(data: bytes) -> list[Sheet]:
    sheets, total, number = list[Sheet](), 0, 0
    command = [
        sys.executable,
        "-P",
        str(Path(__file__).with_name("workbook.py")),
        json.dumps(NO_VALUE),
    ]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as reader:
        assert reader.stdin and reader.stdout
        with suppress(BrokenPipeError), reader.stdin:
            reader.stdin.write(data)
        for line in reader.stdout:
            if not line.endswith(b"\n"):  # it died in mid-row
                break
            if isinstance(found := json.loads(line.decode()), dict):
                total, number = total + found["rows"], 0
                _check_size(total, found["columns"])
                sheets.append(Sheet(found["name"], [], True, found["hidden"]))
            else:
                number += 1
                tidy = _tidied(found)
                if tidy:
                    sheets[-1].rows.append((number, tidy))
    if reader.returncode:
        raise _unreadable()
    return sheets


def read_sheets(data: bytes, name: str, encoding: Encoding | None = None) -> list[Sheet]:
    """The tabs of a workbook, or the one sheet of a text file.

    The content decides the format, whatever the name ends in.
    """
    if _PICTURE.match(data):
        raise Refused(
            "This is a photo or a PDF, which cannot be read. Import the spreadsheet itself, "
            "or type the totals into a session."
        )
    if data.startswith(b"PK\x03\x04"):
        _check_unpacked(data, name)
        return _workbook(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return _workbook(data)
    return [Sheet(name, list(_text_rows(data, encoding)))]
