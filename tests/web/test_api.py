def test_the_api_answers_as_the_command_line_does(cli, server):
    start = {
        "game": "truf",
        "players": ["Arif", "Budi", "Citra", "Doni"],
        "rules": {"multiplier": 10},
        "request": "a",
    }
    assert [server.api.post("/api/sessions", json=start).json()["session"] for _retry in "12"] == [
        1,
        1,
    ]
    table = server.api.post("/api/sessions/1/deals", json={"line": "4/4 5/3 2/0 3/6"}).json()
    assert table == cli.json("sheet") | {"notices": []} and table["totals"]["Arif"] == 40
    for path, line in {
        "standings": "standings",
        "sessions": "sessions",
        "stats?player=arif": "stats arif",
        "sessions/1/history": "history",
    }.items():
        assert server.api.get(f"/api/{path}").json() == cli.json(line)
    for line in ("4/4 5/3 2/0 3/5", "4/4 5/4 3/4 1/1", "\x1b[2J"):
        answer = server.api.post("/api/sessions/1/deals", json={"line": line})
        assert (answer.status_code, answer.json()["detail"]) == (
            422,
            cli.refused("deal", line).strip(),
        )
    assert (
        server.api.get("/openapi.json").json()["components"]["securitySchemes"]["HTTPBearer"][
            "scheme"
        ]
        == "bearer"
    )


def test_a_retry_counts_once_even_after_an_undo(troggu, server):
    deal = {"line": "Anna talon 70", "number": 1, "request": "abc"}
    assert [
        len(server.api.post("/api/sessions/1/deals", json=deal).json()["deals"]) for _retry in "12"
    ] == [1, 1]
    troggu.ok("undo")
    assert server.api.post("/api/sessions/1/deals", json=deal).json()["deals"] == []


def test_stale_changes_are_refused(troggu, server):
    old = troggu.json("sheet")["version"]
    troggu.ok("deal Anna talon 70")
    before = troggu.dump()
    for method, path, body in [
        ("POST", "undo", {"version": old}),
        ("PUT", "deals/1", {"line": "Beat talon 70", "version": old}),
        ("DELETE", f"deals/1?version={old}", None),
        ("POST", "deals", {"line": "Beat talon 70", "number": 3}),
        ("POST", "deals", {"line": "Beat talon 70", "players": ["Anna", "Beat", "Cla"]}),
    ]:
        answer = server.api.request(method, f"/api/sessions/1/{path}", json=body)
        assert answer.status_code == 409 and "Deal 1: Anna talon 70" in answer.json()["detail"]
    assert troggu.dump() == before


def test_broken_bodies(troggu, server):
    for body in (b"{", b"[]", b'{"line": 5}', b'{"line": "\\ud800"}', b"\xff", b"[" * 90_000):
        answer = server.api.post(
            "/api/sessions/1/deals", content=body, headers={"Content-Type": "application/json"}
        )
        assert answer.status_code in (400, 422) and answer.json()["detail"]


def test_a_way_out_is_data_and_worded_for_a_page(troggu, server):
    refusal = server.api.get("/api/sessions/9").json()
    assert refusal["way_out"] == "list_sessions"
    assert refusal["detail"] == "There is no session 9. “Evenings” lists them."
    assert "`scorekeeper sessions` lists them" in troggu.refused("sheet --session 9")


def test_each_newer_action_counts_once_refuses_a_stale_screen_and_is_undone(troggu, server):
    troggu.ok("deal Anna talon 70")
    troggu.ok("adjust Beat -5 --reason late")
    for at, (method, path, body, line) in enumerate(
        [
            ("POST", "/deals", {"line": "points 3 -1 -1 -1"}, "deal points 3 -1 -1 -1"),
            ("POST", "/deals/1", {"line": "Cla solo 70"}, "insert 1 Cla solo 70"),
            (
                "POST",
                "/totals",
                {"points": [3, -1, -1, -1], "deals": 4},
                "totals 3 -1 -1 -1 --deals 4",
            ),
            ("PUT", "/bench", {"players": ["Eli"]}, "bench Eli"),
            ("POST", "/swap", {"goes_out": "Anna", "comes_in": "Eli"}, "swap Anna Eli"),
            ("PATCH", "", {"rules": {"talon_stake": 1}}, "edit --rule talon_stake=1"),
            ("DELETE", "/adjustments/1", {}, "unadjust 1"),
            ("DELETE", "", {}, "delete"),
        ]
    ):
        before, where = troggu.json("sheet"), "params" if method == "DELETE" else "json"
        stale, sent, retried = (
            server.api.request(method, f"/api/sessions/1{path}", **{where: body | guard})
            for guard in [{"version": 0}] + [{"version": before["version"], "request": str(at)}] * 2
        )
        assert stale.status_code == 409 and sent.json()["version"] == retried.json()["version"]
        assert server.api.post("/api/sessions/1/undo").json()["totals"] == before["totals"]
        redone = server.api.post("/api/sessions/1/redo").json()
        troggu.ok("undo --session 1")
        same = {"version": 0, "notices": []}
        assert troggu.json(f"{line} --session 1") | same == sent.json() | same == redone | same
        troggu.ok("undo --session 1")


def test_a_scorer_cannot_revive_a_session_or_change_a_tournaments_rules(troggu, server):
    troggu.ok("tournament create truf A B C --rounds 1")
    troggu.ok("tournament seat")
    with server.client(server.scorer(1)) as one, server.client(server.scorer(2)) as two:
        assert two.patch("/api/sessions/2", json={"rules": {"multiplier": 9}}).status_code == 403
        troggu.ok("delete --session 1")
        assert one.post("/api/sessions/1/undo").status_code == 401


def test_the_clubs_rules(cli, server):
    server.api.patch("/api/rules/truf", json={"rules": {"multiplier": 10}})
    start = {"game": "truf", "players": list("ABCD"), "bench": ["E"]}
    session = server.api.post("/api/sessions", json=start).json()
    assert (session["rules"]["multiplier"], session["bench"]) == (10, ["E"])
    assert server.api.post("/api/sessions/1/again").json()["bench"] == ["E"]
