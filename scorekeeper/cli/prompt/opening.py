"""The start of an evening: go on with an open session, or choose a game and the players."""

import datetime
from typing import NamedTuple

from scorekeeper.cli import board
from scorekeeper.cli.prompt.keyboard import Keyboard, is_yes
from scorekeeper.cli.screen import say, warn
from scorekeeper.club import moves, players, records, rulebook, sessions
from scorekeeper.club.table import Table
from scorekeeper.errors import Refused
from scorekeeper.games import GAMES, AnyGame, find_game, score_deal
from scorekeeper.games.lines import split_names
from scorekeeper.games.names import check_distinct, clean_text, name_key
from scorekeeper.i18n import _
from scorekeeper.reporting.evening import dated_title
from scorekeeper.store.clubfile import ClubFile


class Wishes(NamedTuple):
    """What was already said on the command line."""

    game: str | None
    players: list[str]
    dealer: str | None
    date: datetime.date | None
    name: str | None
    rules: str | None
    rule: list[str]


def _resume(club: ClubFile, keyboard: Keyboard) -> Table | None:
    with club.reading() as db:
        tables = list(
            records.load_each(db, sessions.open_sessions(db)[: 5 if keyboard.live else 1])
        )
    for table in tables:
        say(
            _(
                "{session} is still open, with {players}.",
                session=dated_title(table),
                players=", ".join(table.players),
            )
        )
        answer = keyboard.line(_("Go on with it? (yes/no)"))
        yes = is_yes(answer)
        if yes is None:  # they are ahead of us: with a game's name, or with the next deal
            keyboard.typed_ahead.append(answer)
            return None if answer.casefold() in GAMES else table
        if yes:
            return table
    return None


def _read_game(answer: str) -> AnyGame:
    numbered = {str(number): name for number, name in enumerate(GAMES, 1)}
    return find_game(numbered.get(answer, answer))


def _is_deal(game: AnyGame, line: str, names: list[str]) -> bool:
    try:
        score_deal(game.name, line, names)
    except Refused:
        return line.count("/") > 2
    return True


def _ask_names(keyboard: Keyboard, known: list[str], game: AnyGame, sizes: list[int]) -> list[str]:
    say(_("Who is playing? Give the names in seat order: one at a time, or all with commas."))
    keys, names = {name_key(name) for name in known}, list[str]()
    while len(names) < sizes[-1]:
        enough = len(names) >= sizes[0]
        question = _("Player {number} (Enter if that is all)", number=len(names) + 1)
        answer = keyboard.line(
            question if enough else _("Player {number}", number=len(names) + 1), known
        )
        if enough and (not answer or _is_deal(game, answer, names)):
            keyboard.typed_ahead += [answer] * bool(answer)
            break
        try:
            typed = [answer] if name_key(answer) in keys else split_names(answer)
            if "," not in answer and len(typed) > 1:
                question = _(
                    "Are these {count} players: {names}? (yes/no)",
                    count=len(typed),
                    names=", ".join(typed),
                )
                if names or len(typed) < sizes[0] or not keyboard.confirm(question, unasked=True):
                    typed = [answer]
            typed = [clean_text(name) for name in typed or [""]]
            check_distinct(names + typed)
        except Refused as refusal:
            warn(refusal)
            continue
        names += typed
        if len(typed) >= sizes[0]:
            break
    return names


def check_spelling(club: ClubFile, keyboard: Keyboard, names: list[str]) -> list[str]:
    with club.reading() as db:
        alike = players.look_alikes(db, names)

    def meant(name: str) -> str:
        for close in alike.get(name, ()):
            if keyboard.confirm(
                _("{name} is new. Did you mean {close}? (yes/no)", name=name, close=close),
                unasked=False,
            ):
                return close
        return name

    return [meant(name) for name in names]


def _new_table(club: ClubFile, keyboard: Keyboard, wishes: Wishes) -> Table:
    question = _("Which game? ({choices})", choices=", ".join(GAMES))
    game = (
        find_game(wishes.game) if wishes.game else keyboard.ask(question, _read_game, list(GAMES))
    )
    rules = rulebook.gather(game, wishes.rules, wishes.rule)
    house = game.house_rules(rules)
    with club.reading() as db:
        known = players.known(db)
    while True:
        names = wishes.players or _ask_names(keyboard, known, game, game.sizes(house))
        try:
            table = moves.new_table(
                game,
                check_spelling(club, keyboard, names),
                rules,
                wishes.dealer,
                wishes.date,
                wishes.name,
            )
            break
        except Refused as refusal:
            if wishes.players or wishes.dealer or wishes.name:
                raise
            warn(refusal)
    if keyboard.live and not wishes.dealer and not keyboard.typed_ahead:
        table = keyboard.ask(
            _("Who shuffles first? (Enter draws lots)"),
            lambda dealer: moves.new_table(
                game, table.players, rules, dealer, table.date, table.name
            ),
            table.players,
        )
    sessions.start(club, table)
    if keyboard.live:
        table.notices.clear()  # the spellings were asked about above
    return table


def open_table(club: ClubFile, keyboard: Keyboard, session: int | None, wishes: Wishes) -> Table:
    if session is not None:
        table = sessions.look(club, session)
    else:
        table = (None if any(wishes) else _resume(club, keyboard)) or _new_table(
            club, keyboard, wishes
        )
    board.show(table, board.sheet if table.deals else board.seats)
    board.bids(table)
    return table
