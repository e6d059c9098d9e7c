"""Run as a program: a workbook on standard input becomes one line of JSON for each row.

The reader fills a whole rectangle in memory, so a tiny file with one far cell can ask for gigabytes,
and it aborts when refused. In a process of its own that is harmless, and it can be given a cap.
"""

import datetime
import io
import json
import sys
from contextlib import suppress

MEMORY = 700 * 2**20


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return str(value)


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows and macOS have no such cap
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            if sheet.start and sheet.end:
                size = {"rows": sheet.end[0] + 1, "columns": sheet.end[1] + 1}
                print(json.dumps({"name": about.name, **size}), flush=True)
                for row in sheet.iter_rows():
                    print(
                        json.dumps(
                            [""] * (size["columns"] - len(row)) + [_text(value) for value in row]
                        )
                    )


if __name__ == "__main__":
    main()
