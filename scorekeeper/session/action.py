"""One entry of a session's history, and how to tell of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from scorekeeper.games import rules_told
from scorekeeper.journal.change import Change
from scorekeeper.text.i18n import N_, Message

WORDING = {
    "start": N_("Started with {players}"),
    "import": N_("Imported from {file}"),
    "bid": N_("Bids: {line}"),
    "deal": N_("Deal {number}: {line}"),
    "fix": N_("Corrected deal {number}: {line} (was {was})"),
    "drop": N_("Removed deal {number} (was {was})"),
    "seat": N_("Seats: {players}"),
    "adjust": N_("Adjusted {player} by {points}: {reason}"),
    "end": N_("Ended"),
    "reopen": N_("Reopened"),
    "edit": N_("Now called {title}"),
    "swap": N_("Sat in each other's seats: {players}"),
    "count": N_("Counts in the season"),
    "uncount": N_("Does not count in the season"),
    "totals": N_("Totals, as number {number}: {points}"),
    "insert": N_("Inserted deal {number}: {line}"),
    "bench": N_("Bench: {players}"),
    "sit": N_("{comer} took the seat of {leaver}"),
    "unadjust": N_("Removed the adjustment of {player} by {points}: {reason}"),
    "rules": N_("House rules changed: {rules}"),
    "edit_rules": N_("Now called {title}, and house rules changed: {rules}"),
    "rate": N_("Rate changed: {rate}"),
    "unbid": N_("Cleared the bids"),
    "respell": N_("Corrected the name {old} to {new}"),
    "delete": N_("Deleted"),
    "undelete": N_("Brought back, as a tournament's table"),
    "split": N_("Told apart: {players}"),
    "update": N_("Updated from {file} (was {was})"),
    "same": N_("Found to be the same in {file}"),
    "theirs": N_("Replaced by the version in {file} (was {was})"),
    "ours": N_("Kept instead of the version in {file} ({was})"),
    "both": N_("Kept beside the version in {file} ({was})"),
    "combined": N_("Combined with the changes in {file}"),
    "redo": N_("Done again: {change}"),
    "undo": N_("Taken back: {change}"),
}


@dataclass
class Action(Change):
    """Something that was done to a session. Its kind is a key of WORDING."""

    undone: bool = False

    @classmethod
    def of(cls, change: Change, undone: bool = False) -> "Action":
        """One of a session's changes as an entry of its history."""
        given: dict[str, Any] = vars(change) | {"undone": undone}
        return cls(**given)

    def in_words(self) -> Message:
        """What was done, as the history shows it."""
        return _in_words(self.kind, self.detail)

    def as_json(self) -> dict[str, Any]:
        """As `history --json` lists it."""
        return {
            "id": self.id,
            "at": self.at,
            "action": self.kind,
            "detail": self.detail,
            "undone": self.undone,
        }


def _in_words(kind: str, detail: Mapping[str, Any]) -> Message:
    if kind in ("undo", "redo"):
        return Message(WORDING[kind], {"change": _in_words(detail["action"], detail["detail"])})
    if "rules" in detail:
        detail = {**detail, "rules": rules_told(str(detail["rules"]))}
    return Message(WORDING[kind], detail)
