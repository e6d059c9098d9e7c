"""A session's history: every action that was performed on it, oldest first. Undo and redo work from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from scorekeeper.session import actions, checks, difference
from scorekeeper.session.action import Action
from scorekeeper.session.state import Session
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.names import name_key

Step = Callable[[Session], Action]  # an action with its arguments filled in
History = list[Action]

# The table did not do these, and a tournament or another copy depends on them. Undo passes over them.
_SWAPS = ("swap", "split")
PASSED_OVER = (*_SWAPS, "count", "uncount", "same", "ours", "both")
FLOORS = ("start", "import", "undelete")


def perform(session: Session, step: Step) -> Action:
    """Carries out one action, and notes in it what it replaced. After a refusal, discard the session."""
    before = session.copy()
    action = step(session)
    action.replaced = difference.between(before, session)
    if session.open and (names := [name for name in session.reached if name not in before.reached]):
        session.notices.append(reached_notice(session, names))
    return action


def reached_notice(session: Session, names: Sequence[str]) -> Message:
    """Tells the table that these totals have reached the house rule `until`."""
    text = N_("The total of {until} is reached: {names}. End the session, or play on.")
    return Message(text, {"until": session.rules.until, "names": ", ".join(names)})


def in_force(history: Sequence[Action]) -> list[Action]:
    """The table's own actions that have not been taken back, the latest first."""
    passed_over = ("undo", *PASSED_OVER)
    return [each for each in reversed(history) if not each.undone and each.kind not in passed_over]


def next_to_undo(history: Sequence[Action]) -> Action | None:
    """Undo stops at the start, and at an import, which is taken back as a whole."""
    latest = next(iter(in_force(history)), None)
    return None if latest is None or latest.kind in FLOORS else latest


def undo(session: Session, history: History) -> Action:
    """Takes back the latest action that is in force, and gives the entry that says so."""
    if (action := next_to_undo(history)) is None:
        raise Refused("Session {id} has nothing to take back. Enter the next deal.", id=session.id)
    return take_back(session, history, action)


def take_back(session: Session, history: History, action: Action) -> Action:
    """Takes back the table's latest action, and adds that to the history."""
    return _beneath_swaps(session, history, action, "undo")


def _what(action: Action) -> dict[str, object]:
    """The table's own action behind an entry, however often it has been undone and done again."""
    if action.kind in ("undo", "redo"):
        return dict(action.detail)
    return {"action": action.kind, "detail": action.detail}


def next_to_redo(history: Sequence[Action]) -> Action | None:
    """The latest undo that has not been redone, unless the table has done something else since."""
    for entry in reversed(history):
        if entry.kind == "redo" or _what(entry)["action"] in PASSED_OVER:
            continue
        # An older scorekeeper kept nothing to redo from, and an import is brought back by importing.
        if entry.kind != "undo" or not entry.replaced or entry.detail["action"] == "import":
            return None
        if not entry.undone:
            return entry
    return None


def redo(session: Session, history: History) -> Action:
    """Does again what undo took back last, and gives the entry that says so."""
    if (undone := next_to_redo(history)) is None:
        raise Refused(
            "Session {id} has nothing to do again. Redo only follows an undo.", id=session.id
        )
    return _beneath_swaps(session, history, undone, "redo")


def reverse(session: Session, history: History, kind: str, action_id: str) -> Action:
    """An undo or a redo that names the entry that it is about."""
    due = next_to_undo(history) if kind == "undo" else next_to_redo(history)
    if due is None or due.id != action_id:
        raise Refused("Something else has been entered since, so this can no longer be reversed.")
    return _beneath_swaps(session, history, due, kind)


def _beneath_swaps(session: Session, history: History, action: Action, kind: str) -> Action:
    """Reverts an entry. A swap of two players that came after it is lifted first, and then made again.

    So every old value goes back into the very state that it was taken from.
    """
    at = next(at for at, each in enumerate(history) if each is action)
    swaps = [each for each in history[at:] if "named" in each.detail and not each.undone]
    for swap in reversed(swaps):
        _revert(session, history, swap, "undo")
    entry = _revert(session, history, action, kind)
    for swap in swaps:
        named, sat, both_here = (swap.detail[key] for key in ("named", "sat", "both_here"))
        again = partial(actions.exchange, named=named, sat=sat, both_here=bool(both_here))
        history.append(replace(perform(session, again), kind=swap.kind))
    try:
        checks.check_seats(session)
    except Refused:  # after a merge, or a swap of which an older scorekeeper kept no record
        raise Refused(
            "The players have changed since, so this cannot be taken back: {change}. "
            "Correct the deals or the seats instead.",
            change=action.in_words(),
        ) from None
    session.notices.append(entry.in_words())
    for swap in swaps:
        text = N_("That was entered before this, which stays: {change}")
        session.notices.append(Message(text, {"change": swap.in_words()}))
    return entry


def _revert(session: Session, history: History, action: Action, kind: str) -> Action:
    before = session.copy()
    difference.put_back(session, action.replaced)
    action.undone = True
    # Never empty, because an undo without it is one that cannot be redone.
    replaced = difference.between(before, session) or {"open": session.open}
    history.append(Action(kind, _what(action), replaced))
    return history[-1]


def worth_showing(history: Sequence[Action]) -> list[Action]:
    """Without the entries that only lifted a swap, so that each swap shows once."""
    return [
        each
        for each in history
        if _what(each)["action"] not in _SWAPS or not (each.undone or each.kind == "undo")
    ]


def rename_in(action: Action, names: Mapping[str, str]) -> None:
    """Keeps the names that undo would seat in step with a rename. The action's words stay."""
    if "names" in action.replaced:
        action.replaced["names"] = [names.get(name, name) for name in action.replaced["names"]]
    for key in action.detail.keys() & {"named", "sat"}:
        action.detail[key] = names.get(action.detail[key], action.detail[key])


def _is_blocked(action: Action) -> bool:
    """After a merge it would seat one person twice. Undo and redo refuse that, and so end here."""
    names = action.replaced.get("names", [])
    return len({*map(name_key, names)}) < len(names)


def _check_put_back(past: Session, action: Action) -> None:
    difference.put_back(past, action.replaced)
    checks.check_frame(past)
    actions.check_room(len(past.deals))
    if action.replaced.keys() & {"roster", "names"}:
        checks.check_seats(past)
    cut = action.replaced.get("deals")
    put_back = past.deals[cut["from"] :][: len(cut["were"])] if cut else []
    for deal in past.deals if "rules" in action.replaced else put_back:
        checks.check_deal(past, deal)


def check_history(session: Session, history: Sequence[Action]) -> None:
    """Undoes and redoes it all on copies, because a history that does not fit would spoil the session."""
    for action in history:
        str(action.in_words())
    past = session.copy()
    for action in reversed(history):
        if action.replaced and not action.undone and action.kind != "undo":
            if _is_blocked(action):
                break
            _check_put_back(past, action)
    if next_to_redo(history):
        future, entries = session.copy(), [replace(action) for action in history]
        try:
            while next_to_redo(entries):
                redo(future, entries)
        except Refused:
            if not any(map(_is_blocked, entries)):
                raise
            return
        for deal in future.deals:
            checks.check_deal(future, deal)
