"""One change, and the state that a row of changes comes to.

A subject is a session, a tournament or a setting. It is a set of fields, which only changes write.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import count
from typing import Any

from scorekeeper.journal.ids import derived_id, new_id

# A field that is None is absent. It keeps its place, so that undo brings a thing back where it was.
Fields = dict[str, Any]

SESSION, TOURNAMENT = "session", "tournament"  # every other kind of subject is a kind of setting
COMBINED = "combined"  # the kind of change that says what two copies come to together
UPGRADED = "upgraded"  # the kind that holds a whole tournament of a release without a journal
# Among absorbed ids: the subject's first change, whose id that release did not note.
BEGINNING = "*"


class Choice(StrEnum):
    """The answer to a collision. It is also the kind of the change that holds the answer."""

    OURS = auto()
    THEIRS = auto()
    BOTH = auto()


@dataclass
class Change:
    """What one action did to one subject."""

    kind: str
    detail: dict[str, Any] = field(default_factory=dict)  # the fields of its wording
    writes: Fields = field(default_factory=dict)
    was: Fields = field(default_factory=dict)  # the values that it replaced
    subject: str = ""
    id: str = field(default_factory=new_id)
    clock: int = 0
    at: str = ""  # what the maker's own clock showed. It is only for people to read
    action: str | None = None  # the same in all the changes of an action on several subjects
    reverses: str | None = None  # the change that it undoes or does again
    absorbs: list[str] = field(default_factory=list)  # earlier changes that no longer count here
    request: str | None = None  # chosen by the sender, so that a retry is recognised. Never travels
    row: int | None = None  # its place in this club file, once it has one

    def write(self, before: Fields, writes: Fields) -> None:
        """Makes these its writes, and notes what they replace."""
        self.writes = writes
        self.was = {name: before[name] for name in writes if before.get(name) is not None}


Journal = dict[str, list[Change]]  # by subject, each in order


def subject_of(kind: str, key: str) -> str:
    """The name of a subject in the journal. The key of a session or a tournament is its uid."""
    return f"{kind}/{key}"


def kind_of(subject: str) -> str:
    """What kind of thing a subject or a field is."""
    return subject.partition("/")[0]


def key_of(subject: str) -> str:
    """Which thing of its kind a subject or a field is."""
    return subject.partition("/")[2]


def in_order(changes: Iterable[Change]) -> list[Change]:
    """The changes in the one order that every copy agrees on."""
    return sorted(changes, key=lambda change: (change.clock, change.id))


def by_subject(changes: Iterable[Change]) -> Journal:
    """The changes as a journal."""
    journal: Journal = {}
    for change in changes:
        journal.setdefault(change.subject, []).append(change)
    return {subject: in_order(own) for subject, own in journal.items()}


def counting(changes: Sequence[Change]) -> list[Change]:
    """Those of a subject's changes that no later one has absorbed."""
    absorbed: set[str] = set()
    found = []
    for change in reversed(changes):
        if change.id in absorbed or (change is changes[0] and BEGINNING in absorbed):
            continue
        absorbed.update(change.absorbs)
        found.append(change)
    return found[::-1]


def effective(changes: Sequence[Change]) -> list[Change]:
    """Those whose writes apply. The first release's undo wrote nothing, and so cancels its change."""
    kept = counting(changes)
    cancelled = {change.reverses for change in kept if not change.writes}
    return [change for change in kept if change.id not in cancelled]


def fold(changes: Sequence[Change]) -> Fields:
    """The state that a subject's changes come to."""
    fields: Fields = {}
    for change in effective(changes):
        fields.update(change.writes)
    return fields


def difference(before: Fields, after: Fields) -> Fields:
    """The writes that turn one state into another."""
    return {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}


def of_kind(fields: Fields, kind: str) -> Iterator[tuple[str, Any]]:
    """The key and the value of each present field of one kind, in the order of their first writing."""
    prefix = f"{kind}/"
    for name, value in fields.items():
        if value is not None and name.startswith(prefix):
            yield name[len(prefix) :], value


def unused_name(kind: str, content: object, *taken: Fields) -> str:
    """A new field's name. Two copies that add the same thing choose the same, so it counts once."""
    names = (f"{kind}/{derived_id(content, times)[:10]}" for times in count())
    return next(name for name in names if not any(name in fields for fields in taken))


def as_list(kind: str, values: Iterable[object], old: Fields) -> Fields:
    """The fields of a list that grows at its end. Items that were there before keep their names."""
    remaining = of_kind(old, kind)
    fields: Fields = {}
    for value in values:
        key = next((key for key, held in remaining if held == value), None)
        fields[f"{kind}/{key}" if key else unused_name(kind, value, old, fields)] = value
    return fields
