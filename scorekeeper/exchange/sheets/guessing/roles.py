"""Gives each column a role, on the evidence of its heading, its cells and the user's answers."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise

from scorekeeper.exchange.sheets import games
from scorekeeper.exchange.sheets.cells.files import Row
from scorekeeper.exchange.sheets.cells.words import (
    counts_deals,
    is_score,
    is_seat_heading,
    looks_like_date,
    names_quantity,
    number,
    player_and_role,
    role_of,
    speaks_of,
)
from scorekeeper.exchange.sheets.games.base import GameSheet
from scorekeeper.exchange.sheets.guessing.answers import Answers, role_and_player
from scorekeeper.exchange.sheets.guessing.columns import (
    ENOUGH_ROWS,
    LINE_START,
    SAMPLE,
    Column,
    Columns,
    content_of,
    most_are,
    without,
)
from scorekeeper.exchange.sheets.guessing.names_in_rows import (
    beside_names,
    holds_players,
    join_surname,
    use_listed_players,
    use_names,
)
from scorekeeper.exchange.sheets.layout import FEWEST_PLAYERS, IGNORE, OF_A_PLAYER
from scorekeeper.exchange.sheets.options import Blank
from scorekeeper.games import GAMES
from scorekeeper.text.names import name_key

_ROWS_TO_BALANCE = 50  # so many do not all add up to 0 by chance
_NO_DATE_BELOW = 10_000  # as a spreadsheet's date, that would be 1927
_LAST_OF_OUR_EXPORT = "totals of deals"
# A column of numbers under a heading of these roles is a player's, or is so if it goes below zero.
_NEVER_NUMBERS = {"partner", "contract", "mode"}
_NEVER_BELOW_ZERO = _NEVER_NUMBERS | {"declarer", "name", "reason", "rules", "title", "shuffler"}
_NEVER_BELOW_ZERO |= {"date", "time", "deal", "table", "bid", "tricks", "against", "called", IGNORE}


def _beside_results(body: Sequence[Row], at: int) -> list[str]:
    """A column's cells without the rows of notes, which may outnumber a short table's deals."""
    rows = (row for _number, row in body if at < len(row) and row[at])
    return [*islice((row[at] for row in rows if any(map(is_score, row))), SAMPLE)]


def _columns(
    headings: Sequence[tuple[str, str]], body: Sequence[Row], answers: Answers
) -> list[Column]:
    width = max([len(headings), *(len(row) for _number, row in body[:SAMPLE])])
    headings = [*headings, *[("", "")] * (width - len(headings))]
    said, found = answers.for_header([heading for heading, _own in headings]), []
    titles = [heading for heading, _own in headings]
    if "line" in titles and _LAST_OF_OUR_EXPORT in titles:  # `--facts` only repeats the line
        facts = range(titles.index(_LAST_OF_OUR_EXPORT) + 1, len(titles))
        said = dict.fromkeys(facts, IGNORE) | said
    for at, (heading, own) in enumerate(headings):
        filled = (row[at] for _number, row in body if at < len(row) and row[at])
        cells = without(answers.is_away, [*islice(filled, SAMPLE)])
        content = content_of(cells)
        if content in (None, "names") and any(map(is_score, {*cells})):
            content = content_of(without(answers.is_away, _beside_results(body, at)))
        found.append(Column(at, heading, own, cells, content, said.get(at)))
    return found


def _named_games(every: Sequence[Column], answers: Answers) -> list[GameSheet]:
    """The games that the user or a Game column names."""
    names = {cell for each in every if role_of(each.heading) == "game" for cell in each.cells}
    keys = {name.strip().casefold() for name in [*names, answers.options.game or ""]}
    return [games.for_game(game) for name, game in GAMES.items() if name in keys]


def _holds_lines(column: Column, named_games: Sequence[GameSheet]) -> bool:
    starts = [cell[:LINE_START] for cell in column.cells]
    return any(map(games.looks_like_line, starts)) or any(
        game.accepts_line_column(column.heading, starts) for game in named_games
    )


def _counts_up(numbers: Sequence[int]) -> bool:
    """Whether the numbers rise by one at a time, from 1 or for too long to be chance."""
    is_telling = numbers[0] == 1 or len(numbers) >= ENOUGH_ROWS
    return is_telling and all(0 <= after - before <= 1 for before, after in pairwise(numbers))


def _is_player(column: Column, role: str, answers: Answers) -> bool:
    """Whether a column is a player's, although its heading is one of our words.

    Hari, Mitra and Pari are names too. Dates and partners are never small numbers, or 4/3.
    """
    if column.content == "pair":
        return role in _NEVER_BELOW_ZERO
    if column.content != "points" or looks_like_date(column.cells[0]):
        return False
    if name_key(column.heading) in answers.known or role in _NEVER_NUMBERS:
        return True
    if role == IGNORE and (names_quantity(column.heading) or " " in column.heading):
        return False
    is_below_zero = min(column.numbers) < 0 and role in _NEVER_BELOW_ZERO
    return is_below_zero or (
        role == "date" and max(column.numbers) < _NO_DATE_BELOW and not _counts_up(column.numbers)
    )


def _role(column: Column, every: Sequence[Column], answers: Answers) -> str | None:
    """A column's role by its heading, unless its cells speak against that. None leaves it to the cells."""
    heading, content = column.heading, column.content
    if name_key(heading) in answers.named:
        return None
    role = role_of(heading)
    if not role:
        numbered = any(each.role == "deal" for each in every)
        if not numbered and counts_deals(heading, column.cells) and (heading or column.at == 0):
            return "deal"
        # A form's question, or a date that has no heading.
        is_asked = not heading or speaks_of("date", heading)
        has_pairs = any(each.content == "pair" for each in every)
        has_points = any(each.content in ("points", "names") for each in every)
        return (
            "date" if content == "dates" and (is_asked or (has_points and not has_pairs)) else None
        )
    if role in ("line", "deal", "game") and content == "line":
        return "line"
    if role == "line":  # a "Result" may also be "tricks" or "+30"
        if _holds_lines(column, _named_games(every, answers)):
            return role
        return (
            "points"
            if content == "points" and any(role_of(each.heading) == "name" for each in every)
            else IGNORE
        )
    if _is_player(column, role, answers):
        return None
    if role == "date" and content == "points" and max(column.numbers) < _NO_DATE_BELOW:
        # The evenings are numbered, unless this stands among the players.
        before = every[: column.at]
        follows_player = any(
            one.heading and one.content == "points" and not one.role for one in before
        )
        return None if follows_player else "table"
    return role


