"""A list of players in a file."""

from scorekeeper.exchange.sheets.cells import read_sheets
from scorekeeper.exchange.sheets.words import number, role_of
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import without_accents

_FIRST = {"first name", "firstname", "given name", "vorname", "etunimi", "nama depan"}
_LAST = {"last name", "lastname", "surname", "nachname", "name", "sukunimi", "nama belakang"}


def read_names(data: bytes, name: str) -> list[str]:
    """One name on each line, one line of names, or a sheet with a Name column."""
    sheets = read_sheets(data, name)
    rows = (
        [cells for _number, cells in sheets[0].rows if not cells[0].startswith("# ")]
        if sheets
        else []
    )
    for at, row in enumerate(rows[:10]):
        keys = [without_accents(cell) for cell in row]
        columns = (
            [c for words in (_FIRST, _LAST) for c, key in enumerate(keys) if key in words]
            if _FIRST & {*keys}
            else []
        )
        if (
            columns := columns
            or [c for c, cell in enumerate(row) if role_of(cell) in ("player", "players")][:1]
        ):
            names = [
                " ".join(cells[c] for c in columns if c < len(cells)).strip()
                for cells in rows[at + 1 :]
            ]
            rows = [[name] for name in names if name]
            break
    rows = [[cell for cell in row if cell] for row in rows]
    if len(rows) == 1:
        return rows[0]
    # A numbered list.
    rows = [row[1:] if len(row) > 1 and number(row[0].removesuffix(".")) else row for row in rows]
    if not rows or any(len(row) > 1 for row in rows):
        raise Refused(
            "{path} is not a list of names. Put one on each line, or head their column 'Name'.",
            path=name,
        )
    return [row[0] for row in rows]
