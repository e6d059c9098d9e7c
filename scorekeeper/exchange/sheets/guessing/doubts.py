"""Columns that could be read as players, but may well be something else. Each is a question."""

from collections import Counter
from collections.abc import Iterator

from scorekeeper.exchange.sheets.cells.days import is_date
from scorekeeper.exchange.sheets.cells.words import (
    looks_like_name,
    names_quantity,
    number,
    role_of,
    stem_and_number,
)
from scorekeeper.exchange.sheets.faults import BadCell
from scorekeeper.exchange.sheets.guessing.answers import Answers
from scorekeeper.exchange.sheets.guessing.blocks import Block
from scorekeeper.exchange.sheets.guessing.columns import ENOUGH_ROWS, Column, Columns
from scorekeeper.exchange.sheets.guessing.header import two_lines_of_names
from scorekeeper.exchange.sheets.guessing.names_in_rows import has_a_row_for_each
from scorekeeper.exchange.sheets.guessing.odd_numbers import (
    IS_THE_VALUE,
    numbers_under,
    odd_columns,
)
from scorekeeper.exchange.sheets.guessing.roles import balances
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS, IGNORE
from scorekeeper.exchange.sheets.reading.rows import Cells, cell
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_
from scorekeeper.text.names import name_key
from scorekeeper.text.ways_out import WayOut

_QUANTITY = N_("'{heading}' looks like a quantity, and not like a player.")
_NUMBERED = N_("'{heading}' is numbered, as deals are.")


def _players_in_doubt(
    block: Block, answers: Answers, for_stakes: bool
) -> Iterator[tuple[int, str]]:
    """Each player's column that may be something else, and why."""
    columns = block.columns
    ats = {
        name: roles.get("points", next(iter(roles.values()))) for name, roles in columns.own.items()
    }
    numbers = numbers_under(block, list(ats.values())) if columns.kind == "points" else {}
    stems = Counter(stem for stem, numbered in map(stem_and_number, ats) if numbered)
    causes = odd_columns(numbers, for_stakes)
    are_named = [each.said for each in columns.every].count("player") >= FEWEST_PLAYERS
    for name, at in ats.items():
        if columns.every[at].said or name_key(name) in answers.named:
            continue
        stem, numbered = stem_and_number(name)
        is_stranger = name_key(name) not in answers.known and columns.kind == "points"
        if causes.get(at) == IS_THE_VALUE and are_named:
            del columns.own[name]
        elif is_stranger and names_quantity(name):
            yield at, _QUANTITY
        elif is_stranger and numbered and stems[stem] >= FEWEST_PLAYERS:
            yield at, _NUMBERED
        elif at in causes:
            yield at, causes[at]


def _only_counts(column: Column, block: Block) -> bool:
    """Whether a player's column counts 1, 2, 3, and the table has enough players without it.

    Where the players stand down the side, the header has numbered the deals already.
    """
    numbers = column.numbers
    counts = numbers[:3] == [1, 2, 3] and numbers == list(range(1, len(numbers) + 1))
    is_spare = len(block.columns.own) > FEWEST_PLAYERS and not block.at.turned
    return counts and is_spare and not column.said


def _has_two_lines(block: Block) -> bool:
    """Whether the row above the names has names too, and the headings that the other columns lack."""
    row, above = block.titles[-1] if block.titles else (0, [])
    ats = block.columns.of_players
    is_header = any(
        role_of(text) and not cell(block.header[1], at) for at, text in enumerate(above)
    )
    are_names = all(looks_like_name(cell(above, at)) and not role_of(cell(above, at)) for at in ats)
    return row + 1 == block.header[0] and is_header and are_names and not block.at.turned


def _table_may_be_a_player(columns: Columns) -> bool:
    """Whether the column that is headed like a date, and numbers the evenings, may be a player.

    Hari is a day and a name, and a few numbers may count up by chance.
    """
    at = columns.shared.get("table")
    # A later table takes over the roles of the one above it, which may have more columns.
    if columns.kind != "points" or at is None or at >= len(columns.every):
        return False
    column = columns.every[at]
    return (
        role_of(column.heading) == "date" and not column.said and len(column.numbers) < ENOUGH_ROWS
    )


def _named_like_points(block: Block, for_stakes: bool) -> Iterator[int]:
    """The columns that are headed like points but may be players.

    A lone Score or Sum may be somebody, if it stands among the players or makes up their stakes.
    """
    columns = block.columns
    ats = columns.of_players
    for each in columns.every:
        is_open = (
            each.role in ("points", "running total") and each.content == "points" and not each.said
        )
        if not is_open or columns.headings.count(each.heading) > 1:
            continue
        if min(ats) < each.at < max(ats) or (for_stakes and balances(columns, each, block.rows)):
            yield each.at


