"""A tournament on paper: its report, and each round's seating list and table cards."""

import io

import segno
from fpdf import Align

from scorekeeper.club.tournaments import organising
from scorekeeper.competition.tournament.ranking import round_scores, standings
from scorekeeper.competition.tournament.state import Table, Tournament
from scorekeeper.reporting import charts
from scorekeeper.reporting import tournament as shown
from scorekeeper.reporting.cards import card, card_rows
from scorekeeper.reporting.drawing import FELT, short
from scorekeeper.reporting.frames import frame
from scorekeeper.reporting.grid import Figure, Name, figure, grid, header
from scorekeeper.reporting.model import (
    Block,
    Heading,
    Report,
    Section,
    assemble,
    counted,
    style_of_play,
)
from scorekeeper.reporting.pages import Pages
from scorekeeper.reporting.stats import Played
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.errors import NotFound
from scorekeeper.text.i18n import _


def tournament_report(club: ClubFile, which: int | None) -> Report:
    """Refused before the first deal."""
    tournament, sessions, club_details = organising.with_sessions(club, which)
    if not any(session.deals for session in sessions):
        raise NotFound("{name} has no deals yet. Enter one first.", name=tournament.settings.name)
    played, rows = Played(tournament.game.name, sessions), standings(tournament)
    rounds = [round_scores(tournament, at) for at in range(len(tournament.rounds))]
    own = {
        name: [scores[number] for scores in rounds] for number, name in enumerate(tournament.names)
    }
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
    penalties = shown.adjustments_grid(tournament)
    blocks: list[Block] = [
        shown.standings_grid(tournament),
        charts.cumulative(_("Points over the rounds"), steps, _("Rounds")),
        grid(
            _("Rounds"),
            [header("player"), *map(str, range(1, len(rounds) + 1))],
            by_round,
            _("In brackets: a bye or a missed round."),
        ),
        *([penalties] if penalties.rows else []),
        *style_of_play(played, {row["player"]: played.player(row["player"]) for row in rows}),
    ]
    name, subtitle = tournament.settings.name, f"{counted(sessions)} · {shown.stage(tournament)}"
    deals = played.places.groupby("player")["deals"].sum()
    with_deals = [{**row, "deals": int(deals.get(row["player"], 0))} for row in rows]
    lines = card_rows(with_deals, shown.ranked_by(tournament)[0])
    cards = {
        "standings": card(
            club_details.name, name, f"{tournament.game.title} · {counted(sessions)}", lines
        )
    }
    ranked = [{"game": tournament.game.name, **row} for row in rows]
    return assemble(
        Heading(club_details.name, name, subtitle, f"tournament-{tournament.id}"),
        [Section(tournament.game.title, blocks)],
        cards,
        [played],
        ranked,
    )


def _table_card(pages: Pages, tournament: Tournament, table: Table, link: str, top: float) -> None:
    code = io.BytesIO()
    segno.make(link).save(code, kind="png", scale=8)
    pages.image(code, x=pages.w - 84, y=top + 18, w=70)
    pages.set_xy(pages.w - 84, top + 88)
    pages.font(9)
    pages.multi_cell(70, 4.5, _("Scan to keep score"), align=Align.C)
    pages.set_y(top)
    pages.paragraph(f"{short(tournament.settings.name, 50)} · {shown.stage(tournament)}", 11)
    pages.paragraph(_("Table {number}", number=table.number), 40, True, FELT)
    for seat, name in enumerate(table.players, 1):
        pages.paragraph(f"{seat}. {short(name, 28)}", 16)
    pages.ln(2)
    pages.paragraph(f"{_('Seat 1 shuffles first.')} {header('session')} {table.session_id}.", 9)


def round_papers(club: ClubFile, which: int | None, base: str) -> dict[str, bytes]:
    """By file name. The list is for the wall; the cards hold keys, and are for the tables."""
    tournament, links = organising.scorer_links(club, which, base)
    title = tournament.settings.name
    letters = title + "".join(each["player"] for each in shown.whereabouts(tournament))
    wall, cards = Pages(title, letters), Pages(title, letters)
    wall.heading(title, shown.stage(tournament))
    wall.grid(shown.seating_grid(tournament), 12)
    for at, table in enumerate(tournament.current):
        if at % 2 == 0:
            cards.add_page()
            cards.set_dash_pattern(2, 2)
            cards.line(0, cards.h / 2, cards.w, cards.h / 2)
        _table_card(cards, tournament, table, links[table.session_id], 16 + at % 2 * cards.h / 2)
    stem = f"tournament-{tournament.id}-round-{len(tournament.rounds)}"
    return {f"{stem}-seating.pdf": wall.as_bytes(), f"{stem}-cards.pdf": cards.as_bytes()}
