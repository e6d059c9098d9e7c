"""Puts the application together, and runs it."""

import asyncio
import gc
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from scorekeeper import __version__
from scorekeeper.club.imports import WouldLose
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.errors import Ended, NotFound, Problem, Refused, Stale, printable
from scorekeeper.text.i18n import _
from scorekeeper.web.access import Anyone
from scorekeeper.web.api import club as api_club
from scorekeeper.web.api import sessions as api_sessions
from scorekeeper.web.api import table as api_table
from scorekeeper.web.api import tournaments as api_tournament
from scorekeeper.web.live import MAX_STREAMS, Live
from scorekeeper.web.pages import club as pages_club
from scorekeeper.web.pages import sessions as pages_table
from scorekeeper.web.pages import tournaments as pages_tournament
from scorekeeper.web.rendering import as_json, jinja
from scorekeeper.web.security import Security
from scorekeeper.web.table_setup import FOLDER as TABLE_APP

ROUTERS = [
    *(("/api", api.router) for api in (api_sessions, api_table, api_club, api_tournament)),
    *(("", pages.router) for pages in (pages_table, pages_club, pages_tournament)),
]


class Refusal(BaseModel):
    """The cause and the way out, in words for a page."""

    detail: str
    way_out: str | None = None  # names the way out, for a program that words it itself
    ended: bool = False  # the session must be reopened first
    decides: str | None = None  # who moves the bids, when they equal the tricks


def _explain(request: Request, error: Exception) -> Response:
    status, text, headers = 400, str(error), None
    match error:
        case HTTPException():
            status, text, headers = error.status_code, error.detail, error.headers
            text = _("There is no such page.") if status == 404 else text
        case RequestValidationError():
            faults = (
                f"{'.'.join(map(str, each['loc'][1:]))}: {each['msg']}"
                for each in error.errors()[:5]
            )
            status, text = (
                422,
                _(
                    "These fields are missing or wrong: {fields}",
                    fields=printable("; ".join(faults)),
                ),
            )
        case Problem():
            kinds = {NotFound: 404, Stale: 409, Refused: 422, Problem: 503}
            status = next(code for kind, code in kinds.items() if isinstance(error, kind))
    if request.scope["path"].startswith("/api/") and "text/html" not in request.headers.get(
        "accept", ""
    ):
        refusal = Refusal(detail=text, ended=isinstance(error, Ended)).model_dump()
        if isinstance(error, Problem):
            refusal |= {"way_out": error.way_out, "decides": error.fields.get("who")}
        if isinstance(error, WouldLose):
            refusal |= {"losses": [*map(str, error.losses)], "key": error.key}
        response = as_json(refusal, status)
    else:
        response = HTMLResponse(
            jinja.get_template("error.html").render(text=text, sees_club=False, organises=False),
            status,
        )
    response.headers.update(headers or {})
    return response


def create_app(club: ClubFile, url: str, lan: bool = False) -> FastAPI:
    """`url` is the address under which phones find this server."""
    live = Live(club)

    @asynccontextmanager
    async def watching(app: FastAPI) -> AsyncIterator[None]:
        task = asyncio.create_task(live.run())
        yield
        task.cancel()
        await asyncio.wait([task])
        club.close()

    app = FastAPI(title="scorekeeper", version=__version__, lifespan=watching, openapi_url=None)
    app.state.club, app.state.live, app.state.url = club, live, url
    for prefix, router in ROUTERS:
        app.include_router(
            router,
            prefix=prefix,
            responses={"4XX": {"model": Refusal}},
            include_in_schema=bool(prefix),
        )

    @app.get("/openapi.json", include_in_schema=False)
    def openapi(caller: Anyone) -> Response:
        return as_json(app.openapi())

    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.mount("/table", StaticFiles(directory=TABLE_APP))
    for kind in (Problem, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Security, lan=lan)
    return app


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serves until it is interrupted."""
    # Each screen takes a file, and macOS allows 256.
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4 * MAX_STREAMS), hard))
    gc.freeze()
    gc.set_threshold(2000)  # short pauses suit a server better than rare ones
    # A save gives up the interpreter at every SQL call, and would wait 5 ms each time behind a report.
    sys.setswitchinterval(0.0005)
    config = uvicorn.Config(
        app,
        access_log=False,  # a link's key is in its path
        log_level="error",
        proxy_headers=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=30,
        timeout_graceful_shutdown=5,
    )
    server = uvicorn.Server(config)
    app.state.live.stopping = lambda: server.should_exit
    with suppress(KeyboardInterrupt):
        server.run([listener])
