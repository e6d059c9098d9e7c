"""Renders a report in the chosen formats, and writes all of its files or none."""

import re
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

from scorekeeper.files import whole_file
from scorekeeper.i18n import _
from scorekeeper.reporting.choices import Format
from scorekeeper.reporting.fonts import lettering
from scorekeeper.reporting.model import Report

# Imported on demand: the PDF and spreadsheet libraries are slow to load.
_RENDERERS = {
    Format.HTML: ("html", "render"),
    Format.PDF: ("pdf", "render"),
    Format.XLSX: ("spreadsheet", "render_xlsx"),
    Format.CSV: ("spreadsheet", "render_csv"),
}


def render(report: Report, formats: Iterable[Format]) -> dict[str, bytes]:
    """By file name. Only letters and digits of a user's text reach a name."""
    stem, files = re.sub(r"[\W_]+", "-", report.stem).strip("-")[:50], dict[str, bytes]()
    for kind in dict.fromkeys(formats):
        if kind is Format.PNG:
            files |= {
                f"{stem}-{name}.png": card.render("png") for name, card in report.cards.items()
            }
        else:
            module, function = _RENDERERS[kind]
            files[f"{stem}.{kind}"] = getattr(import_module(f"{__package__}.{module}"), function)(
                report
            )
    return files


def font_notice(report: Report, formats: Iterable[Format]) -> str:
    """HTML and spreadsheets use the reader's fonts."""
    missing = {Format.PDF, Format.PNG} & set(formats) and lettering("".join(report.text())).missing
    if not missing:
        return ""
    return _(
        "No font on this computer has {letters}, so PDF and PNG cannot show them. Install a Noto font for that script.",
        letters=" ".join(sorted(missing)[:12]),
    )


def write(files: Mapping[str, bytes], folder: Path) -> list[Path]:
    with ExitStack() as all_or_none:
        for name, content in files.items():
            all_or_none.enter_context(whole_file(folder / name)).write_bytes(content)
    return [folder / name for name in files]
