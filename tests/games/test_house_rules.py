import pytest

from scorekeeper import InvalidRule
from scorekeeper.games import GAMES


@pytest.mark.parametrize(
    ("game", "name", "typed", "value"),
    [
        ("truf", "zero_bonus", " 7 ", 7),
        ("truf", "zero_bonus", '"Highest_Bid"', "highest-bid"),
        ("truf", "tricks", "none", None),
        ("troggu", "partner_scales", "yes", True),
        ("troggu", "partner_scales", "False", False),
    ],
)
def test_a_typed_rule_is_read_as_its_value(game, name, typed, value):
    rules = GAMES[game].house_rules({name.upper().replace("_", "-"): typed})
    assert getattr(rules, name) == value


@pytest.mark.parametrize("given", [{"partner_scales": 1}, {"draw": 0}, {"double_at": "58"}])
def test_a_value_of_the_wrong_kind_or_size_is_refused(given):
    with pytest.raises(InvalidRule):
        GAMES["troggu"].house_rules(given)
