"""One import: first a plan that changes nothing, and then all of it or none."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scorekeeper.club import clock
from scorekeeper.club.imports import from_copies, from_sheets, memory, outcome, tournaments
from scorekeeper.club.imports.incoming import Arrival, Choices, Incoming, Storing
from scorekeeper.club.imports.naming import Naming
from scorekeeper.club.imports.outcome import Conflict, Outcome, TournamentPreview, Unsettled
from scorekeeper.club.imports.tournaments import TournamentMeeting
from scorekeeper.session.copies import Relation
from scorekeeper.store import imports as stored
from scorekeeper.store import players as stored_players
from scorekeeper.store import session_lists, settings
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.store.imports import AsImported, Effects
from scorekeeper.store.settings import Setting
from scorekeeper.text.i18n import N_, Message, _
from scorekeeper.text.progress import track
from scorekeeper.text.ways_out import WayOut

NO_CHOICES = Choices()


@dataclass
class _Plan:
    naming: Naming
    arrivals: Sequence[Arrival]
    tournaments: list[TournamentMeeting] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)  # the file's, with our names


def _plan_for_copy(db: Db, incoming: Incoming, again: bool, choices: Choices) -> _Plan:
    naming, meetings = Naming(db, incoming), from_copies.meet(db, incoming, again)

    def numbers() -> dict[int, int]:
        return {each.session.id: each.ours.session.id for each in meetings if each.ours}

    events = tournaments.meet(db, incoming.tournaments, numbers())
    events = [each for each in events if not (again and each.ours)]
    naming.learn(
        from_copies.seated_pairs(meetings), [pair for each in events for pair in each.pairs]
    )
    arrivals = from_copies.arrivals(db, incoming, meetings, naming, choices, again)
    for event in events:
        event.compare(naming, numbers(), choices)
    both: list[from_copies.Meeting | TournamentMeeting] = [*meetings, *events]
    conflicts = [
        Conflict(each.key, each.ours, each.theirs, each.choice)
        for each in both
        if each.ours and each.relation is Relation.CONFLICT
    ]
    return _Plan(naming, arrivals, events, conflicts, naming.fit_to_club(incoming.settings))


def _plan(db: Db, incoming: Incoming, again: bool, choices: Choices) -> _Plan:
    if not incoming.from_sheet:
        return _plan_for_copy(db, incoming, again, choices)
    naming = Naming(db, incoming)
    aliases = naming.take_aliases(incoming.aliases, incoming.sessions)
    arrivals = from_sheets.arrivals(db, incoming, naming, again, choices)
    conflicts = [each.conflict for each in arrivals if each.conflict]
    return _Plan(naming, arrivals, conflicts=conflicts, settings=aliases)


def _by_key(db: Db) -> dict[tuple[str, str], Setting]:
    return {(each.kind, each.key): each for each in settings.shared(db)}


def _notices(plan: _Plan, ours: dict[tuple[str, str], Setting]) -> list[Message]:
    text = N_("The file has {old} merged into {new}. They have met here, so they stay two people.")
    found = [Message(text, {"old": old, "new": new}) for old, new in plan.naming.kept_apart.items()]
    for each in plan.settings:
        own = ours.get((each.kind, each.key))
        if own and each.kind == settings.SEASON and own.changed == each.changed and own != each:
            text = N_("The file has other dates for the season {name}. The club keeps its own.")
            found.append(Message(text, {"name": (own.value or each.value)["name"]}))
    return found


def _foresee(db: Db, incoming: Incoming, plan: _Plan) -> Outcome:
    found, ours = outcome.of_sessions(db, incoming, plan.arrivals, plan.naming.renamed), _by_key(db)
    for each in plan.settings:
        if each.is_later_than(own := ours.get((each.kind, each.key))):
            found.changes_club = True
            if each.value != (own and own.value) and each.kind != settings.TAKEN_BACK:
                found.settings.append(each)
    found.changes_club |= bool(plan.naming.renamed) or any(
        each.changes_club for each in plan.arrivals
    )
    for event in plan.tournaments:
        found.changes_club |= event.relation is not Relation.KNOWN
        found.tournaments.append(
            TournamentPreview(name=event.theirs.settings.name, status=event.status)
        )
    found.conflicts, found.read_as, found.renamed = (
        plan.conflicts,
        plan.naming.read_as,
        plan.naming.renamed,
    )
    found.notices += _notices(plan, ours)
    return found


def _store_decisions(db: Db, plan: _Plan) -> Effects:
    before = _by_key(db)
    renamed = plan.naming.store()
    renamed_too = _by_key(db)
    for each in plan.settings:
        if each.is_later_than(renamed_too.get((each.kind, each.key))):
            settings.put(db, each)
    changed = [
        (before.get(key), each) for key, each in _by_key(db).items() if before.get(key) != each
    ]
    same = [each for each in plan.settings if before.get((each.kind, each.key)) == each]
    return Effects(renamed=renamed, settings=[*changed], held_settings=[*same])


def _store(db: Db, incoming: Incoming, plan: _Plan, deals: int) -> int:
    storing = Storing(db, incoming.file, clock.now(), keep_numbers=not session_lists.every(db))
    number = stored.add(db, storing.at, incoming.file, deals)
    effects = _store_decisions(db, plan)
    for name in incoming.players:  # in their order, which gives each their colour in charts
        stored_players.enrol(db, plan.naming.former(name) or name)
    imported_before, numbers, done = stored.ever_imported(db), {}, list[AsImported]()
    for each in track(plan.arrivals, _("Storing sessions")):
        if rows := each.store(storing):
            numbers[each.session.id] = rows[0].session_id
        done += [row for row in rows if not row.held or row.session_id in imported_before]
    stored.put_sessions(db, number, sorted(done, key=lambda row: not row.held))
    effects["tournaments"] = [event.store(db, numbers, number) for event in plan.tournaments]
    memory.remember(db, incoming.answers)
    effects["layouts"] = list(incoming.answers)
    effects["from_sheet"] = incoming.from_sheet
    effects["last_session"] = max(session_lists.every(db), default=0)
    stored.set_effects(db, number, effects)
    stored_players.forget_strangers(db)
    settings.note_club_change(db)
    return number


def bring_in(
    club: ClubFile,
    incoming: Incoming,
    dry_run: bool = False,
    again: bool = False,
    choices: Choices = NO_CHOICES,
) -> Outcome:
    """Stores what the club lacks. With `again`, it also stores what the club seems to have.

    This uses `incoming` up: read the file again for another try.
    """
    with club.reading() if dry_run else club.writing(create=True) as db:
        plan = _plan(db, incoming, again, choices)
        found = _foresee(db, incoming, plan)
        found.dry_run = dry_run
        if found.unsettled and not dry_run:
            refusal = Unsettled(
                N_(
                    "{file} has other versions of sessions that the club has, so nothing was stored."
                )
                if incoming.from_sheet
                else N_(
                    "The club and {file} have both changed the same session or tournament, so nothing was stored."
                ),
                WayOut.SETTLE_CONFLICTS,
                file=incoming.file,
            )
            refusal.outcome = found
            raise refusal
        if found.changes_club and not dry_run:
            found.number = _store(db, incoming, plan, found.deals)
        return found
