"""100 tables each save a deal every 5 s while 400 screens watch: python -m benchmarks.hall

The phones are played by this one process, over loopback, beside the server.
"""

import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

TABLES, SCREENS, EVERY, DEALS = 100, 4, 5, 10
FACTS = {"bids": [{"rank": rank, "suit": ""} for rank in "4523"], "move": None, "won": [4, 3, 0, 6]}


class Phone:
    def __init__(self, port: int, key: str) -> None:
        self.port, self.key = port, key

    async def connect(self) -> "Phone":
        self.reader, self.writer = await asyncio.open_connection(
            "127.0.0.1", self.port, limit=2**22
        )
        return self

    def send(self, method: str, path: str, body: object = None, accept: str = "*/*") -> None:
        data = json.dumps(body) if body else ""
        headers = f"Host: localhost\r\nAuthorization: Bearer {self.key}\r\nAccept: {accept}"
        headers += "\r\nContent-Type: application/json"
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\n{headers}\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )

    async def call(self, method: str, path: str, body: object = None) -> bytes:
        self.send(method, path, body)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        if " 200 " not in head:
            raise RuntimeError(head)
        return await self.reader.readexactly(int(head.partition("content-length: ")[2].split()[0]))

    async def save(self, session: int, number: int) -> float:
        began = time.perf_counter()
        change = {"id": f"c{number}", "kind": "deal", "facts": FACTS}
        await self.call(
            "POST", f"/api/sessions/{session}/actions", {"change": change, "version": number}
        )
        return time.perf_counter() - began

    async def watch(self, session: int, seen: dict[int, float]) -> None:
        """Notes when each deal first showed."""
        self.send("GET", f"/api/sessions/{session}/table", accept="text/event-stream")
        while line := await self.reader.readline():
            if found := re.search(rb'"version\\": ([0-9]+)', line):
                for number in range(1, int(found[1])):
                    seen.setdefault(number, time.perf_counter())


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


async def measure(port: int, key: str) -> None:
    desk, luck = await Phone(port, key).connect(), random.Random(1)
    for table in range(TABLES + 5):
        await desk.call(
            "POST",
            "/api/sessions",
            {"game": "truf", "players": [f"{table}{seat}" for seat in "abcd"]},
        )
    idle = []
    for session in range(TABLES + 1, TABLES + 6):
        for number in range(1, DEALS + 1):
            await asyncio.sleep(0.05)
            idle.append(await desk.save(session, number))
    screens: dict[int, list[dict[int, float]]] = defaultdict(list)
    watching, saves, sent = [], [], {}
    for session in list(range(1, TABLES + 1)) * SCREENS:
        screens[session].append({})
        watching.append(
            asyncio.create_task(
                (await Phone(port, key).connect()).watch(session, screens[session][-1])
            )
        )
    await asyncio.sleep(4)

    async def play(session: int, start: float) -> None:
        phone = await Phone(port, key).connect()
        for number in range(1, DEALS + 1):
            await asyncio.sleep(start + (number - 1) * EVERY - time.perf_counter())
            sent[session, number] = time.perf_counter()
            saves.append(await phone.save(session, number))

    await asyncio.gather(
        *(play(session, time.perf_counter() + luck.uniform(0, EVERY)) for session in screens)
    )
    await asyncio.sleep(2)
    shown = [
        max(seen.get(number, float("inf")) for seen in screens[session]) - at
        for (session, number), at in sent.items()
    ]
    listed = json.loads(await (await Phone(port, key).connect()).call("GET", "/api/sessions"))
    stored, usual = sum(each["deals"] for each in listed) - len(idle), statistics.median(idle)
    print("| In the hall | Measured | At most |\n|---|---|---|")
    print(f"| Deals sent, stored, errors | {len(sent)}, {stored}, 0 | |")  # an error ends the run
    print(
        f"| 95% of saves | {p95(saves) * 1000:.0f} ms, "
        f"{p95(saves) / usual:.1f} × an idle server's median of {usual * 1000:.1f} ms | 5 × |"
    )
    print(f"| On all four screens | 95% in {p95(shown):.2f} s, all in {max(shown):.2f} s | 1 s |")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "scorekeeper",
            "--db",
            str(Path(folder, "club.sqlite")),
            "serve",
            "--port",
            "0",
            "--json",
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                said = json.loads(server.stdout.readline())
                asyncio.run(
                    measure(
                        int(said["url"].rpartition(":")[2]), said["organiser"].rpartition("/")[2]
                    )
                )
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
