"""A report as a PDF."""

from scorekeeper.reporting.documents.model import Report
from scorekeeper.reporting.documents.pages import Pages
from scorekeeper.reporting.tables.grid import Grid, Podium
from scorekeeper.text.i18n import _
from scorekeeper.text.progress import track


def render(report: Report) -> bytes:
    club, title, subtitle, _stem = report.heading
    pages = Pages(title, "".join(report.text()))
    pages.heading(title, subtitle, club)
    for section in (each for each in report.sections if not each.folded):
        pages.title_next(section.title)
        for block in track(section.blocks, _("Writing pages")):
            if isinstance(block, str):
                pages.make_room(20)
                pages.paragraph(block)
            elif isinstance(block, Podium):
                pages.podium(block)
            elif isinstance(block, Grid):
                pages.grid(block)
            else:
                pages.chart(block)
    return pages.as_bytes()
