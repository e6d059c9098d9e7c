"""The club's players: finding, renaming, merging and telling apart."""

from collections.abc import Collection, Mapping, Sequence

from scorekeeper.session import history
from scorekeeper.store import history as stored_history
from scorekeeper.store import players as stored
from scorekeeper.store import settings
from scorekeeper.store import tournaments as stored_tournaments
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.store.players import ListedPlayer, Player
from scorekeeper.text.errors import NotFound, Refused
from scorekeeper.text.i18n import N_, Message, name_order
from scorekeeper.text.names import check_two_people, clean_text, close_names, name_key, suggest
from scorekeeper.text.ways_out import WayOut


def listed(club: ClubFile) -> list[ListedPlayer]:
    """By name."""
    with club.reading() as db:
        return stored.listed(db)


def regulars(club: ClubFile) -> list[str]:
    """Everyone, for a picker. Those who played lately come first."""
    with club.reading() as db:
        last = {each["player"]: str(each["last_played"] or "") for each in stored.listed(db)}
        return sorted(known(db), key=lambda name: last.get(name, ""), reverse=True)


def known(db: Db) -> list[str]:
    """Everyone, in the order of the reader's dictionary."""
    return sorted(stored.names_in_use(db), key=name_order)


def find(db: Db, name: str) -> Player:
    """The player of this name, or a refusal that suggests others."""
    if player := stored.lookup(db, clean_text(name)):
        return player
    suggest(name, known(db))
    raise NotFound("No player is called '{name}'.", WayOut.LIST_PLAYERS, name=name)


def _look_alikes(db: Db, names: Sequence[str]) -> dict[str, list[str]]:
    new = [name for name in names if not stored.lookup(db, clean_text(name))]
    keys = {name_key(name) for name in names}
    others = [name for name in known(db) if name_key(name) not in keys] if new else []
    return {name: close for name in new if (close := close_names(name, others))}


def look_alikes(club: ClubFile, names: Sequence[str]) -> dict[str, list[str]]:
    """For each new name, the known players it may mean. Those named beside it are someone else."""
    with club.reading() as db:
        return _look_alikes(db, names)


def spelling_notices(alike: Mapping[str, Sequence[str]]) -> list[Message]:
    """A "did you mean" for each of these look-alikes."""
    text = N_("{name} is a new player. Did you mean {close}?")
    return [
        Message(text, {"name": name, "close": " / ".join(close)}, WayOut.MERGE_SPELLINGS)
        for name, close in alike.items()
    ]


def did_you_mean(db: Db, names: Sequence[str]) -> list[Message]:
    """Notices for those of these names that are new, and like a known one."""
    return spelling_notices(_look_alikes(db, names))


def _rename_in_histories(db: Db, old: str, new: str) -> None:
    actions = stored_history.holding_names(db)
    for action in actions:
        history.rename_in(action, {old: new})
    stored_history.update(db, actions)
    settings.note_club_change(db)


def rename(club: ClubFile, old: str, new: str) -> str:
    """Changes a name everywhere, and gives the new one as it is stored."""
    with club.writing() as db:
        player, name = find(db, old), clean_text(new)
        if (other := stored.lookup(db, name)) and other != player:
            raise Refused(
                "There is already a player called {name}.", WayOut.MERGE_PLAYERS, name=other.name
            )
        stored.rename(db, player, name)
        _rename_in_histories(db, player.name, name)
        return name


def _hand_over(
    db: Db, source: Player, target: Player, sessions: Collection[int], tournaments: Collection[int]
) -> None:
    check_two_people(source.name, target.name)
    if stored.tournaments_of(db, target).intersection(tournaments):
        raise Refused(
            "{one} and {other} are both entered in one tournament, so they count as two people. Keep them apart.",
            one=source.name,
            other=target.name,
        )
    if shared := stored.sessions_of(db, target).intersection(sessions):
        raise Refused(
            "{one} and {other} both sat in session {id}, so they are two people.",
            WayOut.RENAME_PLAYER,
            one=source.name,
            other=target.name,
            id=min(shared),
        )
    stored.hand_over(db, source, target, sessions, tournaments)


def merge(club: ClubFile, source: str, target: str) -> str:
    """Joins two spellings of one person, and gives the one that stays."""
    with club.writing() as db:
        kept, gone = find(db, target), find(db, source)
        _hand_over(db, gone, kept, stored.sessions_of(db, gone), stored.tournaments_of(db, gone))
        _rename_in_histories(db, gone.name, kept.name)
        return kept.name


def split(club: ClubFile, name: str, new: str, sessions: Sequence[int]) -> str:
    """Two people were entered under one name. The one in these sessions gets the new name."""
    with club.writing() as db:
        player = find(db, name)
        sat_in = stored.sessions_of(db, player)
        if absent := set(sessions) - sat_in:
            raise NotFound(
                "{name} did not sit in session {id}.",
                WayOut.FIND_WHO_SAT_WHERE,
                name=player.name,
                id=min(absent),
            )
        # An entrant is one person throughout a tournament.
        places = filter(None, (stored_tournaments.place_of(db, each) for each in sessions))
        entered = stored.tournaments_of(db, player) & {place.tournament_id for place in places}
        moved = {*sessions} | (stored_tournaments.sessions_of(db, entered) & sat_in)
        other = stored.enrol(db, clean_text(new))
        _hand_over(db, player, other, moved, entered)
        settings.note_club_change(db)
        return other.name
