"""What can be asked of reporting. Light enough for `--help` to import."""

from enum import StrEnum


class By(StrEnum):
    POINTS = "points"
    AVERAGE = "average"
    WINS = "wins"
    RATING = "rating"


class Format(StrEnum):
    HTML = "html"
    PDF = "pdf"
    XLSX = "xlsx"
    CSV = "csv"
    PNG = "png"


DEFAULT_RATE = "0.05"
