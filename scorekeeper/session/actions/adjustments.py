"""Penalties and bonuses outside any deal."""

from scorekeeper.games.house_rules import MAX_POINTS
from scorekeeper.session.action import Action
from scorekeeper.session.state import Adjustment, Session
from scorekeeper.text.errors import NotFound, Refused
from scorekeeper.text.names import MAX_NOTE, clean_text, find_seat


def check_points(points: int) -> None:
    """Refuses a penalty or bonus that is too large to be meant."""
    if abs(points) > MAX_POINTS:
        raise Refused("Give at most {limit} points, either way.", limit=MAX_POINTS)


def adjust(session: Session, player: str, points: int, reason: str) -> Action:
    """Gives a penalty or bonus to anyone who has sat in the session."""
    check_points(points)
    slot, reason = find_seat(player, session.roster), clean_text(reason, MAX_NOTE)
    session.adjustments.append(Adjustment(slot, points, reason))
    return Action("adjust", {"player": session.roster[slot], "points": points, "reason": reason})


def unadjust(session: Session, number: int) -> Action:
    """Removes an adjustment. They are numbered from 1, in the order in which they were given."""
    if not session.adjustments:
        raise NotFound("Session {id} has no penalty or bonus to remove.", id=session.id)
    if not 1 <= number <= len(session.adjustments):
        raise NotFound(
            "Session {id} has no adjustment {number}. Give a number from 1 to {last}, as on the sheet.",
            id=session.id,
            number=number,
            last=len(session.adjustments),
        )
    slot, points, reason = session.adjustments.pop(number - 1)
    return Action("unadjust", {"player": session.roster[slot], "points": points, "reason": reason})
