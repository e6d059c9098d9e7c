"""Tabs, or tables side by side, that hold the same results again. Counted, they would double the totals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, groupby
from operator import attrgetter

from scorekeeper.exchange.sheets.cells.words import names_money
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.exchange.sheets.reading.total_rows import DealPoints
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

Part = tuple[str, int]  # a tab, and which of its tables
Points = Counter[str]
DayOf = Callable[[Entry], object]
Days = Mapping[object, list[Entry]]
part_of: Callable[[Entry], Part] = attrgetter("place.sheet", "place.part")
_ENOUGH_VALUES = 4  # with fewer different ones, two tables are multiples by chance
_ROUNDING = 0.6  # half a point, and a little for the estimated rate


def _points(rows: Iterable[Entry], read: DealPoints | None = None) -> Points:
    """Each player's sum over these rows, as a counter, since counters are equal whatever zeros they hold.

    `read` has the deals' points, where the sheet's own numbers may be running totals.
    """
    found: Points = Counter()
    for row in rows:
        numbers = row.points or (read and read.get(id(row))) or row.written or ()
        for name, value in zip(row.players, numbers, strict=True):
            found[name_key(name)] += value or 0
    return found


def _by_day(rows: Iterable[Entry], day_of: DayOf) -> dict[object, list[Entry]]:
    found: dict[object, list[Entry]] = defaultdict(list)
    for _details, run in groupby(rows, attrgetter("details")):
        own = [*run]
        found[day_of(own[0])] += own
    return found


def _parts(entries: Iterable[Entry]) -> dict[Part, list[Entry]]:
    found: dict[Part, list[Entry]] = defaultdict(list)
    for part, own in groupby(filter(attrgetter("details"), entries), part_of):
        found[part] += own
    return found


def _runs_along(totals: Sequence[Entry], steps: Sequence[Sequence[Entry]], restarts: bool) -> bool:
    if len(totals) != len(steps) or len(totals) < 2:
        return False
    so_far: Points = Counter()
    for at, (row, step) in enumerate(zip(totals, steps, strict=True)):
        if restarts and at and step[0].details is not steps[at - 1][0].details:
            so_far.clear()
        so_far.update(_points(step))
        if any(so_far[name] != value for name, value in _points([row]).items()):
            return False
    return any(_points([row]) != _points(step) for row, step in zip(totals, steps, strict=True))


def _start(rows: Sequence[Entry]) -> list[tuple[int, str, int]]:
    """What a table shares with that of its running totals: its length, and its first results."""
    return [(len(rows), name, value) for name, value in _points(rows[:1]).items() if value]


def running_twins(entries: Sequence[Entry], day_of: DayOf) -> list[Entry]:
    """The rows of those tables that hold the running totals of another's rows, or of the others' evenings."""
    parts, found = _parts(entries), set[Part]()
    having = defaultdict(set)
    for part, rows in parts.items():
        for clue in _start(rows):
            having[clue].add(part)
    for part, rows in parts.items() if len(parts) > 1 else ():
        if rows[0].points or len(rows) < 2:
            continue
        clues = [having[clue] for clue in _start(rows)]
        alike = (set.intersection(*clues) if clues else {*parts}) - found - {part}
        ways = [
            [[row] for row in parts[other]] for other in alike if len(parts[other]) == len(rows)
        ]
        if rows[0].stretch is not None:
            others = (own for other, own in parts.items() if other != part and other not in found)
            ways.append([*_by_day(chain.from_iterable(others), day_of).values()])
        if any(_runs_along(rows, steps, restarts) for steps in ways for restarts in (False, True)):
            found.add(part)
    return [row for part, rows in parts.items() if part in found for row in rows]


def _is_a_multiple(one: Sequence[Entry], other: Sequence[Entry]) -> bool:
    """Whether two tables differ by one factor, but for rounding."""
    first, second = (
        [value or 0 for row in rows for value in row.written or ()] for rows in (one, other)
    )
    small, large = sorted((first, second), key=lambda values: sum(map(abs, values)))
    if len(small) != len(large) or len({*small}) < _ENOUGH_VALUES or small == large:
        return False
    rate = sum(map(abs, large)) / sum(map(abs, small))
    return all(
        abs(big / rate - little) < _ROUNDING for little, big in zip(small, large, strict=True)
    )


def check_no_tab_of_money(entries: Sequence[Entry], day_of: DayOf) -> None:
    """Refuses a tab that is named for money among others, or holds another's points times the stake."""
    parts = _parts(entries)
    tabs = dict.fromkeys(sheet for sheet, _part in parts)
    of_money = [tab for tab in tabs if names_money(tab) and not any(map(str.isdigit, tab))]
    others = [tab for tab in tabs if not names_money(tab)]
    earlier: dict[object, list[Entry]] = {}
    for rows in parts.values():
        other = earlier.setdefault((day_of(rows[0]), rows[0].players, len(rows)), rows)
        if other[0].place.sheet != rows[0].place.sheet and _is_a_multiple(other, rows):
            raise Refused(
                "The tab {tab} seems to hold the results of the tab {key} again, as money.",
                WayOut.CHOOSE_TABS,
                tab=rows[0].place.sheet,
                key=other[0].place.sheet,
            )
    if of_money and others:
        raise Refused(
            "The tab {tab} seems to hold money, and not points.",
            WayOut.CHOOSE_TABS,
            tab=of_money[0],
            key=others[0],
        )


