"""The start of an evening: go on with an open session, or choose a game and the players."""

import datetime
from typing import NamedTuple

from scorekeeper.cli import board
from scorekeeper.cli.prompt.keyboard import Keyboard, is_yes
from scorekeeper.cli.screen import say, warn
from scorekeeper.club import players, rulebook, sessions
from scorekeeper.games import GAMES, AnyGame, find_game, score_deal
from scorekeeper.games.lines import split_names
from scorekeeper.reporting.session import dated_title
from scorekeeper.session.state import Session
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _, name_order
from scorekeeper.text.names import check_distinct, clean_text, find_seat, name_key


class StartOptions(NamedTuple):
    """What was already said on the command line."""

    game: str | None
    players: list[str]
    dealer: str | None
    date: datetime.date | None
    name: str | None
    rules: str | None
    rule: list[str]


def _resume(club: ClubFile, keyboard: Keyboard) -> Session | None:
    for session in sessions.still_open(club, 5 if keyboard.live else 1):
        say(
            _(
                "{session} is still open, with {players}.",
                session=dated_title(session),
                players=", ".join(session.players),
            )
        )
        answer = keyboard.line(_("Go on with it? (yes/no)"))
        yes = is_yes(answer)
        if yes is None:  # they are ahead of us: with a game's name, or with the next deal
            keyboard.typed_ahead.append(answer)
            return None if answer.casefold() in GAMES else session
        if yes:
            return session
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
            if answer:
                keyboard.typed_ahead.append(answer)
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
    """Asks about each new name that is like a known one."""
    alike = players.look_alikes(club, names)

    def meant(name: str) -> str:
        for close in alike.get(name, ()):
            if keyboard.confirm(
                _("{name} is new. Did you mean {close}? (yes/no)", name=name, close=close),
                unasked=False,
            ):
                return close
        return name

    return [meant(name) for name in names]


def _start(club: ClubFile, keyboard: Keyboard, given: StartOptions) -> Session:
    question = _("Which game? ({choices})", choices=", ".join(GAMES))
    game = find_game(given.game) if given.game else keyboard.ask(question, _read_game, list(GAMES))
    rules = rulebook.gather(game, given.rules, given.rule)
    house = game.house_rules(rules)
    known = sorted(players.regulars(club), key=name_order)
    while True:
        typed = given.players or _ask_names(keyboard, known, game, game.sizes(house))
        try:
            names = check_spelling(club, keyboard, typed)
            wanted = sessions.NewSession(game, names, rules, given.dealer, given.date, given.name)
            wanted.checked()
            break
        except Refused as refusal:
            if given.players or given.dealer or given.name:
                raise
            warn(refusal)
    if keyboard.live and not given.dealer and not keyboard.typed_ahead:
        dealer = keyboard.ask(
            _("Who shuffles first? (Enter draws lots)"),
            lambda answer: answer and names[find_seat(answer, names)],
            names,
        )
        wanted = wanted._replace(dealer=dealer)
    session = sessions.start(club, wanted)
    if keyboard.live:
        session.notices.clear()  # the spellings were asked about above
    return session


def open_session(
    club: ClubFile, keyboard: Keyboard, session_id: int | None, given: StartOptions
) -> Session:
    """Finds or starts the session to play, and shows it."""
    if session_id is not None:
        session = sessions.look(club, session_id)
    else:
        session = (None if any(given) else _resume(club, keyboard)) or _start(club, keyboard, given)
    board.show(session, board.sheet if session.deals else board.seats)
    board.bids(session)
    return session
