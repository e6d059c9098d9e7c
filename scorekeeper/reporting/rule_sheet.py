"""The rules in force, in plain words."""

from dataclasses import asdict
from typing import Any

from scorekeeper.games import AnyGame
from scorekeeper.games.house_rules import HouseRules, spell
from scorekeeper.reporting.grid import Grid, grid, header
from scorekeeper.text.i18n import _


def rule_grids(game: AnyGame, rules: HouseRules) -> list[Grid]:
    """How the cards go out, and each house rule's value."""
    settings = [
        [_(rule.meaning), rule.in_words(getattr(rules, key)), f"{key}={spell(getattr(rules, key))}"]
        for key, rule in rules.settings().items()
    ]
    dealing = [[seats, game.dealing(seats, rules)] for seats in game.sizes(rules)]
    return [
        grid(_("Dealing"), [header("players"), _("Cards")], dealing),
        grid(_("House rules"), [_("Rule"), _("In force"), "--rule"], settings),
    ]


def rules_json(game: AnyGame, rules: HouseRules) -> dict[str, Any]:
    """One game's part of `rules --json`."""
    return {"rules": asdict(rules), "table_sizes": game.sizes(rules)}
