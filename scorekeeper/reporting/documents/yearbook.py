"""A season's report: first who won, then how, and last the statistics."""

import datetime
from decimal import Decimal
from itertools import accumulate
from typing import NamedTuple

import pandas as pd

from scorekeeper.club import championships, clock, players, results
from scorekeeper.club.championships import is_over
from scorekeeper.club.results import GameResults, SeasonResults
from scorekeeper.competition.championship import POINTS
from scorekeeper.competition.membership import Status
from scorekeeper.competition.rating import latest
from scorekeeper.competition.settlement import Settlement
from scorekeeper.competition.standings import By
from scorekeeper.reporting.charts import common as charts
from scorekeeper.reporting.charts.cards import CardRow, CardText, card, card_rows
from scorekeeper.reporting.charts.drawing import Chart
from scorekeeper.reporting.charts.games import game_charts
from scorekeeper.reporting.documents.evening_reports import evening_card
from scorekeeper.reporting.documents.members import members_of
from scorekeeper.reporting.documents.model import (
    Block,
    Heading,
    Report,
    Section,
    assemble,
    counted,
    podium_of,
    style_of_play,
)
from scorekeeper.reporting.figures.plain import Record
from scorekeeper.reporting.figures.records import records
from scorekeeper.reporting.figures.stats import Played
from scorekeeper.reporting.look import Joined
from scorekeeper.reporting.story import race_sentence
from scorekeeper.reporting.tables import championship
from scorekeeper.reporting.tables.grid import Grid, Podium, header
from scorekeeper.reporting.tables.records import champions_grid, records_grid
from scorekeeper.reporting.tables.settle import debts_grid, settlement_grid
from scorekeeper.reporting.tables.standings import mixed_sentence, standings_grid
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.formats import show_date
from scorekeeper.text.i18n import _, ngettext

LEADERS = 5  # those whom the race picks out
IN_TABLES = 16  # of the style of play, over all games. Every player has an entry besides


class Options(NamedTuple):
    """What a user may ask of a season's report."""

    season: str | None = None
    game: str | None = None
    by: By | None = None  # else as the championship ranks
    min_deals: int = 0
    rate: Decimal | None = None  # adds the whole season's bill at this rate
    sheets: bool = False
    with_money: bool = True


