"""Random evenings are written in random layouts, under headings that say nothing, and read back by the layout."""

import csv
import datetime
import io
import random
from itertools import zip_longest

import pytest

from scorekeeper.club import demo
from scorekeeper.exchange.importing import read_file
from scorekeeper.exchange.sheets.layout import IGNORE, Column, Layout, Table
from scorekeeper.exchange.sheets.layout_file import read_layout, write_layout
from scorekeeper.exchange.sheets.options import Blank, Points, SheetOptions
from scorekeeper.games import GAMES
from scorekeeper.session import actions

# Some of these would mislead a guess.
NAMES = ["Anna", "Total", "Hari", "Kas", "Jürg", "Round 2", "Hans Peter"]
SHAPES = ["points", "long", "beside", "lines", "facts"]


def evenings(luck, game):
    found = []
    for week in range(luck.randint(1, 3)):
        players = luck.sample(NAMES, luck.choice([4, 5]))
        session = actions.new_session(game, players, datetime.date(2026, 3, 6 + 7 * week))
        for _deal in range(luck.randint(1, 4)):
            actions.deal(session, demo.LINES[game.name](luck, [f'"{name}"' for name in players]))
        found.append(session)
    return found


def facts(session, deal):
    """A deal's cells by role and player."""
    words = deal.facts.split()
    if session.game.name == "truf":
        cells = {("move", ""): "".join(word for word in words if "/" not in word)}
        for name, word in zip(session.roster, words, strict=False):
            cells["bid", name], cells["tricks", name] = word.split("/")
        return cells
    who = session.roster[int(next(word for word in words if word[0] == "#")[1]) - 1]
    contract, points = ("misere", "") if words[0] == "misere" else words[1:3]
    given = {
        "players": ", ".join(session.roster),
        "declarer": who,
        "contract": contract,
        "card points": points,
    }
    return {(role, ""): text for role, text in given.items()}


def rows_of(sessions, shape, meaning, blank):
    totals = dict.fromkeys(NAMES, 0)
    for session in sessions:
        totals = totals if meaning is Points.CARRIED else dict.fromkeys(NAMES, 0)
        for number, deal in enumerate(session.deals, 1):
            lead, shown = {("date", ""): session.date, ("deal", ""): number}, {}
            for name, points in zip(session.roster, deal.points, strict=True):
                totals[name] += points
                is_blank = blank and not points
                shown[name] = "" if is_blank else points if meaning is Points.EACH else totals[name]
            if shape == "points":
                yield lead | {("points", name): shown.get(name, "absent") for name in NAMES}
            elif shape == "long":
                yield from (
                    lead | {("name", ""): name, ("points", ""): shown[name]} for name in shown
                )
            elif shape == "beside":
                names = {("name", seat): name for seat, name in enumerate(shown)}
                yield (
                    lead
                    | names
                    | {("points", seat): shown[name] for seat, name in enumerate(shown)}
                )
            elif shape == "lines":
                yield lead | {
                    ("players", ""): ", ".join(session.roster),
                    ("line", ""): session.line(deal),
                }
            else:
                yield lead | facts(session, deal)


def written(luck, rows):
    """The cells of a tab, and the table that says where everything is."""
    keys = [*dict.fromkeys(key for row in rows for key in row), (IGNORE, "")]
    luck.shuffle(keys)
    top, left, across = luck.randint(1, 4), luck.randint(0, 2), luck.random() < 0.3
    table = Table("*", top, left, names=left if across else None)
    offset = 0 if across else left
    for at, (role, whose) in enumerate(keys):
        column = table.columns[offset + at] = Column(role, f"h{at}")
        if isinstance(whose, str):
            column.player = whose
        elif role == "points":
            column.beside = offset + keys.index(("name", whose))
    lines = [[f"h{at}" for at in range(len(keys))]]
    for row in rows:
        if luck.random() < 0.15:
            table.rows[len(lines) + (left if across else top)] = IGNORE
            lines.append([luck.randint(-9, 9) for _key in keys])
        lines.append(
            [luck.randint(-9, 9) if key[0] == IGNORE else row.get(key, "") for key in keys]
        )
    lines = zip_longest(*lines) if across else lines
    return [*[["Our club", 1]] * (top - 1), *([*[""] * left, *line] for line in lines)], table


def results(sessions):
    return [
        (
            each.date,
            [dict(zip(each.names(deal.seats), deal.points, strict=True)) for deal in each.deals],
        )
        for each in sessions
    ]


@pytest.mark.parametrize("shape", SHAPES)
def test_what_is_written_in_any_layout_is_read_back_by_it(shape, effort):
    for seed in range(effort(60, 2000)):
        luck = random.Random(f"{shape} {seed}")
        game = luck.choice([GAMES["truf"], GAMES["troggu"]])
        sessions, is_bare = evenings(luck, game), shape in SHAPES[:3]
        meaning = (
            luck.choice([Points.EACH, Points.RESTART, Points.CARRIED]) if is_bare else Points.EACH
        )
        blank = Blank.ZERO if is_bare and luck.random() < 0.3 else None
        cells, table = written(luck, list(rows_of(sessions, shape, meaning, blank)))
        text = io.StringIO()
        csv.writer(text).writerows(cells)
        layout = Layout(SheetOptions(game.name, points=meaning, blank=blank), [table])
        toml = write_layout(layout, tabs=1)
        assert write_layout(read_layout(toml), tabs=1) == toml
        found = read_file(text.getvalue().encode(), "sheet.csv", SheetOptions(layout=toml))
        assert results(found.sessions) == results(sessions), seed
