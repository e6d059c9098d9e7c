"""What kind of player someone is."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import pandas as pd

from scorekeeper.club import players, records
from scorekeeper.club.seasons import Period
from scorekeeper.club.table import Table
from scorekeeper.errors import Refused
from scorekeeper.formats import show_date, show_number
from scorekeeper.games import GAMES
from scorekeeper.i18n import _
from scorekeeper.reporting import frames
from scorekeeper.reporting.games import facts_frame, for_game, without_facts
from scorekeeper.reporting.grid import Figure, Grid, Name, grid, header, rate
from scorekeeper.reporting.listings import Record, session_ids
from scorekeeper.store.clubfile import Db


def _longest(hits: Iterable[bool]) -> int:
    return max((len(list(run)) for hit, run in groupby(hits) if hit), default=0)


class Played:
    """Some sessions of one game, oldest first, as frames."""

    def __init__(self, game: str, tables: Sequence[Table]) -> None:
        self.game, self.tables = game, tables
        self.places = frames.places(tables)
        self.scores = frames.scores(tables)
        self.facts = facts_frame(game, tables)
        self.meetings = frames.meetings(self.places)
        self._rows = {
            key: getattr(self, key).groupby("player").indices
            for key in ("places", "scores", "facts", "meetings")
        }

    def _own(self, key: str, player: str) -> pd.DataFrame:
        data: pd.DataFrame = getattr(self, key)
        return data.take(self._rows[key].get(player, []))

    def player(self, name: str) -> Record:
        sessions = frames.records(self._own("places", name))
        finished = [each for each in sessions if not each["open"]]
        evenings = [{key: each[key] for key in ("session", "date", "points")} for each in finished]
        wins = [each["place"] == 1 for each in finished]
        deals = self._own("scores", name).dropna(subset="deal")
        met = frames.records(self._own("meetings", name).drop(columns="player"))
        # Of those who beat them most often, the one whom they beat least.
        beaten_by = min(met, key=lambda each: (-each["behind"], each["ahead"]), default=None)
        placed = sorted(each["place"] for each in finished)
        return {
            "sessions": len(sessions),
            "finished": len(finished),
            "deals": len(deals),
            "points": sum(each["points"] for each in sessions),
            "wins": sum(wins),
            "places": {str(place): len(list(run)) for place, run in groupby(placed)},
            "best": max(evenings, key=lambda each: each["points"], default=None),
            "worst": min(evenings, key=lambda each: each["points"], default=None),
            "longest_win_streak": _longest(wins),
            "current_win_streak": [*wins[::-1], False].index(False),
            "longest_plus_streak": _longest(deals["points"] > 0),
            "shuffled": int((deals["dealer"] == name).sum()),
            "deals_with_shuffler": int(deals["dealer"].notna().sum()),
            "deals_without_facts": int(deals["line"].isna().sum()),
            "head_to_head": met,
            "nemesis": beaten_by["opponent"] if beaten_by and beaten_by["behind"] else None,
            "play": for_game(self.game).statistics(self._own("facts", name)),
        }


def stats_json(db: Db, period: Period, name: str, versus: str | None = None) -> Record:
    player = players.find(db, name)
    rival = players.find(db, versus).name if versus else None
    if rival == player.name:
        raise Refused("Both names mean {name}. Give two different players.", name=rival)
    games = {}
    for game in GAMES:
        if ids := session_ids(db, period, game, player.id):
            own = Played(game, list(records.load_each(db, ids))).player(player.name)
            own["head_to_head"] = [
                each for each in own["head_to_head"] if rival in (None, each["opponent"])
            ]
            games[game] = own
    return {"player": player.name, "season": period.name, "versus": rival, "games": games}


def _evening(evening: Record | None) -> str:
    return (
        f"{show_number(evening['points'], signed=True)} ({show_date(evening['date'])})"
        if evening
        else "–"
    )


def player_grids(found: Record, period: Period) -> list[Grid]:
    grids = []
    for game, own in found["games"].items():
        summary = [
            (header("sessions"), own["sessions"]),
            (header("deals"), own["deals"]),
            (header("points"), own["points"]),
            (header("wins"), rate(own["wins"], own["finished"])),
            (
                _("Places"),
                ", ".join(f"{place}. ×{times}" for place, times in own["places"].items()),
            ),
            (_("Best evening"), _evening(own["best"])),
            (_("Worst evening"), _evening(own["worst"])),
            (_("Most wins in a row"), own["longest_win_streak"]),
            (_("Wins in a row now"), own["current_win_streak"]),
            (_("Most plus deals in a row"), own["longest_plus_streak"]),
            (_("Shuffled"), rate(own["shuffled"], own["deals_with_shuffler"])),
            (_("Beaten most by"), own["nemesis"] or "–"),
        ]
        title = f"{GAMES[game].title}, {period.title}"
        grids.append(
            grid(
                title,
                [header("player"), found["player"]],
                summary,
                without_facts(own["deals_without_facts"]),
            )
        )
        met = [
            [
                Name(each["opponent"]),
                *(each[key] for key in ("sessions", "ahead", "level", "behind")),
            ]
            for each in own["head_to_head"]
        ]
        headers = [_("Opponent"), header("sessions"), _("Ahead"), _("Level"), _("Behind")]
        grids.append(
            grid(
                _("Head to head"),
                headers,
                met,
                "" if met else _("No finished session together yet."),
            )
        )
        if own["deals"] > own["deals_without_facts"]:
            grids += for_game(game).grids({found["player"]: own["play"]}) + for_game(game).details(
                own["play"]
            )
    return grids


def club_grid(everyone: dict[str, Record]) -> Grid:
    rows = [
        [
            Name(name),
            *(own[key]["points"] if own[key] else Figure("–") for key in ("best", "worst")),
            own["longest_win_streak"],
            rate(own["shuffled"], own["deals_with_shuffler"]),
            own["nemesis"] or "–",
        ]
        for name, own in everyone.items()
    ]
    headers = [
        _("Best evening"),
        _("Worst evening"),
        _("Most wins in a row"),
        _("Shuffled"),
        _("Beaten most by"),
    ]
    return grid(_("Highs and lows"), [header("player"), *headers], rows)