class GameYear:
    """One game's part of the yearbook."""

    def __init__(self, found: GameResults, by: By | None, joined: Joined) -> None:
        self.found, self.table, self.joined = found, found.championship, joined
        # Until an evening is finished there is no championship, and the points must do.
        self.by = by or (None if self.table.entries else By.POINTS)
        self.played = Played(found.game.name, found.sessions)
        self.guests = {each.player for each in self.table.entries if each.status is Status.GUEST}
        self.rows = self._rows()

    def _rows(self) -> list[CardRow]:
        if self.by:
            return card_rows(self.found.standings, self.by.value, self.guests)
        points = self.table.points()
        rows = [
            CardRow(
                each.rank,
                each.player,
                championship.score_figure(self.table, each.score),
                each.deals,
                each.player in self.guests,
                points[each.player],
            )
            for each in championship.in_order(self.table)
        ]
        return rows + [
            CardRow(None, name, "–", 0, points=points[name]) for name in self.table.newcomers()
        ]

    @property
    def ranked_by(self) -> str:
        return header(self.by.value) if self.by else _("Championship")

    def podium(self, whole: SeasonResults) -> list[Podium]:
        """The game's podium, or an empty list if nobody is ranked."""
        game = self.found.game.title
        if self.by:
            podium = podium_of(f"{game}: {self.ranked_by}", self.rows)
        else:
            podium = championship.champions_podium(game, self.table, is_over(whole.season))
        return [podium] if podium.steps else []

    def ranking(self) -> Grid:
        found = self.found
        if self.by:
            return standings_grid(
                _("Standings"), found.standings, found.game, found.mixed, self.by, on_paper=True
            )
        table = championship.table_grid(_("Championship"), self.table)
        if found.mixed and self.table.rules.score == POINTS:
            return table._replace(
                note=f"{table.note} {mixed_sentence(found.game, found.mixed, True)}"
            )
        return table

    def _totals(self) -> tuple[list[datetime.date], dict[str, list[float]], list[str]]:
        """The evenings' dates, each member's total after each, and the leaders."""
        evenings = self.found.evenings if self.by else self.table.evenings
        if self.by:
            nights = [each.points for each in evenings]
            totals = {
                row.player: [*map(float, accumulate(each.get(row.player, 0) for each in nights))]
                for row in self.rows
                if not row.is_guest
            }
        else:
            totals = {
                each.player: self.table.scores_so_far(each)
                for each in self.table.entries
                if each.player not in self.guests
            }
        leaders = [row.player for row in self.rows if row.rank and row.player in totals][:LEADERS]
        return [each.date for each in evenings], totals, leaders if len(evenings) > 1 else []

    def _standings_card(self, club: str | None, title: str, subtitle: str) -> Chart:
        days, totals, leaders = self._totals()
        text = CardText(
            club, title, subtitle, race_sentence(days, totals, leaders[0]) if leaders else ""
        )
        lines = pd.DataFrame({name: [0, *totals[name]] for name in leaders})
        return card(text, self.rows, self.joined, lines)

    def race(self) -> list[Chart]:
        """The chart of the race by evening, if there is one. Guests are not in it."""
        days, totals, leaders = self._totals()
        if not leaders:
            return []
        title = _("Points over the season") if self.by else _("The race")
        places = 0 if self.by else championship.score_places(self.table)
        return [charts.race(title, days, totals, leaders, self.joined, places)]

    def attendance(self) -> list[Chart]:
        evenings = self.found.evenings
        guests = [len(self.guests.intersection(each.points)) for each in evenings]
        members = [len(each.points) - others for each, others in zip(evenings, guests, strict=True)]
        if len({*zip(members, guests, strict=True)}) < 2:  # bars of one height tell nothing
            return []
        return [charts.attendance([each.date for each in evenings], members, guests)]

    def ratings(self, most: int = charts.COMPARED) -> list[Chart]:
        """The chart of the members' ratings, or none after only one evening, which is too little to compare anyone by."""
        members = {row.player for row in self.rows} - self.guests
        rated = [each for each in latest(self.found.ratings).values() if each.player in members]
        return [charts.ratings(rated, most)] if rated and len(self.table.evenings) > 1 else []

    def head_to_head(self, most: int = charts.COMPARED) -> list[Chart]:
        met, order = self.played.meetings, [row.player for row in self.rows]
        is_telling = len(met) and len(self.table.evenings) > 1
        return [charts.head_to_head(met, order, most)] if is_telling else []

    def story(self) -> list[Block]:
        """How the season went."""
        found = self.found
        several = len(self.table.evenings) > 1
        awards = [
            each
            for each in records(found.game, found.sessions, found.evenings)
            if len(found.evenings) > 1 or not each.key.startswith("most_evenings")
        ]
        return [
            *self.race(),
            *([championship.evenings_grid(self.table)] if several and not self.by else []),
            records_grid(_("Records and awards"), awards),
            *self.attendance(),
        ]

    def statistics(self, most: int) -> list[Block]:
        everyone = {row.player: self.played.player(row.player) for row in self.rows[:most]}
        blocks = style_of_play(self.played, everyone)
        grids = [(at, block) for at, block in enumerate(blocks) if isinstance(block, Grid)]
        if grids and self.rows[most:]:
            at, last = grids[-1]  # as its note, the remark stays on that table's page
            cut = _("The tables show the first {count} of the ranking.", count=most)
            blocks[at] = last._replace(note=f"{last.note} {cut}".strip())
        return [
            *self.ratings(min(most, charts.COMPARED)),
            *self.head_to_head(min(most, charts.COMPARED)),
            *blocks,
        ]

    def cards(self, whole: SeasonResults) -> dict[str, Chart]:
        found, club, last = self.found, whole.club.name, self.found.evenings[-1]
        evenings = ngettext(
            "{n} evening", "{n} evenings", len(found.evenings if self.by else self.table.evenings)
        )
        title = f"{found.game.title}, {whole.season.title}"
        that_day = [each for each in found.sessions if each.date == last.date]
        subtitle = f"{self.ranked_by} · {evenings}"
        return {
            f"{found.game.name}-standings": self._standings_card(club, title, subtitle),
            f"{found.game.name}-evening": evening_card(
                club, last, that_day, self.joined, self.guests
            ),
        }


