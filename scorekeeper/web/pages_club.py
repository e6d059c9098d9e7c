"""The club's pages, and the door that a link opens."""

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import true
from sqlmodel import col

from scorekeeper.club import imports, links, seasons
from scorekeeper.club.sessions import not_in_tournament
from scorekeeper.games import GAMES, find_game
from scorekeeper.i18n import _
from scorekeeper.reporting import listings
from scorekeeper.reporting.choices import By, Format
from scorekeeper.reporting.standings import nobody_ranked, standings, standings_grid, standings_json
from scorekeeper.store.clubfile import Db
from scorekeeper.store.tables import Session
from scorekeeper.web import access
from scorekeeper.web.access import Anyone, Organiser, Viewer
from scorekeeper.web.rendering import Context, page, url

router = APIRouter()
_YEAR = 365 * 24 * 3600


@router.get("/k/{key}")
def open_link(request: Request, key: str) -> Response:
    """Moves the key into a cookie, so that it is in no address that the phone shows or shares."""
    caller, keys = access.identify(request, [key]), [key]
    if caller.tables:  # an organiser who scans a table card stays the organiser
        with caller.club.reading() as db:
            held = links.with_keys(db, access.cookie_keys(request))
        keys += [
            link.key
            for link in sorted(held, key=lambda link: (bool(link.session_id), -link.id))
            if link.key != key
        ]
    response = RedirectResponse(f"/sessions/{caller.tables[0]}" if caller.tables else "/", 303)
    response.set_cookie(
        access.cookie_name(request), ".".join(keys[: access.MAX_KEYS]), _YEAR, httponly=True
    )
    return response


@router.get("/")
def home(caller: Anyone) -> Response:
    if not caller.sees_club:
        return RedirectResponse(f"/sessions/{caller.tables[0]}", 303)

    def load(db: Db) -> Context:
        return {
            "games": GAMES,
            "tournaments": listings.tournaments(db)[::-1],
            "playing": listings.sessions(
                db, col(Session.open) == true(), not_in_tournament(), latest=200
            )[::-1],
            "ended": listings.sessions(db, ~col(Session.open), not_in_tournament(), latest=20)[
                ::-1
            ],
        }

    return page(caller, "home.html", load)


@router.get("/standings")
def standings_page(caller: Viewer, season: str | None = None, by: By = By.POINTS) -> Response:
    def load(db: Db) -> Context:
        period = seasons.find(db, season)
        found = standings_json(db, period, None, by, 0)["standings"]
        return {
            "period": period,
            "periods": list(dict.fromkeys([*seasons.with_deals(db), period, seasons.ALL])),
            "by": by,
            "formats": list(Format),
            "grids": {
                name: standings_grid(GAMES[name].title, rows) for name, rows in found.items()
            },
            "nobody": "" if found else nobody_ranked(db, period, by, 0),
            "link": lambda name: url("/player", name=name, season=period.name),
        }

    return page(caller, "standings.html", load)


@router.get("/charts/{game}")
def charts_page(caller: Viewer, game: str, season: str | None = None) -> Response:
    from scorekeeper.club import records
    from scorekeeper.reporting import drawing, html, model, rating, stats
    from scorekeeper.reporting.games import for_game

    found = find_game(game)

    def load(db: Db) -> Context:
        period = seasons.find(db, season)
        if not (ids := listings.session_ids(db, period, found.name)):
            raise seasons.nothing_played(db, period)
        played = stats.Played(found.name, list(records.load_each(db, ids)))
        order = [row["player"] for row in standings(db, period, found.name)]
        charts = model.season_charts(
            played, rating.rate_season(db, period, found.name), order, drawing.pens(db)
        )
        charts += [for_game(found.name).chart(played.facts)] if len(played.facts) else []
        return {
            "title": f"{found.title}, {period.title}",
            "parts": charts,
            "pictures": {chart: html.data_url(chart) for chart in charts},
            "back": url("/standings", season=season),
        }

    return page(caller, "plain.html", load)


@router.get("/player")
def player_page(caller: Viewer, name: str, season: str | None = None) -> Response:
    from scorekeeper.reporting.stats import player_grids, stats_json

    def load(db: Db) -> Context:
        period = seasons.find(db, season)
        found = stats_json(db, period, name)
        return {
            "title": found["player"],
            "parts": player_grids(found, period) or [_("No deals yet.")],
            "back": url("/standings", season=season),
            "link": lambda other: url("/player", name=other, season=season),
        }

    return page(caller, "plain.html", load)


@router.get("/import")
def import_page(caller: Organiser) -> Response:
    return page(
        caller,
        "import.html",
        lambda db: {"games": GAMES.values(), "imports": imports.listed(db)[::-1]},
    )


@router.get("/links")
def links_page(caller: Organiser, session: int | None = None) -> Response:
    base = caller.request.app.state.url

    def load(db: Db) -> Context:
        shown = [link for link in links.every(db) if link.session_id == session]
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
