"""A network that fails, loses answers and repeats requests."""

import random

import pytest
from playwright.sync_api import Error, expect

from tests.web.test_several_phones import DEAL, lines

ACTIONS = "**/actions"


def deaf(own):
    """Gets no news but the answers to its own requests."""
    own.page.route(
        "**/table",
        lambda route: (
            route.abort() if "stream" in route.request.headers["accept"] else route.continue_()
        ),
    )
    own.page.reload()
    return own


def test_everything_works_offline_and_is_sent_even_if_the_page_was_closed(truf, server, phone):
    own = phone(server.scorer(1))
    own.sees("Arif bids")
    own.context.set_offline(True)
    own.tap(*DEAL)
    own.sees("Budi shuffles")
    own.sees("2 under, main atas")
    own.tap(5, 4, 3, 1, "#down")
    own.sees("Target 0", "#seat-3")
    own.tap(
        5,
        4,
        4,
        "#save",
        "#deal-1",
        "#seat-2",
        2,
        "#save",
        "#undo",
        "#answer-yes",
        "#redo",
        "#answer-yes",
    )
    own.tap("Sheet and history")
    own.sees("Corrected deal 1")
    own.tap("Back", "End the session")
    own.sees("No connection. 8 changes are waiting.", "#status")
    own.sees("Doni wins with 4")
    own.looks_right("offline")
    own.page.close()
    assert lines(truf) == []
    own.context.set_offline(False)
    own.open(server.url)
    own.has_sent_all()
    own.sees("Doni wins with 4")
    expect(own.page.locator(".result")).to_be_visible()
    assert lines(truf) == ["4/4 5/3 2/2 3/4", "5/5 4/4 3/4 1/0 down"]


def test_after_a_lost_reply_each_change_counts_once(troggu, server, phone):
    for line in ("Anna talon 70", "Beat talon 70", "Cla talon 70"):
        troggu.ok("deal", line)
    own = deaf(phone(server.scorer(1)))

    def lose_the_next_reply():
        own.page.route(ACTIONS, lambda route: (route.fetch(), route.abort()), times=1)

    lose_the_next_reply()
    own.tap("#undo", "#answer-yes")
    own.sees("Deal 3", "#entry h2")
    own.has_sent_all()
    assert len(lines(troggu)) == 2
    lose_the_next_reply()
    own.tap("#deal-1", "Dora", "#save", "#deal-1", "Solo", "#save")
    own.has_sent_all()
    assert lines(troggu) == ["Dora solo 70", "Beat talon 70"]
    expect(own.page.locator("#outbox")).to_be_empty()


def test_a_slow_reply_is_no_conflict(troggu, server, phone):
    own, slow = phone(server.scorer(1)), []
    own.page.route(ACTIONS, lambda route: slow.append((route, route.fetch())), times=1)
    own.tap("Anna", "Talon", 7, 0, "#save")
    own.has_sent_all()  # the stream has brought it
    route, response = slow[0]
    route.fulfill(response=response)
    own.tap("Beat", "Talon", 7, 0, "#save")
    own.has_sent_all()
    expect(own.page.locator("#outbox")).to_be_empty()
    assert len(lines(troggu)) == 2


def test_mending_a_refused_deal_keeps_the_order_and_the_deal_in_progress(troggu, server, phone):
    own = phone(server.scorer(1))
    refusal = {"status": 422, "json": {"detail": "The club refused this."}}
    own.context.set_offline(True)
    for name in ("Anna", "Beat", "Cla"):
        own.tap(name, "Talon", 7, 0, "#save")
    own.tap("Dora", "Solo", 6)
    own.page.route(ACTIONS, lambda route: route.fulfill(**refusal), times=1)
    own.context.set_offline(False)
    own.sees("2 later changes follow", "#outbox")
    own.sees("Answer the question above first", "#save")
    own.tap("#edit", 8, 0, "#save", 1, "#save")
    own.has_sent_all()
    assert lines(troggu) == ["Anna talon 80", "Beat talon 70", "Cla talon 70", "Dora solo 61"]


