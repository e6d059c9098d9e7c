"""Bringing results in from a file, all or nothing, and taking them back as a whole."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlmodel import col, delete, insert, select

from scorekeeper.club import history, moves, players, records, sessions
from scorekeeper.club.matching import Match, match
from scorekeeper.club.seasons import Period
from scorekeeper.club.table import Table
from scorekeeper.club.tournaments import transfer
from scorekeeper.errors import NotFound, Refused
from scorekeeper.games.names import close_names, name_key
from scorekeeper.i18n import Message, _
from scorekeeper.progress import track
from scorekeeper.store.backups import keep_copy
from scorekeeper.store.clubfile import ClubFile, Db, driver
from scorekeeper.store.tables import (
    Change,
    Import,
    Imported,
    RoundTable,
    Season,
    Session,
    Tournament,
)

COMPARED_NAMES = 500  # comparing spellings is quadratic


@dataclass
class Incoming:
    """What a file holds. Only our own export has more than tables."""

    file: str
    layouts: dict[str, Message]
    tables: list[Table]
    ignored: list[str] = field(default_factory=list)
    players: list[str] = field(default_factory=list)
    seasons: list[Period] = field(default_factory=list)
    tournaments: list[transfer.Data] = field(default_factory=list)
    # By the file's session id.
    histories: dict[int, list[dict[str, Any]]] = field(default_factory=dict)


def _preview(db: Db, incoming: Incoming, matches: Sequence[Match]) -> dict[str, Any]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    known = {name_key(name): name for name in players.known(db)}
    spelled, listed = dict(known), []
    for table, _marks, was, new in matches:
        # A known session's players may have been renamed since, and are not new for that.
        old = {name_key(name) for name in was.names} if was else set()
        names = [
            name if name_key(name) in old else spelled.setdefault(name_key(name), name)
            for name in table.roster
        ]
        for name, each in zip(names, table.sums(), strict=True):
            totals[table.game.name][spelled.get(name_key(name), name)] += each.points
        listed.append(
            {
                "date": table.date,
                "game": table.game.name,
                "players": names,
                "deals": len(table.deals),
                "new_deals": sum(at < len(table.deals) for at in new),
                "status": "new" if not was else "grown" if new else "known",
            }
        )
    fresh = [name for key, name in spelled.items() if key not in known]
    alike = {
        name: close_names(name, [*spelled.values()][:COMPARED_NAMES])
        for name in fresh[:COMPARED_NAMES]
    }
    met: dict[str, set[str]] = defaultdict(set)
    for table in incoming.tables:
        for name in table.roster:
            met[name_key(name)].update(map(name_key, table.roster))
    # Two who sat at one table are two people.
    alike = {
        name: [other for other in close if name_key(other) not in met[name_key(name)]]
        for name, close in alike.items()
    }
    return {
        "import": None,
        "layouts": list(incoming.layouts),
        "ignored": incoming.ignored,
        "sessions": listed,
        "deals": sum(each["new_deals"] for each in listed),
        "new_players": fresh,
        "near_duplicates": {name: close for name, close in alike.items() if close},
        "totals": {game: dict(points.most_common()) for game, points in totals.items()},
    }


def _grow(db: Db, found: Match, file: str) -> tuple[int, list[str]]:
    """Gives the session, and the file's name for each of its slots."""
    table, _marks, known, new = found
    assert known
    ours = records.load(db, known.session)
    slots = {
        name_key(name): slot
        for names in (known.names, ours.roster)
        for slot, name in enumerate(names)
    }

    def slot(theirs: int) -> int:
        key = name_key(table.roster[theirs])
        if key not in slots:
            slots[key] = len(ours.roster)
            ours.roster.append(table.roster[theirs])
        return slots[key]

    def append(_ours: Table) -> moves.Entry:
        for at in new:
            if at < len(table.deals):
                deal = table.deals[at]
                dealer = None if deal.dealer is None else slot(deal.dealer)
                ours.deals.append(deal._replace(seats=tuple(map(slot, deal.seats)), dealer=dealer))
                if ours.rules != table.rules:  # the facts would score otherwise here
                    ours.deals[-1] = ours.deals[-1]._replace(facts=None)
            else:
                adjustment = table.adjustments[at - len(table.deals)]
                ours.adjustments.append(adjustment._replace(slot=slot(adjustment.slot)))
        moves.check_room(len(ours.deals))
        return moves.Entry("import", {"file": file})

    sessions.apply(db, ours, append)
    return ours.id, known.names + ours.roster[len(known.names) :]


