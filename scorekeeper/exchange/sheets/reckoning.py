"""Compares a sheet's own numbers with ours, and decides which points each deal gets."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from scorekeeper.exchange.sheets.entries import Entry
from scorekeeper.exchange.sheets.faults import BadCell, BadSheet, Faults
from scorekeeper.exchange.sheets.options import Points, Scores, SheetOptions
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

Numbers = dict[int, tuple[int, ...]]  # by the id of a deal's entry
Sessions = Sequence[Sequence[Entry]]


def _as(reading: Points, sessions: Sessions) -> Numbers:
    """Each deal's points, if the sheet's numbers mean this. We fill in what it leaves empty."""
    points: Numbers = {}
    totals: Counter[str] = Counter()
    for entries in sessions:
        if reading is not Points.CARRIED:
            totals = Counter()
        for entry in entries:
            if entry.kind != "deal":
                continue
            ours = entry.points or ()
            if (
                (reading is Points.EACH or entry.headed == "both")
                and entry.written
                and None not in entry.written
            ):
                points[id(entry)] = entry.written  # type: ignore[assignment]
                continue
            if reading is Points.EACH and not entry.written:
                points[id(entry)] = ours
                continue
            keys = [name_key(name) for name in entry.players]
            own = [
                ours[seat] if value is None else value - totals[key] * (reading is not Points.EACH)
                for seat, (key, value) in enumerate(
                    zip(keys, entry.written or [None] * len(keys), strict=True)
                )
            ]
            totals.update(dict(zip(keys, own, strict=True)))
            points[id(entry)] = tuple(own)
    return points


def _wrong_totals(
    entries: Sequence[Entry], points: Numbers, mend: bool = False
) -> Iterator[tuple[Entry, int, int, Entry | None]]:
    """Gives the total row, the seat, our sum, and that player's last deal.

    A total may cover the rows since the last one, the evening, the tab or the file so far.
    With `mend`, each difference is made up before the next total is looked at.
    """
    if not any(entry.kind == "total" for entry in entries):
        return
    sums: dict[object, Counter[str]] = defaultdict(Counter)
    last: dict[str, Entry] = {}
    evening, since = None, 0
    # A total above all of its tab's deals is for those below it.
    first = {
        entry.place.sheet: entry.place.row for entry in reversed(entries) if entry.kind != "total"
    }
    tabs = {
        sheet: at for at, sheet in enumerate(dict.fromkeys(entry.place.sheet for entry in entries))
    }
    previous = "deal"
    for entry in sorted(
        entries, key=lambda e: (tabs[e.place.sheet], e.place.row < first.get(e.place.sheet, 0))
    ):
        keys = [name_key(name) for name in entry.players]
        if entry.kind != "total":
            since += previous == "total" or (
                evening is not None and evening.sheet != entry.place.sheet
            )
            evening = entry.evening
            for key, scored in zip(keys, points.get(id(entry)) or entry.written or (), strict=True):
                last[key] = entry
                for scope in (since, evening, entry.place.sheet, None):
                    sums[scope][key] += scored or 0
        else:
            wrong = [
                [
                    (seat, sums[scope][key])
                    for seat, key in enumerate(keys)
                    if sums[scope][key] != (entry.written or ())[seat]
                ]
                for scope in (since, evening, entry.place.sheet, None)
            ]
            stated = [value or 0 for value in entry.written or ()]
            for seat, ours in min(
                wrong, key=lambda each: (len(each), sum(abs(stated[at] - n) for at, n in each))
            ):
                yield entry, seat, ours, last.get(keys[seat])
                for scope in (since, evening, entry.place.sheet, None):
                    sums[scope][keys[seat]] += (stated[seat] - ours) * mend
        previous = entry.kind


def _reading(entries: Sequence[Entry], sessions: Sessions, wish: Points | None) -> Numbers:
    """Without a wish, facts or a total row must show what the numbers mean."""
    deals = [entry for entry in entries if entry.kind == "deal" and entry.written]
    if wish not in (None, Points.RUNNING):
        return _as(wish or Points.EACH, sessions)
    if not wish and all(
        entry.headed in ("points", "both") or entry.written == entry.points for entry in deals
    ):
        return _as(Points.EACH, sessions)
    running = wish or all(entry.headed == "total" for entry in deals)
    options = {
        each: _as(each, sessions)
        for each in (Points.EACH, Points.RESTART, Points.CARRIED)[bool(running) :]
    }

    def misfits(points: Numbers) -> int:
        wrong = sum(entry.points not in (None, points[id(entry)]) for entry in deals)
        return wrong + sum(1 for _wrong in _wrong_totals(entries, points))

    scores = {each: misfits(points) for each, points in options.items()}
    best = [each for each in options if scores[each] == min(scores.values())]
    with_facts = all(entry.points for entry in deals)
    if with_facts or (
        all(options[each] == options[best[0]] for each in best) and (running or not scores[best[0]])
    ):
        return options[best[0]]
    if not running and (Points.EACH in best or scores[best[0]]):
        raise Refused(
            "These numbers could be each deal's points or running totals.",
            WayOut.SAY_EACH_OR_RUNNING,
        )
    restart, carried = (
        sum(abs(n) for each in options[key].values() for n in each)
        for key in (Points.RESTART, Points.CARRIED)
    )
    if carried < restart:
        raise Refused(
            "The running totals seem to go on from one evening to the next.",
            WayOut.SAY_CARRIED_OR_RESTART,
        )
    return options[Points.RESTART]


def settle_points(
    entries: list[Entry], sessions: Sequence[list[Entry]], wishes: SheetOptions
) -> None:
    """Leaves each deal with its points. Where the sheet's are chosen over ours, its facts go."""
    points = _reading(entries, sessions, wishes.points)
    faults, differences = Faults(), Faults()
    for entry in entries:
        if entry.kind != "deal":
            continue
        theirs = points[id(entry)]
        if not entry.points:
            if (
                entry.evening
                and entry.evening.game.zero_sum
                and entry.evening.counted is None
                and sum(theirs)
                and wishes.scores is not Scores.SHEET
            ):
                cause = Refused(
                    "The points add up to {total}, not 0.",
                    WayOut.KEEP_UNEVEN_POINTS,
                    total=sum(theirs),
                )
                faults.add(BadCell(entry.place, entry.columns, cause))
            entry.points = theirs
        elif theirs != entry.points and wishes.scores is Scores.SHEET:
            entry.points, entry.text = theirs, None
        elif theirs != entry.points:
            for name, column, a, b in zip(
                entry.players, entry.columns, theirs, entry.points, strict=True
            ):
                if a != b:
                    cause = Refused(
                        "The sheet gives {name} {theirs}, and the rules give {ours}.",
                        name=name,
                        theirs=a,
                        ours=b,
                    )
                    differences.add(BadCell(entry.place, [column], cause))
        points[id(entry)] = entry.points
    faults.refuse()
    home = (
        {id(entry): session for session in sessions for entry in session}
        if wishes.scores is Scores.SHEET
        else {}
    )
    for total, seat, ours, last in _wrong_totals(entries, points, wishes.scores is Scores.SHEET):
        name, stated = total.players[seat], (total.written or ())[seat] or 0
        if wishes.scores is Scores.SHEET and last:
            made_up = Entry("adjustment", total.place, last.evening, (name,), (stated - ours,), ())
            made_up.text = _("the sheet's total row")
            home[id(last)].append(made_up)
        else:
            cause = Refused(
                "The total of {name} is {theirs}, and the deals add up to {ours}.",
                name=name,
                theirs=stated,
                ours=ours,
            )
            differences.add(BadCell(total.place, [total.columns[seat]], cause))
    if not wishes.scores:
        differences.refuse(BadSheet("Nothing was imported.", WayOut.CHOOSE_WHOSE_SCORES))
