"""Brings the catalogues in step with the source: python -m scorekeeper.locale [NEW_LOCALE]"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from scorekeeper import __version__, i18n

# The errors take a message as their first argument.
_MARKS = (
    "_ N_ Failed Damaged Ended Refused InvalidDeal InvalidRule MoveNeeded NotFound Stale BadSheet"
)


def source_messages() -> Catalog:
    found = Catalog()
    for file, _line, message, comments, _context in extract_from_dir(
        Path(i18n.FOLDER).parent,
        [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")],
        {"**.html": {"silent": "false"}},
        keywords=dict.fromkeys(_MARKS.split()) | {"ngettext": (1, 2)},
        comment_tags=["Translators:"],
    ):
        found.add(message, locations=[(Path(file).as_posix(), 0)], auto_comments=comments)
    return found


def read(code: str) -> Catalog:
    with Path(i18n.FOLDER, f"{code}.po").open("rb") as file:
        return read_po(file)


def write(code: str, catalogue: Catalog) -> None:
    catalogue.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
    with Path(i18n.FOLDER, f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    for each in i18n.languages():
        write(each, read(each))
    for locale in sys.argv[1:]:
        if not i18n.supported(locale):
            new = Catalog(
                locale, header_comment="", project="scorekeeper", version=__version__, fuzzy=False
            )
            write(locale.split("_")[0], new)
