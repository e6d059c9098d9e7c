"""Numbers, dates and the order of names, as the reader expects them."""

from datetime import date
from decimal import Decimal

LOCALE = "en_GB"


def show_number(value: float | Decimal, places: int = 0, signed: bool = False) -> str:
    rounded = round(float(value), places)
    value = value if rounded else 0  # never "-0"
    if not places and abs(rounded) < 1000:  # the same in every locale, and Babel stays unloaded
        text = str(round(value))
    else:
        from babel.numbers import format_decimal

        pattern = "#,##0" + ("." + "0" * places if places else "")
        text = format_decimal(value, pattern, locale=LOCALE).replace("−", "-")
    return "+" + text if signed and rounded > 0 else text


def show_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "medium", locale=LOCALE)


def name_order(name: str) -> tuple[str, str]:
    return name.casefold(), name
