"""Who a player's uid stands for.

A uid is the name as it was first entered, so two clubs that each entered Anna agree without a search.
A rename or a merge is a setting about that uid, and rewrites no session. A second Anna, who joins after
the first was renamed, is "Anna", a tab, and "2".
"""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from scorekeeper.journal.change import Journal, key_of, kind_of
from scorekeeper.text.names import name_key

# The kind of setting. Its value has the `uid`, and a `name` or a uid to go `into`.
PLAYER = "player"


def spelling(uid: str) -> str:
    """The name under which this player was first entered."""
    return uid.partition("\t")[0]


def player_key(uid: str) -> str:
    """The key of the setting about this uid. Letter case does not count."""
    name, tab, number = uid.partition("\t")
    return name_key(name) + tab + number


class People:
    """The club's settings about players, by key. Uids that come to the same name are one player."""

    def __init__(self, settings: Mapping[str, Any] | None = None) -> None:
        self.settings = {key: value for key, value in (settings or {}).items() if value}
        self._bearers: dict[str, list[str]] = {}
        for _key, value in sorted(self.settings.items()):
            if "name" in value:
                self._bearers.setdefault(name_key(value["name"]), []).append(value["uid"])

    def trail(self, uid: str) -> list[str]:
        """This uid and those that it was merged into. The last one bears the name."""
        found = [uid]
        while into := self.settings.get(player_key(found[-1]), {}).get("into"):
            keys = [player_key(each) for each in found]
            if player_key(into) in keys:  # two copies have merged them the opposite ways
                circle = found[keys.index(player_key(into)) :]
                return [*found, min(circle, key=player_key)]
            found.append(into)
        return found

    def name_of(self, uid: str) -> str:
        """What this player is called today."""
        if not self.settings:
            return spelling(uid)
        last = self.trail(uid)[-1]
        return str(self.settings.get(player_key(last), {}).get("name", spelling(last)))

    def bears(self, uid: str, name: str) -> bool:
        """Whether this player is called so today."""
        return name_key(self.name_of(uid)) == name_key(name)

    def _spelled(self, name: str) -> Iterator[str]:
        yield name
        yield from (f"{name}\t{number}" for number in count(2))

    def first_uid(self, name: str) -> str:
        """The first uid of this spelling that no rename has taken elsewhere."""
        return next(uid for uid in self._spelled(name) if self.bears(uid, name))

    def uid_of(self, name: str) -> str:
        """The uid of whoever is called so today, or of a new player of this name."""
        return self._bearers.get(name_key(name), [self.first_uid(name)])[0]

    def uids_of(self, name: str) -> list[str]:
        """Every uid that gives this name to a player. The first is that of `uid_of`."""
        uids = [*self._bearers.get(name_key(name), []), self.first_uid(name)]
        return list({player_key(uid): uid for uid in reversed(uids)}.values())[::-1]


def people_in(journal: Journal) -> People:
    """Who is who, by the latest change of each player in a journal."""
    latest = (changes[-1] for subject, changes in journal.items() if kind_of(subject) == PLAYER)
    return People({key_of(change.subject): change.writes["value"] for change in latest})