def _share(columns: Columns) -> None:
    """Notes the columns that belong to the whole row.

    Of two columns in one role, the user's counts, then the one that really holds dates.
    """

    def rank(column: Column) -> tuple[bool, bool, bool]:
        has_dates = column.content == "dates" or any(map(looks_like_date, column.cells[:3]))
        return not column.said, column.role == "date" and not has_dates, not role_of(column.heading)

    for column in sorted(columns.every, key=rank):
        if column.role and column.role != IGNORE:
            columns.shared.setdefault(column.role, column.at)
    shared = columns.shared
    if "date" not in shared and "timestamp" in shared:
        shared["date"] = shared.pop("timestamp")
    time = columns.every[shared["time"]] if "time" in shared else None
    if time and time.content == "dates" and not time.said and "date" not in shared:
        shared["date"] = shared.pop("time")
    # A "Spiel" is a game, one deal of it, or that deal's value.
    game = columns.every[shared["game"]] if "game" in shared else None
    if game and game.content == "points" and not game.said:
        if max(game.numbers) - min(game.numbers) >= 2 * len(set(game.numbers)):
            del shared["game"]
        elif game.numbers[:2] == [1, 2] and "deal" not in shared:
            shared["deal"] = shared.pop("game")


def balances(columns: Columns, extra: Column, body: Sequence[Row]) -> bool:
    """Whether the rows add up to 0 with this column, and not without it."""
    own = [at for roles in columns.own.values() for role, at in roles.items() if role == "points"]
    sums = [
        [
            sum(number(row[at]) or 0 for at in ats if at < len(row))
            for ats in (own, [*own, extra.at])
        ]
        for _number, row in body[:_ROWS_TO_BALANCE]
    ]
    return (
        len(own) > 1
        and any(alone for alone, _both in sums)
        and not any(both for _alone, both in sums)
    )


def _give_loose(
    columns: Columns, loose: Sequence[Column], answers: Answers, body: Sequence[Row]
) -> None:
    """Gives roles to the columns that have none yet.

    A heading that means nothing to us, over results, is a player.
    """
    has_bids, kinds = columns.having("bid"), Counter(each.content for each in loose)
    has_pairs = not has_bids and kinds["pair"]
    # If a blank is 0, an empty column is a player who never scored.
    is_zero = answers.options.blank is Blank.ZERO
    for each in loose:
        # A spreadsheet may have turned a whole column of 4/3 into dates.
        dates = most_are(looks_like_date, each.cells)
        is_unreadable = each.content == "errors" or (
            each.content == "decimals" and kinds["points"] < FEWEST_PLAYERS
        )
        if each.content == "line" and columns.shared:  # alone, it is only a title above such lines
            columns.shared.setdefault("line", each.at)
        elif has_bids or (answers.named and name_key(each.heading) not in answers.named):
            continue
        elif each.content == "pair" or (
            dates and (has_pairs or kinds["points"] <= (each.content == "points"))
        ):
            columns.give(each.heading, "bid/tricks", each.at)
        elif is_unreadable and not names_quantity(each.heading):
            columns.give(each.heading, "bid/tricks" if has_pairs else "points", each.at)
        elif (each.content == "points" or (is_zero and not each.cells)) and not has_pairs:
            columns.give(each.heading, "points", each.at)
    for each in columns.every:
        is_unused = each.role in (IGNORE, "time") or (each in loose and each.content == "decimals")
        is_unused &= not (answers.named or each.said or names_quantity(each.heading))
        if is_unused and each.content in ("points", "decimals") and balances(columns, each, body):
            columns.give(each.heading, "points", each.at)


