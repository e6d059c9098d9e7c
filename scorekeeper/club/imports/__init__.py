"""Bringing results in from a file, all or nothing, and taking them back as a whole."""

from scorekeeper.club.imports.bringing_in import bring_in
from scorekeeper.club.imports.incoming import Choices, Incoming, Status
from scorekeeper.club.imports.memory import Memory, recall
from scorekeeper.club.imports.outcome import Conflict, Outcome, Unsettled
from scorekeeper.club.imports.taking_back import (
    TakenBack,
    WouldLose,
    listed,
    reach_of,
    take_back,
)
from scorekeeper.club.imports.what_goes import Reach

__all__ = [
    "Choices",
    "Conflict",
    "Incoming",
    "Memory",
    "Outcome",
    "Reach",
    "Status",
    "TakenBack",
    "Unsettled",
    "WouldLose",
    "bring_in",
    "listed",
    "reach_of",
    "recall",
    "take_back",
]
