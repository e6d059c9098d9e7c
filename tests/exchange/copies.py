"""Several copies of one club, each in its own file."""

import json
import shutil
from pathlib import Path

from tests.helpers import Cli


def copy_of(cli, name="other"):
    return Cli(Path(shutil.copy(cli.path, f"{name}.sqlite")))


def exported(cli):
    path = Path(f"{cli.path.stem}.json")
    path.unlink(missing_ok=True)
    cli.ok("export", path)
    return path


def send(source, target, options=""):
    return target.json(f"import {options}", exported(source))


def statuses(outcome):
    return [each["status"] for each in outcome["sessions"]]


def lines(cli, session=1):
    return [deal["line"] for deal in cli.json(f"sheet --session {session}")["deals"]]


def contents(cli):
    """All that two equal copies share. Their numbers and histories may differ."""
    club = json.loads(exported(cli).read_bytes())
    uids = {each["session"]: each["uid"] for each in club["sessions"]}
    for played in (played for each in club["tournaments"] for played in each["rounds"]):
        for table in played["tables"]:
            table["session"] = uids[table["session"]]
    return {
        "sessions": {
            each["uid"]: {key: each[key] for key in each.keys() - {"session", "history"}}
            for each in club["sessions"]
        },
        "tournaments": {each["uid"]: each for each in club["tournaments"]},
        "settings": [(each["kind"], each["key"], each["value"]) for each in club["settings"]],
    }
