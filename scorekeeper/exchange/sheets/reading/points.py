"""Compares a sheet's own numbers with ours, and decides which points each deal gets."""

from collections.abc import Sequence

from scorekeeper.exchange.sheets.faults import BadCell, BadSheet, Faults
from scorekeeper.exchange.sheets.layout import IGNORE
from scorekeeper.exchange.sheets.options import Points, Scores, SheetOptions
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.exchange.sheets.reading.running import read_as
from scorekeeper.exchange.sheets.reading.total_rows import DealPoints, WrongTotal, wrong_totals
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _
from scorekeeper.text.ways_out import WayOut


def _check_zero_sum(deal: Entry, theirs: Sequence[int], faults: Faults) -> None:
    """Adds a fault if stakes do not add up to 0. Our own CSV is taken on trust."""
    details = deal.details
    if details and details.game.zero_sum and details.counted is None and sum(theirs):
        cause = Refused(
            "The points add up to {total}, not 0.", WayOut.KEEP_UNEVEN_POINTS, total=sum(theirs)
        )
        faults.add(BadCell(deal.place, deal.columns, cause))


def _list_differences(deal: Entry, theirs: Sequence[int], differences: Faults) -> None:
    """Adds a difference for each player to whom the sheet and the rules give different points."""
    seats = zip(deal.players, deal.columns, theirs, deal.points or (), strict=True)
    for name, column, stated, ours in seats:
        if stated != ours:
            cause = Refused(
                "The sheet gives {name} {theirs}, and the rules give {ours}.",
                name=name,
                theirs=stated,
                ours=ours,
            )
            differences.add(BadCell(deal.place, [column], cause))


def _settle_deals(
    entries: Sequence[Entry], points: DealPoints, scores: Scores | None, differences: Faults
) -> None:
    """Chooses each deal's points, and leaves them both in its entry and in `points`."""
    faults = Faults()
    for entry in entries:
        if entry.kind != "deal":
            continue
        theirs = points[id(entry)]
        if not entry.points:
            if scores is not Scores.SHEET:
                _check_zero_sum(entry, theirs, faults)
            entry.points = theirs
        elif theirs != entry.points:
            if scores is Scores.SHEET:
                entry.points, entry.text = theirs, None
            else:
                _list_differences(entry, theirs, differences)
        points[id(entry)] = entry.points
    faults.refuse()


def _total_fault(wrong: WrongTotal, is_first: bool) -> BadCell:
    """Words a wrong total as a fault of its cell. One above all deals may well be an opening."""
    cause = Refused(
        "The total of {name} is {theirs}, and the deals add up to {ours}.",
        WayOut.GIVE_ROW_ROLE if is_first else None,
        key=wrong.total.place.key,
        one="opening",
        other=IGNORE,
        name=wrong.total.players[wrong.seat],
        theirs=wrong.stated,
        ours=wrong.ours,
    )
    return BadCell(wrong.total.place, [wrong.total.columns[wrong.seat]], cause)


def _adjust_to_totals(
    entries: Sequence[Entry], sessions: Sequence[list[Entry]], points: DealPoints
) -> None:
    """Makes each wrong total right with an adjustment in the session that the player last played."""
    session_of = {id(entry): session for session in sessions for entry in session}
    for wrong in wrong_totals(entries, points, mend=True):
        last = wrong.last_entry
        if last:
            name, missing = wrong.total.players[wrong.seat], wrong.stated - wrong.ours
            made_up = Entry(
                "adjustment", last.table, wrong.total.place, last.details, (name,), (missing,), ()
            )
            made_up.text = _("the sheet's total row")
            session_of[id(last)].append(made_up)


def settle_points(
    entries: list[Entry], sessions: Sequence[list[Entry]], options: SheetOptions
) -> None:
    """Leaves each deal with its points. Where the sheet's are chosen over ours, its facts go.

    If the two differ and the user has chosen neither, every difference is listed in a refusal.
    """
    meaning = Points.RESTART if options.points is Points.RUNNING else options.points
    points = read_as(meaning or Points.EACH, sessions)
    differences = Faults()
    _settle_deals(entries, points, options.scores, differences)
    if options.scores is Scores.SHEET:
        _adjust_to_totals(entries, sessions, points)
    elif not options.scores:
        firsts = {id(entry.table): entry for entry in reversed(entries)}
        for wrong in wrong_totals(entries, points):
            differences.add(_total_fault(wrong, wrong.total is firsts[id(wrong.total.table)]))
        differences.refuse(BadSheet("Nothing was imported.", WayOut.CHOOSE_WHOSE_SCORES))