def _store(db: Db, incoming: Incoming, matches: Sequence[Match], deals: int) -> int | None:
    seasons = [Season(key=name_key(each.name), **each._asdict()) for each in incoming.seasons]
    seasons = [each for each in seasons if not db.get(Season, each.key)]
    fresh = [each for each in matches if each.new or not each.known]
    tournaments = [each for each in incoming.tournaments if transfer.is_new(db, each)]
    ours = {each.table.id: each.known.session for each in matches if each.known}
    if not fresh and not seasons and not tournaments:
        return None
    record = Import(
        at=history.now(), file=incoming.file, deals=deals, seasons=[each.key for each in seasons]
    )
    db.add_all([record, *seasons])
    db.flush()
    keep_ids = db.exec(select(Session.id).limit(1)).first() is None
    for name in incoming.players:
        records.enrol(db, name)
    opening = {
        "at": record.at,
        "action": "import",
        "detail": {"file": record.file},
        "replaced": {},
        "undone": False,
    }
    changes = []
    for found in track(fresh, _("Storing sessions")):
        table, names = found.table, found.table.roster
        if found.known:
            session, names = _grow(db, found, record.file)
        else:
            past = incoming.histories.get(table.id, [opening])
            theirs, table.id = table.id, table.id * keep_ids
            records.save(db, table)
            session = ours[theirs] = table.id
            changes += [{"session_id": session, **each} for each in past]
        driver(db).execute(
            "INSERT INTO imported (session_id, import_id, date, created, names, marks) VALUES (?, ?, ?, ?, ?, ?)",
            [
                session,
                record.id,
                table.date.isoformat(),
                not found.known,
                json.dumps(names),
                " ".join(found.marks),
            ],
        )
    for each in tournaments:
        transfer.store(db, each, ours, record.id)
    if changes:
        db.connection().execute(insert(Change), changes)
    records.forget_strangers(db)
    return record.id


def bring_in(
    club: ClubFile, incoming: Incoming, dry_run: bool = False, again: bool = False
) -> dict[str, Any]:
    with club.reading() if dry_run else club.writing(create=True) as db:
        matches = match(db, incoming.tables, again)
        outcome = _preview(db, incoming, matches) | {"dry_run": dry_run}
        if not dry_run:
            outcome["import"] = _store(db, incoming, matches, outcome["deals"])
        return outcome


def listed(db: Db) -> list[dict[str, Any]]:
    found = db.exec(select(Import).order_by(col(Import.id)))
    return [
        {"import": each.id, "at": each.at, "file": each.file, "deals": each.deals} for each in found
    ]


def take_back(club: ClubFile, number: int | None) -> dict[str, Any]:
    """Later corrections to its sessions go with it, so a backup is kept first."""
    with club.writing() as db:
        chosen = [each for each in listed(db) if number in (None, each["import"])]
        if not chosen:
            raise NotFound("There is no such import. `scorekeeper imports list` shows them.")
        found = chosen[-1]
        number = found["import"]
        own = select(Imported.session_id).where(Imported.import_id == number)
        built_on = select(Imported.import_id).where(
            Imported.import_id > number, col(Imported.session_id).in_(own)
        )
        if later := db.exec(built_on).first():
            raise Refused(
                "Import {later} added to these sessions. Take that one back first.", later=later
            )
        for table in records.load_each(db, db.exec(own.where(~col(Imported.created))).all()):
            last = history.standing(history.changes(db, table.id))[0]
            if last.action != "import":
                raise Refused(
                    "Session {id} was changed after this import added to it. Undo that first.",
                    id=table.id,
                )
            sessions.take_back(db, table, last)
        tables = (
            select(RoundTable.session_id).join(Tournament).where(Tournament.import_id == number)
        )
        if db.exec(tables.where(col(RoundTable.session_id).not_in(own))).first():
            raise Refused(
                "A tournament from this import has been played on since. Unseat its later rounds first."
            )
        keep_copy(club.path, "before-import-undo")
        record = db.get_one(Import, number)
        db.exec(delete(Session).where(col(Session.id).in_(own.where(col(Imported.created)))))
        db.exec(delete(Season).where(col(Season.key).in_(record.seasons)))
        db.delete(record)
        records.forget_strangers(db)
        return found
