"""Taking an import back. What a later import holds stays, and nothing else goes without being named."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from scorekeeper.club import former_names, renaming, sessions
from scorekeeper.club.decisions import decide
from scorekeeper.club.imports import memory
from scorekeeper.competition.tournament.plain import from_plain
from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.session import difference, history
from scorekeeper.session.copies import Copy
from scorekeeper.session.history import History
from scorekeeper.session.identity import derived_id
from scorekeeper.session.state import Session
from scorekeeper.store import history as stored_history
from scorekeeper.store import imports as stored
from scorekeeper.store import players as stored_players
from scorekeeper.store import sessions as stored_sessions
from scorekeeper.store import settings
from scorekeeper.store import tournaments as stored_tournaments
from scorekeeper.store.backups import keep_copy
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.store.imports import AsImported, Before, Effects, ListedImport, Renamed
from scorekeeper.store.settings import TAKEN_BACK, Setting
from scorekeeper.text.errors import NotFound, Refused
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.names import check_distinct
from scorekeeper.text.ways_out import WayOut


class WouldLose(Refused):
    """Nothing was taken back, because what was entered since would go too."""

    losses: list[Message]
    number: int
    key: str  # names just these losses


class TakenBack(NamedTuple):
    """An import that is gone."""

    listed: ListedImport
    backup: Path
    stayed: list[int]  # sessions that a later import holds
    removed: int  # sessions
    restored: int
    decisions: bool  # whether it had changed seasons, house rules or names

    def as_json(self) -> dict[str, object]:
        return {**self.listed, "backup": str(self.backup), "stayed": self.stayed}


def listed(club: ClubFile) -> list[ListedImport]:
    """Oldest first."""
    with club.reading() as db:
        return stored.listed(db)


@dataclass
class _Plan:
    number: int
    effects: Effects
    later: dict[int, Effects]  # by import, oldest first
    tournaments: list[tuple[Tournament, Tournament | None]] = field(
        default_factory=list
    )  # now, and before
    leaving: list[AsImported] = field(default_factory=list)
    staying: list[AsImported] = field(default_factory=list)
    seated_since: set[int] = field(default_factory=set)

    def heir_of(self, tournament_id: int) -> int | None:
        """The next import whose file held this tournament."""
        for number, effects in self.later.items():
            if any(each["id"] == tournament_id for each in effects.get("tournaments", [])):
                return number
        return None


def _plan(db: Db, number: int) -> _Plan:
    numbers = [each["import"] for each in stored.listed(db) if each["import"] > number]
    plan = _Plan(
        number, stored.effects(db, number), {each: stored.effects(db, each) for each in numbers}
    )
    befores = {each["id"]: each["before"] for each in plan.effects.get("tournaments", [])}
    added, needed, unseated = stored.tournaments_added(db, number), set[int](), set[int]()
    for now in stored_tournaments.every(db):
        stays: Tournament | None = now
        if not plan.heir_of(now.id) and (now.id in added or befores.get(now.id)):
            stays = None if now.id in added else from_plain(befores[now.id] or {})
            plan.tournaments.append((now, stays))
            unseated.update(table.session_id for table in now.tables)
        needed.update(table.session_id for table in (stays.tables if stays else []))
    held_later, rows = stored.held_later(db, number), stored.sessions_of(db, number)
    for each in rows:
        if not each.held:
            stays_here = each.session_id in held_later or (
                each.created and each.session_id in needed
            )
            (plan.staying if stays_here else plan.leaving).append(each)
    imported = {each.session_id for each in rows} | held_later.keys()
    # A table may be older than the tournament that a file brought for it, and then it stays.
    last = plan.effects.get("last_session", 0)
    plan.seated_since = {each for each in unseated - needed - imported if each > last}
    return plan


def _losses(db: Db, plan: _Plan) -> Iterator[Message]:
    known = {each["id"]: each["changes"] for each in plan.effects.get("tournaments", [])}
    for now, _before in plan.tournaments:
        seated = any(table.session_id in plan.seated_since for table in now.tables)
        if seated or now.changes != known.get(now.id, now.changes):
            text = N_("{name} has been played on since: its later rounds, entries and penalties")
            yield Message(text, {"name": now.settings.name})
    since = {each.session_id: each.actions for each in plan.leaving}
    for session_id, actions in (since | dict.fromkeys(sorted(plan.seated_since), 1)).items():
        for action in stored_history.load(db, session_id)[actions:]:
            if not action.undone and action.kind not in ("undo", "same"):
                yield Message(
                    N_("Session {id}: {fault}"), {"id": session_id, "fault": action.in_words()}
                )


def _pass_on(db: Db, plan: _Plan) -> None:
    """A later import answers for what stays, so that taking that one back removes it."""
    held_later = stored.held_later(db, plan.number)
    for each in plan.staying:
        if each.session_id in held_later:
            number, later = held_later[each.session_id]
            if later.held or each.created or (each.before and later.before):
                said = later if later.marks else each
                began = len(later.before["undone"]) if later.before else later.actions - 1
                # What was entered between the two imports must still be named before it goes.
                actions = later.actions if began == each.actions else each.actions
                passed = each._replace(names=said.names, marks=said.marks, actions=actions)
                stored.put_sessions(db, number, [passed])
    for tournament_id in stored.tournaments_added(db, plan.number):
        if heir := plan.heir_of(tournament_id):
            stored.pass_tournament_on(db, tournament_id, heir)


def _names_today(db: Db, names: Sequence[str]) -> list[str]:
    today = [former_names.called_now(db, name) or name for name in names]
    try:
        check_distinct(today)
    except Refused:
        return list(names)
    return today


def _restore(db: Db, session: Session, before: Before) -> None:
    """The other copy's actions leave the history, so that its file is newer again."""
    now, past = session.copy(), stored_history.load(db, session.id)
    difference.put_back(session, before["session"])
    session.roster = _names_today(db, session.roster)
    sessions.save(db, session, now)
    for action, undone in zip(past, before["undone"], strict=False):
        action.undone = undone
    stored_history.update(db, past[: len(before["undone"])])
    stored_history.remove(db, past[len(before["undone"]) :])


