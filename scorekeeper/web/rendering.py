"""Pages and JSON. Asked for an event stream, any page keeps sending itself."""

import json
from collections.abc import Callable
from contextvars import copy_context
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import HTTPException, Response
from fastapi.responses import HTMLResponse, StreamingResponse

from scorekeeper.i18n import _, language, language_names
from scorekeeper.reporting.templating import environment
from scorekeeper.store.clubfile import Db
from scorekeeper.web.access import Caller
from scorekeeper.web.live import MAX_STREAMS, Topic

Context = dict[str, Any]
jinja = environment(Path(__file__).with_name("templates"))


def url(path: str, **query: object) -> str:
    given = urlencode({key: value for key, value in query.items() if value is not None})
    return f"{path}?{given}" if given else path


jinja.globals.update(url=url, language_names=cache(language_names))


def page(
    caller: Caller, template: str, load: Callable[[Db], Context], session: int | None = None
) -> Response:
    """`session` says that only this session's changes show on the page."""
    club, request = caller.club, caller.request
    rights = {
        "organises": caller.organises,
        "sees_club": caller.sees_club,
        "scores": caller.scores(session or 0),
    }

    def draw() -> str:
        with club.reading() as db:
            return jinja.get_template(template).render(load(db), **rights)

    if "text/event-stream" not in request.headers.get("accept", ""):
        return HTMLResponse(draw())
    live, reader = request.app.state.live, copy_context()
    if sum(len(topic.screens) for topic in [*live.topics.values()]) >= MAX_STREAMS:
        raise HTTPException(429, _("Too many screens are open. Close some."))
    name = (request.scope["path"], request.scope["query_string"], language.get(), *rights.values())
    topic = Topic(lambda: reader.run(draw), session if session and 0 < session < 2**63 else None)
    return StreamingResponse(live.stream(name, topic, caller.keys), media_type="text/event-stream")


def as_json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value, default=str), status, media_type="application/json")


def download(name: str, content: bytes, inline: bool = False) -> Response:
    import mimetypes

    disposition = f"{'inline' if inline else 'attachment'}; filename*=UTF-8''{quote(name, safe='')}"
    return Response(
        content,
        media_type=mimetypes.guess_type(name)[0],
        headers={"Content-Disposition": disposition},
    )
