"""An import's outcome in words and grids."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from scorekeeper.club.decisions import (
    CHAMPIONSHIP,
    CLUB,
    FORMER_NAME,
    HOUSE_RULES,
    MARK,
    PAYMENT,
    SEASON,
    Setting,
)
from scorekeeper.club.imports import Outcome, Status, TakenBack
from scorekeeper.club.players import spelling_notices
from scorekeeper.competition import membership
from scorekeeper.competition.balances import Debt
from scorekeeper.competition.championship import Rules
from scorekeeper.games import GAMES, rules_told
from scorekeeper.reporting.tables.championship import mark_sentence, rules_sentence
from scorekeeper.reporting.tables.conflicts import side_by_side
from scorekeeper.reporting.tables.grid import Figure, Grid, grid, header, listing
from scorekeeper.reporting.tables.settle import paid_sentence
from scorekeeper.text.errors import printable
from scorekeeper.text.i18n import N_, Message, _, ngettext
from scorekeeper.text.ways_out import WayOut

SHOWN = 40
STATUSES = {
    Status.NEW: N_("new"),
    Status.GROWN: N_("updated"),
    Status.UPDATED: N_("updated"),
    Status.DELETED: N_("deleted"),
    Status.KNOWN: N_("skipped"),
    Status.CONFLICT: N_("in conflict"),
}


def _sessions(outcome: Outcome) -> Grid:
    sessions, counts = outcome.sessions, Counter(each["status"] for each in outcome.sessions)
    note = _(
        "New: {new}. Updated: {updated}. Skipped, as the club has them: {skipped}. In conflict: {conflicts}.",
        new=counts[Status.NEW],
        updated=counts[Status.GROWN] + counts[Status.UPDATED] + counts[Status.DELETED],
        skipped=counts[Status.KNOWN],
        conflicts=counts[Status.CONFLICT],
    )
    if len(sessions) > SHOWN:  # what changes must not be buried under what is skipped
        sessions = sorted(
            sessions,
            key=lambda each: (each["status"] is Status.KNOWN, each["status"] is Status.NEW),
        )
        note = ngettext("… and {n} more.", "… and {n} more.", len(sessions) - SHOWN) + f" {note}"
    rows = [{**each, "status": _(STATUSES[each["status"]])} for each in sessions[:SHOWN]]
    for row in rows:
        if row["as_totals"] and not row["deals"]:
            row["deals"], row["new_deals"] = Figure(_("totals")), Figure()
    return listing(header("sessions"), rows, "date status game deals new_deals players", note)


def _decision(setting: Setting) -> str:
    value = setting.value
    if setting.kind == HOUSE_RULES:
        game = GAMES[setting.key]
        rules = game.house_rules(value).differences(game.house_rules({}))
        rules = rules_told(rules) or _("the published ones")
        return _("The club's house rules for {game} become: {rules}.", game=game.title, rules=rules)
    if setting.kind == CLUB:
        return f"{header(setting.key)}: {value or '–'}"
    if setting.kind == PAYMENT:
        if value is None:
            return _("A payment is removed.")
        return paid_sentence(Debt(value["from"], value["to"], Decimal(value["amount"])), None)
    if setting.kind == MARK and value:
        return mark_sentence(
            membership.Mark(
                value["player"],
                membership.Status(value["status"]),
                value["from"] and date.fromisoformat(value["from"]),
            )
        )
    if setting.kind == CHAMPIONSHIP and value:
        return f"{GAMES[value['game']].title}, {value['season']}: {rules_sentence(Rules(**value['rules']))}"
    if setting.kind == SEASON:
        if value is None:
            return _("The season {name} is removed.", name=setting.key)
        return _(
            "The season {name} runs from {first} to {last}.",
            name=value["name"],
            first=value["from"],
            last=value["to"],
        )
    if value is None:
        return _("{name} is forgotten as a former name.", name=setting.key)
    return _("{old} is remembered as a former name of {new}.", old=value["name"], new=value["now"])


def _other_changes(outcome: Outcome) -> Iterator[str]:
    for event in outcome.tournaments:
        yield f"{header('tournament')} {event['name']}: {_(STATUSES[event['status']])}"
    for old, new in outcome.renamed.items():
        yield _("{old} is called {new} from now on, as in the file.", old=old, new=new)
    for theirs, ours in outcome.read_as.items():
        yield _("{old} in this file is the club's {new}.", old=theirs, new=ours)
    for each in outcome.settings:
        if not (each.kind == FORMER_NAME and each.value and each.value["name"] in outcome.renamed):
            yield _decision(each)


def findings(outcome: Outcome, with_spellings: bool = True) -> list[Grid | str]:
    """What was found in the file, but for its conflicts."""
    parts: list[Grid | str] = [
        _("Layout: {layout}", layout="; ".join(map(str, outcome.layouts.values())))
    ]
    if outcome.ignored:
        parts.append(_("Left out: {names}", names=", ".join(outcome.ignored)))
    parts.append(_sessions(outcome))
    for game, totals in outcome.totals.items():
        title = _("{game}: totals in this file", game=GAMES[game].title)
        parts.append(grid(title, [header("player"), header("points")], totals.items()))
    if outcome.new_players:
        parts.append(_("New players: {names}", names=", ".join(outcome.new_players)))
    if with_spellings:
        parts += map(str, spelling_notices(outcome.near_duplicates))
    return [*parts, *_other_changes(outcome), *map(str, outcome.notices)]


def preview(outcome: Outcome) -> list[Grid | str]:
    """What was found in the file, and last what became of it."""
    return [*findings(outcome), *map(side_by_side, outcome.conflicts), verdict(outcome)]


def verdict(outcome: Outcome) -> str:
    """What became of the file, or would."""
    deals = outcome.deals
    totals = sum(
        1 for each in outcome.sessions if each["as_totals"] and each["status"] is Status.NEW
    )
    if outcome.number:
        said = [ngettext("Imported {n} deal.", "Imported {n} deals.", deals)] if deals else []
        if totals:
            said.append(
                ngettext(
                    "Imported the totals of {n} session.",
                    "Imported the totals of {n} sessions.",
                    totals,
                )
            )
        fields = {
            "imported": " ".join(said) or _("The import is stored. It added no deals."),
            "id": outcome.number,
        }
        return str(Message("{imported}", fields, WayOut.UNDO_IMPORT))
    if outcome.unsettled:
        return str(
            Message(
                N_("Nothing is stored until each conflict is settled."), {}, WayOut.SETTLE_CONFLICTS
            )
        )
    if not outcome.changes_club:
        return _("Nothing was added: the club already has all of this.")
    if totals and not deals:
        return ngettext(
            "This would add the totals of {n} session. Nothing is stored yet.",
            "This would add the totals of {n} sessions. Nothing is stored yet.",
            totals,
        )
    if not deals:
        return _("This would bring the club up to date with the file. Nothing is stored yet.")
    return ngettext(
        "This would add {n} deal. Nothing is stored yet.",
        "This would add {n} deals. Nothing is stored yet.",
        deals,
    )


def taken_back(gone: TakenBack) -> list[str]:
    """What taking an import back did, and where the club as it was can be found."""
    said = [_("Taken back: {change}", change=gone.listed["file"])]
    said.append(
        _(
            "Sessions removed: {removed}. Returned to what they were: {restored}.",
            removed=gone.removed,
            restored=gone.restored,
        )
    )
    if gone.decisions:
        said.append(
            _(
                "Its changes to seasons, house rules and names are taken back too, unless they were made again since."
            )
        )
    if gone.stayed:
        numbers = ", ".join(map(str, gone.stayed[:SHOWN])) + (", …" if gone.stayed[SHOWN:] else "")
        said.append(
            _(
                "These sessions stay, since a later import holds them too: {numbers}.",
                numbers=numbers,
            )
        )
    return [*said, _("The club as it was is kept in {path}", path=printable(str(gone.backup)))]
