import datetime

from scorekeeper.games import GAMES
from scorekeeper.session.actions import new_session
from scorekeeper.session.state import Deal
from scorekeeper.store import sessions as records
from tests.helpers import TROGGU


def test_a_small_truf_season(cli):
    start = "truf A B C D --rule shuffler=rotate --dealer A --date 2026-01-0"
    cli.evening(start + "1", "4/4 5/3 2/0 3/6", "0/0 6/6 5/4 4/3")  # A 9, B 2, C -6, D -5
    cli.evening(start + "2", "2/2 4/3 3/5 1/3")  # A 2, B -1, C -4, D -4
    cli.evening(start + "3", "0/2 4/4 4/4 3/3", "5/4 4/5 3/3 1/1 up")  # A -13, B 9, C 2, D 1
    own = cli.json("stats a")["games"]["truf"]
    assert (
        own.items()
        >= {
            "sessions": 3,
            "deals": 5,
            "points": -2,
            "wins": 2,
            "places": {"1": 2, "4": 1},
            "best": {"session": 1, "date": "2026-01-01", "points": 9},
            "worst": {"session": 3, "date": "2026-01-03", "points": -13},
            "longest_win_streak": 2,
            "current_win_streak": 0,
            "longest_plus_streak": 3,
            "shuffled": 3,
        }.items()
    )
    assert (
        own["play"].items()
        >= {
            "bids": 5,
            "made": 3,
            "overbid": 1,
            "underbid": 1,
            "zero": {"made": 1, "bids": 2},
        }.items()
    )
    assert own["play"]["by_mode"] == {
        "atas": {"made": 2, "bids": 3},
        "bawah": {"made": 1, "bids": 2},
    }
    assert own["play"]["by_bid"]["6"] == {"made": 0, "bids": 1}
    theirs = cli.json("stats C --versus D")["games"]["truf"]
    assert theirs["head_to_head"] == [
        {"opponent": "D", "sessions": 3, "ahead": 1, "level": 1, "behind": 1}
    ]
    assert theirs["nemesis"] == "B"
    assert "60% (3/5)" in cli.ok("stats A")


def test_a_small_troggu_season_with_a_deal_that_has_no_facts(cli):
    lines = [
        "Anna talon 90 partner Cla",
        "Anna talon 57",
        "Anna solo 21",
        "Beat talon 40 partner Anna",
        "misere Anna",
        "misere Cla",
    ]
    cli.evening(f"troggu {' '.join(TROGGU[:7])} --date 2026-01-01", *lines)
    bare = new_session(GAMES["troggu"], TROGGU[:3], date=datetime.date(2026, 1, 2))
    bare.deals.append(Deal((0, 1, 2), None, None, (20, -10, -10)))
    with cli.club.writing() as db:
        records.save(db, bare)
    own = cli.json("stats Anna")["games"]["troggu"]
    assert (own["deals"], own["deals_without_facts"], own["points"]) == (
        7,
        1,
        80 - 240 - 20 - 60 + 10 + 20,
    )
    assert own["play"] == {
        "deals": 6,
        "declared": {"deals": 3, "won": 1, "lost": 1},
        "by_contract": {
            "talon": {"deals": 2, "won": 1, "lost": 0},
            "solo": {"deals": 1, "won": 0, "lost": 1},
        },
        "mean_card_points": 56,
        "doubles": {"deals": 2, "won": 1, "lost": 1},
        "miseres": {"deals": 2, "won": 1, "lost": 1},
        "partners": {
            "Beat": {"deals": 1, "won": 0, "lost": 1},
            "Cla": {"deals": 1, "won": 1, "lost": 0},
        },
    }
    with open(cli.json("report")["files"][0], encoding="utf-8") as report:
        assert "1 deal has points but no facts" in report.read()
