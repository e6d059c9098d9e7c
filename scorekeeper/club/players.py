"""The club's players: finding, renaming, merging and telling apart."""

from collections.abc import Mapping, Sequence

from sqlmodel import col, select, update

from scorekeeper.club.records import enrol, forget_strangers
from scorekeeper.errors import NotFound, Refused
from scorekeeper.formats import name_order
from scorekeeper.games.names import clean_text, close_names, name_key, suggest
from scorekeeper.i18n import N_, Message
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.store.tables import Entrant, Player, RoundTable, Session, Sitter


def known(db: Db) -> list[str]:
    return sorted(db.exec(select(Player.name)), key=name_order)


def lookup(db: Db, name: str) -> Player | None:
    return db.exec(select(Player).where(Player.key == name_key(clean_text(name)))).first()


def find(db: Db, name: str) -> Player:
    if player := lookup(db, name):
        return player
    suggest(name, known(db))
    raise NotFound(
        "No player is called '{name}'. `scorekeeper players list` shows them all.", name=name
    )


def look_alikes(db: Db, names: Sequence[str]) -> dict[str, list[str]]:
    """For each new name, the known players it may mean. Those named beside it are someone else."""
    new = [name for name in names if not lookup(db, name)]
    keys = {name_key(name) for name in names}
    others = [name for name in known(db) if name_key(name) not in keys] if new else []
    return {name: close for name in new if (close := close_names(name, others))}


def spelling_notices(alike: Mapping[str, Sequence[str]]) -> list[Message]:
    text = N_(
        "{name} is a new player. Did you mean {close}? If so, join them with `scorekeeper players merge`."
    )
    return [
        Message(text, {"name": name, "close": " / ".join(close)}) for name, close in alike.items()
    ]


def did_you_mean(db: Db, names: Sequence[str]) -> list[Message]:
    return spelling_notices(look_alikes(db, names))


def _redraw(db: Db, player: Player) -> None:
    """Screens that show this player are out of date."""
    sat_in = select(Sitter.session_id).where(Sitter.player_id == player.id)
    db.exec(update(Session).where(col(Session.id).in_(sat_in)).values(version=Session.version + 1))


def rename(club: ClubFile, old: str, new: str) -> str:
    with club.writing() as db:
        player, name = find(db, old), clean_text(new)
        if (other := lookup(db, name)) and other is not player:
            raise Refused(
                "There is already a player called {name}. "
                "If they are one person, use `scorekeeper players merge`.",
                name=other.name,
            )
        player.name, player.key = name, name_key(name)
        _redraw(db, player)
        return name


def _check_apart(db: Db, sessions: Sequence[int], one: Player, other: Player) -> None:
    theirs = db.exec(select(Sitter.session_id).where(Sitter.player_id == other.id))
    if shared := set(sessions).intersection(theirs):
        raise Refused(
            "{one} and {other} both sat in session {id}, so they are two people. "
            "Use `scorekeeper players rename` to tell them apart.",
            one=one.name,
            other=other.name,
            id=min(shared),
        )


def _hand_over(db: Db, source: Player, target: Player, only: Sequence[int] | None = None) -> None:
    if source.id == target.id:
        raise Refused("Both names mean {name}. Give two different players.", name=source.name)
    events = set(db.exec(select(Entrant.tournament_id).where(Entrant.player_id == source.id)))
    if only is not None:  # an entrant is one person throughout a tournament
        events &= set(
            db.exec(select(RoundTable.tournament_id).where(col(RoundTable.session_id).in_(only)))
        )
        only = [
            *only,
            *db.exec(
                select(RoundTable.session_id).where(col(RoundTable.tournament_id).in_(events))
            ),
        ]
    entered = col(Entrant.tournament_id).in_(events)
    if db.exec(select(Entrant).where(entered, Entrant.player_id == target.id)).first():
        raise Refused(
            "{one} and {other} are both entered in one tournament, so they count as two people. Keep them apart.",
            one=source.name,
            other=target.name,
        )
    db.exec(
        update(Entrant)
        .where(entered, col(Entrant.player_id) == source.id)
        .values(player_id=target.id)
    )
    theirs = [col(Sitter.player_id) == source.id]
    theirs += [] if only is None else [col(Sitter.session_id).in_(only)]
    _check_apart(db, db.exec(select(Sitter.session_id).where(*theirs)).all(), source, target)
    _redraw(db, source)
    db.exec(update(Sitter).where(*theirs).values(player_id=target.id))
    forget_strangers(db)


def merge(club: ClubFile, source: str, target: str) -> str:
    """One person under two spellings."""
    with club.writing() as db:
        kept = find(db, target)
        _hand_over(db, find(db, source), kept)
        return kept.name


def split(club: ClubFile, name: str, new: str, sessions: Sequence[int]) -> str:
    """Two people under one name: the one in these sessions gets the new name."""
    with club.writing() as db:
        player = find(db, name)
        theirs = set(db.exec(select(Sitter.session_id).where(Sitter.player_id == player.id)))
        if absent := set(sessions) - theirs:
            raise NotFound(
                "{name} did not sit in session {id}. `scorekeeper sessions` lists who sat where.",
                name=player.name,
                id=min(absent),
            )
        other = find(db, enrol(db, clean_text(new))[1])
        _hand_over(db, player, other, sessions)
        return other.name
