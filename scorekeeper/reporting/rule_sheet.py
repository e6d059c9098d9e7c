"""The rules in force, in plain words."""

from dataclasses import asdict
from typing import Any

from scorekeeper.games import AnyGame
from scorekeeper.games.house_rules import HouseRules, spell
from scorekeeper.i18n import _
from scorekeeper.reporting.grid import Grid, grid, header


def rule_grids(game: AnyGame, rules: HouseRules) -> list[Grid]:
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
    return {"rules": asdict(rules), "table_sizes": game.sizes(rules)}
