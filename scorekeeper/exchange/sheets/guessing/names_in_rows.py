"""Sheets that name their players in the rows, and not in the header."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import pairwise

from scorekeeper.exchange.sheets.cells.files import Row
from scorekeeper.exchange.sheets.cells.words import (
    FIRST_NAME,
    SURNAME,
    WINNER,
    is_score,
    may_name_a_seat,
    names_quantity,
    number,
    own_role,
    role_of,
    speaks_of,
    stem_and_number,
)
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.columns import SAMPLE, Column, Columns, most_are
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS
from scorekeeper.exchange.sheets.reading.rows import Roles, cell
from scorekeeper.text.names import name_key, seats_matching, without_accents

_NAMED_SHARE = Fraction(2, 3)  # of the rows, since a table also has notes and totals
_LIST = re.compile(r"[,;\n].+[,;\n]")  # of three names or more
_RESULTS = ("points", "pair", "decimals", "errors")


def _role_beside(name: Column, column: Column) -> str | None:
    """What a column is to the name before it, as "Score 2" is to "Player 2"."""
    if column.said or column.content not in _RESULTS:
        return column.said if column.said in ("points", "bid", "tricks", "bid/tricks") else None
    stem, numbered = stem_and_number(column.heading)
    role = own_role(stem.removeprefix(name.heading)) or own_role(stem.split(" ")[-1])
    if column.content == "pair":
        return "bid/tricks"
    is_plain = not column.heading or role_of(stem) == "line" or (numbered and len(stem) < 3)
    is_plain = is_plain or (bool(numbered) and speaks_of("points", stem))
    return role or ("points" if is_plain else None)


def join_surname(every: Sequence[Column]) -> None:
    """Of two columns that hold one name between them, one becomes the surname."""
    said = [each for each in every if each.said == "name"]
    words = {
        each.at: without_accents(each.heading) for each in every if each.said in (None, "name")
    }
    first = [every[at] for at, word in words.items() if word in FIRST_NAME]
    last = [every[at] for at, word in words.items() if word in SURNAME]
    has_one_score = [each.said for each in every].count("points") < 2
    if len(said) == 2 and said[0].at + 1 == said[1].at and has_one_score:
        is_reversed = said[1] in first or said[0] in last
        first, last = (said[1:], said[:1]) if is_reversed else (said[:1], said[1:])
    if len(first) == len(last) == 1 and first[0].content == "names" and said != first:
        first[0].said, last[0].said = "name", "surname"


def _surnames(every: Sequence[Column]) -> dict[int, int]:
    """For each column of first names, the one next to it that has their surnames."""

    def is_part(column: Column, role: str, words: frozenset[str]) -> bool:
        stem = without_accents(stem_and_number(column.heading)[0])
        return column.said == role or (
            not column.said and column.content == "names" and stem in words
        )

    return {
        first.at: last.at
        for pair in pairwise(every)
        for first, last in (pair, pair[::-1])
        if is_part(first, "name", FIRST_NAME) and is_part(last, "surname", SURNAME)
    }


def beside_names(every: Sequence[Column]) -> dict[int, Roles]:
    """For each column of names, those that hold that player's result. Empty for any other layout."""
    said = [each for each in every if each.said == "name"]
    names = said or [each for each in every if each.content == "names" and not each.said]
    surnames, fewest = _surnames(every), 2 if said else FEWEST_PLAYERS
    names = [each for each in names if each.at not in surnames.values()]
    found: dict[int, Roles] = {}
    for name in names:
        for column in every[max(name.at, surnames.get(name.at, 0)) + 1 :]:
            role = None if column in names else _role_beside(name, column)
            if not role or role in found.setdefault(name.at, {}):
                break
            found[name.at][role] = column.at
    if len(found) >= fewest:
        for at in found.keys() & surnames.keys():
            found[at]["surname"] = surnames[at]
        return found
    # Or all the names come first, and then all the scores.
    seats = said or [each for each in names if speaks_of("name", stem_and_number(each.heading)[0])]
    scores = [each for each in every if each.said == "points"] or [
        each
        for each in every
        if seats and stem_and_number(each.heading)[1] and _role_beside(seats[0], each) == "points"
    ]
    if len(seats) == len(scores) >= fewest:
        return {name.at: {"points": score.at} for name, score in zip(seats, scores, strict=True)}
    return {}


def _is_of_a_seat(column: Column, lists: Collection[str]) -> bool:
    """Whether a column has the points of one seat, as "Score 2" and "North" do. `lists` name the players."""
    if column.said or column.role or column.own:
        return column.said == "points"
    stem, is_seat = stem_and_number(column.heading)[0], may_name_a_seat(column.heading)
    has_points = own_role(stem) == "points" or (not own_role(stem) and column.content == "points")
    return is_seat and has_points and not any(column.heading in text for text in lists)


