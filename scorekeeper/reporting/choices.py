"""What can be asked of reporting. Light enough for `--help` to import."""

from enum import StrEnum

from scorekeeper.competition.standings import By

__all__ = ["By", "Format"]


class Format(StrEnum):
    """The kinds of file that a report can be."""

    HTML = "html"
    PDF = "pdf"
    XLSX = "xlsx"
    CSV = "csv"
    PNG = "png"
