"""Rows that may be no deals: they sum others up, follow the total, or hold an outlandish number."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import chain, groupby, pairwise
from operator import attrgetter
from statistics import median_low

from scorekeeper.exchange.sheets.cells.words import number
from scorekeeper.exchange.sheets.faults import BadCell, Faults, column_key, letters, row_doubt
from scorekeeper.exchange.sheets.layout import IGNORE
from scorekeeper.exchange.sheets.reading.entries import Entry
from scorekeeper.exchange.sheets.reading.rows import cell
from scorekeeper.exchange.sheets.reading.tables import Found
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.ways_out import WayOut

# A result is outlandish if it is this large, and so many times the usual one of the first rows.
_LARGE, _TIMES_THE_USUAL, _FIRST_ROWS = 2000, 100, 300


def is_sure(row: Entry) -> bool:
    """Whether the user has said that it is a deal."""
    return row.table.rows.get(row.place.row) == "deal" or "deal" in row.table.labels.values()


def _points(row: Entry) -> dict[str, int]:
    return {name: points or 0 for name, points in zip(row.players, row.written or (), strict=True)}


def _ends_in_its_sum(rows: Sequence[Entry]) -> bool:
    above = Counter[str]()
    for row in rows[:-1]:
        above.update(_points(row))
    return _points(rows[-1]) == dict(above)


def _closing_sums(entries: Sequence[Entry]) -> set[int]:
    """The ids of rows that sum their evening up, if no longer evening goes without a total."""
    runs = [[*own] for _details, own in groupby(entries, attrgetter("details"))]
    found = set()
    for rows, following in pairwise([*runs, []]):
        if rows[0].details and not (following and following[0].kind == "total"):
            if _ends_in_its_sum(rows):
                found.add(id(rows[-1]))
            elif len(rows) > 2:
                return set()
    # Two equal deals say nothing by themselves.
    return found if any(len(rows) > 2 or rows[0].kind == "total" for rows in runs) else set()


def _find_totals(entries: Sequence[Entry], rows: Sequence[Entry], faults: Faults) -> None:
    """Finds the rows without a label that only add up the rows above.

    Among numbered deals, a row without a number is a total or a fault. Elsewhere we can only ask.
    """
    numbered = 2 * sum(1 for row in rows if row.number is not None) > len(rows)
    if not any(row.bare or (numbered and row.number is None) for row in rows):
        return
    tab, closing = Counter[str](), _closing_sums(entries)
    session, before, count, previous = Counter[str](), dict[str, int](), 0, None
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        if row.details is not previous:
            session, count, previous = Counter(), 0, row.details
        own = _points(row)
        if numbered and row.number is None and not is_sure(row):
            if own in (dict(session), dict(tab), before):
                row.kind, row.details = "total", None
            else:
                cause = N_(
                    "This row has no deal number. Give it one or, if it is no deal, remove it."
                )
                likely = IGNORE if count else "opening"
                faults.add(row_doubt(row.place, row.columns, cause, likely, "deal"))
            continue
        if (
            row.bare
            and not is_sure(row)
            and any(own.values())
            and own in (dict(session), dict(tab))
        ):
            # A game for stakes has few different results, so one may well equal a sum by chance.
            by_chance = count < 2 or (
                previous
                and previous.game.zero_sum
                and (count < 3 or (following and following.details is previous))
            )
            if id(row) in closing or not by_chance:
                cause = N_(
                    "This row is the sum of those above it. Label it Total, or give it a deal number."
                )
                faults.add(row_doubt(row.place, row.columns, cause, "total", "deal"))
        for name, points in own.items():
            session[name] += points
            tab[name] += points
        before, count = own, count + 1


def _after_the_total(entries: Sequence[Entry], faults: Faults) -> None:
    """Asks about each row without a number that follows the last total.

    A later total would check such rows. Without one, they may be money, ranks or a second game.
    """
    last = max(
        (
            at
            for at, entry in enumerate(entries)
            if entry.kind == "total" and entry.place != entries[at - 1].place
        ),
        default=0,
    )
    deals = [entry for entry in entries[:last] if entry.details]
    for row in entries[last + 1 :] if deals else ():
        if row.details is deals[-1].details and row.bare and not (row.points or is_sure(row)):
            cause = N_("This row follows the total. If it is a deal, give it a number.")
            faults.add(row_doubt(row.place, row.columns, cause, IGNORE, "deal"))


def _outlandish(rows: Sequence[Entry], faults: Faults) -> None:
    values = set(chain.from_iterable(row.written or () for row in rows))
    if all(abs(value or 0) <= _LARGE for value in values):
        return
    sizes = defaultdict(list)  # by column, and of them all
    for row in rows[:_FIRST_ROWS]:
        for column, value in zip(row.columns, row.written or (), strict=True):
            sizes[column].append(abs(value or 0))
            sizes[-1].append(abs(value or 0))
    usual = {column: median_low([*filter(None, own)] or [0]) for column, own in sizes.items()}
    for row in rows:
        for column, value in zip(row.columns, row.written or (), strict=True):
            typical = max(usual[-1], usual.get(column, 0))
            is_far = abs(value or 0) > max(_LARGE, _TIMES_THE_USUAL * typical)
            if is_far and row.kind == "deal" and not is_sure(row):
                cause = N_("{value} is far from the other results. Correct it.")
                faults.add(row_doubt(row.place, [column], cause, "deal", IGNORE, value=value))


def _unused_numbers(row: Entry, found: Sequence[Found]) -> str:
    """What the user calls the last column of numbers that does not give this row's points. Empty if it has none."""
    own = next(each for each in found if each.table is row.table)
    cells = dict(own.rows)[row.place.row]
    unused = [
        at for at, column in row.table.columns.items() if column.role in (IGNORE, "running total")
    ]
    numbers = [at for at in unused if at not in row.columns and number(cell(cells, at)) is not None]
    return column_key(own.headings, max(numbers)) if numbers else ""