def use_listed_players(columns: Columns) -> bool:
    """Gives each seat's points to whoever a cell of players lists there, if the table has both."""
    lists = {text for each in columns.every if each.role == "players" for text in each.cells}
    shared = columns.shared
    scores = [each.at for each in columns.every if _is_of_a_seat(each, lists)]
    if len(scores) < FEWEST_PLAYERS:
        return False
    # Spieler and pemain are plurals too.
    if "name" in shared and most_are(_LIST.search, columns.every[shared["name"]].cells):
        shared.setdefault("players", shared.pop("name"))
    if "name" in shared or "players" not in shared:
        return False
    columns.scores, columns.own = scores, {}
    return True


def has_a_row_for_each(columns: Columns, at: int, answers: Answers, body: Sequence[Row]) -> bool:
    """Whether a column's names tell whose each row is, and not who won it, dealt it or was the host."""
    column, players = columns.every[at], list(columns.own)
    names = set(column.cells)
    has_gaps = len(column.cells) < _NAMED_SHARE * min(len(body), SAMPLE)
    if column.content != "names" or len(names) < FEWEST_PLAYERS or has_gaps:
        return False
    if not most_are(lambda name: not seats_matching(name, players), names):
        return False
    is_ledger = speaks_of("name", column.heading) and most_are(names_quantity, players)
    if is_ledger or most_are(lambda name: name_key(name) in answers.known, names):
        return True
    where = [
        columns.shared[role] for role in ("date", "table", "deal", "game") if role in columns.shared
    ]
    group, groups, seen = [""] * len(where), Counter[tuple[str, ...]](), Counter[tuple[str, ...]]()
    for _number, row in body[:SAMPLE]:
        group = [
            row[each] if each < len(row) and row[each] else was
            for each, was in zip(where, group, strict=True)
        ]
        if at < len(row) and row[at]:
            groups[*group] += 1
            seen[*group, row[at]] += 1
    is_first = all(each.content not in _RESULTS or each.role for each in columns.every[:at])
    in_turns = min(Counter(column.cells).values()) > 1 and role_of(column.heading) == "name"
    return (
        max(groups.values()) >= FEWEST_PLAYERS
        and (is_first or bool(where))
        and (max(seen.values()) == 1 or in_turns)
    )


def holds_players(columns: Columns, at: int, answers: Answers, body: Sequence[Row]) -> bool:
    """Whether a column of names tells whose each row is.

    Beside a column for each player, "Player" and "Total" are only a summary.
    """
    if columns.every[at].said or columns.having("points", "bid/tricks", "bid") < FEWEST_PLAYERS:
        return True
    has_quantities = most_are(names_quantity, columns.own)
    return has_quantities or has_a_row_for_each(columns, at, answers, body)


def _counts_rows(columns: Columns) -> bool:
    """Whether the column that was taken for the deal's number only counts the rows, of which a deal has several."""
    counter, names = (columns.every[columns.shared[role]] for role in ("deal", "name"))
    if without_accents(names.heading) in WINNER:
        return False
    is_on_every_row = len(counter.cells) >= len(names.cells) >= FEWEST_PLAYERS
    return is_on_every_row and not counter.said and len({*counter.cells}) == len(counter.cells)


def _adds_up_to(steps: int, totals: int, names: int, body: Sequence[Row]) -> bool:
    """Whether one column's numbers add up, for each player, to those of another."""
    so_far = Counter[str]()
    rows = [row for _number, row in body[:SAMPLE] if is_score(cell(row, steps))]
    for row in rows:
        so_far[cell(row, names)] += number(cell(row, steps)) or 0
        if so_far[cell(row, names)] != number(cell(row, totals)):
            return False
    return len(rows) > len(so_far)


def _times_tell_the_deals(columns: Columns) -> bool:
    """Whether a whole table has each time of day. In a ledger, everybody has their own."""
    if "time" not in columns.shared or columns.shared.keys() & {"deal", "game"}:
        return False
    column = columns.every[columns.shared["time"]]
    times = Counter(column.cells)
    is_shared = most_are(lambda time: times[time] >= FEWEST_PLAYERS, column.cells)
    return len(times) > 1 and is_shared and not column.said


def use_names(columns: Columns, only_winners: bool, body: Sequence[Row]) -> bool:
    """Makes it a sheet with a row for each player, if any column could hold their results.

    `scores` stays empty where several could, which is then a question.
    """
    shared = columns.shared
    numbers = sorted(columns.of_players)
    said = [each.at for each in columns.every if each.said == "points"]
    headed = [shared[role] for role in ("points", "running total") if role in shared]
    has_bids = {"bid", "tricks"} <= shared.keys() or "bid/tricks" in shared
    if not (said or headed or has_bids or (numbers and "line" not in shared)):
        return False
    columns.scores = (
        said or headed[:1] or (numbers if len(numbers) == 1 and "bid" not in shared else [])
    )
    if columns.scores and (said or not headed):
        shared["points"] = columns.scores[0]
    elif headed and "points" not in shared:  # beside a Balance, a Net says the same more surely
        steps = [at for at in numbers if _adds_up_to(at, headed[0], shared["name"], body)]
        if steps:
            columns.scores, shared["points"] = steps[:1], steps[0]
    columns.own, columns.twice = {}, []
    if "deal" in shared and not only_winners and _counts_rows(columns):
        del shared["deal"]
    if _times_tell_the_deals(columns):
        shared["deal"] = shared.pop("time")
    return True
