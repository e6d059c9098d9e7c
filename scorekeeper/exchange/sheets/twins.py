"""Tabs, or tables side by side, that hold the same results again. Counted, they would double the totals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from scorekeeper.exchange.sheets.entries import Entry
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

Part = tuple[str, int]  # a tab, and which of its tables
Points = Counter[str]
DayOf = Callable[[Entry], object]
part_of: Callable[[Entry], Part] = attrgetter("place.sheet", "place.part")


def _points(rows: Iterable[Entry]) -> Points:
    """Counters are equal whatever zeros they hold."""
    found: Points = Counter()
    for row in rows:
        for name, value in zip(row.players, row.points or row.written or (), strict=True):
            found[name_key(name)] += value or 0
    return found


def _by_day(rows: Iterable[Entry], day_of: DayOf) -> dict[object, list[Entry]]:
    found = defaultdict(list)
    for row in rows:
        found[day_of(row)].append(row)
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


def running_twins(entries: Sequence[Entry], day_of: DayOf) -> set[Part]:
    """The tables whose rows are the running totals of another's rows, or of the others' evenings."""
    parts, found = _parts(entries), set[Part]()
    for part, rows in parts.items() if len(parts) > 1 else ():
        others = [own for other, own in parts.items() if other != part and other not in found]
        if rows[0].points:
            continue
        ways = [[[row] for row in own] for own in others if len(own) == len(rows)]
        if rows[0].stretch is not None:
            ways.append([*_by_day((row for own in others for row in own), day_of).values()])
        if any(_runs_along(rows, steps, restarts) for steps in ways for restarts in (False, True)):
            found.add(part)
    return found


def _is_coarse(rows: Sequence[Entry]) -> bool:
    return not rows[0].text and len({row.details for row in rows}) == len(rows)


def _repeats(
    rows: Sequence[Entry], rest: Mapping[object, Sequence[Entry]], day_of: DayOf
) -> tuple[list[Entry], bool]:
    """Those of a table's rows that the rest holds too, and whether it has others for the same players and day."""
    same, differs = list[Entry](), False
    for day, own in _by_day(rows, day_of).items():
        theirs, mine = rest.get(day, []), _points(own)
        tables = [theirs, *_parts(theirs).values()]
        is_copy = len(own) > 2 and any(
            [*map(_points, zip(own))] == [*map(_points, zip(each))] for each in tables
        )
        if not (is_copy or (_is_coarse(own) and len(theirs) >= len(own))):
            continue
        if is_copy or any(mine == _points(each) for each in tables):
            same += own
        else:
            differs |= 2 * len(mine.keys() & _points(theirs).keys()) > len(mine)
    return same, differs


def repeated(entries: Sequence[Entry], day_of: DayOf, may_ask: bool) -> list[Entry]:
    """The rows that only sum up, or copy, what another table has. Each has its points by now."""
    parts, found = _parts(entries), list[Entry]()
    for part in sorted(
        reversed(parts), key=lambda part: (not _is_coarse(parts[part]), len(parts[part]) > 1)
    ):
        rows = parts[part]
        others = [row for other, own in parts.items() if other != part for row in own]
        if not others:
            break
        is_undated = not any(day_of(row) for row in rows)
        if (is_undated or len(rows) == 1 < len(others)) and _points(rows) == _points(others):
            same, differs = rows, False
        else:
            same, differs = _repeats(rows, _by_day(others, day_of), day_of)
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
        parts[part] = [row for row in rows if id(row) not in gone]
    return found
