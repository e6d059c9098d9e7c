"""The rules in force, in plain words."""

from dataclasses import asdict
from typing import Any

from scorekeeper.games import AnyGame
from scorekeeper.games.house_rules import HouseRules, spell
from scorekeeper.reporting.tables.grid import Grid, grid, header
from scorekeeper.text.i18n import _


def session_rules(rules: HouseRules) -> list[str]:
    """A sentence for each of the rules that any game may have, where it is set."""
    said = []
    if rules.until is not None:
        said.append(_("Play goes on until a total reaches {until}.", until=rules.until))
    if rules.sit_out == "in-turn":
        said.append(
            _(
                "After each deal, whoever has sat longest gives their seat to whoever has waited longest."
            )
        )
    return said


def rule_sentences(game: AnyGame, rules: HouseRules) -> list[str]:
    """All the rules in force, in plain sentences."""
    return game.describe(rules) + session_rules(rules)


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
