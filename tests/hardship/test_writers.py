import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.helpers import PROGRAM, TROGGU
from tests.serving import Server


def command(*words):
    ran = subprocess.run([*PROGRAM, *words, "--json"], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    return json.loads(ran.stdout)


def test_eight_writers_on_a_file_that_does_not_exist_yet(cli, effort):
    each, server = effort(3, 50), Server(cli.path)
    with ThreadPoolExecutor(8) as pool:
        starting = [pool.submit(command, "start", "troggu", *TROGGU) for _writer in range(7)]
        with server:
            assert sorted(start.result()["session"] for start in starting) == list(range(1, 8))

            def write(seat):
                with server.client(server.organiser) as phone:
                    for points in range(each):
                        line = f"{TROGGU[seat]} talon {points}"
                        if seat % 2:
                            command("deal", line, "--session", "1")
                        else:
                            assert (
                                phone.post("/api/sessions/1/deals", json={"line": line}).status_code
                                == 200
                            )

            list(pool.map(write, range(8)))
    deals = cli.json("sheet --session 1")["deals"]
    assert sorted(deal["line"] for deal in deals) == [
        f"{name} talon {n}" for name in TROGGU for n in sorted(range(each), key=str)
    ]
    assert cli.sql("SELECT number FROM deal") == [(number,) for number in range(1, 8 * each + 1)]
    assert cli.json("check")["ok"] and server.errors == ""


def test_saves_succeed_during_an_import_and_reports(troggu, server, effort):
    rows = (
        f"{36600 + n // 50},{n % 50 + 1},{n * 7 % 23},1,2\n" for n in range(effort(5000, 400_000))
    )
    Path("sheet.csv").write_text("Date,Deal,A,B,C\n" + "".join(rows))
    troggu.ok("deal Anna talon 70")
    with ThreadPoolExecutor(3) as pool, server.client(server.organiser) as viewer:
        busy = [
            pool.submit(command, "import", "sheet.csv", "--game", "truf", "--points", "each"),
            pool.submit(command, "report"),
            pool.submit(lambda: viewer.get("/api/report?format=pdf").raise_for_status()),
        ]
        saves = 0
        while not saves or not all(work.done() for work in busy):
            assert (
                server.api.put(
                    "/api/sessions/1/deals/1", json={"line": f"Beat solo {saves % 100}"}
                ).status_code
                == 200
            )
            saves += 1
        assert all(work.result() for work in busy)
    assert len(troggu.json("history")["history"]) == saves + 2
