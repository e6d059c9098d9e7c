"""A report as a PDF."""

from scorekeeper.reporting.drawing import FELT
from scorekeeper.reporting.grid import Grid
from scorekeeper.reporting.model import Report
from scorekeeper.reporting.pages import Pages
from scorekeeper.text.i18n import _
from scorekeeper.text.progress import track


def render(report: Report) -> bytes:
    pages = Pages(report.title, "".join(report.text()))
    pages.heading(report.title, report.subtitle)
    for section in report.sections:
        pages.make_room(pages.eph * 0.6)
        pages.paragraph(section.title, 16, True, FELT)
        for block in track(section.blocks, _("Writing pages")):
            if isinstance(block, str):
                pages.paragraph(block)
            elif isinstance(block, Grid):
                pages.grid(block)
            else:
                pages.chart(block)
    return pages.as_bytes()