def _same_for_all(rows: Sequence[Entry], found: Sequence[Found], faults: Faults) -> None:
    """Asks about a column in which all players of a deal have the same figure.

    A figure that all players of a deal share is the deal's value, or the pot, and nobody's points.
    """
    are_alike = all(
        row.is_long and row.players[1:] and len({*(row.written or ())}) == 1 for row in rows
    )
    if are_alike and any(any(row.written or ()) for row in rows):
        first = rows[0]
        heading = first.table.columns[first.columns[0]].heading or letters(first.columns[0])
        cause = N_("All players of a deal have the same number under '{heading}'.")
        other = _unused_numbers(first, found)
        way_out = WayOut.CONFIRM_OR_CHOOSE_POINTS if other else WayOut.CONFIRM_POINTS
        question = Refused(cause, way_out, heading=heading, key=other)
        faults.add(BadCell(first.place, first.columns[:1], question))


def unlabelled_totals(
    entries: Sequence[Entry], found: Sequence[Found], faults: Faults, is_said: bool
) -> list[Entry]:
    """The rows that only sum up others. Those that are in doubt become questions.

    `is_said` tells that the user has said what the numbers mean.
    """
    deals = [entry for entry in entries if entry.kind == "deal"]
    tables = defaultdict(list)
    for entry in entries:
        if (
            entry.kind != "opening"
            and not entry.points
            and not (entry.details and entry.details.counted is not None)
        ):
            tables[entry.place.sheet, entry.place.part].append(entry)
    for own in tables.values():
        rows, before = [entry for entry in own if entry.kind == "deal"], faults.count
        _find_totals(own, rows, faults)
        if faults.count == before:
            _after_the_total(own, faults)
            _outlandish(rows, faults)
            _same_for_all(rows if not is_said else [], found, faults)
    return [entry for entry in deals if entry.kind == "total"]


def sums_among_deals(entries: Sequence[Entry], found: Sequence[Found]) -> Iterator[Message]:
    """Warns of the first row that a given layout takes for a deal, although it adds up those above it."""
    doubts = Faults()
    # Finding a sum marks its entry, and only rows of bare points can be one.
    copies = [copy(each) for each in entries if not each.points]
    sums = unlabelled_totals(copies, found, doubts, is_said=True)
    places = [each.place for each in sums]
    places += [each.place for each in doubts.listed if each.cause.fields.get("one") == "total"]
    if places:
        text = N_("Row {key} looks like the sum of those above it, but the layout makes it a deal.")
        fields = {"key": places[0].key, "one": "total", "other": "deal"}
        yield Message(text, fields, WayOut.GIVE_ROW_ROLE)
