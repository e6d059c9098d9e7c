"""Setting a tournament up, and who is in it."""

import random
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from scorekeeper.club import clock, house_rules, players
from scorekeeper.club.tournaments.organising import Notices, Outcome, at_table, use_case
from scorekeeper.competition.tournament.settings import MAX_PLAYERS, MAX_ROUNDS, Settings, within
from scorekeeper.competition.tournament.state import Entrant, Penalty, Table, Tournament
from scorekeeper.games import find_game
from scorekeeper.session import actions
from scorekeeper.store import tournaments as stored
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.names import MAX_NOTE, check_distinct, clean_text, name_key


def _checked_names(names: Sequence[str], entered: int = 0) -> list[str]:
    if entered + len(names) > MAX_PLAYERS:
        raise Refused(
            "A tournament takes at most {limit} players. Split it in two.", limit=MAX_PLAYERS
        )
    cleaned = [clean_text(name) for name in names]
    check_distinct(cleaned)
    return cleaned


def create(club: ClubFile, given: Settings, names: Sequence[str], deals: int | None) -> Outcome:
    """`deals` is the length of a round. The date is as it was typed, or empty for today."""
    changes = given.rules if deals is None else given.rules | {"deals": deals}
    settings = replace(
        given,
        rules=asdict(house_rules.in_force(club, find_game(given.game), changes)),
        date=(clock.read_day(given.date) if given.date else clock.today()).isoformat(),
        seed=random.randrange(10**6) if given.seed is None else given.seed,
    )
    tournament, names = Tournament(settings.checked()), _checked_names(names)
    with club.writing(create=True) as db:
        notices = _enter(db, tournament, names) + clock.future_notices(tournament.date)
        stored.save(db, tournament)
        return Outcome(stored.load(db, tournament.id), notices)


@use_case
def change_settings(db: Db, tournament: Tournament, changes: dict[str, Any]) -> Notices:
    """Changes the settings that are not None."""
    old, given = (
        tournament.settings,
        {k: value for k, value in changes.items() if value is not None},
    )
    tournament.settings = new = replace(old, **given).checked()
    within("rounds", new.rounds, len(tournament.rounds), MAX_ROUNDS)
    if new.counted != old.counted:
        for table in tournament.tables:
            at_table(db, table, partial(actions.count, counted=new.counted))
    return []


def _enter(db: Db, tournament: Tournament, names: Sequence[str]) -> Notices:
    known = [name for name in names[:MAX_PLAYERS] if tournament.number_of(name) is not None]
    names = _checked_names(names, len(tournament.entrants) - len(known))
    for name in names:
        if (number := tournament.number_of(name)) is None:
            tournament.entrants.append(Entrant(name))
        elif tournament.entrants[number].active:
            raise Refused(
                "{name} is already in. If this is someone else, tell them apart, as in '{name} B'.",
                name=name,
            )
        else:
            tournament.entrants[number].active = True
    return players.did_you_mean(db, names)


@use_case
def add(db: Db, tournament: Tournament, names: Sequence[str], table: int | None = None) -> Notices:
    """Enters players, or brings back some who withdrew. They play from the next round, or at `table`."""
    tournament.must_be_running()
    if table is not None:
        return _join_table(db, tournament, names, table)
    notices = _enter(db, tournament, names)
    if tournament.rounds and names:
        text = N_("They play from the next round on, unless you add them to a table.")
        notices.append(Message(text))
    return notices


def _reseat(db: Db, table: Table, seats: Sequence[str]) -> Notices:
    return at_table(db, table, partial(actions.seat, players=seats))


def _playing_elsewhere(name: str, table: Table) -> Refused:
    return Refused(
        "{name} is playing at table {table}. Choose someone else.", name=name, table=table.number
    )


def _join_table(db: Db, tournament: Tournament, names: Sequence[str], number: int) -> Notices:
    """Latecomers, and those with a bye, may join a table of this round and have their points count."""
    tournament.must_be_seated()
    within("table", number, 1, len(tournament.current))
    active = tournament.active
    _enter(db, tournament, [name for name in names if tournament.number_of(name) not in active])
    table, joining = tournament.current[number - 1], [tournament.find(name) for name in names]
    for at in joining:
        if (other := tournament.table_of(at)) and other is not table:
            raise _playing_elsewhere(tournament.names[at], other)
    table.entrants = list(dict.fromkeys(table.entrants + joining))
    latest = tournament.rounds[-1]
    latest.byes = [at for at in latest.byes if at not in joining]
    _reseat(
        db, table, list(dict.fromkeys(table.players + [tournament.names[at] for at in joining]))
    )
    return []


def _playing_at(tournament: Tournament, number: int) -> Table | None:
    """The table at which an entrant is seated and still has deals to play."""
    table = tournament.table_of(number)
    if table and not tournament.is_done(table) and tournament.names[number] in table.players:
        return table
    return None


def _substitute(db: Db, tournament: Tournament, number: int, other: str) -> Notices:
    table, name = _playing_at(tournament, number), tournament.names[number]
    if not table:
        raise Refused(
            "{name} is not at a table that is still playing, so needs no substitute.", name=name
        )
    for each in tournament.current:
        if not tournament.is_done(each) and name_key(other) in map(name_key, each.players):
            raise _playing_elsewhere(other, each)
    return _reseat(db, table, [other if player == name else player for player in table.players])


@use_case
def substitute(db: Db, tournament: Tournament, name: str, other: str) -> Notices:
    """For the rest of this round. The substitute's points count for nobody in the tournament."""
    return _substitute(db, tournament, tournament.find(name), other)


@use_case
def withdraw(db: Db, tournament: Tournament, name: str, other: str | None = None) -> Notices:
    """Takes a player out. In mid-round `other` takes the seat, or the table plays on without them."""
    tournament.must_be_running()
    number = tournament.find(name)
    entrant = tournament.entrants[number]
    if not entrant.active:
        raise Refused(
            "{name} has already withdrawn. Add them to bring them back.", name=entrant.name
        )
    entrant.active = False
    if other:
        return _substitute(db, tournament, number, other)
    if not (table := _playing_at(tournament, number)):
        return []
    fields = {"table": table.number, "name": entrant.name}
    staying = [player for player in table.players if player != entrant.name]
    if len(staying) not in tournament.table_sizes:
        text = N_(
            "Table {table} is too small without {name}. Find a substitute, or end its session."
        )
        return [Message(text, fields)]
    notices = _reseat(db, table, staying)
    return [Message(N_("Table {table} plays on without {name}."), fields), *notices]


@use_case
def adjust(
    db: Db, tournament: Tournament, name: str, points: int, reason: str, request: str | None = None
) -> Notices:
    """A penalty or bonus that belongs to the entrant and not to a table, so `unseat` leaves it alone."""
    actions.check_points(points)
    penalties = tournament.entrants[tournament.find(name)].penalties
    if not request or all(each.request != request for each in penalties):
        penalties.append(Penalty(points, clean_text(reason, MAX_NOTE), request=request))
    return []