def season_charts(club: ClubFile, season: str | None, game: str) -> tuple[str, dict[str, Chart]]:
    """A title, and all the charts that one game's season has enough results for, by their names."""
    whole = results.of_season(club, season, game)
    year = GameYear(whole.games[0], None, players.joined(club))
    drawn = {
        "race": year.race()
        or [charts.cumulative(_("Points over the evening"), year.played.scores, year.joined)],
        "attendance": year.attendance(),
        "rating": year.ratings(),
        "head-to-head": year.head_to_head(),
    }
    common = {name: own[0] for name, own in drawn.items() if own}
    title = f"{year.found.game.title}, {whole.season.title}"
    return title, common | game_charts(year.played.game, year.played.facts)


def _money(year: GameYear, whole: SeasonResults, rate: Decimal | None) -> list[Block]:
    if not year.found.game.zero_sum:
        return []
    owed: list[Block] = []
    if whole.accounts.in_use:
        debts = debts_grid(whole.accounts.debts)
        when = _("As of {date}, over all seasons.", date=show_date(clock.today()))
        owed.append(debts._replace(note=f"{debts.note} {when}".strip()))
    if rate:
        points = year.played.places.groupby("player", sort=False)["points"].sum()
        totals = {str(name): int(total) for name, total in points.items()}
        owed.append(
            settlement_grid(_("Who pays whom"), Settlement(totals, rate, whole.club.currency))
        )
    return owed


def _past_champions(club: ClubFile, year: GameYear, whole: SeasonResults) -> list[Grid]:
    """The grid of earlier seasons' champions, or none in a club's first season."""
    earlier = championships.champions_before(club, year.found.game, whole.season)
    return [champions_grid(_("Past champions"), earlier)] if earlier else []


def _championship_frame(years: list[GameYear]) -> pd.DataFrame:
    keys = ["rank", "player", "score", "evenings", "deals", "status", "points"]
    rows = [
        [year.played.game, *(row[key] for key in keys)]
        for year in years
        for row in year.table.rows()
    ]
    return pd.DataFrame(rows, columns=["game", *keys], dtype=object)


def season_report(club: ClubFile, options: Options) -> Report:
    """The yearbook of one game, or of all that were played. It opens with every game's champion."""
    whole = results.of_season(
        club, options.season, options.game, options.by or By.POINTS, options.min_deals
    )
    joined = players.joined(club)
    years = [GameYear(found, options.by, joined) for found in whole.games]
    podiums: list[Block] = [podium for year in years for podium in year.podium(whole)]
    sections, cards, ranked = [Section("", podiums)], dict[str, Chart](), list[Record]()
    for year in years:
        money = _money(year, whole, options.rate) if options.with_money else []
        blocks = [year.ranking(), *year.story(), *_past_champions(club, year, whole), *money]
        sections.append(Section(year.found.game.title if years[1:] else "", blocks))
        cards |= year.cards(whole)
        ranked += [{"game": year.played.game, **row} for row in year.found.standings]
    sections += [
        Section(
            _("{game} statistics", game=year.found.game.title),
            year.statistics(IN_TABLES // len(years)),
        )
        for year in years
    ]
    sections += [
        Section(
            "",
            [
                members_of(
                    _("Who played {game}", game=year.found.game.title), year.rows, year.played
                )
            ],
        )
        for year in years
    ]
    played = [year.played for year in years]
    stem = f"season-{whole.season.name}" + (f"-{played[0].game}" if options.game else "")
    subtitle = counted([session for each in played for session in each.sessions])
    heading = Heading(whole.club.name, whole.season.title, subtitle, stem)
    report = assemble(
        heading,
        [each for each in sections if each.blocks],
        cards,
        played,
        ranked,
        joined,
        not options.sheets,
    )
    report.has_cover = bool(podiums)
    report.championship = _championship_frame(years)
    report.opens_on_championship = any(not year.by for year in years)
    return report
