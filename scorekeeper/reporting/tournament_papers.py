"""A tournament on paper: its report, and each round's seating list and table cards."""

import io
from collections.abc import Mapping

import segno
from fpdf import Align

from scorekeeper.club import records
from scorekeeper.club.tournaments.event import Event, Seated
from scorekeeper.club.tournaments.ranking import round_scores, standings
from scorekeeper.errors import NotFound
from scorekeeper.i18n import _
from scorekeeper.reporting import charts, tournament
from scorekeeper.reporting.cards import card
from scorekeeper.reporting.drawing import FELT, pens, short
from scorekeeper.reporting.frames import frame
from scorekeeper.reporting.grid import Figure, Name, figure, grid, header
from scorekeeper.reporting.model import Block, Report, Section, assemble, counted, style_of_play
from scorekeeper.reporting.pages import Pages
from scorekeeper.reporting.stats import Played
from scorekeeper.store.clubfile import Db


def tournament_report(db: Db, event: Event) -> Report:
    tables = list(
        records.load_each(db, [table.row.session_id for each in event.tables for table in each])
    )
    if not any(table.deals for table in tables):
        raise NotFound("{name} has no deals yet. Enter one first.", name=event.settings.name)
    played, pen, rows = Played(event.game.name, tables), pens(db), standings(event)
    rounds = [round_scores(event, at) for at in range(len(event.rounds))]
    own = {name: [scores[number] for scores in rounds] for number, name in enumerate(event.names)}
    by_round = [
        [
            Name(row["player"]),
            *(
                score.points if score.played else Figure(f"({figure(score.points)})")
                for score in own[row["player"]]
            ),
        ]
        for row in rows
    ]
    steps = frame(
        ((name, at, score.points) for name in own for at, score in enumerate(own[name], 1)),
        "player step points",
    )
    penalties = tournament.adjustments_grid(event)
    blocks: list[Block] = [
        tournament.standings_grid(event),
        charts.cumulative(_("Points over the rounds"), steps, pen, _("Rounds")),
        grid(
            _("Rounds"),
            [header("player"), *map(str, range(1, len(rounds) + 1))],
            by_round,
            _("In brackets: a bye or a missed round."),
        ),
        *[penalties] * bool(penalties.rows),
        *style_of_play(played, {row["player"]: played.player(row["player"]) for row in rows}),
    ]
    name, subtitle = event.settings.name, f"{counted(tables)} · {tournament.stage(event)}"
    cards = {
        "standings": card(
            name,
            f"{event.game.title} · {counted(tables)}",
            rows,
            pen,
            key=tournament.ranked_by(event)[0],
        )
    }
    ranked = [{"game": event.game.name, **row} for row in rows]
    return assemble(
        (name, subtitle, f"tournament-{event.row.id}"),
        [Section(event.game.title, blocks)],
        cards,
        [played],
        ranked,
    )


def _table_card(pages: Pages, event: Event, table: Seated, link: str, top: float) -> None:
    code = io.BytesIO()
    segno.make(link).save(code, kind="png", scale=8)
    pages.image(code, x=pages.w - 84, y=top + 18, w=70)
    pages.set_xy(pages.w - 84, top + 88)
    pages.font(9)
    pages.multi_cell(70, 4.5, _("Scan to keep score"), align=Align.C)
    pages.set_y(top)
    pages.paragraph(f"{short(event.settings.name, 50)} · {tournament.stage(event)}", 11)
    pages.paragraph(_("Table {number}", number=table.row.number), 40, True, FELT)
    for seat, name in enumerate(table.players, 1):
        pages.paragraph(f"{seat}. {short(name, 28)}", 16)
    pages.ln(2)
    pages.paragraph(f"{_('Seat 1 shuffles first.')} {header('session')} {table.row.session_id}.", 9)


def round_papers(event: Event, links: Mapping[int, str]) -> dict[str, bytes]:
    """By file name. The list is for the wall; the cards hold keys, and are for the tables."""
    title = event.settings.name
    letters = title + "".join(each["player"] for each in tournament.whereabouts(event))
    wall, cards = Pages(title, letters), Pages(title, letters)
    wall.heading(title, tournament.stage(event))
    wall.grid(tournament.seating_grid(event), 12)
    for at, table in enumerate(event.current):
        if at % 2 == 0:
            cards.add_page()
            cards.set_dash_pattern(2, 2)
            cards.line(0, cards.h / 2, cards.w, cards.h / 2)
        _table_card(cards, event, table, links[table.row.session_id], 16 + at % 2 * cards.h / 2)
    stem = f"tournament-{event.row.id}-round-{len(event.rounds)}"
    return {f"{stem}-seating.pdf": wall.as_bytes(), f"{stem}-cards.pdf": cards.as_bytes()}
