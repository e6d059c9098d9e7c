"""Recognises sessions that the club already has, however the file was saved."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from sqlmodel import col, select

from scorekeeper.club import records
from scorekeeper.club.table import Table
from scorekeeper.errors import Refused
from scorekeeper.games.names import name_key
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import Imported, Session

_ADJUSTED = "+"


def _deals(found: Sequence[str]) -> list[str]:
    return [mark for mark in found if _ADJUSTED not in mark]


def marks(table: Table) -> list[str]:
    """One for each deal and then each adjustment: who got how many points, in any seat order."""
    keys = [crc32(name_key(name).encode()) for name in table.roster]
    scores = [(deal.seats, deal.points) for deal in table.deals]
    scores += [((slot,), (points,)) for slot, points, _reason in table.adjustments]
    # The first part is of the points alone, to know a deal whose names were spelled otherwise.
    found = []
    for seats, points in scores:
        pairs = sorted(zip(points, map(keys.__getitem__, seats), strict=True))
        kind = "-" if len(seats) > 1 else _ADJUSTED
        found.append(
            f"{crc32(str(sorted(points)).encode()) >> 16:04x}{kind}{crc32(str(pairs).encode()):x}"
        )
    return found


class Known(NamedTuple):
    """One way to know a session: as a file gave it, or as it is now."""

    session: int
    names: list[str]
    marks: list[str]


class Match(NamedTuple):
    table: Table
    marks: list[str]
    known: Known | None
    new: Sequence[int]  # places in `marks`


def _known(db: Db, sessions: Iterable[int]) -> Iterator[Known]:
    for table in records.load_each(db, sessions):
        query = select(Imported).where(Imported.session_id == table.id)
        if said := db.exec(query.order_by(col(Imported.import_id).desc())).first():
            old = said.marks.split()
            # Deals that were entered here since may have been written into the sheet as well.
            as_spelled = replace(table, roster=said.names + table.roster[len(said.names) :])
            if since := _deals(marks(as_spelled))[len(_deals(old)) :]:
                yield Known(table.id, said.names, old + since)
            yield Known(table.id, said.names, old)
        yield Known(table.id, table.roster, marks(table))


def _beyond(ours: Sequence[str], theirs: Sequence[str]) -> list[int]:
    left, new = Counter(ours), []
    for at, mark in enumerate(theirs):
        left[mark] -= 1
        new += [at] * (left[mark] < 0)
    return new


def _same(known: Known, table: Table, theirs: list[str]) -> bool:
    if not theirs:
        return not known.marks and [*map(name_key, known.names)] == [*map(name_key, table.roster)]
    return len(known.marks) == len(theirs) and sorted(known.marks) == sorted(theirs)


def _contains(known: Known, table: Table, theirs: list[str]) -> bool:
    """One begins as the other does. Troggu has too few results for a looser likeness to mean much."""
    shorter, longer = sorted((_deals(known.marks), _deals(theirs)), key=len)
    return bool(shorter) and longer[: len(shorter)] == shorter


def _edited(known: Known, table: Table, theirs: list[str]) -> bool:
    alike = [a == b for a, b in zip(known.marks, theirs, strict=False)]
    strangers = {*map(name_key, table.roster)} - {*map(name_key, known.names)}
    respelled = 0 < 2 * len(strangers) <= len(table.roster) and all(
        a[:4] == b[:4] for a, b in zip(known.marks, theirs, strict=False)
    )
    shorter, longer = sorted((known.marks, theirs), key=len)
    rest = iter(longer)
    inserted = all(mark in rest for mark in shorter)
    exported = table.id == known.session and not strangers  # only our own JSON has ids
    if alike and (
        2 * sum(alike) >= len(alike) or exported or ((respelled or inserted) and len(alike) > 1)
    ):
        raise Refused(
            "The file's evening of {date} is like session {id}, but deal {number} differs. "
            "Correct that with `scorekeeper fix`, or take the earlier import back with `scorekeeper imports undo`. "
            "If it is another session, add --again.",
            date=table.date.isoformat(),
            id=known.session,
            number=[*alike, False].index(False) + 1,
        )
    return False


def match(db: Db, tables: Sequence[Table], again: bool) -> list[Match]:
    """Each stored session stands for at most one of the file's, and exact matches choose first."""
    stored = defaultdict(list)
    by_date = select(Session.id, Session.game, col(Session.date))
    redated = (
        select(Session.id, Session.game, col(Imported.date))
        .join(Imported)
        .where(Imported.date != Session.date)
    )
    for session, game, date in [] if again else [*db.exec(by_date), *db.exec(redated.distinct())]:
        stored[game, date].append(session)
    days = defaultdict(list)
    found = []
    for at, table in enumerate(tables):
        days[table.game.name, table.date].append(at)
        own = marks(table)
        found.append(Match(table, own, None, range(len(own))))
    for day, places in days.items():
        free = list(_known(db, stored.get(day, ())))
        for fits in (_same, _contains, _edited):
            for at in places:
                table, own, taken, _new = found[at]
                if not taken and (
                    known := next((each for each in free if fits(each, table, own)), None)
                ):
                    found[at] = Match(table, own, known, _beyond(known.marks, own))
                    free = [each for each in free if each.session != known.session]
    return found