def _is_coarse(rows: Sequence[Entry]) -> bool:
    return not rows[0].text and len({row.details for row in rows}) == len(rows)


def _repeats(table: Days, rest: Days, read: DealPoints) -> tuple[list[Entry], bool]:
    """Those of a table's rows that the rest holds too, and whether it has others for the same players and day."""

    def by_row(rows: Sequence[Entry]) -> list[Points]:
        return [_points([row], read) for row in rows]

    same, differs = list[Entry](), False
    for day, own in table.items():
        theirs = rest[day]
        if not theirs:
            continue
        mine = _points(own, read)
        tables = [theirs, *_parts(theirs).values()]
        is_copy = len(own) > 2 and any(by_row(own) == by_row(each) for each in tables)
        if not (is_copy or (_is_coarse(own) and len(theirs) >= len(own))):
            continue
        if is_copy or any(mine == _points(each, read) for each in tables):
            same += own
        else:
            differs |= 2 * len(mine.keys() & _points(theirs, read).keys()) > len(mine)
    return same, differs


def repeated(
    entries: Sequence[Entry], read: DealPoints, day_of: DayOf, may_ask: bool
) -> list[Entry]:
    """The rows that only sum up, or copy, what another table has."""
    parts, found = _parts(entries), list[Entry]()
    if len(parts) < 2:
        return found
    # A workbook may have thousands of tabs, so none of them looks at all the others' rows.
    every = [*chain.from_iterable(parts.values())]
    days, count = _by_day(every, day_of), len(every)
    all_points, gone_points = cache(lambda: _points(every, read)), Counter[str]()

    def sums_up_the_rest(rows: Sequence[Entry]) -> bool:
        own, rest = _points(rows, read), all_points().copy()
        rest.subtract(gone_points)
        rest.subtract(own)
        return own == rest

    for part in sorted(
        reversed(parts), key=lambda part: (not _is_coarse(parts[part]), len(parts[part]) > 1)
    ):
        rows = parts[part]
        others = count - len(rows)
        if not others:
            break
        own_days = _by_day(rows, day_of)
        if (not any(own_days) or len(rows) == 1 < others) and sums_up_the_rest(rows):
            same, differs = rows, False
        else:
            rest = {day: [row for row in days[day] if part_of(row) != part] for day in own_days}
            same, differs = _repeats(own_days, rest, read)
        main = next((other for other in parts if other[0] != part[0]), None)
        if differs and may_ask and main:
            raise Refused(
                "The tab {tab} has totals for evenings that another tab has too, but other ones.",
                WayOut.CHOOSE_TABS,
                tab=part[0],
                key=main[0],
            )
        found += same
        gone = {*map(id, same)}
        for day in own_days if same else ():
            days[day] = [row for row in days[day] if id(row) not in gone]
        count -= len(same)
        gone_points.update(_points(same, read))
    return found
