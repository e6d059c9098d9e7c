"""Any sequence of changes gives the totals of a plain list of deals."""

import copy
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper import Refused, score_deal
from scorekeeper.club import sessions
from scorekeeper.club.demo import LINES
from scorekeeper.club.results import standings
from scorekeeper.games import GAMES
from scorekeeper.session import actions
from scorekeeper.store.clubfile import ClubFile
from tests.helpers import TROGGU

ACTIONS = st.lists(
    st.sampled_from(["deal", "deal", "fix", "drop", "seat", "adjust", "undo"]), max_size=25
)


def nonzero(totals):
    return {name: points for name, points in totals.items() if points}


@settings(max_examples=30)
@given(st.sampled_from(list(GAMES)), ACTIONS, st.randoms(use_true_random=False))
def test_totals_follow_a_plain_model_and_undo_leads_back(game, kinds, luck):
    with tempfile.TemporaryDirectory() as folder:
        club = ClubFile(Path(folder, "club.sqlite"))
        start = sessions.start(club, sessions.NewSession(GAMES[game], TROGGU[:4]))
        states = [{"seats": TROGGU[:4], "deals": [], "extra": Counter()}]
        for action in kinds:
            state = copy.deepcopy(states[-1])
            deals, at = state["deals"], luck.randrange(len(state["deals"]) or 1)
            if action == "deal":
                deals.append((state["seats"], LINES[game](luck, state["seats"])))
                move = partial(actions.deal, line=deals[-1][1])
            elif action == "fix" and deals:
                deals[at] = (deals[at][0], LINES[game](luck, deals[at][0]))
                move = partial(actions.fix, number=at + 1, line=deals[at][1])
            elif action == "drop" and deals:
                del deals[at]
                move = partial(actions.drop, number=at + 1)
            elif action == "seat":
                state["seats"] = luck.sample(TROGGU, luck.choice(GAMES[game].table_sizes))
                move = partial(actions.seat, players=state["seats"])
            elif action == "adjust":
                state["extra"][state["seats"][0]] -= 5
                move = partial(actions.adjust, player=state["seats"][0], points=-5, reason="late")
            elif action != "undo" or len(states) == 1:
                continue
            if action == "undo":
                sessions.undo(club)
                states.pop()
            else:
                sessions.change(club, None, move)
                states.append(state)
            expected = states[-1]["extra"].copy()
            for seats, line in states[-1]["deals"]:
                expected.update(dict(zip(seats, score_deal(game, line, seats).points, strict=True)))
            ranked = {
                row["player"]: row["points"] for row in standings(club, game, "all").games[game]
            }
            assert nonzero(sessions.look(club).totals) == nonzero(ranked) == nonzero(expected)
        for _state in states[1:]:
            sessions.undo(club)
        assert sessions.look(club).as_json() | {"version": 1} == start.as_json()
        with pytest.raises(Refused, match="nothing to take back"):
            sessions.undo(club)
