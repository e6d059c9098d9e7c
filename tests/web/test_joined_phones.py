"""The app on a member's phone, in step with the club."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from tests.helpers import TROGGU, TRUF
from tests.web.test_pocket import sent, start, totals
from tests.web.test_several_phones import DEAL, declare, lines

STORED = """async () => {
  const [{ name }] = await indexedDB.databases();
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  return result((await result(indexedDB.open(name))).transaction("records").objectStore("records").getAllKeys());
}"""


@pytest.fixture
def troggu(troggu):
    """It is played today, so members may score it."""
    troggu.ok("edit --date", datetime.date.today())
    return troggu


@pytest.fixture
def member(server, phone):
    """Opens the members' link on a new phone. Loopback counts as an https address."""

    def new_phone():
        own = phone(server.member, secure=True)
        own.sees("Ready to use without a connection")
        own.sees("New session")
        return own

    return new_phone


def test_a_member_scores_in_flight_mode_by_the_clubs_rules(cli, member):
    cli.evening("truf Arif Budi Citra Doni", "4/4 5/3 2/0 3/6")
    cli.ok("rules truf --save --rule multiplier=10")
    cli.ok("club set --name Tappers")
    own = member()
    own.sees("Tappers", "#heading")
    own.looks_right("joined-home")
    own.context.set_offline(True)
    own.page.reload()
    own.tap("New session", *TRUF[:4], "Start", *DEAL, "End the session")
    own.sees("No connection. 2 changes are waiting.", "#status")
    own.looks_right("joined-ended")
    own.tap("Season")
    own.sees("44")
    own.looks_right("joined-season")
    own.context.set_offline(False)
    own.tap("Back")
    own.has_sent_all()
    assert cli.points("truf")["Arif"] == 44
    cli.ok("players rename Arif Arifin")
    cli.ok("fix 1 4/3 5/4 2/0 3/6 --session 2")
    own.sees("Arifin, Budi", "a.item >> nth=0")
    own.page.locator("a.item").first.tap()
    own.sees("Session 2", "#heading")
    own.sees("4/3 5/4")
    assert totals(own) == cli.json("sheet --session 2")["totals"] and cli.json("check")["ok"]


def test_a_sync_sends_only_what_the_other_side_lacks(troggu, member):
    for points in range(60, 70):
        troggu.ok("deal Anna talon", points)
    own, exchanged = member(), []
    own.page.locator("a.item").tap()
    own.sees("Deal 11")
    own.page.on(
        "response", lambda each: each.url.endswith("/api/journal") and exchanged.append(each)
    )
    troggu.ok("deal Beat talon 70")
    own.sees("Deal 12")
    declare(own, ("Cla", 70))
    own.has_sent_all()

    def changes(bodies):
        return [
            each["detail"]["line"]
            for body in bodies
            for part in body["subjects"].values()
            for each in part["changes"]
        ]

    assert changes(each.json() for each in exchanged) == ["Beat talon 70"]
    assert changes(each.request.post_data_json for each in exchanged) == ["Cla talon 70"]


def test_a_tables_card_gets_only_its_own_session(troggu, server, phone):
    troggu.evening("truf Arif Budi Citra Doni", "4/4 5/3 2/0 3/6")
    troggu.ok("players rename Arif Arifin")
    troggu.ok("players rename Anna Hanna")
    own = phone(server.scorer(1))
    own.sees("Hanna")
    own.page.goto(f"{server.url}/app/")
    own.sees("Hanna", "a.item")
    expect(own.page.get_by_role("link", name="New session")).to_be_hidden()
    uid = troggu.json("sheet --session 1")["uid"]
    assert own.page.evaluate(STORED) == ["player/anna", f"session/{uid}"]


