"""The pages that the server draws."""

from scorekeeper.web.pages import club, evenings, links, players, results, sessions, tournaments

ROUTERS = [part.router for part in (sessions, evenings, results, players, club, links, tournaments)]
