"""What a user did on a phone, as its queue and pocket's files hold it. Python scores each again."""

import datetime
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from scorekeeper.exchange.archive.schema import Count, Id, Moment, Whole
from scorekeeper.games.base import Plain
from scorekeeper.session import actions
from scorekeeper.session.action import Action
from scorekeeper.session.state import Session
from scorekeeper.session.story import Story
from scorekeeper.text.errors import InvalidDeal

Rules = dict[str, bool | int | str | None]


class _Change(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)
    id: Id = Field(description="The action's id. A retry with the same id counts once.")
    at: Moment | None = Field(None, description="Only a pocket file says when.")

    def step(self, session: Session) -> Action:
        """Performs it, as one of `session.actions`."""
        raise NotImplementedError


class BidsChange(_Change):
    kind: Literal["bid"]
    facts: dict[str, Any]

    def step(self, session: Session) -> Action:
        try:
            line = session.game.line_of(self.facts)
        except (LookupError, TypeError, ValueError):
            raise InvalidDeal("These bids do not fit the table. Enter them again.") from None
        return actions.bid(session, line)


class _Played(_Change):
    facts: dict[str, Any] | None = None
    points: list[Whole] = []
    dealer: Count | None = Field(None, description="A seat, from 0.")
    seats: list[str] = []

    @property
    def line(self) -> str | Plain:
        if self.facts is None:
            return " ".join(["points", *map(str, self.points)])
        return str(self.facts["line"]) if "line" in self.facts else self.facts


class DealChange(_Played):
    kind: Literal["deal"]

    def step(self, session: Session) -> Action:
        return actions.deal(session, self.line, self.dealer, self.seats)


class CorrectionChange(_Played):
    kind: Literal["fix", "insert"]
    number: Count
    deals: Count | None = None

    def step(self, session: Session) -> Action:
        act = partial(actions.fix, deals=self.deals) if self.kind == "fix" else actions.insert
        return act(session, self.number, self.line, self.dealer, self.seats)


class TotalsChange(_Change):
    kind: Literal["totals"]
    points: list[Whole]
    deals: Count | None = None

    def step(self, session: Session) -> Action:
        return actions.totals(session, [*map(str, self.points)], self.deals)


class RemovalChange(_Change):
    kind: Literal["drop", "unadjust"]
    number: Count

    def step(self, session: Session) -> Action:
        return (actions.drop if self.kind == "drop" else actions.unadjust)(session, self.number)


class SeatingChange(_Change):
    kind: Literal["seat", "bench"]
    players: list[str]

    def step(self, session: Session) -> Action:
        return (actions.seat if self.kind == "seat" else actions.bench)(session, self.players)


class NamesChange(_Change):
    kind: Literal["sit", "respell"]
    player: str
    other: str

    def step(self, session: Session) -> Action:
        act = actions.swap if self.kind == "sit" else actions.respell
        return act(session, self.player, self.other)


class AdjustChange(_Change):
    kind: Literal["adjust"]
    player: str
    points: Whole
    reason: str

    def step(self, session: Session) -> Action:
        return actions.adjust(session, self.player, self.points, self.reason)


class EditChange(_Change):
    kind: Literal["edit"]
    date: datetime.date | None = None
    name: str | None = None
    rules: Rules = {}

    def step(self, session: Session) -> Action:
        return actions.edit(session, self.date, self.name, self.rules)


class BareChange(_Change):
    kind: Literal["unbid", "end", "reopen", "delete"]

    def step(self, session: Session) -> Action:
        steps = {
            "unbid": actions.unbid,
            "end": actions.end,
            "reopen": actions.reopen,
            "delete": actions.delete,
        }
        return steps[self.kind](session)


class Reversal(_Change):
    kind: Literal["undo", "redo"]
    of: Id = Field(description="The entry of the history that it reverses.")


Change = Annotated[
    BidsChange
    | DealChange
    | CorrectionChange
    | TotalsChange
    | RemovalChange
    | SeatingChange
    | NamesChange
    | AdjustChange
    | EditChange
    | BareChange
    | Reversal,
    Field(discriminator="kind"),
]


def carry_out(story: Story, change: Change) -> None:
    """Performs a change in memory, under its own id and time."""
    if isinstance(change, Reversal):
        story.reverse(change.kind, change.of)
    else:
        story.perform(change.step)
    action = story.changes[-1]
    action.id, action.at = change.id, change.at or ""
