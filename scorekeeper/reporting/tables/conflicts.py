"""Two versions of a session or a tournament, side by side."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from scorekeeper.club.imports import Conflict
from scorekeeper.competition.tournament.settings import SETTING_NAMES
from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.games import find_game, rules_told
from scorekeeper.reporting.tables.grid import Grid, cell, header
from scorekeeper.session.copies import Copy
from scorekeeper.session.identity import Choice
from scorekeeper.session.state import Session
from scorekeeper.text.formats import show_date, show_time
from scorekeeper.text.i18n import N_, _

SHOWN = 30
Row = tuple[str, str, str]  # what it is, ours and theirs

CHOSEN = {
    Choice.OURS: N_("The club's version stays."),
    Choice.THEIRS: N_("The file's version replaces the club's, which stays in the history."),
    Choice.BOTH: N_("Both stay, as two sessions."),
}


def _points(names: Sequence[str], points: Sequence[int]) -> str:
    return ", ".join(f"{name} {scored:+}" for name, scored in zip(names, points, strict=True))


def _facts(session: Session, other: Session) -> dict[str, str]:
    return {
        header("date"): show_date(session.date),
        header("name"): session.name or "",
        _("Deleted"): cell(session.deleted),
        _("Ended"): cell(not session.open),
        _("Counts in the season"): cell(session.counted),
        _("House rules"): rules_told(session.rules.differences(other.rules)),
        header("players"): cell(session.players),
        _("One point is worth"): session.rate or "",
        _("Bench"): cell(session.names(session.bench)),
        _("Bids"): session.bids or "",
        header("adjusted"): "; ".join(
            f"{session.roster[slot]} {points:+} ({reason})"
            for slot, points, reason in session.adjustments
        ),
    }


def _differing_deals(ours: Session, theirs: Session) -> Iterator[Row]:
    """A deal that only has another number, because one before it was removed, is no difference."""
    left, right = (
        [
            f"{each.written(deal)} ({_points(each.names(deal.seats), deal.points)})"
            for deal in each.deals
        ]
        for each in (ours, theirs)
    )
    blocks = SequenceMatcher(None, left, right, autojunk=False).get_opcodes()
    shifted = [
        pair
        for kind, *ends in blocks
        if kind != "equal"
        for pair in zip_longest(range(*ends[:2]), range(*ends[2:]))
    ]
    by_number = [
        (our, their)
        for our, their in zip_longest(range(len(left)), range(len(right)))
        if our is None or their is None or left[our] != right[their]
    ]
    for our, their in min(by_number, shifted, key=len):
        label = _("Deal {number}", number=(their if our is None else our) + 1)
        yield label, "" if our is None else left[our], "" if their is None else right[their]


def _differing(ours: dict[str, str], theirs: dict[str, str]) -> list[Row]:
    rows = [(label, ours.get(label, ""), theirs.get(label, "")) for label in ours | theirs]
    return [row for row in rows if row[1] != row[2]]


def _summary(copy: Copy) -> list[str]:
    totals = copy.session.totals
    last = [f"{each.in_words()} · {show_time(each.at)}" for each in copy.history[-1:]]
    return [
        str(copy.session.deals_played),
        _points(list(totals), list(totals.values())),
        "".join(last),
    ]


def _tournament_facts(tournament: Tournament) -> dict[str, str]:
    names = tournament.names
    settings = vars(tournament.settings)
    facts = {_(label): cell(settings[key]) for key, label in SETTING_NAMES.items()}
    rules = find_game(settings["game"]).house_rules
    facts[_("House rules")] = rules_told(rules(settings["rules"]).differences(rules({})))
    facts[_("Ended")] = cell(tournament.finished)
    facts[header("players")] = cell([names[number] for number in tournament.active])
    facts[header("adjusted")] = "; ".join(
        f"{each.name} {one.points:+} ({one.reason})"
        for each in tournament.entrants
        for one in each.penalties
    )
    for number, played in enumerate(tournament.rounds, 1):
        tables = (cell([names[at] for at in table.entrants]) for table in played.tables)
        facts[_("Round {number}", number=number)] = " / ".join(tables)
    return facts


def side_by_side(conflict: Conflict) -> Grid:
    """Only what differs, and for a session what each version comes to."""
    ours, theirs, summary = conflict.ours, conflict.theirs, list[Row]()
    if isinstance(ours, Copy) and isinstance(theirs, Copy):
        title = f"{ours.session.title} · {show_date(ours.session.date)}"
        rows = _differing(
            _facts(ours.session, theirs.session), _facts(theirs.session, ours.session)
        )
        rows += _differing_deals(ours.session, theirs.session)
        labels = header("deals"), _("Total"), _("Latest change")
        summary += zip(labels, _summary(ours), _summary(theirs), strict=True)
    else:
        assert isinstance(ours, Tournament) and isinstance(theirs, Tournament)
        title = f"{header('tournament')} {ours.id}: {ours.settings.name}"
        rows = _differing(_tournament_facts(ours), _tournament_facts(theirs))
    if len(rows) > SHOWN:
        rows[SHOWN:] = [("…", "…", "…")]
    shown = [[each or "–" for each in row] for row in rows + summary]
    note = _(CHOSEN[conflict.choice]) if conflict.choice else ""
    if isinstance(ours, Tournament):
        note = _(
            "A tournament is kept only once, so “both” keeps the club's. "
            "Tables that only the other version has stay as ordinary sessions."
        )
    headers = ["", _("In the club"), _("In the file")]
    if isinstance(theirs, Copy) and not theirs.history:  # it is a sheet's
        return Grid(_("Like one in the file: {title}", title=title), headers, shown, note=note)
    return Grid(_("Changed on both sides: {title}", title=title), headers, shown, note=note)
