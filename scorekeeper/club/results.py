"""A season's results: its standings, who pays whom, and all that a report is drawn from."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from scorekeeper.club import players, seasons
from scorekeeper.club.sessions import load
from scorekeeper.competition.rating import Rating, replay
from scorekeeper.competition.seasons import Season
from scorekeeper.competition.settlement import Settlement
from scorekeeper.competition.standings import By, Standing, rank
from scorekeeper.games import GAMES, AnyGame, find_game
from scorekeeper.session.state import Session
from scorekeeper.store import players as stored_players
from scorekeeper.store import results, session_lists, sessions
from scorekeeper.store.clubfile import ClubFile, Db
from scorekeeper.text.errors import NotFound, Problem, Refused
from scorekeeper.text.i18n import N_, Message, _
from scorekeeper.text.names import check_two_people
from scorekeeper.text.progress import track
from scorekeeper.text.ways_out import WayOut

# The games that each player has played, in the order of joining. Their colours follow from this.
Membership = Mapping[str, Sequence[str]]
# The values of each multiplier or stake that was not the same all season.
Mixed = dict[str, list[int]]


class Standings(NamedTuple):
    """A season's table for each game."""

    season: Season
    by: By
    games: dict[str, list[Standing]]
    why_empty: Message | Problem | None  # if nobody is ranked at all
    mixed: dict[str, Mixed]  # for each game that has any

    def as_json(self) -> dict[str, object]:
        return {
            "season": self.season.name,
            "by": self.by.value,
            "standings": self.games,
            "mixed_rules": self.mixed,
        }


class GameResults(NamedTuple):
    """One game's season."""

    game: AnyGame
    sessions: list[Session]  # oldest first
    ratings: list[Rating]
    standings: list[Standing]
    mixed: Mixed


class SeasonResults(NamedTuple):
    """The games in which something was scored."""

    season: Season
    games: list[GameResults]
    membership: Membership


class PlayerResults(NamedTuple):
    """One player's sessions in a season, by game."""

    season: Season
    player: str
    versus: str | None
    sessions: dict[str, list[Session]]


def _games(only: str | None) -> list[AnyGame]:
    return [find_game(only)] if only else list(GAMES.values())


def _mixed(db: Db, season: Season, game: AnyGame) -> Mixed:
    used = results.rules_used(db, season, game.name)
    values = {key: sorted({rules[key] for rules in used}) for key in game.scale_rules}
    return {key: each for key, each in values.items() if len(each) > 1}


def standings(
    club: ClubFile,
    game: str | None = None,
    season: str | None = None,
    by: By = By.POINTS,
    min_deals: int = 0,
) -> Standings:
    """Ratings replay the whole season, so the rows have them only when ranked by them."""
    with club.reading() as db:
        found, tables, played = seasons.find(db, season), {}, False
        for each in _games(game):
            rows = []
            if tallies := results.tallies(db, found, each.name):
                rated = replay(results.places(db, found, each.name)) if by is By.RATING else None
                rows, played = rank(tallies, by, min_deals, rated), True
            if rows or game:
                tables[each.name] = rows
        why: Message | Problem | None = None
        if not played:
            why = seasons.nothing_played(db, found)
        elif not any(tables.values()):
            why = _nobody_ranked(by, min_deals)
        mixed = {name: own for name in tables if (own := _mixed(db, found, GAMES[name]))}
        return Standings(found, by, tables, why, mixed)


def _nobody_ranked(by: By, min_deals: int) -> Message:
    if min_deals:
        return Message(N_("Nobody has played that many deals."), {}, WayOut.LOWER_MIN_DEALS)
    if by is By.AVERAGE:
        return Message(N_("An average needs a known number of deals, and nobody has one."))
    return Message(N_("Ratings come from finished sessions. End one first."))


def of_season(club: ClubFile, season: str | None, game: str | None) -> SeasonResults:
    """Every session of the season, whole. Refused if there is none."""
    with club.reading() as db:
        found, games = seasons.find(db, season), []
        for each in _games(game):
            if tallies := results.tallies(db, found, each.name):
                ids = track(session_lists.scored(db, found, each.name), _("Reading sessions"))
                rated = replay(results.places(db, found, each.name))
                played = list(sessions.load_each(db, ids))
                rows = rank(tallies, rated=rated)
                games.append(GameResults(each, played, rated, rows, _mixed(db, found, each)))
        if not games:
            raise seasons.nothing_played(db, found)
        return SeasonResults(found, games, stored_players.games_played(db))


def of_session(club: ClubFile, session_id: int) -> tuple[Session, Membership]:
    """What one session's report is drawn from."""
    with club.reading() as db:
        return load(db, session_id), stored_players.games_played(db)


def of_player(club: ClubFile, name: str, versus: str | None, season: str | None) -> PlayerResults:
    """What a player's statistics are drawn from."""
    with club.reading() as db:
        found, player = seasons.find(db, season), players.find(db, name)
        rival = players.find(db, versus).name if versus else None
        if rival:
            check_two_people(player.name, rival)
        played = {
            game: list(sessions.load_each(db, ids))
            for game in GAMES
            if (ids := session_lists.scored(db, found, game, player))
        }
        return PlayerResults(found, player.name, rival, played)


def _staked_game(db: Db) -> AnyGame:
    """Of the games that are played for stakes, the one that was played last."""
    staked = [name for name, game in GAMES.items() if game.zero_sum]
    last = session_lists.played_last(db, staked)
    return sessions.load(db, last).game if last else GAMES[staked[0]]


def settle_session(club: ClubFile, session_id: int | None, rate: Decimal) -> tuple[str, Settlement]:
    """With its title. Without an id: the latest session that was played for stakes."""
    with club.reading() as db:
        staked = _staked_game(db)
        if session_id is None:
            session_id = session_lists.played_last(db, [staked.name])
        if session_id is None:
            raise NotFound("There is nothing to settle. Play some {game} first.", game=staked.title)
        session = load(db, session_id)
    if not session.game.zero_sum:
        raise Refused(
            "{game} is not played for stakes, so there is nothing to settle. Choose a {staked} session.",
            game=session.game.title,
            staked=staked.title,
        )
    return session.title, Settlement(session.totals, rate)


def settle_season(club: ClubFile, season: str | None, rate: Decimal) -> tuple[str, Settlement]:
    """With its title."""
    with club.reading() as db:
        found, game = seasons.find(db, season), _staked_game(db)
        tallies = results.tallies(db, found, game.name)
    totals = {row["player"]: row["points"] for row in rank(tallies)} if tallies else {}
    return f"{game.title}, {found.title}", Settlement(totals, rate)
