"""Two phones, the command line, and a network that fails."""

from playwright.sync_api import expect

DEAL = (4, 5, 2, 3, 4, 3, 0, "#save")


def lines(cli):
    return [deal["line"] for deal in cli.json("sheet")["deals"]]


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
    one, two = phone(server.scorer(1)), phone(server.scorer(1))
    one.tap(*DEAL[:4])
    two.sees("Main atas")
    two.tap(*DEAL[4:])
    one.sees("Arif bids")
    one.sees("Deal 2", "#entry h2")


def test_two_phones_enter_the_same_deal(troggu, server, phone):
    one, two = phone(server.scorer(1)), phone(server.scorer(1))
    one.tap("Anna", "Talon", 7, 0)
    two.tap("Anna", "Talon", 7, 1)
    one.page.locator("#save").dblclick()
    two.sees("The table has moved on")
    two.tap("#save")
    two.sees("Deal 1 is already stored: Anna talon 70", "#outbox")
    two.looks_right("conflict")
    assert lines(troggu) == ["Anna talon 70"]
    two.tap("#as-next")
    one.sees("2. Anna talon 71")


def test_a_correction_from_a_stale_screen_is_refused(troggu, server, phone):
    troggu.ok("deal Anna talon 70")
    troggu.ok("deal Beat talon 70")
    own = phone(server.scorer(1))
    own.tap("#deal-1", "Dora")
    troggu.ok("drop 1")
    own.tap("#save")
    own.sees("changed meanwhile (Removed deal 1")
    assert lines(troggu) == ["Beat talon 70"]


def test_deals_wait_on_the_phone_even_if_the_page_is_closed(truf, server, phone):
    own = phone(server.scorer(1))
    own.sees("Arif bids")
    own.context.set_offline(True)
    own.tap(*DEAL, 5, 4, 3, 1, "#down", 5, 4, 4, "#save")
    own.sees("Deal 2 is not saved yet")
    own.looks_right("offline")
    own.page.close()
    assert lines(truf) == []
    own.context.set_offline(False)
    own.open(server.url)
    own.sees("2. 5/5 4/4 3/4 1/0 down")
    expect(own.page.locator("#outbox")).to_be_empty()
    assert len(lines(truf)) == 2


def test_a_lost_answer_is_retried_and_stores_one_deal(truf, server, phone):
    own = phone(server.scorer(1))
    own.page.route("**/deals", lambda route: (route.fetch(), route.abort()), times=1)
    own.tap(*DEAL)
    own.sees("1. 4/4")
    expect(own.page.locator("#outbox")).to_be_empty()
    assert len(lines(truf)) == 1


def test_the_server_restarts_and_a_link_is_revoked(troggu, server, phone):
    own, organiser = phone(server.scorer(1)), server.organiser
    own.tap("Anna", "Talon", 7)
    server.stop(kill=True)
    own.sees("No connection")
    own.tap(0, "#save")
    own.sees("not saved yet")
    troggu.ok("adjust Dora 77 --reason cake")
    assert server.start().organiser == organiser
    own.sees("1. Anna talon 70")
    own.sees("cake")
    troggu.ok("links revoke 3")
    own.sees("This needs a valid link")
    assert lines(troggu) == ["Anna talon 70"]


def test_bids_corrected_elsewhere_are_the_ones_that_count(truf, server, phone):
    own = phone(server.scorer(1))
    own.tap(*DEAL[:4])
    own.sees("Main atas")
    own.tap(4)
    truf.ok("bid 4 6 2 3")
    own.sees("Target 6")
    own.tap(3, 0, "#save")
    own.sees("1. 4/4 6/3 2/0 3/6")
    own.context.set_offline(True)
    own.tap(*DEAL)
    truf.ok("bid 4 7 2 3")
    own.context.set_offline(False)
    own.sees("Bids: 4 7 2 3", "#outbox")


def test_a_deal_survives_a_seat_change_and_the_end_of_the_session(troggu, server, phone):
    own = phone(server.scorer(1))
    own.tap("Anna", "Talon", 7, 0)
    troggu.ok("seat Anna Beat Cla Dora Eli")
    troggu.ok("end")
    own.sees("has ended")
    own.tap("#save")
    own.sees("was not saved")
    own.tap("Reopen", "#as-next")
    own.sees("1. Anna talon 70")
    assert troggu.json("sheet")["totals"]["Eli"] == 0


def test_a_correction_outlasts_the_next_deals_bids(truf, server, phone):
    truf.ok("deal 4/4 5/3 2/0 3/6")
    own = phone(server.scorer(1))
    own.tap("#deal-1", "#seat-2", 2)
    truf.ok("bid 4 6 2 3")
    expect(own.page.locator("#state")).to_have_attribute("data-version", "3")
    own.tap("#save")
    own.sees("1. 4/4 5/3 2/2 3/4")
