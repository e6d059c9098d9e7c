"""How two copies of one session relate, and how ours takes in theirs.

A copy knows a set of changes: the ids of its actions, and those that they absorbed from other copies.
Whichever copy knows all of the other's changes is the newer.
"""

from collections.abc import Mapping, Set
from enum import Enum, auto
from typing import NamedTuple

from scorekeeper.session import difference
from scorekeeper.session.action import Action
from scorekeeper.session.history import History, perform, rename_in
from scorekeeper.session.identity import Choice, derived_id
from scorekeeper.session.state import Session

# Among absorbed ids, this marks the uid of a session that was found to be the same one.
ALSO_KNOWN_AS = "="
# These only catch up with another copy. If they counted as changes, two copies would never be equal.
_NO_CHANGE = ("update", "same")


class Relation(Enum):
    """What their copy is to ours."""

    KNOWN = auto()  # equal, or older
    ALIKE = auto()  # both have changed, and came to the same
    NEWER = auto()
    CONFLICT = auto()


def relation(ours: Set[str], theirs: Set[str], look_alike: bool) -> Relation:
    """From the changes that each copy knows."""
    if theirs <= ours:
        return Relation.KNOWN
    if ours <= theirs:
        return Relation.NEWER
    return Relation.ALIKE if look_alike else Relation.CONFLICT


class Copy(NamedTuple):
    """A session as one club has it."""

    session: Session
    history: History

    def _absorbed(self) -> set[str]:
        return {each for action in self.history for each in action.absorbs}

    @property
    def is_from_sheet(self) -> bool:
        return bool(self.history) and self.history[0].kind == "import"

    @property
    def changes(self) -> set[str]:
        """The ids of all that this copy knows."""
        # Importing a sheet changes nothing either: another club may have imported the same one.
        made = self.history[1:] if self.is_from_sheet else self.history
        own = {action.id for action in made if action.kind not in _NO_CHANGE}
        return own | {each for each in self._absorbed() if not each.startswith(ALSO_KNOWN_AS)}

    @property
    def uids(self) -> list[str]:
        """Its own first. It has more if two clubs each imported it from a sheet."""
        others = sorted(each[1:] for each in self._absorbed() if each.startswith(ALSO_KNOWN_AS))
        return [self.session.uid, *others]

    def looks_like(self, other: "Copy") -> bool:
        return not difference.between(self.session, other.session)

    def rename(self, names: Mapping[str, str]) -> None:
        """Changes these names in the session and its history."""
        self.session.roster = [names.get(name, name) for name in self.session.roster]
        for action in self.history:
            rename_in(action, names)


def _shared_actions(ours: Copy, theirs: Copy) -> int:
    return difference.common_start(*([each.id for each in copy.history] for copy in (ours, theirs)))


def _roster_after(copy: Copy, actions: int) -> list[str]:
    roster = copy.session.roster
    for action in reversed(copy.history[actions:]):
        if action.kind == "swap" and not action.replaced:  # the first release kept no record
            return []
        roster = action.replaced.get("names", roster)[: action.replaced.get("roster")]
    return roster


def same_people(ours: Copy, theirs: Copy) -> list[tuple[str, str]]:
    """Our name and theirs for each person who is in both copies, whatever either has renamed."""
    if not (shared := _shared_actions(ours, theirs)):
        return []
    if ours.changes == theirs.changes:
        return list(zip(ours.session.roster, theirs.session.roster, strict=False))
    return list(zip(_roster_after(ours, shared), _roster_after(theirs, shared), strict=False))


def _note(kind: str, ours: Copy, theirs: Copy, file: str, stays: Session) -> Action:
    """Makes our session into `stays`, in an action that absorbs what they know."""
    loser = theirs if stays is ours.session else ours
    was = loser.session.totals_in_brief
    uids = {ALSO_KNOWN_AS + uid for uid in theirs.uids if uid not in ours.uids}
    absorbs = sorted((theirs.changes - ours.changes) | uids)

    def step(session: Session) -> Action:
        difference.put_back(session, difference.whole(stays))
        return Action(kind, {"file": file, "was": was}, absorbs=absorbs)

    ours.history.append(perform(ours.session, step))
    return ours.history[-1]


def catch_up(ours: Copy, theirs: Copy, file: str) -> None:
    """Their copy is newer. If its history goes on from ours, we take each action; else all as one."""
    shared = _shared_actions(ours, theirs)
    if not len(ours.history) == shared < len(theirs.history):
        _note("update", ours, theirs, file, theirs.session)
        return
    difference.put_back(ours.session, difference.whole(theirs.session))
    for our, their in zip(ours.history, theirs.history, strict=False):
        our.undone = their.undone
    ours.history.extend(theirs.history[shared:])


def agree(ours: Copy, theirs: Copy, file: str) -> None:
    """Notes that their changes came to the same, so that a later one is seen to be newer."""
    _note("same", ours, theirs, file, ours.session)


def settle(ours: Copy, theirs: Copy, file: str, choice: Choice) -> None:
    """The choice is a change of its own, so it is newer than both versions in every copy.

    With `BOTH`, their session gets the uid under which it is to be added.
    """
    stays = theirs if choice is Choice.THEIRS else ours
    action = _note(choice.value, ours, theirs, file, stays.session)
    if choice is Choice.BOTH:
        theirs.session.uid = derived_id("beside", action.id)


def kept_beside(ours: Copy, theirs: Copy) -> list[str]:
    """The uids under which we added another version of this session, and they have not heard of it."""
    unheard = ours.changes - theirs.changes
    return [
        derived_id("beside", action.id)
        for action in ours.history
        if action.kind == Choice.BOTH and action.id in unheard
    ]
