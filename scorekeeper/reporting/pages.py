"""A4 pages with selectable text, in pure Python."""

import io
import logging
from collections.abc import Sequence

from fpdf import FPDF, Align, FontFace

from scorekeeper.reporting.drawing import FELT, GOLD, INK, Chart
from scorekeeper.reporting.fonts import BOLD, REGULAR, lettering
from scorekeeper.reporting.grid import Grid
from scorekeeper.text.catalogues import language

# A missing letter is reported once, by the report.
for _noisy in ("fpdf", "fontTools"):
    logging.getLogger(_noisy).setLevel(logging.ERROR)
_COLUMNS = 10
_ROW, _PAD = 4.4, 1.6  # mm


def _fair_widths(wanted: Sequence[float], room: float) -> list[float]:
    """Narrow columns get all they want, and the wide ones share what is left."""
    if sum(wanted) <= room:
        return [width * room / sum(wanted) for width in wanted]
    limit = room
    for done, width in enumerate(sorted(wanted)):
        limit = room / (len(wanted) - done)
        if width > limit:
            break
        room -= width
    return [min(width, limit) for width in wanted]


class Pages(FPDF):
    """A document in our fonts and colours."""

    def __init__(self, title: str, text: str) -> None:
        """`text` holds every letter that will be written."""
        super().__init__(format="A4")
        self.set_title(title)
        self.set_lang(language.get())
        self.set_margins(14, 14)
        self.set_auto_page_break(True, 16)
        self.add_font("text", "", REGULAR)
        self.add_font("text", "B", BOLD)
        fallbacks = lettering(text).fallbacks
        for at, path in enumerate(fallbacks.values()):
            self.add_font(f"fallback{at}", "", path)
        self.set_fallback_fonts(
            [f"fallback{at}" for at in range(len(fallbacks))], exact_match=False
        )
        self.font(9)
        # From Hebrew to Myanmar, letters join or run right to left. Shaping is slow, so only then.
        if any("\u0590" <= letter <= "\u109f" for letter in set(text)):
            self.set_text_shaping(True, features={"liga": False})
        self.alias_nb_pages(None)  # type: ignore[arg-type]  # a player may be called {nb}

    def font(self, size: float, bold: bool = False, colour: str = INK) -> None:
        self.set_font("text", "B" if bold else "", size)
        self.set_text_color(colour)

    def footer(self) -> None:
        self.set_y(-12)
        self.font(8, colour="#55605a")
        self.cell(0, 5, str(self.page_no()), align="R")

    def paragraph(
        self, text: str, size: float = 8.5, bold: bool = False, colour: str = INK
    ) -> None:
        """Writes nothing for empty text."""
        if text:
            self.font(size, bold, colour)
            self.multi_cell(0, size * 0.48, text, align="L", new_x="LMARGIN", new_y="NEXT")
            self.ln(1)

    def heading(self, title: str, subtitle: str) -> None:
        """Begins a new page."""
        self.add_page()
        self.paragraph(title, 22, True, FELT)
        self.paragraph(subtitle, 10)
        self.set_fill_color(GOLD)
        self.rect(self.l_margin + 1, self.y, self.epw - 1, 1, "F")
        self.ln(4)

    def make_room(self, height: float) -> None:
        """Begins a new page unless this many millimetres are left."""
        if self.will_page_break(height):
            self.add_page()

    def _wanted(self, grid: Grid, break_figures: bool = False) -> list[float]:
        def width(texts: Sequence[str], in_words: bool) -> float:
            parts = " ".join(texts).split() if in_words else texts
            return max(map(self.get_string_width, sorted(parts, key=len)[-3:]), default=0)

        rows = [*grid.rows, grid.footer] if grid.footer else grid.rows
        widths = [
            max(
                min(width([title], True), 14 if break_figures else 30),
                min(width([row[at] for row in rows], break_figures and numeric), 50),
            )
            for at, (title, numeric) in enumerate(zip(grid.headers, grid.numeric, strict=True))
        ]
        return [width + 2 * _PAD + 0.5 for width in widths]

    def grid(self, grid: Grid, size: float = 8.5) -> None:
        """One with too many columns for the page comes in parts, each with the first column."""
        if not grid.headers:
            self.paragraph(grid.note)
        others = range(1, len(grid.headers))
        for start in range(0, len(others), _COLUMNS):
            self._part(grid.only([0, *others[start : start + _COLUMNS]]), size)

    def _part(self, grid: Grid, size: float) -> None:
        tall = (len(grid.rows) + 3) * (_ROW + 0.8) + 8
        self.make_room(tall if tall < self.eph / 2 else 35)
        self.paragraph(grid.title, 11, True)
        self.font(size, bold=True)
        if (needed := sum(self._wanted(grid))) > self.epw:
            size = max(6.5, size * self.epw / needed)
            self.font(size, bold=True)
        widths = _fair_widths(self._wanted(grid, needed > 1.4 * self.epw), self.epw)
        self.font(size)
        self.set_fill_color("#ffffff")
        with self.table(
            col_widths=widths,
            text_align=["RIGHT" if numeric else "LEFT" for numeric in grid.numeric],
            line_height=_ROW * size / 8.5,
            padding=(0.4, _PAD),
            borders_layout="NONE",
            headings_style=FontFace(emphasis="B", color="#ffffff", fill_color=FELT),
            cell_fill_color="#f3f1e7",
            cell_fill_mode="EVEN_ROWS",
        ) as table:
            for row in (grid.headers, *grid.rows):
                table.row([str(text) for text in row])
            if grid.footer:
                table.row([str(text) for text in grid.footer], style=FontFace(emphasis="B"))
        self.ln(1)
        self.paragraph(grid.note, 8, colour="#55605a")
        self.ln(3)

    def chart(self, chart: Chart) -> None:
        """A picture with its title and note, kept on one page."""
        picture = chart.render("png")
        wide, high = (int.from_bytes(picture[at : at + 4]) * 0.125 for at in (16, 20))  # PNG header
        scale = min(1, self.epw / wide)
        self.make_room(high * scale + 16)
        self.paragraph(chart.title, 11, True)
        self.image(io.BytesIO(picture), x=Align.C, w=wide * scale, alt_text=chart.alt)
        self.paragraph(chart.note, 8, colour="#55605a")
        self.ln(3)

    def as_bytes(self) -> bytes:
        return bytes(self.output())