def _which_points(block: Block) -> Refused:
    columns = block.columns
    ats = [
        each.at
        for each in columns.every
        if each.content in ("points", "decimals") and not each.role
    ]
    if not ats:
        cause = N_(
            "'{heading}' would make each row one player's, but no column holds their points."
        )
        return _question(columns, columns.shared["name"], cause, IGNORE, "player")
    beside = [each for each in columns.every if abs(each.at - columns.shared["name"]) == 1]
    halves = [each.at for each in beside if each.content == "names" and not each.said]
    if halves and all(is_date(columns.every[at].heading) for at in ats):
        cause = N_("'{heading}' may hold the rest of the players' names.")
        return _question(columns, halves[-1], cause, "surname", IGNORE)
    numbers = numbers_under(block, ats)
    # A result is what is left of the others, and is the one that goes below zero.
    likeliest = max(reversed(ats), key=lambda at: min(numbers[at], default=0) < 0)
    return Refused(
        "Each row is one player's, and several columns could hold the points: {choices}.",
        WayOut.CHOOSE_POINTS_COLUMN,
        choices=", ".join(map(columns.key, ats)),
        key=columns.key(likeliest),
    )


def _question(columns: Columns, at: int, cause: str, one: str, other: str) -> Refused:
    key = columns.key(at)
    heading = columns.every[at].heading or key
    return Refused(cause, WayOut.GIVE_COLUMN_ROLE, heading=heading, key=key, one=one, other=other)


def check_new_table(block: Block, above: Block, answers: Answers) -> None:
    """Refuses a header that may be only a row of remarks.

    A remark under each player looks like a header, and would give the later deals to strangers.
    """
    names = {*map(name_key, block.columns.own)}
    is_apart = block.titles or block.after_gap or block.at != above.at
    if is_apart or not (names and above.rows and block.rows):
        return
    rows = above.rows[-1], block.header, block.rows[0]
    before, heading, after = (
        Cells(above.at, *row, above.columns.shared).text("deal") for row in rows
    )
    last = number(before)
    goes_on = last is not None and number(after) == last + 1
    familiar = {*map(name_key, above.columns.own), *answers.known, *answers.named}
    if goes_on and role_of(heading) != "deal" and names.isdisjoint(familiar):
        raise Refused(
            "Row {row} could hold remarks, or the names of new players. "
            "If they are players, put an empty row above it.",
            WayOut.LEAVE_OUT_ROW,
            row=block.header[0],
            key=block.place(block.header[0]).key,
        )


def _column_of_names(block: Block, answers: Answers) -> int | None:
    """The unused column that seems to say whose each row is, although the headings were taken for players."""
    columns = block.columns
    taken = columns.of_players
    for each in columns.every:
        is_free = not (each.said or each.role or each.at in taken)
        if is_free and has_a_row_for_each(columns, each.at, answers, block.rows):
            return each.at
    return None


def column_doubts(block: Block, answers: Answers, for_stakes: bool) -> Iterator[BadCell]:
    """The questions about a table's columns. `for_stakes` says that the rows should add up to 0."""
    columns, place = block.columns, block.place(block.header[0])

    def ask(at: int, cause: str, one: str, other: str) -> BadCell:
        return BadCell(place, [at], _question(columns, at, cause, one, other))

    has_results = columns.scores or {"bid", "bid/tricks"} & columns.shared.keys()
    if columns.kind == "long" and not has_results:
        yield BadCell(place, [columns.shared["name"]], _which_points(block))
    if columns.kind not in ("points", "bids") or columns.beside:
        return
    is_open = columns.kind == "points" and not answers.named
    names = _column_of_names(block, answers) if is_open else None
    if names is not None:
        cause = N_(
            "'{heading}' seems to hold the players' names, and the other headings may be none."
        )
        yield ask(names, cause, "name", IGNORE)
        return
    if not answers.named and _has_two_lines(block):
        yield BadCell(place, [], two_lines_of_names(place.key))
    first = columns.every[min(columns.of_players)]
    if is_open and _only_counts(first, block) and name_key(first.heading) not in answers.known:
        yield ask(first.at, _NUMBERED, "deal", "player")
    if _table_may_be_a_player(columns):
        yield ask(columns.shared["table"], _QUANTITY, "table", "player")
    for at in _named_like_points(block, for_stakes) if is_open else ():
        yield ask(at, _QUANTITY, "player", IGNORE)
    for at, cause in _players_in_doubt(block, answers, for_stakes):
        yield ask(at, cause, IGNORE, "player")
