"""Runs scorekeeper as on an awkward laptop, though only ever on loopback.

Its adapters are those in adapters.json, and each address that it would listen on is added to
listened.txt. Its registry calls every file plain text, and every second accept fails.
"""

import itertools
import json
import mimetypes
import socket
from pathlib import Path

from scorekeeper.cli import main
from scorekeeper.web import address, network

create_server, accept, turns = socket.create_server, socket.socket.accept, itertools.count()


def on_loopback(where, **options):
    with open("listened.txt", "a") as listened:
        print(where[0], file=listened)
    return create_server((address.LOOPBACK, where[1]), **options)


def accept_or_fail(listener):
    if next(turns) % 2:
        raise OSError(22, "The specified network name is no longer available")
    return accept(listener)


if __name__ == "__main__":
    socket.create_server, socket.socket.accept = on_loopback, accept_or_fail
    address.adapters = lambda: [
        address.Adapter(*each) for each in json.loads(Path("adapters.json").read_text())
    ]
    network.LOOK_EVERY = 0.1
    for ending in (".js", ".css", ".html", ".json", ".svg", ".csv"):
        mimetypes.add_type("text/plain", ending)
    main()
