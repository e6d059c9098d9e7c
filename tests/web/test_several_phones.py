"""Two phones and the command line at one table."""

import json

import pytest
from playwright.sync_api import expect

DEAL = (4, 5, 2, 3, 4, 3, 0, "#save")


def lines(cli):
    return [deal["line"] for deal in cli.json("sheet --session 1")["deals"]]


def test_every_screen_follows_and_keeps_a_half_entered_deal(troggu, server, phone):
    scorer, viewer = phone(server.scorer(1)), phone(server.viewer, "/standings")
    scorer.tap("Cla", "Solo", 6)
    troggu.ok("adjust Dora 77 --reason cake")
    for screen in (scorer, viewer):
        screen.sees("77")
    scorer.tap(0, "#save")
    viewer.sees("60")
    assert lines(troggu) == ["Cla solo 60"]


def test_bids_on_one_phone_and_tricks_on_another(truf, server, phone):
    one, two, viewer = (
        phone(link, "/sessions/1") for link in [server.scorer(1)] * 2 + [server.viewer]
    )
    one.tap(*DEAL[:4])
    two.sees("Main atas")
    viewer.sees("Arif 4 · Budi 5")
    expect(viewer.page.locator("#entry")).to_be_hidden()
    two.tap(*DEAL[4:])
    one.sees("Arif bids")
    one.sees("Deal 2", "#entry h2")


def test_two_phones_enter_the_same_deal(troggu, server, phone):
    one, two = phone(server.scorer(1)), phone(server.scorer(1))
    one.tap("Anna", "Talon", 7, 0)
    two.tap("Anna", "Talon", 7, 1)
    one.touches("#save", 2)
    two.sees("The table has moved on")
    two.tap("#save")
    two.sees("Deal 1: Anna talon 70", "#outbox")
    two.sees("Anna talon 71", "#outbox")
    two.looks_right("conflict")
    assert lines(troggu) == ["Anna talon 70"]
    two.tap("#instead")
    one.sees("1. Anna talon 71")


def test_a_deal_that_another_phone_has_just_saved_is_asked_about(troggu, server, phone):
    one, two = phone(server.scorer(1)), phone(server.scorer(1))
    one.tap("Anna", "Talon", 7, 0, "#save")
    two.sees("1. Anna talon 70")
    two.tap("Anna", "Talon", 7, 0, "#save")
    two.sees("Another phone has just saved the same result", "dialog")
    two.tap("#answer-same")
    one.tap("Anna", "Talon", 7, 0, "#save")  # its own deal is no reason to ask
    two.sees("2. Anna talon 70")
    assert len(lines(troggu)) == 2


def test_a_truf_deal_that_was_entered_twice_leaves_no_bids_behind(truf, server, phone):
    one, two = phone(server.scorer(1)), phone(server.scorer(1))
    one.tap(*DEAL)
    two.sees("Deal 2")
    two.tap(*DEAL, "#answer-same")
    two.sees("bid", "#question")
    two.has_sent_all()
    table = truf.json("sheet")
    assert (len(table["deals"]), table["bids"]) == (1, None)


def test_a_second_phones_bids_and_seats_replace_nothing_unasked(truf, server, phone):
    one, two = phone(server.scorer(1)), phone(server.scorer(1))
    two.tap(4, 6)
    one.tap(*DEAL[:4])
    one.has_sent_all()
    two.tap(2, 3)
    two.sees("Bids: 4 5 2 3", "#outbox")
    two.sees("4 6 2 3", "#outbox")
    two.tap("#discard")
    two.sees("Target 5", "#seat-1")
    for each in (one, two):
        each.tap("Change seats")
    one.tap("Remove Doni", "Sit like this from the next deal")
    one.has_sent_all()
    two.tap("Remove Arif", "Sit like this from the next deal")
    two.sees("Seats: Arif, Budi, Citra.", "#outbox")
    two.sees("Seats: Budi, Citra, Doni", "#outbox")
    assert truf.json("sheet")["players"] == ["Arif", "Budi", "Citra"]
    two.tap("#insist")
    one.sees("Budi bids")


@pytest.fixture
def offline(troggu, server, phone):
    """A phone that has seen two deals, and then lost its connection."""
    troggu.ok("deal Anna talon 70")
    troggu.ok("deal Beat talon 70")
    own = phone(server.scorer(1))
    own.sees("2. Beat")
    own.context.set_offline(True)
    return own