def test_later_changes_follow_a_deal_that_is_saved_as_the_next(troggu, server, phone):
    own = phone(server.scorer(1))
    own.context.set_offline(True)
    own.tap(
        "Anna",
        "Talon",
        7,
        0,
        "#save",
        "Beat",
        "Talon",
        7,
        0,
        "#save",
        "#deal-2",
        "Solo",
        "#save",
        "Cla",
    )
    troggu.ok("deal Dora solo 90")
    own.context.set_offline(False)
    own.tap("#as-next", "Talon", 6, 0, "#save")
    own.has_sent_all()
    assert lines(troggu) == ["Dora solo 90", "Anna talon 70", "Beat solo 70", "Cla talon 60"]


def test_an_undo_takes_back_only_what_it_named(troggu, server, phone):
    troggu.ok("deal Anna talon 70")
    own = phone(server.scorer(1))
    own.context.set_offline(True)
    own.tap("#undo", "#answer-yes")
    troggu.ok("deal Beat talon 70")
    own.context.set_offline(False)
    own.sees("Take back: Deal 1: Anna talon 70", "#outbox")
    own.tap("#discard")
    own.has_sent_all()
    assert len(lines(troggu)) == 2


def test_the_server_restarts_and_a_link_is_revoked(troggu, server, phone):
    own, organiser = phone(server.scorer(1)), server.organiser
    own.tap("Anna", "Talon", 7)
    server.stop(kill=True)
    own.sees("No connection")
    own.tap(0, "#save")
    own.sees("1 change is waiting")
    troggu.ok("adjust Dora 77 --reason cake")
    assert server.start().organiser == organiser
    own.sees("cake")
    own.has_sent_all()
    troggu.ok("links revoke 3")
    own.sees("This needs a valid link")
    assert lines(troggu) == ["Anna talon 70"]


class Weather:
    """Drops, delays and repeats a phone's requests and their replies."""

    def __init__(self, own, luck, api):
        self.luck, self.api, self.late, self.happened = luck, api, [], set()
        own.page.route(ACTIONS, self.meddle)

    def deliver_late(self):
        while self.late:
            self.api.post("/api/sessions/1/actions", json=self.late.pop())

    def meddle(self, route):
        body = route.request.post_data_json
        how = self.luck.choice(
            ["fine", "fine", "dropped", "reply lost", "twice", "late", "slow reply"]
        )
        self.happened.add(how)
        try:
            if how in ("late", "twice"):
                self.late.append(body)
            if how in ("dropped", "late"):
                return route.abort()
            response = route.fetch()
            if how in ("twice", "slow reply"):
                self.deliver_late()
            return route.abort() if how == "reply lost" else route.fulfill(response=response)
        except Error:  # the test is over
            return None


@pytest.mark.parametrize("seed", [1])
def test_two_phones_in_bad_weather_lose_and_double_nothing(troggu, server, phone, seed, effort):
    luck = random.Random(seed)
    scorer, judge = phone(server.scorer(1)), deaf(phone(server.scorer(1)))
    weathers = [Weather(each, luck, server.api) for each in (scorer, judge)]
    wanted, fines = [], []
    for points in range(60, effort(68, 100)):
        scorer.tap("Anna", "Talon", *map(int, str(points)), "#save")
        wanted.append(f"Anna talon {points}")
        if points % 3 == 0:
            scorer.tap(f"#deal-{len(wanted)}", "Beat", "#save")
            wanted[-1] = f"Beat talon {points}"
        if points % 2:
            judge.tap("Penalty or bonus")
            judge.fill("Points", str(points))
            judge.fill("Reason", "late")
            judge.tap("Save")
            fines.append(-points)
    for each, weather in zip((scorer, judge), weathers, strict=True):
        expect(each.page.locator("#status")).not_to_contain_text("waiting", timeout=120_000)
        weather.deliver_late()
    assert lines(troggu) == wanted
    assert [each["points"] for each in troggu.json("sheet")["adjustments"]] == fines
    assert len(weathers[0].happened | weathers[1].happened) >= 5
