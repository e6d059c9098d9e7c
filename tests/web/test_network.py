"""How phones find the club. Networks are simulated: nothing listens beyond loopback."""

import asyncio
import json
import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import segno

from scorekeeper.cli import serving
from scorekeeper.club import links
from scorekeeper.web import address, last_address
from scorekeeper.web.address import Adapter
from scorekeeper.web.content_types import content_type
from scorekeeper.web.network import Network
from scorekeeper.web.server import create_app
from tests.helpers import ROOT
from tests.serving import Server

WIFI, HOTSPOT = Adapter("192.0.2.7", "Wi-Fi"), Adapter("198.51.100.3", "Hotspot")
VPN = Adapter("203.0.113.9", "WireGuard Tunnel", is_real=False)


def awaited(coroutine):
    """In a thread, since Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def joins(*adapters):
    Path("adapters.new").write_text(json.dumps(adapters))
    Path("adapters.new").replace("adapters.json")


@pytest.fixture
def server(cli):
    joins(WIFI, VPN)
    with Server(cli.path, [sys.executable, Path(__file__).with_name("laptop.py")]) as running:
        yield running
    assert "Traceback" not in running.errors


@pytest.fixture
def not_serving(monkeypatch):
    """Lets `serve` do all but run. Gives the addresses listened on, and the links opened."""
    seen, create_server = SimpleNamespace(listened=[], opened=[]), socket.create_server

    def on_loopback(where, **options):
        seen.listened.append(where[0])
        return create_server((address.LOOPBACK, where[1]))

    def open_browser(link):
        seen.opened.append(link)
        return SimpleNamespace(join=lambda seconds: None)

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(address, "adapters", lambda: [WIFI, VPN])
    monkeypatch.setattr(serving, "open_browser", open_browser)
    monkeypatch.setattr("scorekeeper.web.server.run", lambda app, listener: None)
    return seen


@pytest.mark.parametrize(
    ("found", "routed", "best"),
    [
        ({"VirtualBox Host-Only": "192.168.56.1", "Intel Wi-Fi 6": "10.1.2.3"}, "10.1.2.3", 1),
        ({"Ethernet": "192.168.0.2", "Intel Wi-Fi 6": "172.20.10.2"}, "172.20.10.2", 1),
        ({"bridge100": "192.168.64.1", "en0": "10.0.0.8"}, None, 1),
        ({"utun4": "192.168.200.5", "en0": "10.0.0.8"}, "192.168.200.5", 1),
        ({"TAP-Windows Adapter V9": "192.168.9.2", "Wi-Fi": "10.0.0.8"}, "192.168.9.2", 1),
        ({"Hyper-V Virtual Ethernet": "10.0.0.8", "Ethernet": "192.168.0.2"}, "10.0.0.8", 0),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "docker0": "172.17.0.1"}, None, 2),
    ],
)
def test_the_real_network_comes_first(monkeypatch, found, routed, best):
    listed = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
    monkeypatch.setattr(address, "routed_address", lambda: routed)
    assert address.adapters()[0].address == list(found.values())[best]


def test_an_address_is_kept_while_it_works_and_followed_when_it_goes(monkeypatch):
    network = Network(f"http://{WIFI.address}:8114", phones=True)

    def after(*adapters):
        monkeypatch.setattr(address, "adapters", lambda: list(adapters))
        awaited(network.look())
        return network.address, network.moved_from

    assert after(HOTSPOT, WIFI) == (WIFI.address, None)
    assert after() == (address.LOOPBACK, None) and not network.reachable
    assert after(HOTSPOT, VPN) == (HOTSPOT.address, WIFI.address)
    assert after(HOTSPOT, WIFI, VPN) == (WIFI.address, None)
    network.choose(VPN.address)
    assert after(WIFI, VPN) == (VPN.address, None)


def test_what_serve_prints(cli, not_serving):
    shown = cli.ok("serve --lan --port 0")
    assert f"http://{WIFI.address}:" in shown and "█" in shown and VPN.address in shown
    assert "█" not in cli.ok("serve --port 0")
    last_address.forget(cli.path)
    assert cli.json("serve --port 0 --address Club.local")["url"].startswith("http://club.local:")
    last_address.forget(cli.path)
    assert "not one of this computer's" in cli.run("serve --port 0 --address 192.0.2.99").err
    assert not_serving.listened == ["0.0.0.0", "127.0.0.1", "0.0.0.0", "0.0.0.0"]
    assert not_serving.opened == []


@pytest.mark.parametrize(
    "typed",
    ["http://192.0.2.7", "192.0.2.7:80", "1.2.3", "0.0.0.0", "<b>", "", "localhost", "127.0.0.1"],
)
def test_an_address_that_is_none(cli, not_serving, typed):
    assert "Give one like" in cli.refused("serve --address", typed)


@pytest.mark.parametrize("coloured", [True, False])
def test_the_terminals_code_is_dark_on_light(monkeypatch, capsys, coloured):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("TTY_COMPATIBLE", str(int(coloured)))
    link = "http://192.0.2.7:8114/k/abc"
    serving.show_code(link)
    lines = capsys.readouterr().out.splitlines()
    assert all(line.startswith("\x1b[38;5;16;48;5;231m") == coloured for line in lines)
    rows = [
        [(block in inked) == coloured for block in re.sub(r"\x1b.*?m", "", line)]
        for line in lines
        for inked in ("▀█", "▄█")
    ]
    assert rows[:-1] == [list(map(bool, row)) for row in segno.make(link).matrix_iter(border=2)]


def test_open_finds_the_running_club_and_steps_round_another(cli, server, not_serving):
    again = cli.json(f"serve --open --port {server.port}")
    assert not_serving.opened == [server.organiser] == [again["organiser"]]
    assert not_serving.listened == []
    cli.ok("backup other.sqlite")  # with the same keys
    other = type(cli)(Path("other.sqlite")).json(f"serve --open --lan --port {server.port}")
    port = int(other["url"].rpartition(":")[2])
    assert port > server.port and not_serving.opened[1].startswith(f"http://127.0.0.1:{port}/k/")


def test_without_a_browser_the_link_is_shown(monkeypatch, capsys):
    monkeypatch.setattr("webbrowser.open", lambda link: False)
    serving.open_browser("http://127.0.0.1:8114/k/abc").join()
    assert "http://127.0.0.1:8114/k/abc" in capsys.readouterr().err


def test_every_file_that_we_send_has_a_type():
    folders = [ROOT / "scorekeeper" / name for name in ("web/static", "phone")]
    files = [path for folder in folders for path in folder.rglob("*.*")]
    unknown = {path.suffix for path in files if content_type(path) == content_type("x.bin")}
    assert files and unknown <= {".ts"}


def test_a_bad_registry_and_failed_accepts_stop_no_phone(troggu, server, phone):
    for _connection in range(5):
        with server.client(server.organiser) as client:
            assert client.get("/static/page.js").headers["content-type"].startswith("text/javas")
    scorer = phone(server.scorer(1))
    scorer.sees("Anna", "#entry")


def test_the_organiser_switches_phones_on_and_is_told_of_a_new_address(server, phone):
    laptop = phone(server.organiser)
    laptop.tap("Invite phones")
    assert laptop.page.locator("img.code").count() == 0
    laptop.looks_right("phones-off")
    laptop.sends("Switch phones on")
    laptop.sees(f"http://{WIFI.address}:{server.port}/k/", "#link-viewer")
    assert laptop.page.locator("#link-viewer img.code").is_visible()
    assert server.api.patch("/api/phones", json={"on": True}).json()["on"]  # from a stale screen

    laptop.page.get_by_text("A phone cannot open the link").tap()
    laptop.looks_right("phones-on")
    laptop.sends(f"{VPN.address} ({VPN.name})")
    laptop.sees(f"http://{VPN.address}:", "#link-viewer")

    joins()
    laptop.sees("on no network")
    joins(HOTSPOT)
    laptop.sees(f"has changed from {VPN.address} to {HOTSPOT.address}")
    laptop.sees(f"http://{HOTSPOT.address}:", "#link-viewer")
    laptop.looks_right("phones-moved")
    gone = server.api.patch("/api/phones", json={"address": WIFI.address})
    assert "Choose another address" in gone.text

    laptop.sends("Switch phones off", "#answer-yes")
    laptop.sees("Phones are off")
    assert Path("listened.txt").read_text().split() == ["127.0.0.1", "0.0.0.0", "127.0.0.1"]


def test_a_restart_remembers_what_the_phones_were_given(troggu, server, phone):
    server.api.patch("/api/phones", json={"on": True})
    laptop = phone(server.organiser, "/links")
    laptop.sends("Invite a scorer")
    laptop.sees(f"http://{WIFI.address}:", "#link-scorer")
    laptop.page.goto(f"{server.url}/sessions/1")

    def after_a_restart(*adapters):
        server.stop()
        joins(*adapters)
        server.start()
        assert "Phones have been off since" in server.api.get("/").text
        return server.api.patch("/api/phones", json={"on": True}).json()

    assert after_a_restart(HOTSPOT, WIFI)["url"] == f"http://{WIFI.address}:{server.port}"
    assert after_a_restart(HOTSPOT)["moved_from"] == WIFI.address
    laptop.sees("Every phone must scan its code again")
    laptop.looks_right("session-moved")
    server.api.patch("/api/phones", json={"on": False})
    server.stop()
    assert server.start().api.get("/api/phones").json()["trouble"] is None


def test_a_double_click_goes_back_to_the_phones_port(cli, monkeypatch):
    last_address.keep(cli.path, WIFI.address, 8116)
    monkeypatch.setattr(serving, "_serves", lambda port, key, club: port == 8119)
    for taken, found in (
        ([], (8116, False)),
        ([8114, 8116], (8115, False)),
        ([8119], (8119, True)),
    ):
        monkeypatch.setattr(serving, "is_taken", taken.__contains__)
        assert serving.port_to_open(8114, "key", cli.path) == found


def test_a_phone_cannot_switch_phones_off_and_is_held_off_when_they_are(troggu):
    url = f"http://{WIFI.address}:8114"
    app = create_app(troggu.club, url, lan=True)
    key = {"Authorization": f"Bearer {links.get(troggu.club, links.Role.ORGANISER).key}"}

    async def evening():
        # These call the app itself, and open no socket.
        phone, computer = (
            httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=base, headers=key)
            for base in (url, "http://127.0.0.1:8114")
        )
        assert "at the computer" in (await phone.patch("/api/phones", json={"on": False})).text
        assert (await phone.get("/api/sessions/1")).status_code == 200
        assert (await computer.patch("/api/phones", json={"on": False})).status_code == 200
        assert (await phone.get("/api/sessions/1")).status_code == 503
        page = await phone.get("/sessions/1", headers={"Accept": "text/html"})
        assert "<h1>The organiser has switched phones off." in page.text
        assert (await computer.get("/api/sessions/1")).status_code == 200

    awaited(evening())