def test_a_correction_of_a_deal_that_has_gone_touches_no_other(troggu, offline):
    offline.tap("#deal-1", "Dora", "#save")
    troggu.ok("drop 1")
    offline.context.set_offline(False)
    offline.sees("That deal has been removed", "#outbox")
    offline.sees("Corrected deal 1: Dora talon 70 (was Anna talon 70)", "#outbox")
    expect(offline.page.locator("#outbox button")).to_have_text(["Discard mine"])
    assert lines(troggu) == ["Beat talon 70"]


def test_a_correction_follows_its_deal_and_a_removal_counts_once(troggu, offline):
    offline.tap("#deal-2", "Solo", "#save", "#deal-1", "#remove", "Remove it")
    troggu.ok("drop 1")
    troggu.ok("deal Cla talon 62")
    offline.context.set_offline(False)
    offline.has_sent_all()
    assert lines(troggu) == ["Beat solo 70", "Cla talon 62"]


def test_two_corrections_of_one_deal_are_asked_about(troggu, offline):
    offline.tap("#deal-2", "Solo", "#save")
    troggu.ok("fix 2 Cla talon 70")
    troggu.ok("drop 1")
    offline.context.set_offline(False)
    offline.sees("Deal 1: Cla talon 70", "#outbox")
    offline.tap("#insist")
    offline.has_sent_all()
    assert lines(troggu) == ["Beat solo 70"]


def test_nobody_is_asked_about_a_deal_that_they_took_back(troggu, offline):
    offline.tap("Cla", "Talon", 8, 0, "#save", "#undo", "#answer-yes", "Cla", "Solo", 8, 0, "#save")
    offline.tap("Penalty or bonus")
    offline.fill("Points", "30")
    offline.fill("Reason", "revoke")
    offline.tap("Save")
    troggu.ok("deal Cla solo 80")
    troggu.ok("adjust Anna -30 --reason revoked")
    offline.context.set_offline(False)
    for question in ("saved the same deal", "the same penalty"):
        offline.sees(question, "#outbox")
        offline.tap("It is the same: discard mine")
    offline.has_sent_all()
    assert (len(lines(troggu)), len(troggu.json("sheet")["adjustments"])) == (3, 1)


def test_bids_corrected_elsewhere_are_the_ones_that_count(truf, server, phone):
    own = phone(server.scorer(1))
    own.tap(*DEAL[:5])
    own.has_sent_all()
    truf.ok("bid 4 6 2 3")
    own.sees("Target 6")
    own.tap(3, 0, "#save")
    own.sees("1. 4/4 6/3 2/0 3/6")


def test_a_deal_survives_a_seat_change_and_the_end_of_the_session(troggu, server, phone):
    own = phone(server.scorer(1))
    own.context.set_offline(True)
    own.tap("Anna", "Talon", 7, 0, "#save")
    troggu.ok("seat Anna Beat Cla Dora Eli")
    troggu.ok("end")
    own.context.set_offline(False)
    own.tap("#insist", "#reopen-first")
    own.sees("1. Anna talon 70")
    own.has_sent_all()
    assert troggu.json("sheet")["totals"] == {
        "Anna": 30,
        "Beat": -10,
        "Cla": -10,
        "Dora": -10,
        "Eli": 0,
    }


def test_a_correction_outlasts_the_next_deals_bids(truf, server, phone):
    truf.ok("deal 4/4 5/3 2/0 3/6")
    own = phone(server.scorer(1))
    own.tap("#deal-1", "#seat-2", 2)
    truf.ok("bid 4 6 2 3")
    own.tap("#save")
    own.sees("1. 4/4 5/3 2/2 3/4")
    own.sees("Target 6")
    own.has_sent_all()


def test_a_deal_that_the_first_release_left_waiting_is_sent(troggu, server, phone):
    own = phone(server.organiser)
    body = {
        "line": '"Anna" talon 70',
        "number": 1,
        "players": ["Anna", "Beat", "Cla", "Dora"],
        "request": "1-2-3-4",
    }
    letter = json.dumps({"session": 1, "order": 1, "draft": {}, "body": body})
    own.page.evaluate("(letter) => localStorage.setItem('outbox:1-2-3-4', letter)", letter)
    own.page.reload()
    own.sees("1 deal")
    assert lines(troggu) == ["Anna talon 70"]
