"""The JSON API."""

from scorekeeper.web.api import (
    club,
    files,
    imports,
    links,
    money,
    phones,
    players,
    results,
    sessions,
    table,
    tournaments,
)

ROUTERS = [
    part.router
    for part in (
        sessions,
        table,
        club,
        players,
        results,
        money,
        imports,
        files,
        links,
        phones,
        tournaments,
    )
]
