import dataclasses
import inspect
import re
import shutil
from pathlib import Path

import typer.main

import scorekeeper
from scorekeeper.cli import app
from scorekeeper.club.dates import Order
from scorekeeper.club.tournaments.settings import RankBy, Seating
from scorekeeper.games import GAMES
from scorekeeper.reporting.choices import By, Format
from scorekeeper.sheets.wishes import Points, Scores
from scorekeeper.web.server import ROUTERS, create_app
from tests.helpers import ROOT

HERE = Path(__file__).parent
WITH_JSON = """sheet --session 3; history --session 3; sessions; players list; season list; rules
standings --season all --by rating
stats Anna --season all; stats Arif --season all; settle; check; restore; imports list; links list; tournament list
tournament status; tournament standings; tournament plan --players 8 --rounds 1; report --format csv; export a.json
backup a.sqlite; restore a.sqlite; players rename Anna Anne; import sheet.csv; imports undo; season remove Winter"""
# Under these, the keys are names or numbers.
KEYED_BY_DATA = {
    "points",
    "totals",
    "targets",
    "balances",
    "places",
    "by_bid",
    "partners",
    "near_duplicates",
}


def commands(group, path="scorekeeper"):
    for parameter in group.params:
        names = [*parameter.opts, *parameter.secondary_opts]
        yield from (f"{path} {name}" for name in names if "completion" not in name)
    for name, command in getattr(group, "commands", {}).items():
        yield f"{path} {name}"
        yield from commands(command, f"{path} {name}")


def keys(value, path):
    if isinstance(value, list):
        for each in value:
            yield from keys(each, path)
    for key, each in value.items() if isinstance(value, dict) else ():
        yield f"{path}.{key}"
        yield from () if key in KEYED_BY_DATA else keys(each, f"{path}.{key}")


def routes(cli):
    for prefix, router in ROUTERS:
        yield from (
            f"{method} {prefix}{route.path}" for route in router.routes for method in route.methods
        )
    described = create_app(cli.club, "").openapi()
    for path, methods in described["paths"].items():
        for method, about in methods.items():
            body = re.findall(r"schemas/(\w+)", str(about.get("requestBody")))
            fields = [
                name
                for model in body
                for name in described["components"]["schemas"][model]["properties"]
            ]
            fields += [
                each["name"] for each in about.get("parameters", ()) if each["in"] == "query"
            ]
            yield from (f"{method.upper()} {path} {name}" for name in fields)


def python_names():
    for choices in (By, Format, Order, Points, Scores, Seating, RankBy):
        yield from (f"choice {choices.__name__} {value}" for value in choices)
    yield from (f"python {name}" for name in scorekeeper.__all__)
    yield from (
        f"python score_deal {at} {name}"
        for at, name in enumerate(inspect.signature(scorekeeper.score_deal).parameters)
    )
    yield from (f"python Result.{field.name}" for field in dataclasses.fields(scorekeeper.Result))
    yield from (
        f"rule {name} {rule}" for name, game in GAMES.items() for rule in game.rules_type.settings()
    )


def test_nothing_that_was_released_disappears(cli):
    shutil.copy(HERE / "club-0004.sqlite", cli.path)
    shutil.copy(ROOT / "data/troggu-lines.csv", "sheet.csv")
    now = {*commands(typer.main.get_command(app)), *routes(cli), *python_names()}
    for line in re.split("; |\n", WITH_JSON):
        now.update(keys(cli.json(line), "json " + line.split(" --")[0]))
    Path("interface.txt").write_text("".join(f"{line}\n" for line in sorted(now)))
    promised = set((HERE / "interface.txt").read_text().splitlines())
    assert promised - now == set(), "These were released, and must keep working."
    assert now - promised == set(), (
        f"These are new. Promise them by copying {Path('interface.txt').absolute()}"
    )
