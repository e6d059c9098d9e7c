"""An export's journal. Every change is checked, since undo may bring back any value that it holds."""

import datetime
import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from scorekeeper.club.imports import Incoming
from scorekeeper.competition.tournament import fields as tournament_fields
from scorekeeper.competition.tournament import telling
from scorekeeper.competition.tournament.checks import check_seating
from scorekeeper.competition.tournament.plain import as_plain, from_plain
from scorekeeper.competition.tournament.state import Tournament
from scorekeeper.exchange.archive import settings
from scorekeeper.exchange.archive.faults import reading
from scorekeeper.exchange.archive.schema import (
    Absorbed,
    Bonus,
    ClubData,
    Count,
    Detail,
    Id,
    Moment,
    Money,
    Name,
    Note,
    SettingData,
    Stretch,
    Text,
    Whole,
)
from scorekeeper.exchange.archive.shown import shown_history, shown_session
from scorekeeper.journal.change import (
    SESSION,
    TOURNAMENT,
    Change,
    Journal,
    by_subject,
    fold,
    key_of,
    kind_of,
)
from scorekeeper.journal.clocks import clock_of
from scorekeeper.journal.people import PLAYER, People, people_in, player_key
from scorekeeper.journal.settings import NAMING_PLAYERS, Setting, setting_of
from scorekeeper.session import actions, checks
from scorekeeper.session import fields as session_fields
from scorekeeper.session.action import Action
from scorekeeper.session.state import Session
from scorekeeper.session.story import Story
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _
from scorekeeper.text.names import clean_text, name_key
from scorekeeper.text.progress import track

_ALWAYS = ("subject", "id", "clock", "at", "kind", "detail", "writes")
_IF_ANY = ("was", "action", "reverses", "absorbs")


def as_plain_change(change: Change) -> dict[str, Any]:
    """A change as an export holds it. Its writes are pairs, since their order counts."""
    given = vars(change) | {"writes": [*change.writes.items()], "was": [*change.was.items()]}
    return {key: given[key] for key in (*_ALWAYS, *_IF_ANY) if key in _ALWAYS or given[key]}


def _uid(text: str) -> str:
    name, tab, number = text.partition("\t")
    if clean_text(name) != name or (tab and not number.isdecimal()):
        raise Refused("'{name}' is no player's uid.", name=text)
    return text


Uid = Annotated[str, AfterValidator(_uid)]
_Day = Annotated[str, AfterValidator(lambda text: datetime.date.fromisoformat(text).isoformat())]
_Rule = bool | Whole | Text | None
_PLACE, _OTHER = (
    r"deal/[0-9]{1,200}(/[1-9][0-9]{0,200})?",
    r"[a-z_]{1,20}(/[A-Za-z0-9_-]{1,64}){0,2}",
)
_FieldName = Annotated[str, Field(pattern=f"^({_PLACE}|{_OTHER})$")]
_Pairs = Annotated[list[tuple[_FieldName, Any]], AfterValidator(dict)]
_Deal = tuple[list[Count], Count | None, Text | None, list[Whole] | None, Stretch]
# What each kind of field may hold, besides None.
_SHAPES: dict[str, dict[str, Any]] = {
    SESSION: {
        "game": Text,
        "date": _Day,
        "name": Name,
        "rate": Money,
        "first_dealer": Count,
        **dict.fromkeys(("open", "counted", "deleted"), bool),
        **dict.fromkeys(("seats", "bench"), list[Count]),
        "rule": tuple[_Rule],
        "slot": Uid,
        "deal": _Deal | Annotated[bool, Field(le=0)],
        "bids": tuple[Text, list[Count]],
        "adjustment": tuple[Count, Bonus, Note],
    },
    TOURNAMENT: {
        "setting": tuple[_Rule | dict[Text, _Rule]],
        **dict.fromkeys(("finished", "withdrawn", "apart"), bool),
        "entrant": Uid,
        "pinned": Count,
        "penalty": tuple[Id, Bonus, Note, bool],
        "request": Text,
        "round": list[tuple[Id, Count]],
        "started": Moment,
        "place": tuple[Id | None, Count],
        "reports": list[tuple[Name, Name]],
        "plan": list[list[list[Id]]],
    },
}


class _ChangeData(BaseModel):
    model_config = ConfigDict(defer_build=True)
    subject: str
    id: Id
    clock: Annotated[int, Field(ge=clock_of("1900-01-01"), le=clock_of("9000-01-01"))]
    at: Moment
    kind: Id
    detail: Detail
    writes: _Pairs
    was: _Pairs = Field([], validate_default=True)
    action: Id | None = None
    reverses: Id | None = None
    absorbs: list[Absorbed] = []


class _PlayerData(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="forbid")
    uid: Uid
    name: Name = ""
    into: Uid = ""


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


@cache
def _field_adapter(subject_kind: str, field_kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_SHAPES[subject_kind][field_kind])


def _fits(adapter: TypeAdapter[Any], value: object) -> bool:
    """A value is stored as it came, so one that would need converting, such as "3" for 3, does not fit."""
    try:
        return bool(adapter.dump_python(adapter.validate_python(value), mode="json") == value)
    except ValidationError:
        return False


def _check_fields(change: Change) -> None:
    kind = kind_of(change.subject)
    _adapter(Id).validate_python(key_of(change.subject))
    for name, value in (*change.writes.items(), *change.was.items()):
        if kind_of(name) == "deal" and not re.fullmatch(_PLACE, name):
            raise KeyError(name)
        if value is not None and not _fits(_field_adapter(kind, kind_of(name)), value):
            raise Refused("{name} cannot be {value}.", name=name, value=json.dumps(value))


