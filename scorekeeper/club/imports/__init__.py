"""Bringing results in from a file, all or nothing, and taking them back as a whole."""

from scorekeeper.club.imports.bringing_in import bring_in
from scorekeeper.club.imports.incoming import Choices, Incoming, Status
from scorekeeper.club.imports.memory import Memory, recall
from scorekeeper.club.imports.outcome import Conflict, Outcome, Unsettled
from scorekeeper.club.imports.taking_back import TakenBack, WouldLose, listed, take_back

__all__ = [
    "Choices",
    "Conflict",
    "Incoming",
    "Memory",
    "Outcome",
    "Status",
    "TakenBack",
    "Unsettled",
    "WouldLose",
    "bring_in",
    "listed",
    "recall",
    "take_back",
]
