"""Writes a random season in a random mix of the forms that clubs use."""

import csv
import datetime
import io
from collections import Counter

import openpyxl

from scorekeeper import score_deal
from scorekeeper.club.demo import LINES

NAMES = ["NA", "Nan", "007", "Jürg", "René", "Anna Maria", "O'Neil", "Budi"]
WORDS = {
    "date": "Date Tanggal Datum Päivä",
    "deal": "Deal Ronde Spiel Jako",
    "bid": "Bid Tawaran Ansage Tarjous",
    "won": "Won Dapat Stiche Tikit",
    "points": "Points Skor Punkte Pisteet",
    "move": "Shift Geser Verschiebung Siirto",
    "player": "Player Pemain Name Pelaaja",
    "players": "Players Peserta Teilnehmer Pelaajat",
    "declarer": "Declarer Penawar Spielmacher Pelinviejä",
    "contract": "Contract Kontrak Spielart Sitoumus",
    "card_points": "Pips Poin_kartu Augen Korttipisteet",
    "line": "Line Baris Zeile Rivi",
    "total": "Total Jumlah Summe Yhteensä",
    "note": "Notes Catatan Bemerkung Huom",
}
DATES = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%d %B %Y", "%b %d, %Y", "serial"]
LAYOUTS = {
    "truf": ["columns", "merged", "pairs", "points", "running", "long", "lines"],
    "troggu": ["log", "points", "running", "long", "lines"],
}


def _cells(layout, players, line, points, running, word):
    """The rows of one deal, each from heading to cell."""
    words = line.split()
    pairs, move = (
        [each.split("/") for each in words if "/" in each],
        words[-1] * (words[-1] in ("up", "down")),
    )
    if layout == "long":
        return [
            {word["player"]: name, word["points"]: n}
            for name, n in zip(players, points, strict=True)
        ]
    if layout in ("points", "running"):
        return [
            {
                name: running[name] if layout == "running" else n
                for name, n in zip(players, points, strict=True)
            }
        ]
    if layout == "pairs":
        return [{**dict(zip(players, words, strict=False)), word["move"]: move}]
    if layout in ("columns", "merged"):
        row = {word["move"]: move}
        for name, (bid, won), n in zip(players, pairs, points, strict=True):
            row |= {
                (name, word["bid"]): int(bid),
                (name, word["won"]): int(won),
                (name, word["points"]): n,
            }
        return [row]
    row = {word["players"]: ", ".join(players)}
    if layout == "lines":
        return [row | {word["line"]: line}]
    who, contract, pile = (line[7:], "Misère", "") if words[0] == "misere" else line.rsplit(" ", 2)
    return [
        row
        | {
            word["declarer"]: who,
            word["contract"]: contract,
            word["card_points"]: pile and int(pile),
        }
    ]


def write_season(luck, path):
    """Gives the options that settle every doubt, and the true totals and dates."""
    game = luck.choice(list(LAYOUTS))
    layout, language, style = luck.choice(LAYOUTS[game]), luck.randrange(4), luck.choice(DATES)
    word = {role: words.split()[language] for role, words in WORDS.items()}
    club, once, numbered = luck.sample(NAMES, 5), luck.random() < 0.5, luck.random() < 0.7
    days = sorted(
        datetime.date(2026, 1, 1) + datetime.timedelta(n)
        for n in luck.sample(range(90), luck.randint(1, 3))
    )
    rows, totals = [], Counter()
    for day in days:
        players, running = luck.sample(club, luck.randint(3, 5)), Counter()
        for number in range(1, luck.randint(2, 6)):
            line = LINES[game](luck, players)
            points = score_deal(game, line, players).points
            running.update(dict(zip(players, points, strict=True)))
            for at, row in enumerate(_cells(layout, players, line, points, running, word)):
                date = (
                    str((day - datetime.date(1899, 12, 30)).days)
                    if style == "serial"
                    else day.strftime(style)
                )
                row |= {
                    word["date"]: "" if once and number + at > 1 else date,
                    word["note"]: luck.choice(["", "rain, again"]),
                }
                rows.append(row | ({word["deal"]: number} if numbered or layout == "long" else {}))
        totals.update(running)
    if layout in ("points", "columns", "merged", "pairs") and luck.random() < 0.5:
        wide = layout in ("columns", "merged")
        rows.append(
            {word["date"]: word["total"]}
            | {(name, word["points"]) if wide else name: n for name, n in totals.items()}
        )
    _save(luck, path, _grid(luck, rows, layout == "merged"))
    options = ["--game", game, "--points", "running" if layout == "running" else "each"]
    options += {"%d/%m/%Y": ["--dates", "day-first"], "%m/%d/%Y": ["--dates", "month-first"]}.get(
        style, []
    )
    return options, {game: dict(totals)}, [day.isoformat() for day in days]


def _grid(luck, rows, merged):
    keys = list(dict.fromkeys(key for row in rows for key in row))
    luck.shuffle(keys)
    case = luck.choice([str, str.upper, str.lower])
    if merged:
        keys.sort(key=lambda key: key[0] if isinstance(key, tuple) else key)
        top = [key[0] if isinstance(key, tuple) else key for key in keys]
        head = [[name * (top[:at][-1:] != [name]) for at, name in enumerate(top)]]
        head.append([case(key[1]) if isinstance(key, tuple) else "" for key in keys])
    else:
        form = luck.choice(["{0} {1}", "{1} {0}", "{0}_{1}", "{0} ({1})"])
        head = [
            [
                form.format(key[0], case(key[1]))
                if isinstance(key, tuple)
                else key
                if key in NAMES
                else case(key)
                for key in keys
            ]
        ]
    spell = luck.choice([int, "{:+}".format, "{:.1f}".format, lambda n: f" {n} ".replace("-", "−")])
    body = [
        [spell(cell) if isinstance(cell := row.get(key, ""), int) else cell for key in keys]
        for row in rows
    ]
    body.insert(luck.randint(0, len(body)), [""] * len(keys))
    margin = [""] * luck.randrange(2)
    return [["Our club, spring"], []] * luck.randrange(2) + [margin + row for row in head + body]


def _save(luck, path, grid):
    if luck.random() < 0.15:
        book = openpyxl.Workbook()
        for row in grid:
            book.active.append(row)
        book.save(path)
        return
    delimiter, text = luck.choice(",;\t"), io.StringIO(newline="")
    ending = luck.choice(["\n", "\r\n", "\r"])
    text.write(f"sep={delimiter}{ending}" * (luck.random() < 0.2))
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(grid)
    encoding = luck.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    path.write_bytes(
        text.getvalue().replace("−", "-" if encoding == "cp1252" else "−").encode(encoding)
    )