def test_a_refused_change_stays_with_its_reason(troggu, member):
    own = member()
    own.page.locator("a.item").tap()
    own.sees("shuffles")
    own.context.set_offline(True)
    declare(own, ("Anna", 70))
    troggu.ok("edit --date", datetime.date.today() - datetime.timedelta(8))
    own.context.set_offline(False)
    own.sees("only the organiser can change it", "#outbox")
    own.page.reload()
    own.sees("Deal 1: Anna talon 70", "#outbox")
    own.looks_right("joined-refused")
    file = sent(own, "#send-refused")
    own.tap("#discard-refused", "#answer-yes")
    own.has_sent_all()
    assert lines(troggu) == [] and set(totals(own).values()) == {0}
    troggu.ok("import", file)
    own.sees("1. Anna talon 70")


def test_a_revoked_phone_sends_its_work_as_a_file(cli, server, member):
    own = member()
    own.context.set_offline(True)
    start(own, "Troggu", TROGGU[:3])
    declare(own, ("Anna", 70))
    own.sees("1 deal is waiting")
    link = next(each for each in cli.json("links list") if each["role"] == "member")
    new = cli.json("links revoke", link["id"], "--url", server.url)["link"]
    own.context.set_offline(False)
    own.sees("This needs a valid link", "#outbox")
    own.looks_right("joined-revoked")
    own.page.goto(server.url)
    own.tap("This phone has changes that the club does not have yet.")
    cli.ok("import", sent(own, "#send-revoked"))
    assert lines(cli) == ["Anna talon 70"]
    own.tap("Paste a link")
    own.fill("Link", new)
    own.tap("Open it")
    own.sees("Playing now")
    own.has_sent_all()
    assert len(cli.json("sessions")) == 1 and lines(cli) == ["Anna talon 70"]


def test_after_a_restore_the_phone_offers_its_own_deals_again(troggu, member):
    troggu.ok("backup early.sqlite")
    own, other = member(), member()
    for each in (own, other):
        each.page.locator("a.item").tap()
    declare(own, ("Anna", 70))
    other.sees("1. Anna talon 70")
    troggu.ok("restore early.sqlite")
    other.sees("Deal 1", "#entry h2")
    own.sees("The club no longer has these changes", "#outbox")
    own.tap("Try again")
    other.sees("1. Anna talon 70")
    assert lines(troggu) == ["Anna talon 70"]


def test_a_session_that_the_club_has_from_another_phone_is_held_back(cli, member):
    one, two = member(), member()
    two.context.set_offline(True)
    for own in (two, one):
        start(own, "Troggu", TROGGU[:4])
        declare(own, ("Anna", 70))
    one.has_sent_all()
    declare(two, ("Beat", 70))
    two.context.set_offline(False)
    two.sees("Is it the same session?", "#outbox")
    assert len(cli.json("sessions")) == 1
    two.tap("#keep-this")
    two.has_sent_all()
    one.sees("the other session was kept")
    one.tap("Go on in that session")
    one.sees("2. Beat talon 70")
    assert [each["deals"] for each in cli.json("sessions")] == [2]


def test_the_key_comes_along_from_a_scanners_own_browser(truf, server, phone):
    for link, shown in ((server.scorer(1), "Arif bids"), (server.member, "New session")):
        scanner = phone(link)
        scanner.sees(shown)
        phone(scanner.page.url).sees(shown)


def test_over_plain_http_it_says_what_it_cannot_do_and_goes_on_scoring(cli, server, phone):
    own = phone(server.member)
    own.sees("cannot be installed")
    own.page.wait_for_function(
        "() => performance.getEntries().some(({ name }) => /paste/.test(name))"
    )
    own.page.wait_for_timeout(1000)
    own.context.set_offline(True)
    start(own, "Truf", TRUF[:4])
    own.tap(*DEAL, "End the session", "Season")
    own.sees("Arif")
    own.context.set_offline(False)
    own.tap("Back")
    own.has_sent_all()
    assert lines(cli) == ["4/4 5/3 2/0 3/6"]


