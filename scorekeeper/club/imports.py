"""Bringing results in from a file, all or nothing, and taking them back as a whole."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypedDict

from scorekeeper.club import clock, players, sessions
from scorekeeper.club.matching import Match, match
from scorekeeper.competition.seasons import Season
from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.session import actions, history
from scorekeeper.session.action import Action
from scorekeeper.session.history import History
from scorekeeper.session.state import Session
from scorekeeper.store import history as stored_history
from scorekeeper.store import imports as stored
from scorekeeper.store import players as stored_players
from scorekeeper.store import seasons as stored_seasons
from scorekeeper.store import session_lists, settings
from scorekeeper.store import sessions as stored_sessions
from scorekeeper.store import tournaments as stored_tournaments
from scorekeeper.store.backups import keep_copy
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.store.imports import AsImported, ListedImport
from scorekeeper.store.settings import Setting
from scorekeeper.text.errors import NotFound, Refused
from scorekeeper.text.i18n import Message, _
from scorekeeper.text.names import close_names, name_key
from scorekeeper.text.progress import track
from scorekeeper.text.ways_out import WayOut

COMPARED_NAMES = 500  # comparing spellings is quadratic


@dataclass
class Incoming:
    """What a file holds. Only our own export has more than sessions."""

    file: str
    layouts: dict[str, Message]
    sessions: list[Session]
    ignored: list[str] = field(default_factory=list)
    players: list[str] = field(default_factory=list)
    seasons: list[Season] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    notices: list[Message] = field(default_factory=list)
    tournaments: list[Tournament] = field(default_factory=list)
    histories: dict[int, History] = field(default_factory=dict)  # by the file's session number


class SessionPreview(TypedDict):
    """What an import does with one of the file's sessions."""

    date: datetime.date
    game: str
    players: list[str]
    deals: int
    new_deals: int
    status: str  # "new", "grown" or "known"


@dataclass
class Outcome:
    """What an import did or, in a dry run, would do."""

    layouts: dict[str, Message]
    ignored: list[str]
    sessions: list[SessionPreview]
    new_players: list[str]
    near_duplicates: dict[str, list[str]]
    totals: dict[str, dict[str, int]]  # of the whole file, by game
    dry_run: bool
    notices: list[Message]
    number: int | None = None  # of the import, if anything was stored

    @property
    def deals(self) -> int:
        """How many are new to the club."""
        return sum(each["new_deals"] for each in self.sessions)

    def as_json(self) -> dict[str, object]:
        shown = {
            key: value for key, value in vars(self).items() if key not in ("number", "notices")
        }
        return {"import": self.number, **shown, "layouts": list(self.layouts), "deals": self.deals}


def _near_duplicates(
    new: Sequence[str], everyone: Sequence[str], incoming: Incoming
) -> dict[str, list[str]]:
    met: dict[str, set[str]] = defaultdict(set)
    for session in incoming.sessions:
        for name in session.roster:
            met[name_key(name)].update(map(name_key, session.roster))
    found = {}
    for name in new[:COMPARED_NAMES]:
        # Two who sat at one table are two people.
        close = close_names(name, everyone[:COMPARED_NAMES])
        if others := [other for other in close if name_key(other) not in met[name_key(name)]]:
            found[name] = others
    return found


def _status(found: Match) -> str:
    if not found.known:
        return "new"
    gain = found.gain()
    return "grown" if gain.deals or gain.adjustments else "known"


def _preview(db: Db, incoming: Incoming, matches: Sequence[Match], dry_run: bool) -> Outcome:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    known = {name_key(name): name for name in players.known(db)}
    spelled, listed = dict(known), []
    for found in matches:
        session = found.session
        if session.deleted:
            continue
        # A known session's players may have been renamed since, and are not new for that.
        old = {name_key(name) for name in found.known.names} if found.known else set()
        names = [
            name if name_key(name) in old else spelled.setdefault(name_key(name), name)
            for name in session.roster
        ]
        for name, each in zip(names, session.sums(), strict=True):
            totals[session.game.name][spelled.get(name_key(name), name)] += each.points
        listed.append(
            SessionPreview(
                date=session.date,
                game=session.game.name,
                players=names,
                deals=session.deals_played,
                new_deals=found.gain().deals_played,
                status=_status(found),
            )
        )
    new = [name for key, name in spelled.items() if key not in known]
    alike = _near_duplicates(new, list(spelled.values()), incoming)
    ranked = {game: dict(points.most_common()) for game, points in totals.items()}
    latest = max(
        (each["date"] for each in listed if each["status"] == "new"), default=clock.today()
    )
    notices = incoming.notices + clock.future_notices(latest)
    return Outcome(incoming.layouts, incoming.ignored, listed, new, alike, ranked, dry_run, notices)


def _progress(tournament: Tournament) -> object:
    """Without the session numbers, which differ between clubs."""
    rounds = [(each.byes, [table.entrants for table in each.tables]) for each in tournament.rounds]
    entrants = [(each.active, [one[:3] for one in each.penalties]) for each in tournament.entrants]
    return tournament.finished, entrants, rounds


