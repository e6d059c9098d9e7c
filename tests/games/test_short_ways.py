"""The short ways through the usual lines give what the parsers give."""

import pytest

from scorekeeper.games import GAMES
from scorekeeper.text.errors import InvalidDeal

TROGGU = GAMES["troggu"]


def answer(read, *arguments):
    try:
        return read(*arguments)
    except InvalidDeal as refusal:
        return str(refusal)


@pytest.mark.parametrize(
    "name",
    ["Anna", "Ann", "Anna B", "Han Solo", "Mit", "Misere", "7", "A 7", "A, B", 'A "B"', "Pari"],
)
@pytest.mark.parametrize(
    "form", ["{} talon 70", '"{}" solo 0', "{} solo 115", "misere {}", 'misere "{}"']
)
def test_a_troggu_line_with_a_whole_name_reads_as_any_other(name, form):
    players, rules = ["Annabel", name, "B"], TROGGU.house_rules({})
    line = form.format(name)
    # The space at its end sends it the long way. Only a refusal that quotes the line shows it.
    short, long = (answer(TROGGU.parse, text, players, rules) for text in (line, line + " "))
    assert short == (long.replace(line + " ", line) if isinstance(long, str) else long)