def test_a_saved_deal_is_not_offered_again_after_a_crash(troggu, member):
    own = member()
    own.page.locator("a.item").tap()
    own.tap("Anna", "Talon", 5, 7)
    stored = own.page.evaluate("Object.entries(localStorage).filter(([key]) => /draft/.test(key))")
    own.tap("#save")
    own.sees("1. Anna talon 57")
    own.page.wait_for_function("() => !Object.keys(localStorage).some((key) => /draft/.test(key))")
    # A browser writes localStorage some seconds late, so one that is killed still has the draft.
    own.page.evaluate("([[key, draft]]) => localStorage.setItem(key, draft)", stored)
    own.page.reload()
    own.sees("Tap the declarer.", "#save")


def test_two_windows_of_one_phone_lose_nothing(troggu, member):
    own = member()
    own.page.locator("a.item").tap()
    own.sees("shuffles")
    own.context.set_offline(True)
    first = own.page
    own.open(first.url)
    declare(own, ("Anna", 70))
    own.page.wait_for_function("() => !Object.keys(localStorage).some((key) => /draft/.test(key))")
    own.page = first
    own.page.bring_to_front()
    own.sees("1. Anna talon 70")
    declare(own, ("Beat", 70))
    own.context.set_offline(False)
    own.has_sent_all()
    assert lines(troggu) == ["Anna talon 70", "Beat talon 70"]


def test_the_joined_app_can_be_installed_as_a_share_target(member):
    own = member()
    manifest = json.loads(own.context.new_cdp_session(own.page).send("Page.getAppManifest")["data"])
    assert manifest["share_target"]["method"] == "POST" and manifest["display"] == "standalone"


def test_deals_of_a_session_that_gave_way_meanwhile_are_not_lost(cli, member):
    one, two = member(), member()
    two.context.set_offline(True)
    for own in (two, one):
        start(own, "Troggu", TROGGU[:4])
        declare(own, ("Anna", 70))
    one.has_sent_all()
    one.context.set_offline(True)
    declare(one, ("Beat", 70))
    two.context.set_offline(False)
    two.tap("#keep-this")
    two.has_sent_all()
    one.context.set_offline(False)
    one.sees("its session was kept", "#outbox")
    one.tap("Bring it back, with my changes")
    one.sees("Is it the same session?", "#outbox")
    one.tap("#keep-this")
    one.has_sent_all()
    two.sees("the other session was kept")
    assert [each["deals"] for each in cli.json("sessions")] == [2]


def test_the_same_points_for_other_players_are_another_deal(cli, member):
    cli.ok("start troggu Anna Beat Cla Dora --bench Eli --bench Fritz --rule sit_out=in-turn")
    own = member()
    own.page.locator("a.item").tap()
    cli.ok("deal Anna talon 70")
    own.sees("Deal 2")
    own.tap("#seat-0", "Talon", 7, 0, "#save")
    own.sees("Deal 3")
    own.has_sent_all()
    assert lines(cli) == ["Anna talon 70", "Eli talon 70"]


def test_a_season_that_has_not_all_arrived_says_so(cli, server, phone):
    cli.evening("truf Arif Budi Citra Doni", "4/4 5/3 2/0 3/6")
    cli.evening("truf Arif Budi Citra Doni", "3/2 5/5 3/3 4/3")
    own = phone(f"{server.url}/health", secure=True)
    own.context.request.get(server.member)
    own.page.goto(f"{server.url}/sessions/2")  # this page brings its own session, and no other
    own.sees("Budi wins")
    own.context.route("**/api/journal", lambda route: route.abort())
    own.page.evaluate("location.hash = 'season'")
    own.sees("Not all of the club's sessions have arrived yet.", "#season-page")
    own.page.get_by_role("link", name="Share").tap()
    own.sees("Share", "#heading")
    own.sees("Not all of the club's sessions have arrived yet.", "#arriving")
    own.sees("Not all of the club's sessions have arrived yet.", "#chat")
    own.context.unroute("**/api/journal")
    expect(own.page.locator("#arriving")).to_have_count(0)
    expect(own.page.locator("#chat")).not_to_contain_text("Not all")
    own.page.go_back()
    own.sees("Arif")
