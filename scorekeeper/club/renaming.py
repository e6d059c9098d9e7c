"""Renaming players, merging two spellings of one, and telling two people apart."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from scorekeeper.club import former_names, members, sessions
from scorekeeper.club.players import find
from scorekeeper.session import actions, history
from scorekeeper.store import history as stored_history
from scorekeeper.store import players as stored
from scorekeeper.store import sessions as stored_sessions
from scorekeeper.store import settings
from scorekeeper.store import tournaments as stored_tournaments
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.store.players import Player
from scorekeeper.text.errors import NotFound, Refused
from scorekeeper.text.names import check_two_people, clean_text
from scorekeeper.text.ways_out import WayOut


def check_never_met(
    db: Db, source: Player, target: Player, sat_in: Collection[int], entered: Collection[int]
) -> None:
    """Refuses to give `target` these sessions and tournaments of `source`, if both are in one."""
    check_two_people(source.name, target.name)
    if stored.tournaments_of(db, target).intersection(entered):
        raise Refused(
            "{one} and {other} are both entered in one tournament, so they count as two people. Keep them apart.",
            one=source.name,
            other=target.name,
        )
    if shared := stored.sessions_of(db, target).intersection(sat_in):
        raise Refused(
            "{one} and {other} both sat in session {id}, so they are two people.",
            WayOut.RENAME_PLAYER,
            one=source.name,
            other=target.name,
            id=min(shared),
        )


def rename_all(db: Db, names: Mapping[str, str]) -> None:
    """All at once, so that two may exchange their names. Who gets a name in use is merged into it."""
    leaving = {player: new for old, new in names.items() if (player := stored.lookup(db, old))}
    for player in leaving:
        stored.rename(db, player, f"\x01{player.id}")  # no real name has this
    for player, new in leaving.items():
        if target := stored.lookup(db, new):
            places = stored.sessions_of(db, player), stored.tournaments_of(db, player)
            check_never_met(db, player, target, *places)
            stored.hand_over(db, player, target, *places)
        else:
            stored.rename(db, player, new)
    for kind in settings.NAMING_PLAYERS:
        for each in settings.shared(db, kind):
            if (renamed := each.with_names(lambda name: names.get(name, name))) != each:
                settings.put(db, renamed)
    holding = stored_history.holding_names(db)
    for action in holding:
        history.rename_in(action, names)
    stored_history.update(db, holding)
    settings.note_club_change(db)


def rename(club: ClubFile, old: str, new: str) -> str:
    """Changes a name everywhere, and gives the new one as it is stored."""
    with club.writing() as db:
        player, name = find(db, old), clean_text(new)
        if (other := stored.lookup(db, name)) and other != player:
            raise Refused(
                "There is already a player called {name}.", WayOut.MERGE_PLAYERS, name=other.name
            )
        rename_all(db, {player.name: name})
        former_names.remember(db, player.name, name)
        return name


def merge(club: ClubFile, source: str, target: str) -> str:
    """Joins two spellings of one person, and gives the one that stays."""
    with club.writing() as db:
        kept, gone = find(db, target), find(db, source)
        check_two_people(gone.name, kept.name)
        members.keep_status(db, kept.name, gone.name)
        rename_all(db, {gone.name: kept.name})
        former_names.remember(db, gone.name, kept.name)
        return kept.name


def before_merge(club: ClubFile, source: str, target: str) -> tuple[str, str, int]:
    """The name that would go, the one that would stay, and how many sessions would move. Or a refusal."""
    with club.reading() as db:
        gone, kept = find(db, source), find(db, target)
        sat_in = stored.sessions_of(db, gone)
        check_never_met(db, gone, kept, sat_in, stored.tournaments_of(db, gone))
        return gone.name, kept.name, len(sat_in)


def split(club: ClubFile, name: str, new: str, session_ids: Sequence[int]) -> str:
    """Two people were entered under one name. The one in these sessions gets the new name."""
    with club.writing() as db:
        player = find(db, name)
        sat_in = stored.sessions_of(db, player)
        if not session_ids:
            raise Refused("Choose the sessions in which the other person sat.")
        if absent := set(session_ids) - sat_in:
            raise NotFound(
                "{name} did not sit in session {id}.",
                WayOut.FIND_WHO_SAT_WHERE,
                name=player.name,
                id=min(absent),
            )
        # An entrant is one person throughout a tournament.
        places = filter(None, (stored_tournaments.place_of(db, each) for each in session_ids))
        entered = stored.tournaments_of(db, player) & {place.tournament_id for place in places}
        moved = {*session_ids} | (stored_tournaments.sessions_of(db, entered) & sat_in)
        other = stored.enrol(db, clean_text(new))
        check_never_met(db, player, other, moved, entered)
        for session in stored_sessions.load_each(db, sorted(moved)):
            sessions.apply(db, session, partial(actions.split, name=player.name, other=other.name))
        for tournament in map(partial(stored_tournaments.load, db), entered):
            tournament.entrants[tournament.find(player.name)].name = other.name
            tournament.note_change()
            stored_tournaments.save(db, tournament)
        stored.forget_strangers(db)
        settings.note_club_change(db)
        return other.name
