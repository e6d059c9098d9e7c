"""What kind of player someone is."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

import pandas as pd

from scorekeeper.club import results
from scorekeeper.competition.seasons import Season
from scorekeeper.reporting.figures import frames
from scorekeeper.reporting.figures.games import facts_frame, for_game
from scorekeeper.reporting.figures.plain import Record
from scorekeeper.session.state import Session
from scorekeeper.store.clubfile import ClubFile


def _longest(hits: Iterable[bool]) -> int:
    return max((len(list(run)) for hit, run in groupby(hits) if hit), default=0)


class Played:
    """Some sessions of one game, oldest first, as frames."""

    def __init__(self, game: str, sessions: Sequence[Session]) -> None:
        self.game, self.sessions = game, sessions
        self.places = frames.places(sessions)
        self.scores = frames.scores(sessions)
        self.facts = facts_frame(game, sessions)
        self.meetings = frames.meetings(self.places)
        self._rows = {
            key: getattr(self, key).groupby("player").indices
            for key in ("places", "scores", "facts", "meetings")
        }

    def _own(self, key: str, player: str) -> pd.DataFrame:
        data: pd.DataFrame = getattr(self, key)
        return data.take(self._rows[key].get(player, []))

    def player(self, name: str) -> Record:
        """One player's statistics, as `stats --json` gives them."""
        sessions = frames.records(self._own("places", name))
        finished = [each for each in sessions if not each["open"]]
        evenings = [list(own) for _day, own in groupby(finished, key=lambda each: each["date"])]
        scores = [
            {
                "session": own[0]["session"],
                "date": own[0]["date"],
                "points": sum(each["points"] for each in own),
            }
            for own in evenings
        ]
        wins = [each["place"] == 1 for each in finished]
        deals = self._own("scores", name).dropna(subset="deal")
        played = sum(each["deals"] for each in sessions)
        met = frames.records(self._own("meetings", name).drop(columns="player"))
        # Of those who beat them most often, the one whom they beat least.
        beaten_by = min(met, key=lambda each: (-each["behind"], each["ahead"]), default=None)
        placed = sorted(each["place"] for each in finished)
        return {
            "sessions": len(sessions),
            "finished": len(finished),
            "deals": played,
            "points": sum(each["points"] for each in sessions),
            "wins": sum(wins),
            "places": {str(place): len(list(run)) for place, run in groupby(placed)},
            "best": max(scores, key=lambda each: each["points"], default=None),
            "worst": min(scores, key=lambda each: each["points"], default=None),
            "longest_win_streak": _longest(wins),
            "current_win_streak": [*wins[::-1], False].index(False),
            "longest_plus_streak": _longest(deals["points"] > 0),
            "shuffled": int((deals["dealer"] == name).sum()),
            "deals_with_shuffler": int(deals["dealer"].notna().sum()),
            "deals_without_facts": played - int(deals["line"].notna().sum()),
            "head_to_head": met,
            "nemesis": beaten_by["opponent"] if beaten_by and beaten_by["behind"] else None,
            "play": for_game(self.game).statistics(self._own("facts", name)),
        }


class Statistics(NamedTuple):
    """One player's season, for each game that they played in it."""

    player: str
    season: Season
    versus: str | None
    games: dict[str, Record]

    def as_json(self) -> dict[str, object]:
        return self._asdict() | {"season": self.season.name}


def statistics(club: ClubFile, name: str, versus: str | None, season: str | None) -> Statistics:
    """With `versus`, the head-to-head is with that player alone."""
    found, games = results.of_player(club, name, versus, season), {}
    for game, sessions in found.sessions.items():
        own = games[game] = Played(game, sessions).player(found.player)
        own["head_to_head"] = [
            each for each in own["head_to_head"] if found.versus in (None, each["opponent"])
        ]
    return Statistics(found.player, found.season, found.versus, games)
