"""The routes that the table app uses."""

import pytest

FACTS = {
    "declarer": 0,
    "contract": "talon",
    "points": 70,
    "partner": None,
    "called": None,
    "forced": False,
}


def act(client, change, session=1, **guard):
    return client.post(
        f"/api/sessions/{session}/actions", json={"change": {"id": "a", **change}, **guard}
    )


def test_a_change_counts_once_and_only_at_its_version(troggu, server):
    deal = {"kind": "deal", "facts": FACTS}
    for _retry in range(2):
        table = act(server.api, deal, version=1).json()["table"]
        assert [each["points"] for each in table["session"]["deals"]] == [[30, -10, -10, -10]]
    assert act(server.api, deal | {"id": "b"}, version=1).status_code == 409
    assert act(server.api, deal | {"id": "b"}, uid="another").status_code == 409
    assert act(server.api, {"id": "b", "kind": "undo", "of": "x"}).status_code == 422
    assert act(server.api, {"id": "b", "kind": "undo", "of": "a"}).status_code == 200
    assert troggu.json("sheet")["deals"] == []


def test_impossible_facts_are_refused(troggu, server):
    odd = [
        {"declarer": -1},
        {"declarer": 4},
        {"points": 115},
        {"points": "70"},
        {"partner": 1},
        {"contract": None},
    ]
    for facts in [
        *(FACTS | each for each in odd),
        {},
        {"losers": [], "piles": None},
        {"losers": 3},
        {"line": 4},
    ]:
        assert act(server.api, {"kind": "deal", "facts": facts}).status_code == 422, facts
    for change in ({"kind": "deal", "facts": FACTS, "dealer": 4}, {"kind": "bid", "facts": FACTS}):
        assert act(server.api, change).status_code == 422
    assert troggu.json("sheet")["version"] == 1


@pytest.mark.parametrize(
    "change",
    [
        {"kind": "delete"},
        {"kind": "edit", "rules": {"multiplier": 10}},
        {"kind": "respell", "player": "A", "other": "Z"},
    ],
)
def test_a_tournaments_scorer_gains_no_rights_here(cli, server, change):
    cli.ok("tournament create truf A B C D --rounds 1")
    cli.ok("tournament seat")
    with server.client(server.scorer(1)) as scorer:
        assert act(scorer, change).status_code in (403, 422)
    assert cli.json("sheet --session 1")["version"] == 1


def test_stored_bids_are_cleared_by_a_command_too(truf, server):
    truf.ok("bid 4 5 2 3")
    assert truf.json("unbid")["bids"] is None and "No bids" in truf.refused("unbid")
    assert truf.json("undo")["bids"]["line"] == "4 5 2 3"
    assert server.api.delete("/api/sessions/1/bids").json()["bids"] is None
