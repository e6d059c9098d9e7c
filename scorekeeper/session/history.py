"""A session's history: every action that was performed on it, oldest first. Undo works from this."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from scorekeeper.session import actions, checks, difference
from scorekeeper.session.action import Action
from scorekeeper.session.state import Session
from scorekeeper.text.errors import Refused

Step = Callable[[Session], Action]  # an action with its arguments filled in
History = list[Action]

# A tournament's organiser did these, and the tournament depends on them. Undo passes over them.
_ORGANISERS = ("swap", "count", "uncount")


def perform(session: Session, step: Step) -> Action:
    """Carries out one action, and notes in it what it replaced."""
    before = session.copy()
    action = step(session)
    action.replaced = difference.between(before, session)
    return action


def in_force(history: Sequence[Action]) -> list[Action]:
    """The table's own actions that have not been taken back, the latest first."""
    passed_over = ("undo", *_ORGANISERS)
    return [each for each in reversed(history) if not each.undone and each.kind not in passed_over]


def next_to_undo(history: Sequence[Action]) -> Action | None:
    """Undo stops at the start, and at an import, which is taken back as a whole."""
    latest = next(iter(in_force(history)), None)
    return None if latest is None or latest.kind in ("start", "import") else latest


def undo(session: Session, history: History) -> Action:
    """Takes back the latest action that is in force, and gives the entry that says so."""
    if (action := next_to_undo(history)) is None:
        raise Refused("Session {id} has nothing to take back. Enter the next deal.", id=session.id)
    return take_back(session, history, action)


def take_back(session: Session, history: History, action: Action) -> Action:
    """Takes back the table's latest action, and adds that to the history.

    A swap of two players that came after it is lifted first, and then made again. So every old
    value goes back into the very state that it was taken from.
    """
    at = next(at for at, each in enumerate(history) if each is action)
    swaps = [each for each in history[at:] if "named" in each.detail and not each.undone]
    for swap in reversed(swaps):
        _revert(session, history, swap)
    entry = _revert(session, history, action)
    for swap in swaps:
        named, sat, both_here = (swap.detail[key] for key in ("named", "sat", "both_here"))
        again = partial(actions.exchange, named=named, sat=sat, both_here=bool(both_here))
        history.append(perform(session, again))
    try:
        checks.check_seats(session)
    except Refused:  # an older scorekeeper kept no record of what a swap replaced
        raise Refused(
            "The players have changed since, so this cannot be taken back: {change}. "
            "Correct the deals or the seats instead.",
            change=action.in_words(),
        ) from None
    session.notices.append(entry.in_words())
    return entry


def _revert(session: Session, history: History, action: Action) -> Action:
    difference.put_back(session, action.replaced)
    action.undone = True
    history.append(Action("undo", {"action": action.kind, "detail": action.detail}))
    return history[-1]


def rename_in(action: Action, names: Mapping[str, str]) -> None:
    """Keeps the names that undo would seat in step with a rename. The action's words stay."""
    if "names" in action.replaced:
        action.replaced["names"] = [names.get(name, name) for name in action.replaced["names"]]
    for key in action.detail.keys() & {"named", "sat"}:
        action.detail[key] = names.get(action.detail[key], action.detail[key])


def check_history(session: Session, history: Sequence[Action]) -> None:
    """Undoes it all on a copy, because a history that does not fit would spoil the session later."""
    past = session.copy()
    for action in reversed(history):
        str(action.in_words())
        if action.undone or not action.replaced:
            continue
        difference.put_back(past, action.replaced)
        checks.check_frame(past)
        if action.replaced.keys() & {"roster", "names"}:
            checks.check_seats(past)
        if cut := action.replaced.get("deals"):
            for deal in past.deals[cut["from"] :][: len(cut["were"])]:
                checks.check_deal(past, deal)
            actions.check_room(len(past.deals))