def _kind(columns: Columns, answers: Answers, body: Sequence[Row]) -> str:
    """The kind of table that these columns make, or an empty text.

    What the user has said of any column decides which kinds of table are possible.
    """
    shared, said = columns.shared, {each.said for each in columns.every if each.said}
    has_own = any(each == "player" or role_and_player(each)[1] for each in said)
    if not (has_own or "name" in said) or said & {"declarer", "contract"}:
        for game in games.SHEETS.values():
            if game.kind and game.adopt_columns(shared):
                return game.kind
    if (has_own or "name" in said) and "line" not in said and "totals of deals" not in shared:
        shared.pop("line", None)
    for role in ("declarer", "contract"):
        shared.pop(role, None)
    may_have_names = "name" in said or not has_own
    if may_have_names and "line" not in shared and (beside := beside_names(columns.every)):
        columns.beside, columns.own, columns.seats = beside, {}, []
        return (
            "bids"
            if all(
                {"bid", "tricks"} <= own.keys() or "bid/tricks" in own for own in beside.values()
            )
            else "named"
        )
    if "line" not in shared and use_listed_players(columns):
        return "named"
    is_long = (
        may_have_names
        and "name" in shared
        and holds_players(columns, shared["name"], answers, body)
    )
    if is_long and use_names(columns, answers.options.blank is Blank.ZERO, body):
        return "long"
    if columns.having("bid", "bid/tricks") >= FEWEST_PLAYERS:
        return "bids"
    if "line" in shared:
        if "name" in shared:
            shared.setdefault("players", shared.pop("name"))
        return "lines"
    return "points" if columns.having("points", "running total") >= FEWEST_PLAYERS else ""


def _own_words(heading: str, headings: Sequence[str]) -> str:
    """A heading without the words that every player's has, as "Arif" is of "Arif annonce"."""
    times = Counter(word for each in headings for word in each.split())
    return " ".join(word for word in heading.split() if times[word] < FEWEST_PLAYERS) or heading


def _obey(columns: Columns, column: Column, has_names: bool) -> None:
    """Gives a column the role that the user has said. A bid is of its heading's player, or of the one before."""
    role, player = role_and_player(column.said or "")
    if role in OF_A_PLAYER and role != "points" and not player and not has_names:
        before = (
            name
            for name, own in columns.own.items()
            if column.at - 1 in own.values() and role not in own
        )
        named = (column.heading, column.own) if column.own else player_and_role(column.heading)
        own_words = _own_words(column.heading, columns.headings)
        player = named[0] if named else next(before if role != "bid" else iter(()), own_words)
    if player:
        columns.give(player, role, column.at)
    elif role == "seat":
        columns.seats.append(column.at)
    else:
        column.role = role


def give_roles(
    headings: Sequence[tuple[str, str]], body: Sequence[Row], answers: Answers
) -> Columns:
    """Works out the role of each column.

    `headings` has each column's heading and, under a two-row header, its role for that player.
    """
    columns, loose = Columns(_columns(headings, body, answers)), []
    join_surname(columns.every)
    has_names = any(
        each.said == "name" or (not each.said and role_of(each.heading) == "name")
        for each in columns.every
    )
    unheaded = iter(answers.options.players)
    # "Bid 2" is that of the second of the user's players, unless one of them is called 2.
    seats = enumerate(answers.options.players, 1)
    seated = {str(seat): name for seat, name in seats if str(seat) not in answers.named}
    for each in columns.every:
        heading, kind = each.heading, "bid/tricks" if each.content == "pair" else "points"
        both = (heading, each.own) if each.own else player_and_role(heading)
        if each.said == "player":
            columns.give(*(both or (heading or next(unheaded, ""), kind)), each.at)
        elif each.said:
            _obey(columns, each, has_names)
        elif each.own:
            columns.give(heading, each.own, each.at)
        elif role := _role(each, columns.every, answers):
            each.role = role
        elif is_seat_heading(heading) and each.content in (None, "names"):
            columns.seats.append(each.at)
        elif both and name_key(heading) not in answers.named:
            columns.give(seated.get(both[0], both[0]), both[1], each.at)
        elif heading:
            loose.append(each)
    _share(columns)
    _give_loose(columns, loose, answers, body)
    columns.own = dict(sorted(columns.own.items(), key=lambda own: min(own[1].values())))
    columns.kind = _kind(columns, answers, body)
    return columns