def _shrink(db: Db, grown: AsImported) -> None:
    """A sheet added deals. Taking them back is an action, which other copies then learn of."""

    def undo_since(session: Session, past: History) -> None:
        since = {action.id for action in past[grown.actions - 1 :]}
        while (latest := history.in_force(past)[0]).id in since:
            history.take_back(session, past, latest)

    sessions.rewind(db, stored_sessions.load(db, grown.session_id), undo_since)


def _take_back_results(db: Db, plan: _Plan) -> None:
    for now, before in plan.tournaments:
        if before:
            before.id = now.id
            for entrant, name in zip(before.entrants, _names_today(db, before.names), strict=True):
                entrant.name = name
            stored_tournaments.save(db, before)
    for each in plan.leaving:
        if each.before:
            _restore(db, stored_sessions.load(db, each.session_id), each.before)
        elif not each.created:
            _shrink(db, each)
        elif plan.effects.get("from_sheet"):  # another copy may have it by now
            gone = Copy(
                stored_sessions.load(db, each.session_id), stored_history.load(db, each.session_id)
            )
            decide(db, TAKEN_BACK, gone.session.uid, sorted(gone.changes))
    created = {each.session_id for each in plan.leaving if each.created}
    stored_sessions.remove(db, created | plan.seated_since)


def _take_back_settings(db: Db, plan: _Plan) -> bool:
    """Those that were decided again since stay. Says whether the former names are as before."""
    names_are_back = True
    for before, after in plan.effects.get("settings", []):
        ours = Setting(*after)
        heirs = [
            n for n, effects in plan.later.items() if [*ours] in effects.get("held_settings", [])
        ]
        stored_now = settings.get(db, ours.kind, ours.key)
        if heirs or not stored_now or stored_now.changed != ours.changed:
            names_are_back &= ours.kind != settings.FORMER_NAME
            for heir in heirs[:1]:
                plan.later[heir].setdefault("settings", []).append((before, after))
                stored.set_effects(db, heir, plan.later[heir])
        elif before:
            settings.put(db, Setting(*before))
        else:
            settings.remove(db, ours.kind, ours.key)
    return names_are_back


def _rename_back(db: Db, renamed: Sequence[Renamed]) -> None:
    present = [each for each in renamed if stored_players.lookup(db, each["new"])]
    plain = {each["new"]: each["old"] for each in present if not each["merged"]}
    free = {
        new: old
        for new, old in plain.items()
        if not (bearer := stored_players.lookup(db, old)) or bearer.name in plain
    }
    renaming.rename_all(db, free)
    for each in present:
        joined = stored_players.lookup(db, each["new"])
        if each["merged"] and joined and not stored_players.lookup(db, each["old"]):
            apart = stored_players.enrol(db, each["old"])
            stored_players.hand_over(db, joined, apart, each["sessions"], each["tournaments"])


def take_back(club: ClubFile, number: int | None, discard: bool | str = False) -> TakenBack:
    """Without a number: the latest. A backup is kept.

    `discard` agrees to lose what was entered since: all of it, or the losses with this key.
    """
    with club.writing() as db:
        chosen = [each for each in stored.listed(db) if number in (None, each["import"])]
        if not chosen:
            raise NotFound("There is no such import.", WayOut.LIST_IMPORTS)
        plan = _plan(db, chosen[-1]["import"])
        losses = list(_losses(db, plan))
        if losses and discard not in (True, key := derived_id(repr(losses))):
            refusal = WouldLose(
                "These changes were made after the import, and would go with it.",
                WayOut.DISCARD_WITH_IMPORT,
            )
            refusal.losses, refusal.number, refusal.key = losses, plan.number, key
            raise refusal
        backup = keep_copy(club.path, "before-import-undo")
        _pass_on(db, plan)
        _take_back_results(db, plan)
        stored.remove(db, plan.number)
        memory.forget(db, plan.effects.get("layouts", []))
        stored_players.forget_strangers(db)
        if _take_back_settings(db, plan):
            _rename_back(db, plan.effects.get("renamed", []))
        settings.note_club_change(db)
        removed = sum(1 for each in plan.leaving if each.created)
        stayed, decisions = [each.session_id for each in plan.staying], plan.effects.get("settings")
        return TakenBack(
            chosen[-1], backup, stayed, removed, len(plan.leaving) - removed, bool(decisions)
        )
