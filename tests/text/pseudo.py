"""A language without one Latin letter, so that any which shows was never marked."""

import re

from scorekeeper.text import catalogues
from scorekeeper.text.locale.__main__ import source_messages


def speak_it(monkeypatch):
    def disguised(text):
        return re.sub(
            r"\{\w+\}|[A-Za-z]", lambda found: "ξ" if len(found[0]) == 1 else found[0], text
        )

    all_forms = [
        [each.id] if isinstance(each.id, str) else each.id for each in source_messages() if each.id
    ]
    messages = {forms[0]: [*map(disguised, forms)] for forms in all_forms}
    made_up = catalogues.Catalogue("ru", lambda n: n != 1, messages)
    for reader in ("text.i18n", "text.formats", "web.table_setup"):
        monkeypatch.setattr(f"scorekeeper.{reader}.catalogue", lambda code: made_up)
    monkeypatch.setenv("SCOREKEEPER_LANG", "fi")


# Names of games, commands and formats, and the words of deal lines.
SAME_EVERYWHERE = """truf troggu scorekeeper atas bawah up down talon solo misere partner against html pdf xlsx csv png
undo fix drop sheet next dealer seat adjust history rules end quit english deutsch suomi indonesia"""


def latin(text):
    text = re.sub(r"--\w+|\w+=[\w-]+|\S*[/\\]\S*|truf-\S+|troggu-\S+|published", "", text)
    return set(re.findall("[a-z]{2,}", text.lower())) - set(SAME_EVERYWHERE.split())