def _is_new(db: Db, theirs: Tournament) -> bool:
    def identity(each: Tournament) -> object:
        return each.settings.name, each.settings.game, each.settings.date, each.settings.seed

    for ours in map(partial(stored_tournaments.load, db), stored_tournaments.ids(db)):
        if identity(ours) == identity(theirs):
            if _progress(ours) != _progress(theirs):
                raise Refused(
                    "The club has another state of {name}. Take that import back, or import into an empty club.",
                    name=ours.settings.name,
                )
            return False
    return True


def _store_tournament(db: Db, tournament: Tournament, ours: Mapping[int, int], number: int) -> None:
    for table in tournament.tables:
        table.session_id = ours[table.session_id]
        if stored_tournaments.place_of(db, table.session_id):
            raise Refused(
                "Session {id} is already a tournament's table. Import into an empty club.",
                id=table.session_id,
            )
    stored_tournaments.save(db, tournament, number)


def _store(db: Db, incoming: Incoming, matches: Sequence[Match], deals: int) -> int | None:
    seasons = [each for each in incoming.seasons if not stored_seasons.lookup(db, each.name)]
    changing = [each for each in matches if _status(each) != "known"]
    tournaments = [each for each in incoming.tournaments if _is_new(db, each)]
    decided = [each for each in incoming.settings if not settings.get(db, each.kind, each.key)]
    if not (changing or seasons or tournaments or decided):
        return None
    now, file = clock.now(), incoming.file
    number = stored.add(db, now, file, deals, [name_key(each.name) for each in seasons])
    for season in seasons:
        stored_seasons.add(db, season)
    for setting in decided:
        settings.put(db, setting)
    for name in incoming.players:
        stored_players.enrol(db, name)
    keep_numbers = not session_lists.every(db)
    ours = {each.session.id: each.known.session_id for each in matches if each.known}
    said = []
    for found in track(changing, _("Storing sessions")):
        session, known, names = found.session, found.known, found.session.roster
        if known:
            step = partial(actions.extend, more=found.gain(), spellings=known.names, file=file)
            grown = sessions.apply(db, stored_sessions.load(db, known.session_id), step)
            session_id, names = grown.id, known.names + grown.roster[len(known.names) :]
        else:
            theirs, session.id = session.id, session.id if keep_numbers else 0
            stored_sessions.save(db, session)
            past = incoming.histories.get(theirs, [Action("import", {"file": file})])
            stored_history.add(db, session.id, past, now)
            session_id = ours[theirs] = session.id
        said.append(AsImported(session_id, session.date, not known, names, found.marks))
    stored.add_sessions(db, number, said)
    for tournament in tournaments:
        _store_tournament(db, tournament, ours, number)
    stored_players.forget_strangers(db)
    settings.note_club_change(db)
    return number


def bring_in(
    club: ClubFile, incoming: Incoming, dry_run: bool = False, again: bool = False
) -> Outcome:
    """Stores what the club lacks. With `again`, it also stores what the club seems to have."""
    with club.reading() if dry_run else club.writing(create=True) as db:
        matches = match(db, incoming.sessions, again)
        outcome = _preview(db, incoming, matches, dry_run)
        if not dry_run:
            outcome.number = _store(db, incoming, matches, outcome.deals)
        return outcome


def listed(club: ClubFile) -> list[ListedImport]:
    """Oldest first."""
    with club.reading() as db:
        return stored.listed(db)


def _take_back_growth(session: Session, past: History) -> Action:
    last = history.in_force(past)[0]
    if last.kind != "import":
        raise Refused(
            "Session {id} was changed after this import added to it. Undo that first.",
            id=session.id,
        )
    return history.take_back(session, past, last)


def take_back(club: ClubFile, number: int | None) -> ListedImport:
    """Without a number: the latest. Later corrections to its sessions go with it, so a backup is kept."""
    with club.writing() as db:
        chosen = [each for each in stored.listed(db) if number in (None, each["import"])]
        if not chosen:
            raise NotFound("There is no such import.", WayOut.LIST_IMPORTS)
        number = chosen[-1]["import"]
        if later := stored.built_on(db, number):
            raise Refused(
                "Import {later} added to these sessions. Take that one back first.", later=later
            )
        brought = stored.brought(db, number)
        grown = [each.session_id for each in brought.sessions if not each.created]
        created = {each.session_id for each in brought.sessions if each.created}
        for session in stored_sessions.load_each(db, grown):
            sessions.rewind(db, session, _take_back_growth)
        if stored_tournaments.sessions_of(db, brought.tournaments) - {*created, *grown}:
            raise Refused(
                "A tournament from this import has been played on since. Unseat its later rounds first."
            )
        keep_copy(club.path, "before-import-undo")
        stored_sessions.remove(db, created)
        for name in brought.seasons:
            stored_seasons.remove(db, name)
        stored.remove(db, number)
        stored_players.forget_strangers(db)
        settings.note_club_change(db)
        return chosen[-1]
