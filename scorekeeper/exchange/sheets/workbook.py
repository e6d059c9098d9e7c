"""Run as a program: a workbook on standard input becomes one line of JSON for each row.

The reader fills a whole rectangle in memory, so a tiny file with one far cell can ask for gigabytes,
and it aborts when refused. In a process of its own that is harmless, and it can be given a cap.
"""

import datetime
import io
import json
import re
import sys
import zipfile
from contextlib import suppress
from xml.etree.ElementTree import fromstring

MEMORY = 700 * 2**20
_NO_VALUE = re.compile(
    rb'<c r="([A-Z]{1,3})([0-9]+)"(?:[^>]* t="e"|(?![^>]* t="str")[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>)'
)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ")
    return str(value)


def _without_value(data: bytes) -> dict[str, dict[int, list[int]]]:
    """By tab and row, the XLSX cells that calamine reads as empty though they hold a formula or an error."""
    found: dict[str, dict[int, list[int]]] = {}
    with suppress(zipfile.BadZipFile, KeyError), zipfile.ZipFile(io.BytesIO(data)) as parts:
        targets = {
            each.get("Id"): each.get("Target", "")
            for each in fromstring(parts.read("xl/_rels/workbook.xml.rels"))
        }
        for tab in fromstring(parts.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
            target = targets[
                next((value for key, value in tab.items() if key.endswith("}id")), None)
            ]
            for letters, row in _NO_VALUE.findall(
                parts.read(target[1:] if target[0] == "/" else f"xl/{target}")
            ):
                column = (
                    sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters))) - 1
                )
                found.setdefault(tab.get("name", ""), {}).setdefault(int(row), []).append(column)
    return found


def main(no_value: str) -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows and macOS have no such cap
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    data = sys.stdin.buffer.read()
    book, unknown = CalamineWorkbook.from_filelike(io.BytesIO(data)), _without_value(data)
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name) if about.typ == SheetTypeEnum.WorkSheet else None
        if sheet and sheet.end:
            width = sheet.end[1] + 1
            print(
                json.dumps({"name": about.name, "rows": sheet.end[0] + 1, "columns": width}),
                flush=True,
            )
            for number, row in enumerate(sheet.iter_rows(), 1):
                cells = [""] * (width - len(row)) + [_text(value) for value in row]
                for column in unknown.get(about.name, {}).get(number, ()):
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = no_value
                print(json.dumps(cells))


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