def _check_player(change: Change) -> None:
    for value in (change.writes["value"], *change.was.values()):
        given = _PlayerData.model_validate(value)
        if player_key(given.uid) != key_of(change.subject) or len(value) != 2:
            raise Refused("'{name}' is no player's uid.", name=given.uid)


def _check_setting(change: Change, people: People) -> None:
    value = change.writes["value"]
    for key in NAMING_PLAYERS.get(kind_of(change.subject), ()) if value else ():
        _adapter(Uid | None).validate_python(value[key])
    setting = setting_of(change, people)
    checked = settings.checked(SettingData.model_validate(setting._asdict()))
    # House rules gain those that were added since.
    if checked.key != setting.key or (checked.value != setting.value and setting.kind != "rules"):
        raise Refused("{name} cannot be {value}.", name=change.subject, value=json.dumps(value))


def _journal(given: list[Any], file: str) -> tuple[Journal, People]:
    changes = []
    for at, each in enumerate(given):
        with reading(f"{file}, journal[{at}]"):
            changes.append(Change(**vars(_ChangeData.model_validate(each))))
            if kind_of(changes[-1].subject) in _SHAPES:
                _check_fields(changes[-1])
            elif kind_of(changes[-1].subject) == PLAYER:
                _check_player(changes[-1])
        given[at] = None
    if len({(change.subject, change.id) for change in changes}) < len(changes):
        raise Refused("Each entry of the history needs an id of its own.")
    journal = by_subject(changes)
    people = people_in(journal)
    for at, change in enumerate(changes):
        if kind_of(change.subject) not in (*_SHAPES, PLAYER):
            with reading(f"{file}, journal[{at}]"):
                _check_setting(change, people)
    return journal, people


def _session(changes: Sequence[Change], people: People) -> Session | None:
    for change in changes:
        str(Action(change.kind, change.detail).in_words())
    fields = fold(changes)
    if not session_fields.exists(fields):
        return None
    session = session_fields.session_of(fields, key_of(changes[0].subject), people)
    actions.set_rate(session.copy(), session.rate or "")
    checks.check_session(session)
    for deal in session.deals:
        if not deal.facts:
            checks.check_deal(session, deal)
    return session


def _as_shown(story: Story, shown: Any) -> bool:
    """Whether the export shows this very session. It takes its number and its letter case from there."""
    session, number, roster = story.session, shown.get("session"), shown.get("roster")
    if type(number) is not int or not 0 < number <= 10**12 or not isinstance(roster, list):
        return False
    if [*map(name_key, map(str, roster))] == [*map(name_key, session.roster)]:
        session.id, session.roster = number, [*map(clean_text, roster)]
    same_history = _folded(shown.get("history")) == _folded(shown_history(story))
    return same_history and all(
        shown.get(key) == value for key, value in shown_session(session).items()
    )


def _folded(value: object) -> str:
    """Letter case does not count, since each club spells a player as they were first entered there."""
    return json.dumps(value, sort_keys=True, ensure_ascii=False).casefold()


def _settings_as_shown(club: ClubData, journal: Journal, people: People) -> bool:
    recorded: list[Setting] = [
        settings.checked(SettingData.model_validate(setting_of(changes[-1], people)._asdict()))
        for subject, changes in journal.items()
        if kind_of(subject) not in (*_SHAPES, PLAYER)
    ]
    return {*map(_folded, recorded)} == {*map(_folded, settings.read_settings(club))}


def _sessions(club: ClubData, journal: Journal, people: People, file: str) -> list[Session] | None:
    """In the export's order, or None if it shows them otherwise."""
    stories = {}
    subjects = [subject for subject in journal if kind_of(subject) == SESSION]
    for subject in track(subjects, _("Reading sessions")):
        with reading(f"{file}, {subject}"):
            if session := _session(journal[subject], people):
                stories[session.uid] = Story(session, journal[subject], people)
    uids = [str(shown.get("uid")) if isinstance(shown, dict) else "" for shown in club.sessions]
    if sorted(uids) != sorted(stories):
        return None
    if not all(_as_shown(stories[shown["uid"]], shown) for shown in club.sessions):
        return None
    sessions = [stories[uid].session for uid in uids]
    return sessions if len({session.id for session in sessions}) == len(sessions) else None


def _tournament(
    changes: Sequence[Change], people: People, sessions: Sequence[Session]
) -> Tournament:
    fields, numbers = fold(changes), {session.uid: session.id for session in sessions}
    for change in changes:
        telling.in_words(change, fields, people)
    tournament = tournament_fields.tournament_of(
        fields, key_of(changes[0].subject), people, numbers
    )
    tournament.settings.checked()
    check_seating(tournament, {session.id: session.game.name for session in sessions})
    return tournament


def read(club: ClubData, incoming: Incoming) -> bool:
    """Fills `incoming` from the journal, unless the rest of the export says otherwise than that."""
    journal, people = _journal(club.journal or [], incoming.file)
    sessions = _sessions(club, journal, people, incoming.file)
    if sessions is None or not _settings_as_shown(club, journal, people):
        return False
    tournaments = {}
    for subject in (each for each in journal if kind_of(each) == TOURNAMENT):
        with reading(f"{incoming.file}, {subject}"):
            tournaments[key_of(subject)] = _tournament(journal[subject], people, sessions)
    shown = [from_plain(each.model_dump() | {"changes": []}) for each in club.tournaments]
    recorded = [_folded(as_plain(each)) for each in tournaments.values()]
    if sorted(_folded(as_plain(each)) for each in shown) != sorted(recorded):
        return False
    incoming.journal, incoming.sessions = journal, sessions
    incoming.tournaments = [tournaments[each.uid] for each in shown]
    return True
