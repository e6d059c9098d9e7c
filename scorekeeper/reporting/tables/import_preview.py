"""An import's outcome in words and grids."""

from collections import Counter
from collections.abc import Iterator

from scorekeeper.club.imports import Outcome, Reach, Status, TakenBack
from scorekeeper.club.players import spelling_notices
from scorekeeper.games import GAMES
from scorekeeper.journal.change import Choice
from scorekeeper.journal.settings import FORMER_NAME
from scorekeeper.reporting.tables.changes import decision_sentence
from scorekeeper.reporting.tables.conflicts import side_by_side
from scorekeeper.reporting.tables.grid import Figure, Grid, grid, header, listing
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


def _other_changes(outcome: Outcome) -> Iterator[str]:
    for event in outcome.tournaments:
        yield f"{header('tournament')} {event['name']}: {_(STATUSES[event['status']])}"
    yield from outcome.updates
    for old, new in outcome.renamed.items():
        yield _("{old} is called {new} from now on, as in the file.", old=old, new=new)
    for theirs, ours in outcome.read_as.items():
        yield _("{old} in this file is the club's {new}.", old=theirs, new=ours)
    for each in outcome.settings:
        if not (each.kind == FORMER_NAME and each.value and each.value["name"] in outcome.renamed):
            yield decision_sentence(each, outcome.until_now.get((each.kind, each.key)))


def findings(outcome: Outcome, with_spellings: bool = True) -> list[Grid | str]:
    """What was found in the file, but for its conflicts."""
    parts: list[Grid | str] = [
        _("Layout: {layout}", layout="; ".join(map(str, outcome.layouts.values())))
    ]
    if outcome.reading:
        parts.append(_("Read as: {reading}", reading=" · ".join(outcome.reading)))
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
        replaced = sum(1 for each in outcome.conflicts if each.choice is Choice.THEIRS)
        if replaced:
            said.append(
                ngettext(
                    "Took the file's version in {n} conflict.",
                    "Took the file's version in {n} conflicts.",
                    replaced,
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
    would = ngettext(
        "This would add {n} deal. Nothing is stored yet.",
        "This would add {n} deals. Nothing is stored yet.",
        deals,
    )
    if totals:
        would += " " + ngettext(
            "It would also add the totals of {n} session.",
            "It would also add the totals of {n} sessions.",
            totals,
        )
    return would


def _stayed(reach: Reach) -> list[str]:
    if not reach.stayed:
        return []
    numbers = ", ".join(map(str, reach.stayed[:SHOWN])) + (", …" if reach.stayed[SHOWN:] else "")
    return [
        _("These sessions stay, since a later import holds them too: {numbers}.", numbers=numbers)
    ]


def would_go(reach: Reach) -> list[str]:
    """What taking an import back would do, for the user to agree to."""
    said = []
    if reach.removed:
        said.append(ngettext("{n} session goes.", "{n} sessions go.", reach.removed))
    if reach.restored:
        said.append(
            ngettext(
                "{n} session returns to what it was.",
                "{n} sessions return to what they were.",
                reach.restored,
            )
        )
    if reach.tournaments:
        said.append(
            ngettext(
                "What it brought of {n} tournament goes.",
                "What it brought of {n} tournaments goes.",
                reach.tournaments,
            )
        )
    if reach.payments:
        said.append(
            ngettext(
                "What it brought of {n} payment goes.",
                "What it brought of {n} payments goes.",
                reach.payments,
            )
        )
    if reach.decisions:
        said.append(
            _(
                "Its changes to seasons, house rules and names go, unless they were made again since."
            )
        )
    return said + _stayed(reach) or [_("Nothing goes: a later import holds all of it.")]


def taken_back(gone: TakenBack) -> list[str]:
    """What taking an import back did, and where the club as it was can be found."""
    reach, said = gone.reach, [_("Taken back: {change}", change=gone.listed["file"])]
    said.append(
        _(
            "Sessions removed: {removed}. Returned to what they were: {restored}.",
            removed=reach.removed,
            restored=reach.restored,
        )
    )
    if reach.payments:
        said.append(
            ngettext(
                "What it did to {n} payment is taken back too.",
                "What it did to {n} payments is taken back too.",
                reach.payments,
            )
        )
    if reach.decisions:
        said.append(
            _(
                "Its changes to seasons, house rules and names are taken back too, unless they were made again since."
            )
        )
    kept = _("The club as it was is kept in {path}", path=printable(str(gone.backup)))
    return [*said, *_stayed(reach), kept]
