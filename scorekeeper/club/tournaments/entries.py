"""Setting a tournament up, and who is in it."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from scorekeeper.club import moves, players, records, sessions
from scorekeeper.club.tournaments.event import Event, Seated, load
from scorekeeper.club.tournaments.settings import MAX_PLAYERS, Settings, within
from scorekeeper.errors import Refused
from scorekeeper.games.names import MAX_NOTE, check_distinct, clean_text, name_key
from scorekeeper.i18n import N_, Message
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import Entrant, Tournament

Notices = list[Message]


def checked_names(names: Sequence[str], entered: int = 0) -> list[str]:
    if entered + len(names) > MAX_PLAYERS:
        raise Refused(
            "A tournament takes at most {limit} players. Split it in two.", limit=MAX_PLAYERS
        )
    cleaned = [clean_text(name) for name in names]
    check_distinct(cleaned)
    return cleaned


def create(db: Db, settings: Settings) -> Event:
    row = Tournament(settings=asdict(settings))
    db.add(row)
    db.flush()
    return load(db, row.id)


def change_settings(db: Db, event: Event, changes: dict[str, Any]) -> Notices:
    settings = replace(
        event.settings, **{key: value for key, value in changes.items() if value is not None}
    ).checked()
    within("--rounds", settings.rounds, len(event.rounds), settings.rounds + len(event.rounds))
    event.row.settings = asdict(settings)
    for table in records.load_each(
        db, [each.row.session_id for tables in event.tables for each in tables]
    ):
        if table.counted != settings.counted:
            records.save(db, replace(table, counted=settings.counted), table)
    return []


def add(db: Db, event: Event, names: Sequence[str], table: int | None = None) -> Notices:
    """Also brings back someone who withdrew. They are seated from the next round on."""
    event.must_be_running()
    if table is not None:
        return _join_table(db, event, names, table)
    known = sum(event.number_of(name) is not None for name in names[:MAX_PLAYERS])
    names = checked_names(names, len(event.names) - known)
    notices, count = players.did_you_mean(db, names), len(event.names)
    for name in names:
        if (number := event.number_of(name)) is None:
            db.add(
                Entrant(
                    tournament_id=event.row.id, number=count, player_id=records.enrol(db, name)[0]
                )
            )
            count += 1
        elif event.entrants[number].active:
            raise Refused(
                "{name} is already in. If this is someone else, tell them apart, as in '{name} B'.",
                name=name,
            )
        else:
            event.entrants[number].active = True
    return notices + [
        Message(N_("They play from the next round on, unless you add them to a table."))
    ] * bool(event.rounds and names)


def _reseat(db: Db, table: Seated, seats: Sequence[str]) -> Notices:
    return sessions.apply(
        db, records.load(db, table.row.session_id), partial(moves.seat, players=seats)
    ).notices


def _join_table(db: Db, event: Event, names: Sequence[str], number: int) -> Notices:
    """Latecomers, and those with a bye, may join a table of this round and have their points count."""
    event.must_be_seated()
    within("--table", number, 1, len(event.current))
    absent = [
        name
        for name in names
        if (at := event.number_of(name)) is None or not event.entrants[at].active
    ]
    add(db, event, absent)
    db.flush()
    event = load(db, event.row.id)
    table, joining = event.current[number - 1], [event.entrant(name).number for name in names]
    for at in joining:
        if (other := event.table_of(at)) and other is not table:
            raise Refused(
                "{name} is playing at table {table}. Choose someone else.",
                name=event.names[at],
                table=other.row.number,
            )
    table.row.entrants = list(dict.fromkeys(table.row.entrants + joining))
    event.rounds[-1].byes = [at for at in event.rounds[-1].byes if at not in joining]
    _reseat(db, table, list(dict.fromkeys(table.players + [event.names[at] for at in joining])))
    return []


def substitute(db: Db, event: Event, name: str, other: str) -> Notices:
    """For the rest of this round. The substitute's points count for nobody in the tournament."""
    number = event.entrant(name).number
    table, name = event.table_of(number), event.names[number]
    if not table or event.is_done(table) or name not in table.players:
        raise Refused(
            "{name} is not at a table that is still playing, so needs no substitute.", name=name
        )
    if busy := [
        each
        for each in event.current
        if not event.is_done(each) and name_key(other) in map(name_key, each.players)
    ]:
        raise Refused(
            "{name} is playing at table {table}. Choose someone else.",
            name=other,
            table=busy[0].row.number,
        )
    return _reseat(db, table, [other if player == name else player for player in table.players])


def withdraw(db: Db, event: Event, name: str, other: str | None = None) -> Notices:
    event.must_be_running()
    entrant = event.entrant(name)
    table, name = event.table_of(entrant.number), event.names[entrant.number]
    if not entrant.active:
        raise Refused("{name} has already withdrawn. Add them to bring them back.", name=name)
    entrant.active = False
    if other:
        return substitute(db, event, name, other)
    if not table or event.is_done(table) or name not in table.players:
        return []
    fields = {"table": table.row.number, "name": name}
    if len(table.players) - 1 not in event.game.sizes(event.game.house_rules(event.settings.rules)):
        return [
            Message(
                N_(
                    "Table {table} is too small without {name}. Find a substitute, or end its session."
                ),
                fields,
            )
        ]
    notices = _reseat(db, table, [player for player in table.players if player != name])
    return [Message(N_("Table {table} plays on without {name}."), fields), *notices]


def adjust(
    db: Db, event: Event, name: str, points: int, reason: str, request: str | None = None
) -> Notices:
    """It belongs to the entrant and not to a table, so `unseat` leaves it alone."""
    moves.check_points(points)
    entrant = event.entrant(name)
    if not request or all(each.get("request") != request for each in entrant.penalties):
        entrant.penalties = [
            *entrant.penalties,
            {"points": points, "reason": clean_text(reason, MAX_NOTE), "request": request},
        ]
    return []
