"""The club's pages, and the door that a link opens."""

from functools import partial
from typing import Literal

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from scorekeeper.club import championships, clock, imports, links, results, seasons, sessions
from scorekeeper.club.tournaments import organising
from scorekeeper.competition.seasons import ALL, Season
from scorekeeper.games import GAMES
from scorekeeper.reporting.championship import evenings_grid, table_grid
from scorekeeper.reporting.choices import By, Format
from scorekeeper.reporting.grid import Grid
from scorekeeper.reporting.standings import standings_grid
from scorekeeper.text.i18n import _
from scorekeeper.web import access
from scorekeeper.web.access import Anyone, Organiser, Viewer
from scorekeeper.web.rendering import Context, page, url

router = APIRouter()
_YEAR = 365 * 24 * 3600


@router.get("/k/{key}")
def open_link(request: Request, key: str) -> Response:
    """Moves the key into a cookie, so that it is in no address that the phone shows or shares."""
    caller, keys = access.identify(request, [key]), [key]
    if caller.sessions:  # an organiser who scans a table card stays the organiser
        held = links.with_keys(caller.club, access.cookie_keys(request))
        keys += [
            link.key
            for link in sorted(held, key=lambda link: (bool(link.session_id), -link.id))
            if link.key != key
        ]
    response = RedirectResponse(f"/sessions/{caller.sessions[0]}" if caller.sessions else "/", 303)
    response.set_cookie(
        access.cookie_name(request), ".".join(keys[: access.MAX_KEYS]), _YEAR, httponly=True
    )
    return response


@router.get("/")
def home(caller: Anyone) -> Response:
    """A scorer is sent on to their own session."""
    if not caller.sees_club:
        return RedirectResponse(f"/sessions/{caller.sessions[0]}", 303)

    def load() -> Context:
        return {
            "games": GAMES,
            "today": clock.today(),
            "tournaments": organising.listed(caller.club)[::-1],
            "playing": sessions.listed(caller.club, open=True, latest=200)[::-1],
            "ended": sessions.listed(caller.club, open=False, latest=20)[::-1],
        }

    return page(caller, "home.html", load)


def _rankings(
    caller: Viewer, season: str | None, by: By | None
) -> tuple[Season, dict[str, list[Grid]], object]:
    """The season, each game's tables, and why there are none."""
    if by is None:
        tables = championships.look(caller.club, None, season)
        grids = {
            name: [table_grid(GAMES[name].title, table), evenings_grid(table)]
            for name, table in tables.games.items()
        }
        return tables.season, grids, tables.why_empty
    found = results.standings(caller.club, None, season, by)
    grids = {
        name: [standings_grid(GAMES[name].title, rows, GAMES[name], found.mixed.get(name, {}))]
        for name, rows in found.games.items()
    }
    return found.season, grids, found.why_empty


@router.get("/standings")
def standings_page(
    caller: Viewer, season: str | None = None, by: By | Literal["championship"] = By.POINTS
) -> Response:
    """Its downloads rank as it does."""
    ranked_by = by if isinstance(by, By) else None

    def load() -> Context:
        found, grids, why_empty = _rankings(caller, season, ranked_by)
        return {
            "season": found,
            "seasons": list(dict.fromkeys([*seasons.with_deals(caller.club), found, ALL])),
            "by": by,
            "download": partial(url, "/api/report", season=found.name, by=ranked_by),
            "formats": list(Format),
            "grids": grids,
            "nobody": why_empty,
            "link": lambda name: url("/player", name=name, season=found.name),
        }

    return page(caller, "standings.html", load)


@router.get("/charts/{game}")
def charts_page(caller: Viewer, game: str, season: str | None = None) -> Response:
    from scorekeeper.reporting import html, yearbook

    def load() -> Context:
        title, charts = yearbook.season_charts(caller.club, season, game)
        return {
            "title": title,
            "parts": charts,
            "pictures": {chart: html.data_url(chart) for chart in charts},
            "back": url("/standings", season=season),
        }

    return page(caller, "plain.html", load)


@router.get("/player")
def player_page(caller: Viewer, name: str, season: str | None = None) -> Response:
    from scorekeeper.reporting.stats import player_grids, statistics

    def load() -> Context:
        found = statistics(caller.club, name, None, season)
        return {
            "title": found.player,
            "parts": player_grids(found) or [_("No deals yet.")],
            "back": url("/standings", season=season),
            "link": lambda other: url("/player", name=other, season=season),
        }

    return page(caller, "plain.html", load)


@router.get("/import")
def import_page(caller: Organiser) -> Response:
    return page(
        caller,
        "import.html",
        lambda: {"games": GAMES.values(), "imports": imports.listed(caller.club)[::-1]},
    )


@router.get("/links")
def links_page(caller: Organiser, session: int | None = None) -> Response:
    """The club's links or, with `session`, that session's scorer link."""
    base = caller.request.app.state.url

    def load() -> Context:
        shown = [link for link in links.every(caller.club) if link.session_id == session]
        addresses = {link.id: links.address(base, link) for link in shown}
        return {
            "links": sorted(shown, key=lambda link: link.role, reverse=True),
            "names": links.ROLE_NAMES,
            "addresses": addresses,
            "codes": {
                at: segno.make(address).png_data_uri(scale=6) for at, address in addresses.items()
            },
            "session": session,
            "local": "//127." in base,
        }

    return page(caller, "links.html", load)
