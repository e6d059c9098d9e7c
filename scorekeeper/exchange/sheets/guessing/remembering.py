"""What a club takes over from an earlier file with the same headings, and keeps for the next one."""

from collections.abc import Iterator, Mapping, Sequence

from scorekeeper.club.imports import Memory
from scorekeeper.exchange.sheets.faults import letters
from scorekeeper.exchange.sheets.layout import MEANINGS
from scorekeeper.exchange.sheets.options import Blank, Points, SheetOptions
from scorekeeper.exchange.sheets.reading.tables import Found
from scorekeeper.games import GAMES
from scorekeeper.journal.ids import derived_id
from scorekeeper.text.dates import readings
from scorekeeper.text.errors import printable
from scorekeeper.text.i18n import N_, Message, _
from scorekeeper.text.names import name_key

# These are remembered among the headings' roles. No heading has a tab, so none is taken for them.
_GAME, _POINTS, _BLANK = "\tgame", "\tpoints", "\tblank"


def _layout_id(headings: Sequence[str]) -> str:
    return derived_id(sorted(name_key(each) for each in headings if each and not readings(each)))


def _every_role(found: Found) -> dict[str, str]:
    """A table's columns, as the answers that would give them their roles."""
    roles = {}
    for at, heading in enumerate(found.headings):
        column = found.table.columns.get(at)
        if column:
            role = f"{column.role} of {column.player}" if column.player else column.role
            roles[name_key(heading or letters(at))] = role
    return roles


class Remembered:
    """The club's memory of sheets, during one import."""

    def __init__(self, memory: Memory) -> None:
        self._layouts = memory.layouts
        self._said: dict[str, dict[str, str]] = {}  # by the id of some headings
        self._first = ""  # the id of the first table's headings
        self.used: dict[str, str] = {}  # what was taken over, in words
        self.points: Points | None = None

    def roles(self, headings: Sequence[str]) -> Mapping[str, str]:
        """What was said of an earlier file with these headings."""
        return self._layouts.get(_layout_id(headings), {}) if self._layouts else {}

    def keep(self, headings: Sequence[str], key: str, role: str) -> None:
        """Keeps an answer about a column or a label for the next file."""
        self._said.setdefault(_layout_id(headings), {})[key] = role

    def complete(
        self, options: SheetOptions, headings: Sequence[str], comes_out_even: bool | None
    ) -> SheetOptions:
        """The options, with those of an earlier file where the user has now given none.

        The same people may play both games, so a game counts only if the rows' sums suit it.
        """
        self._first, earlier = _layout_id(headings), self.roles(headings)
        game = GAMES.get(earlier.get(_GAME, ""))
        if game and not options.game and game.zero_sum == comes_out_even:
            options = options._replace(game=game.name)
            self.used[_("Game")] = game.title
        if _BLANK in earlier and not options.blank:
            options = options._replace(blank=Blank(earlier[_BLANK]))
            if options.blank is Blank.ZERO:
                self.used[_("An empty cell of a player")] = "0"
        self.points = Points(earlier[_POINTS]) if _POINTS in earlier else None
        return options

    def notices(self, said: SheetOptions, read_by: SheetOptions) -> Iterator[Message]:
        """Names all that was taken over."""
        used, is_alike = dict(self.used), self.points is read_by.points
        if self.points and is_alike and not said.points:
            used[_("Points")] = _(MEANINGS[self.points])
        if used:
            roles = "; ".join(f"{heading}: {role}" for heading, role in used.items())
            text = N_("As for an earlier file with these headings: {roles}.")
            yield Message(text, {"roles": printable(roles)})
        if is_alike and self.points is Points.CARRIED:
            text = N_(
                "If these running totals go on from an earlier file, this one must begin with a row "
                "that is marked 'Carried forward'. Without one, they are counted from 0."
            )
            yield Message(text)

    def for_the_next_file(
        self, first: Found, said: SheetOptions, read_by: SheetOptions
    ) -> dict[str, dict[str, str]]:
        """By the id of some headings, all that has been said of them. A layout says all."""
        if said.layout is not None and first.table.headings == 1 and not first.table.runs_across:
            self._first = _layout_id(first.headings)
            self._said[self._first] = _every_role(first)
        options = {
            _GAME: said.game and read_by.game,
            _POINTS: said.points and read_by.points,
            _BLANK: read_by.blank,
        }
        if any(first.headings):
            own = self._said.setdefault(self._first, {})
            own.update({key: str(value) for key, value in options.items() if value})
        return {
            key: {**self._layouts.get(key, {}), **own}
            for key, own in self._said.items()
            if key and own
        }
