"""Writes a random season of points in one of the untidy shapes, with things that distract."""

import csv
import datetime
from collections import Counter

import openpyxl

NAMES = ["Anna", "Beat", "Jürg", "Mitra", "Hari", "Eli Z", "Päivi", "Budi", "Orla", "Ugo"]
AWAY = ["", "", "-", "absent", "krank", "G"]
SHAPES = [
    "stacked",
    "beside",
    "tabs",
    "named",
    "long",
    "evening rows",
    "evening columns",
    "form",
    "aligned",
]


def _deal(luck, players):
    points = [luck.choice([-1, 1]) * luck.randint(1, 26) for _player in players]
    return dict(zip(players, points, strict=True))


def _title(luck, day, is_first):
    written = day.strftime(
        luck.choice(
            ["%d.%m.%Y", "%Y-%m-%d", "%A %d %B %Y"] + ["%A %d %B", "%d.%m."] * (not is_first)
        )
    )
    return luck.choice(
        [[written], ["Date:", written], [written, "At the Post"], [f"Evening of {written}"]]
    )


def _sums(deals):
    found = Counter()
    for deal in deals:
        found.update(deal)
    return found


def _table(luck, deals):
    """A header, the deals, and perhaps a column and some rows that are no results."""
    players = list(deals[0])
    extra = luck.choice([None, None, "Kas", "Note", "Check", "Beers"])
    cell = {
        "Kas": lambda deal: 5000,
        "Note": lambda deal: "close",
        "Check": lambda deal: sum(deal.values()),
        "Beers": lambda deal: 2,
    }
    rows = [["Deal", *players, *[extra] * bool(extra)]]
    rows += [
        [at, *deal.values(), *([cell[extra](deal)] if extra else [])]
        for at, deal in enumerate(deals, 1)
    ]
    if luck.random() < 0.5:
        rows.append(["Total", *_sums(deals).values()])
        rows += luck.choice(
            [[], [["CHF", *(f"{n / 20:.2f}" for n in _sums(deals).values())]], [["Rank", 1, 2, 3]]]
        )
    return rows


def _tabs(luck, shape, evenings, club):
    sums, away = {day: _sums(deals) for day, deals in evenings.items()}, luck.choice(AWAY)
    blocks = [
        [_title(luck, day, not at), *_table(luck, deals)]
        for at, (day, deals) in enumerate(evenings.items())
    ]
    every = [(str(day), deal) for day, deals in evenings.items() for deal in deals]
    overview = [
        ["Date", *club],
        *([str(day), *(own.get(name, away) for name in club)] for day, own in sums.items()),
    ]
    match shape:
        case "stacked":
            return {"Scores": [row for block in blocks for row in [*block, []]]}
        case "aligned":
            lines = [
                ["  ".join(f"{cell:>7}" for cell in row)]
                for block in blocks
                for row in [*block, []]
            ]
            return {"Scores": lines}
        case "beside":
            rows = range(max(map(len, blocks)))
            padded = [
                [[*(block[at] if at < len(block) else []), *[""] * 9][:9] for block in blocks]
                for at in rows
            ]
            return {"Scores": [[cell for part in row for cell in part] for row in padded]}
        case "tabs":
            tabs = {f"{day:%d.%m.%Y}": _table(luck, deals) for day, deals in evenings.items()}
            ranking = [["Name", "Points"], *map(list, _sums(sums.values()).items())]
            return tabs | luck.choice(
                [{}, {"Season": overview}, {"Ranking": ranking}, {"hidden": overview[:2]}]
            )
        case "named":
            head = [text for at in range(1, 6) for text in (f"Player {at}", f"Score {at}")]
            return {
                "Scores": [
                    ["Date", *head],
                    *([day, *(c for pair in deal.items() for c in pair)] for day, deal in every),
                ]
            }
        case "long":
            rows = [
                [name, str(day), 300, 300 + n, n]
                for day, own in sums.items()
                for name, n in own.items()
            ]
            return {
                "Scores": [
                    ["Name", "Date", "Buy-in", "Cash-out", luck.choice(["Points", "P/L"])],
                    *rows,
                ]
            }
        case "evening rows":
            return {"Scores": overview}
        case "evening columns":
            return {
                "Scores": [
                    ["Name", *map(str, evenings)],
                    *map(list, list(zip(*overview, strict=True))[1:]),
                ]
            }
    rows = [
        ["2026-12-01 08:15:00", day, *(deal.get(name, "") for name in club)] for day, deal in every
    ]
    return {
        "Scores": [["Timestamp", "Date of play", *(f"Points [{name}]" for name in club)], *rows]
    }


def write_shape(luck, path):
    """Gives the true totals and dates, and the roles of the columns that may be asked about."""
    shape, club = luck.choice(SHAPES), luck.sample(NAMES, 6)
    first = datetime.date(2025, 11, 7) + datetime.timedelta(luck.randrange(90))
    evenings = {}
    for week in range(luck.randint(2, 4)):
        players = luck.sample(club, luck.randint(3, 5))
        evenings[first + datetime.timedelta(14 * week)] = [
            _deal(luck, players) for _ in range(luck.randint(2, 5))
        ]
    tabs = _tabs(luck, shape, evenings, club)
    if len(tabs) > 1 or (shape != "aligned" and luck.random() < 0.05):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in tabs.items():
            tab = book.create_sheet(name)
            tab.sheet_state = "hidden" if name == "hidden" else "visible"
            for row in rows:
                tab.append(row)
        book.save(path)
    elif shape == "aligned":
        path.write_text("\n".join(line for (line,) in tabs["Scores"]), "utf-8")
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=luck.choice(",;\t")).writerows(tabs["Scores"])
    totals = _sums(deal for deals in evenings.values() for deal in deals)
    roles = {"Kas": "ignore", "Beers": "ignore", "P/L": "points"}
    return shape, dict(totals), [str(day) for day in evenings], roles
