"""The one report that every format is rendered from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

import pandas as pd

from scorekeeper.club import records, seasons
from scorekeeper.club.table import Table
from scorekeeper.errors import NotFound
from scorekeeper.formats import show_date
from scorekeeper.games import GAMES
from scorekeeper.i18n import _, ngettext
from scorekeeper.progress import track
from scorekeeper.reporting import charts, evening, frames, settle
from scorekeeper.reporting.cards import card
from scorekeeper.reporting.drawing import Chart, Pens, pens
from scorekeeper.reporting.games import for_game, without_facts
from scorekeeper.reporting.grid import Grid, listing
from scorekeeper.reporting.listings import Record, session_ids
from scorekeeper.reporting.rating import Rating, rate_season
from scorekeeper.reporting.standings import standings, standings_grid
from scorekeeper.reporting.stats import Played, club_grid
from scorekeeper.store.clubfile import Db

Block = Grid | Chart | str


class Section(NamedTuple):
    title: str
    blocks: list[Block]


@dataclass
class Report:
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
    sheets: list[Block] = [evening.score_sheet(table) for each in played for table in each.tables]
    legend = _("Each cell holds the running total, and in brackets what the deal added.")
    return Report(
        *heading,
        [*sections, Section(_("Score sheets"), [legend, *sheets])],
        cards,
        pd.DataFrame(ranked, dtype=object),
        pd.concat([each.places for each in played]),
        pd.concat([each.scores for each in played]).drop(columns="step"),
    )


def counted(tables: Sequence[Table]) -> str:
    days = sorted({table.date for table in tables})
    return " · ".join(
        [
            " – ".join(map(show_date, dict.fromkeys([days[0], days[-1]]))),
            ngettext("{n} session", "{n} sessions", len(tables)),
            ngettext("{n} deal", "{n} deals", sum(len(table.deals) for table in tables)),
        ]
    )


def style_of_play(played: Played, everyone: dict[str, Record]) -> list[Block]:
    game = for_game(played.game)
    bare = without_facts(sum(not deal.facts for table in played.tables for deal in table.deals))
    blocks: list[Block] = [bare] if bare else []
    if len(played.facts):
        blocks += [
            *game.grids({name: own["play"] for name, own in everyone.items()}),
            game.chart(played.facts),
        ]
    return blocks


def season_charts(
    played: Played, history: list[Rating], order: Sequence[str], pen: Pens
) -> list[Chart]:
    drawn = [charts.cumulative(_("Points over the season"), played.scores, pen)]
    if len(played.tables) > 1:
        drawn.append(charts.ranks_over_time(played.places, pen))
    if history:
        drawn.append(charts.ratings(pd.DataFrame(history), pen))
    if len(played.meetings):
        drawn.append(charts.head_to_head(played.meetings, order))
    return drawn


def evening_card(table: Table, pen: Pens) -> Chart:
    rows = [row for row in evening.places(table) if row["rank"]]
    if not rows:
        raise NotFound("Session {id} has no deals yet. Enter one first.", id=table.id)
    subtitle = f"{show_date(table.date)} · " + ngettext("{n} deal", "{n} deals", len(table.deals))
    title = f"{table.game.title}, {table.name}" if table.name else table.game.title
    return card(title, subtitle, rows, pen, frames.scores([table]))


def season_report(db: Db, period: seasons.Period, only: str | None, rate: Decimal) -> Report:
    pen, sections, cards, all_played, ranked = pens(db), [], {}, [], []
    for name in [only] if only else GAMES:
        if not (ids := session_ids(db, period, name)):
            continue
        game = GAMES[name]
        played = Played(name, list(records.load_each(db, track(ids, _("Reading sessions")))))
        history = rate_season(db, period, name)
        rows = standings(db, period, name, history=history)
        everyone = {row["player"]: played.player(row["player"]) for row in rows}
        blocks: list[Block] = [
            standings_grid(_("Standings"), rows),
            *season_charts(played, history, list(everyone), pen),
            club_grid(everyone),
            *style_of_play(played, everyone),
        ]
        if game.zero_sum:
            totals = {row["player"]: row["points"] for row in rows}
            blocks.append(settle.Settlement(_("Who pays whom"), totals, rate).grid())
        sections.append(Section(game.title, blocks))
        cards[f"{name}-standings"] = card(
            f"{game.title}, {period.title}", counted(played.tables), rows, pen
        )
        cards[f"{name}-evening"] = evening_card(played.tables[-1], pen)
        all_played.append(played)
        ranked += [{"game": name, **row} for row in rows]
    if not all_played:
        raise seasons.nothing_played(db, period)
    subtitle = counted([table for each in all_played for table in each.tables])
    stem = f"season-{period.name}-{only}" if only else f"season-{period.name}"
    return assemble((period.title, subtitle, stem), sections, cards, all_played, ranked)


def session_report(db: Db, session: int, rate: Decimal) -> Report:
    table, pen = records.load(db, session), pens(db)
    cards = {"evening": evening_card(table, pen)}
    played = Played(table.game.name, [table])
    rows = [row for row in evening.places(table) if row["rank"]]
    blocks: list[Block] = [
        listing(_("Standings"), rows, "rank player points deals", evening.leader_sentence(table)),
        charts.cumulative(_("Points over the evening"), played.scores, pen),
        *style_of_play(played, {row["player"]: played.player(row["player"]) for row in rows}),
    ]
    if table.game.zero_sum:
        blocks.append(settle.Settlement(_("Who pays whom"), table.totals, rate).grid())
    heading = (table.title, counted([table]), f"session-{table.id}")
    ranked = [{"game": table.game.name, **row} for row in rows]
    return assemble(heading, [Section(table.game.title, blocks)], cards, [played], ranked)
