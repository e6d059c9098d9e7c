"""The server is stopped while a request is under way. The `server` fixture fails on any traceback."""

import json
import os
import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

import pytest

from tests.web.test_several_phones import lines

pytestmark = pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C as a signal")
DEALS = "/api/sessions/1/deals"
DEAL = {"line": "4/4 5/3 2/0 3/6", "request": "the-last-deal"}


@contextmanager
def saving(server, missing=0):
    """Sends a deal, but for so many of its bytes, and does not wait for the answer."""
    body = json.dumps(DEAL).encode()
    headers = {
        "Authorization": server.api.headers["Authorization"],
        "Content-Type": "application/json",
        "Content-Length": str(len(body)),
    }
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", DEALS, body[: len(body) - missing], headers)
        server.api.get("/api/sessions/1").raise_for_status()  # by now it has seen the first
        yield connection


@contextmanager
def busy(path):
    """As during a long import."""
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def test_a_slow_save_is_finished_and_counts_once_when_it_is_sent_again(truf, server):
    with busy(truf.path), saving(server) as connection:
        server.process.send_signal(signal.SIGINT)
        with pytest.raises(ConnectionError):
            connection.getresponse()
    assert server.process.wait(30) == 0
    assert lines(truf) == [DEAL["line"]]
    server.stop()
    server.start().api.post(DEALS, json=DEAL).raise_for_status()
    assert lines(truf) == [DEAL["line"]]


def test_a_phone_that_falls_silent_does_not_keep_it_running(truf, server):
    with saving(server, missing=5):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
    assert lines(truf) == []


def test_a_second_ctrl_c_does_not_wait(truf, server):
    with busy(truf.path), saving(server):
        for _press in range(30):  # two that arrive together count as one
            server.process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                server.process.wait(1)
        assert server.process.poll() == -signal.SIGINT
    truf.ok("check")
    assert lines(truf) == []
