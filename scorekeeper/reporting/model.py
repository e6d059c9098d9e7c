"""The one report that every format is rendered from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

import pandas as pd

from scorekeeper.club import results
from scorekeeper.club.results import GameResults
from scorekeeper.competition.settlement import Settlement
from scorekeeper.reporting import charts, frames
from scorekeeper.reporting import session as shown
from scorekeeper.reporting.cards import card
from scorekeeper.reporting.drawing import Chart, Pens, pens
from scorekeeper.reporting.games import for_game, without_facts
from scorekeeper.reporting.grid import Grid, Record, listing
from scorekeeper.reporting.settle import settlement_grid
from scorekeeper.reporting.standings import standings_grid
from scorekeeper.reporting.stats import Played, club_grid
from scorekeeper.session.state import Session
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.errors import NotFound
from scorekeeper.text.formats import show_date
from scorekeeper.text.i18n import _, ngettext

Block = Grid | Chart | str


class Section(NamedTuple):
    """One part of a report, such as one game."""

    title: str
    blocks: list[Block]


@dataclass
class Report:
    """Documents show its sections, pictures its cards, and spreadsheets its frames."""

    title: str
    subtitle: str
    stem: str  # of its file names
    sections: list[Section]
    cards: dict[str, Chart]
    standings: pd.DataFrame
    sessions: pd.DataFrame
    deals: pd.DataFrame

    def text(self) -> Iterator[str]:
        """Every piece of text, to choose fonts for."""
        yield from (self.title, self.subtitle)
        for section in self.sections:
            yield section.title
            for block in section.blocks:
                if isinstance(block, Grid):
                    yield from (block.title, block.note, *block.headers, *map("".join, block.rows))
                else:
                    yield block if isinstance(block, str) else block.title + block.note


def assemble(
    heading: tuple[str, str, str],
    sections: list[Section],
    cards: dict[str, Chart],
    played: Sequence[Played],
    ranked: list[Record],
) -> Report:
    """Adds the score sheets and the frames. `heading` is the title, subtitle and file stem."""
    sheets: list[Block] = [
        shown.score_sheet(session) for each in played for session in each.sessions
    ]
    legend = _("Each cell holds the running total, and in brackets what the deal added.")
    return Report(
        *heading,
        [*sections, Section(_("Score sheets"), [legend, *sheets])],
        cards,
        pd.DataFrame(ranked, dtype=object),
        pd.concat([each.places for each in played]),
        pd.concat([each.scores for each in played]).drop(columns="step"),
    )


def counted(sessions: Sequence[Session]) -> str:
    """The dates of some sessions, and how much was played in them."""
    days = sorted({session.date for session in sessions})
    return " · ".join(
        [
            " – ".join(map(show_date, dict.fromkeys([days[0], days[-1]]))),
            ngettext("{n} session", "{n} sessions", len(sessions)),
            ngettext("{n} deal", "{n} deals", sum(session.deals_played for session in sessions)),
        ]
    )


def style_of_play(played: Played, everyone: dict[str, Record]) -> list[Block]:
    """The game's own statistics and charts."""
    game = for_game(played.game)
    with_facts = len([deal for session in played.sessions for deal in session.deals if deal.facts])
    bare = without_facts(sum(session.deals_played for session in played.sessions) - with_facts)
    blocks: list[Block] = [bare] if bare else []
    if len(played.facts):
        blocks += [
            *game.grids({name: own["play"] for name, own in everyone.items()}),
            *game.charts(played.facts),
        ]
    return blocks


def _season_charts(found: GameResults, played: Played, pen: Pens) -> list[Chart]:
    drawn = [charts.cumulative(_("Points over the season"), played.scores, pen)]
    if len(played.sessions) > 1:
        drawn.append(charts.ranks_over_time(played.places, pen))
    if found.ratings:
        drawn.append(charts.ratings(pd.DataFrame(found.ratings), pen))
    if len(played.meetings):
        order = [row["player"] for row in found.standings]
        drawn.append(charts.head_to_head(played.meetings, order))
    return drawn


def _session_card(session: Session, pen: Pens) -> Chart:
    rows = [row for row in shown.places(session) if row["rank"]]
    if not rows:
        raise NotFound("Session {id} has no deals yet. Enter one first.", id=session.id)
    subtitle = f"{show_date(session.date)} · " + ngettext(
        "{n} deal", "{n} deals", session.deals_played
    )
    title = f"{session.game.title}, {session.name}" if session.name else session.game.title
    return card(title, subtitle, rows, pen, frames.scores([session]))


def season_charts(club: ClubFile, season: str | None, game: str) -> tuple[str, list[Chart]]:
    """All the charts of one game's season, and their title."""
    whole = results.of_season(club, season, game)
    (found,) = whole.games
    played = Played(found.game.name, found.sessions)
    drawn = _season_charts(found, played, pens(whole.membership))
    if len(played.facts):
        drawn += for_game(found.game.name).charts(played.facts)
    return f"{found.game.title}, {whole.season.title}", drawn


def season_report(club: ClubFile, season: str | None, game: str | None, rate: Decimal) -> Report:
    """Of one game, or of all that were played."""
    whole = results.of_season(club, season, game)
    pen, sections, cards, all_played, ranked = pens(whole.membership), [], {}, [], []
    for found in whole.games:
        name, rows = found.game.name, found.standings
        played = Played(name, found.sessions)
        everyone = {row["player"]: played.player(row["player"]) for row in rows}
        blocks: list[Block] = [
            standings_grid(_("Standings"), rows, found.game, found.mixed, on_paper=True),
            *_season_charts(found, played, pen),
            club_grid(everyone),
            *style_of_play(played, everyone),
        ]
        if found.game.zero_sum:
            totals = {row["player"]: row["points"] for row in rows}
            blocks.append(settlement_grid(_("Who pays whom"), Settlement(totals, rate)))
        sections.append(Section(found.game.title, blocks))
        title = f"{found.game.title}, {whole.season.title}"
        cards[f"{name}-standings"] = card(title, counted(found.sessions), rows, pen)
        cards[f"{name}-evening"] = _session_card(found.sessions[-1], pen)
        all_played.append(played)
        ranked += [{"game": name, **row} for row in rows]
    subtitle = counted([session for each in all_played for session in each.sessions])
    stem = f"season-{whole.season.name}"
    if game:
        stem += f"-{whole.games[0].game.name}"
    return assemble((whole.season.title, subtitle, stem), sections, cards, all_played, ranked)


def session_report(
    club: ClubFile, session_id: int, rate: Decimal, game: str | None = None
) -> Report:
    """Refused if nothing was scored in it."""
    session, membership = results.of_session(club, session_id)
    session.must_be_of(game)
    pen = pens(membership)
    cards = {"evening": _session_card(session, pen)}
    played = Played(session.game.name, [session])
    rows = [row for row in shown.places(session) if row["rank"]]
    blocks: list[Block] = [
        listing(_("Standings"), rows, "rank player points deals", shown.leader_sentence(session)),
        charts.cumulative(_("Points over the evening"), played.scores, pen),
        *style_of_play(played, {row["player"]: played.player(row["player"]) for row in rows}),
    ]
    if session.game.zero_sum:
        blocks.append(settlement_grid(_("Who pays whom"), Settlement(session.totals, rate)))
    heading = (session.title, counted([session]), f"session-{session.id}")
    ranked = [{"game": session.game.name, **row} for row in rows]
    return assemble(heading, [Section(session.game.title, blocks)], cards, [played], ranked)
