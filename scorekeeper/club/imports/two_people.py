"""Two who have sat at one table are two people, whatever one copy has merged or renamed."""

from collections.abc import Iterable, Iterator
from itertools import count

from scorekeeper.club.imports.merged import Merged
from scorekeeper.club.projecting import names_changed, subjects_of
from scorekeeper.journal.change import SESSION, TOURNAMENT, fold, kind_of, subject_of
from scorekeeper.journal.people import PLAYER, People, player_key, spelling
from scorekeeper.store import players, settings
from scorekeeper.text.i18n import N_, Message
from scorekeeper.text.names import name_key


def _joined_here(merged: Merged) -> Iterator[str]:
    """The sessions and tournaments of our players who take a name that another of ours has or takes."""
    taken = {name_key(name) for name in players.names(merged.db)}
    for old, names in names_changed(settings.people(merged.db), merged.people).items():
        keys = {name_key(name) for name in names} - {name_key(old)}
        player = players.lookup(merged.db, old)
        if player and keys & taken:
            yield from subjects_of(merged.db, player)
        taken |= keys


def _one_name(uids: Iterable[str], people: People) -> tuple[str, str] | None:
    bearers: dict[str, str] = {}
    for uid in uids:
        first = bearers.setdefault(name_key(people.name_of(uid)), uid)
        if player_key(first) != player_key(uid):
            return first, uid
    return None


def _part(merged: Merged, one: str, other: str, tried: set[tuple[str, str]]) -> Message:
    """Takes back the latest decision that made these two one."""
    shared, people = merged.people.name_of(one), merged.people
    trails = [{player_key(each): each for each in people.trail(uid)} for uid in (one, other)]
    apart = (trails[0].keys() ^ trails[1].keys()) or trails[0].keys()
    decisions = {key: merged.changes(subject_of(PLAYER, key))[-1:] for key in apart}
    key = max(apart, key=lambda key: ([each.clock for each in decisions[key]], key))
    uid = (trails[0] | trails[1])[key]
    earlier = [each.was.get("value", {}).get("name") for each in decisions[key]]
    for number in count(1):
        names = (
            [*filter(None, earlier), spelling(uid)]
            if number == 1
            else [f"{spelling(uid)} {number}"]
        )
        free = [
            name
            for name in names
            if name_key(name) != name_key(shared) and (uid, name) not in tried
        ]
        if free:
            break
    tried.add((uid, free[0]))
    merged.call(uid, {"name": free[0]})
    text = N_("{one} and {other} have sat at one table, so they stay two people.")
    return Message(text, {"one": free[0], "other": shared})


def keep_apart(merged: Merged) -> list[Message]:
    """Takes back each merge or rename that would put one person on two seats, and says so."""
    notices, tried = [], set[tuple[str, str]]()
    subjects = [*merged.journal, *_joined_here(merged)] if merged.people.settings else []
    for subject in sorted({each for each in subjects if kind_of(each) in (SESSION, TOURNAMENT)}):
        fields = fold(merged.changes(subject))
        uids = [uid for name, uid in fields.items() if uid and kind_of(name) in ("slot", "entrant")]
        while pair := _one_name(uids, merged.people):
            notices.append(_part(merged, *pair, tried))
    return notices
