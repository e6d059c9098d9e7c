"""Which of our players each name in a file means, and which renames the file brings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from scorekeeper.club import clock, former_names, renaming
from scorekeeper.club import players as club_players
from scorekeeper.club.decisions import stamp
from scorekeeper.club.imports.incoming import Incoming
from scorekeeper.session.state import Session
from scorekeeper.store import players, settings
from scorekeeper.store.clubfile import Db
from scorekeeper.store.imports import Renamed
from scorekeeper.store.settings import FORMER_NAME, Setting
from scorekeeper.text.errors import Refused
from scorekeeper.text.names import name_key

Pairs = Collection[tuple[str, str]]  # our name and the file's, for one person


def _now(former: Setting | None) -> str | None:
    return str(former.value["now"]) if former and former.value else None


def _later(these: Mapping[str, Setting], those: Mapping[str, Setting]) -> dict[str, Setting]:
    return {key: each for key, each in these.items() if each.is_later_than(those.get(key))}


class Naming:
    """Nothing is stored until `store`."""

    def __init__(self, db: Db, incoming: Incoming) -> None:
        self._db = db
        self._ours = {each.key: each for each in settings.shared(db, FORMER_NAME)}
        theirs = {each.key: each for each in incoming.settings if each.kind == FORMER_NAME}
        self._theirs, self._news = theirs, _later(theirs, self._ours)
        # If a file knows that a name is a former one and still uses it, somebody new bears it there.
        self._unheard = _later(self._ours, theirs)
        self._here = {name_key(name): name for name in players.names(db)}
        self._there = {name_key(name) for name in incoming.players}
        self._by_seat: dict[str, str] = {}
        self._renamed_at: dict[str, str] = {}
        self.renamed: dict[str, str] = {}  # our players, who take the name that they have there
        self.read_as: dict[str, str] = {}  # the file's names that stand for another here
        self.kept_apart: dict[str, str] = {}  # merged there, but they have met here

    def _when_renamed_there(self, ours: str, theirs: str) -> str | None:
        """Unless we have renamed the same player later."""
        times = [
            each.changed
            for key, each in self._news.items()
            if _now(each) == theirs and (key == name_key(ours) or _now(self._ours.get(key)) == ours)
        ]
        back = self._unheard.get(name_key(theirs))
        if back and _now(back) == ours:
            times = [time for time in times if time > back.changed]
        return max(times, default=None)

    def _places(self, name: str) -> set[tuple[str, int]]:
        if not (player := players.lookup(self._db, name)):
            return set()
        sat = {("session", each) for each in players.sessions_of(self._db, player)}
        return sat | {("tournament", each) for each in players.tournaments_of(self._db, player)}

    def _drop_impossible_merges(self) -> None:
        """Two who have met here are two people, whatever another copy has merged."""
        for old, new in self.renamed.items():
            joining = [
                name for name in self.renamed if name_key(self.renamed[name]) == name_key(new)
            ]
            bearer = self._here.get(name_key(new))
            others = {*joining, *([bearer] if bearer and bearer not in self.renamed else [])} - {
                old
            }
            if any(self._places(old) & self._places(other) for other in others):
                self.kept_apart[old] = self.renamed.pop(old)
                return self._drop_impossible_merges()
        return None

    def learn(self, seated: Pairs, entered: Pairs) -> None:
        """A rename travels only to a player who is seen, by a shared seat or entry, to be that person."""
        for ours, theirs in sorted({*seated, *entered}):
            if self._here.get(name_key(ours), ours) == ours != theirs and (
                at := self._when_renamed_there(ours, theirs)
            ):
                self.renamed[ours], self._renamed_at[ours] = self.former(theirs) or theirs, at
        self.renamed = {old: new for old, new in self.renamed.items() if old != new}
        self._drop_impossible_merges()
        names = [self.renamed.get(name, name) for name in self._here.values()]
        self._here = {name_key(name): name for name in names}
        # The first release remembered no renames, but each copy has just one name for such a seat.
        sat_as = defaultdict(set)
        forgotten = {key for key, each in self._ours.items() if not each.value}
        for ours, theirs in seated:
            if name_key(theirs) not in forgotten:
                sat_as[name_key(theirs)].add(self.renamed.get(ours, ours))
        for key, found in sat_as.items():
            if (
                len(found) == 1
                and key not in self._here
                and name_key(min(found)) not in self._there
            ):
                self._by_seat[key] = min(found)

    def take_aliases(
        self, aliases: Mapping[str, str], sessions: Sequence[Session]
    ) -> list[Setting]:
        """The user says which of our players some new names mean. They become former names."""
        found, now = [], stamp(clock.moment())
        for name, ours in aliases.items():
            key, meant = name_key(name), club_players.find(self._db, ours).name
            tables = [own for each in sessions if key in (own := {*map(name_key, each.roster)})]
            if not tables or key in self._here:
                raise Refused(
                    "'{name}' is no new name in this file. Check its spelling.", name=name
                )
            if any(name_key(meant) in table for table in tables):
                raise Refused(
                    "{one} and {other} sit at one table in this file, so they are two people.",
                    one=name,
                    other=meant,
                )
            found.append(Setting(FORMER_NAME, key, {"name": name, "now": meant}, now))
            self._unheard[key] = found[-1]
        return found

    def former(self, name: str) -> str | None:
        """Who this name stands for here, if it is a former one. It never takes over from a bearer."""
        key = name_key(name)
        if key in self._here or not (now := _now(self._unheard.get(key))):
            return self._by_seat.get(key)
        return self.renamed.get(now, now)

    def was_called(self, ours: str, theirs: str) -> bool:
        """Whether this player had the file's name before we renamed them."""
        return _now(self._unheard.get(name_key(theirs))) == ours

    def for_table(self, names: Sequence[str], seated: Mapping[str, str]) -> dict[str, str]:
        """Our name for each of these. `seated` has, by key, those whose seats tell who they are."""
        sure = {
            name: self.renamed.get(ours, ours)
            for name in names
            if (ours := seated.get(name_key(name)))
        }
        plain = {name: self._here.get(name_key(name), name) for name in names}
        former = {name: now for name in names if (now := self.former(name))}
        # Two at one table are two people, so no two names may come to the same.
        for found in (plain | former | sure, plain | sure):
            if len({*map(name_key, found.values())}) == len(found):
                self.read_as |= {
                    name: ours for name, ours in found.items() if name_key(name) != name_key(ours)
                }
                return found
        return plain

    def fit_to_club(self, theirs: Iterable[Setting]) -> list[Setting]:
        """A file's settings, without former names that one of our own players bears."""
        kept = []
        for each in theirs:
            if each.kind != FORMER_NAME or not (now := _now(each)):
                kept.append(
                    each.with_names(
                        lambda name: self.former(name) or self._here.get(name_key(name), name)
                    )
                )
            elif each.key not in self._here or each.key in self._there:
                kept.append(each._replace(value=each.value | {"now": self.former(now) or now}))
        return kept + self._overruled()

    def _overruled(self) -> list[Setting]:
        """Where both renamed one player and ours was the later, their name is a former one too."""
        found = []
        for key, ours in self._unheard.items():
            name, now = _now(self._theirs.get(key)), _now(ours)
            if name and now and self._by_seat.get(name_key(name)) == now:
                value = {"name": name, "now": now}
                found.append(Setting(FORMER_NAME, name_key(name), value, ours.changed))
        return found

    def store(self) -> list[Renamed]:
        """Renames our players as the file has."""
        db, done = self._db, []
        for old, new in self.renamed.items():
            player, bearer = players.lookup(db, old), players.lookup(db, new)
            if not player:  # the name is only in a history
                continue
            shared = [*self.renamed.values()].count(new) > 1
            merged = shared or bool(bearer and bearer.name not in self.renamed)
            sat, entered = players.sessions_of(db, player), players.tournaments_of(db, player)
            done.append(
                Renamed(
                    old=old,
                    new=new,
                    merged=merged,
                    sessions=sorted(sat),
                    tournaments=sorted(entered),
                )
            )
        if self.renamed:
            renaming.rename_all(db, self.renamed)
        for old, new in self.renamed.items():
            former_names.remember(db, old, new, self._renamed_at[old])
        return done
