"""What the user has said about a sheet, now or for an earlier file with the same headings."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from scorekeeper.club.imports import Memory
from scorekeeper.exchange.sheets.faults import Place, column_key, letters
from scorekeeper.exchange.sheets.guessing.labels import has_label
from scorekeeper.exchange.sheets.guessing.remembering import Remembered
from scorekeeper.exchange.sheets.layout import (
    COLUMN_ROLES,
    HEADING,
    IGNORE,
    OF_A_PLAYER,
    ROW_ROLES,
    Zeros,
)
from scorekeeper.exchange.sheets.options import SheetOptions, split_answers
from scorekeeper.exchange.sheets.reading.seats import away_test
from scorekeeper.exchange.sheets.reading.tables import first_text
from scorekeeper.text.dates import readings
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import _
from scorekeeper.text.names import name_key

_SPELLINGS = {"deal number": "deal", "number": "deal", "score": "points", "names": "name"}
_SPELLINGS |= {"session": "table", "won": "tricks", "dealer": "shuffler", "first name": "name"}
_SPELLINGS |= dict.fromkeys(("left out", "leave out", "skip", "none"), IGNORE)
UNDER_A_NAME = ("bid", "tricks", "points")  # the roles in the second line of a header
_LETTERS_OF_A_COLUMN = 2  # at most, so a longer key is a heading


class _Given(NamedTuple):
    at: int
    key: str
    role: str
    is_recalled: bool  # from an earlier file with these headings


def role_and_player(said: str) -> tuple[str, str]:
    """Takes "bid of Arif" apart. Most roles have no player."""
    role, _of, player = said.partition(" of ")
    return (role, player) if role in OF_A_PLAYER else (said, "")


def _role(value: str, known: Mapping[str, str]) -> str:
    def spelled(text: str) -> str:
        word = text.casefold().replace("-", " ").replace("_", " ").strip()
        return _SPELLINGS.get(word, word)

    role, _of, player = value.partition(" of ")
    if player and spelled(role) in OF_A_PLAYER and spelled(role) in known:
        return f"{spelled(role)} of {player.strip()}"
    if spelled(value) not in known:
        raise Refused(
            "'{text}' is no role. Give one of: {choices}.", text=value, choices=", ".join(known)
        )
    return spelled(value)


def _row_keys(place: Place) -> list[str]:
    """The keys by which an answer may name a row, from the most exact one on."""
    ways = product((True, False), repeat=2)
    places = (place._replace(is_shared=shared, several_tabs=tabs) for shared, tabs in ways)
    return [name_key(each.key) for each in places]


class Answers:
    """What the user has said of a sheet.

    It notes which answers were used, so that none is ignored without a word.
    """

    def __init__(self, options: SheetOptions, memory: Memory) -> None:
        self.options, self.remembered = options, Remembered(memory)
        self.known = memory.players
        self.named = {name_key(name) for name in options.players}
        columns, rows = (
            split_answers(options.columns, "Kas=ignore"),
            split_answers(options.rows, "7=ignore"),
        )
        self._columns = {
            name_key(key): _role(said, COLUMN_ROLES | ROW_ROLES) for key, said in columns.items()
        }
        self._rows = {
            name_key(key): said if readings(said) else _role(said, ROW_ROLES | {HEADING: ""})
            for key, said in rows.items()
        }
        self._used: set[str] = set()
        words = {name_key(word) for word in options.away}
        self.zeros = Zeros.RESULT if "none" in words else Zeros.AWAY if "0" in words else None
        self.is_away = away_test(options)

    def _given(self, headings: Sequence[str]) -> Iterator[_Given]:
        """Each column that has been given a role, by its letter or its heading, now or earlier."""
        earlier = self.remembered.roles(headings)
        if not (self._columns or earlier):
            return
        keys = [name_key(heading) for heading in headings]
        # A heading such as E beats the letter E, unless the answers name that heading's column by letter.
        by_letter = self._columns.keys() - keys
        headed = {key for at, key in enumerate(keys) if name_key(letters(at)) not in by_letter}
        for at, key in enumerate(keys):
            letter = name_key(letters(at))
            names = [key] if letter in headed else [letter, key]
            said = [name for name in names if name in self._columns]
            recalled = [name for name in names if self._still_holds(earlier.get(name, ""))]
            if said:
                yield _Given(at, said[0], self._columns[said[0]], is_recalled=False)
            elif recalled:
                yield _Given(at, recalled[-1], earlier[recalled[-1]], is_recalled=True)

    def _still_holds(self, earlier: str) -> bool:
        """Whether an earlier file's role for a column may be used. `--players` beats a remembered name."""
        player = role_and_player(earlier)[1]
        return bool(earlier) and not (player and self.named and name_key(player) not in self.named)

    def for_header(self, headings: Sequence[str]) -> dict[int, str]:
        """The role of each column that has been given one. A column that is called a row is left out."""
        return {
            at: IGNORE if role in ROW_ROLES and role not in COLUMN_ROLES else role
            for at, _key, role, _is_recalled in self._given(headings)
        }

    def note_header(self, headings: Sequence[str]) -> None:
        """Notes the answers about a table's headings as used, and as worth remembering."""
        for at, key, role, is_recalled in self._given(headings):
            if is_recalled:
                self.remembered.used[column_key(headings, at)] = _(COLUMN_ROLES.get(role, role))
            else:
                self._used.add(key)
                if any(headings):
                    self.remembered.keep(headings, key, role)

    def note_words(self, cells: Sequence[str], roles: Sequence[str]) -> None:
        """Notes the answers as used that give one of these roles to a word of a header."""
        self._used.update(key for key in map(name_key, cells) if self._columns.get(key) in roles)

    def names_a_header(self, cells: Sequence[str], besides: str = IGNORE) -> bool:
        """Whether the user has given a role to a heading in this row, which no player's row could have."""
        if not self._columns:
            return False
        words = (text for text in cells if len(text) > _LETTERS_OF_A_COLUMN)
        roles = (self._columns.get(name_key(text), IGNORE) for text in words)
        of_either = [*ROW_ROLES, "player", besides]
        if self.name_parts(cells):
            of_either += ["name", "surname"]
        return any(role in COLUMN_ROLES and role not in of_either for role in roles)

    def in_our_words(self, cells: Sequence[str]) -> list[str]:
        """A line of a header, with each heading that the user has called bid, tricks or points so worded."""
        said = {key: role for key, role in self._columns.items() if role in UNDER_A_NAME}
        return [said.get(name_key(text), text) for text in cells] if said else list(cells)

    def column_called(self, role: str, cells: Sequence[str]) -> int | None:
        """Where this row has the last heading to which the user has given this role."""
        keys = [key for key, said in self._columns.items() if said == role]
        places = [at for key in keys for at, text in enumerate(cells) if name_key(text) == key]
        return max(places, default=None)

    def name_parts(self, cells: Sequence[str]) -> tuple[int, int] | None:
        """Where this row has the headings that the user has called the name and the surname."""
        name, surname = self.column_called("name", cells), self.column_called("surname", cells)
        return None if name is None or surname is None else (name, surname)

    def has_role_for(self, headings: Sequence[str]) -> bool:
        """Whether the user has given any of these headings a role."""
        return any(name_key(heading) in self._columns for heading in headings)

    def for_rows(self, headings: Sequence[str]) -> dict[str, str]:
        """The roles that may apply to the rows under these headings, by a row's number or label."""
        labels = {**self.remembered.roles(headings), **self._columns}
        own = {*map(name_key, headings)}
        by_label = {
            key: role for key, role in labels.items() if role in ROW_ROLES and key not in own
        }
        return by_label | {key: role for key, role in self._rows.items() if role != HEADING}

    def _means_label(self, key: str, place: Place, is_label: bool) -> bool:
        """Whether an answer with this key is about the rows that begin with it.

        In "7=ignore" and "G=ignore" the key is a place in the sheet, and not deal 7 or a dealer's G.
        """
        is_letter = len(key) == 1 and key.isalpha()
        if key in self._rows:
            return not (key.isdigit() or (is_letter and place.turned))
        if key.isdigit():
            return bool(place.turned)
        return not is_letter and (is_label or key in self._columns)

    def for_row(
        self, roles: Mapping[str, str], place: Place, row: list[str], headings: Sequence[str]
    ) -> str | None:
        """One of `ROW_ROLES`, or a date. `roles` are from `for_rows`."""
        keys = [key for key in _row_keys(place) if key in self._rows]
        if place.turned:  # `--column` may name it too, by its letter
            by_letter = (key for key in _row_keys(place) if not key[-1].isdigit())
            keys += [key for key in by_letter if key in self._columns]
        text = name_key(first_text(row))
        if text in roles and self._means_label(text, place, has_label(row, headings, place)):
            keys.append(text)
        key = next((each for each in keys if each in roles), None)
        if key is None:
            return None
        self._used.add(key)
        if key not in self._rows and key not in self._columns:
            self.remembered.used[first_text(row)] = _(ROW_ROLES[roles[key]])
        if has_label(row, headings, place) and roles[key] in ROW_ROLES:
            self.remembered.keep(headings, text, roles[key])
        return roles[key]

    def calls_row(self, tab: str, row: int, role: str) -> bool:
        """Whether the user has given this whole row of a tab this role."""
        keys = [name_key(f"{tab}!{row}"), str(row)]
        said = [key for key in keys if self._rows.get(key) == role]
        self._used.update(said)
        return bool(said)

    @property
    def has_letters(self) -> bool:
        return any(key.isalpha() and len(key) <= _LETTERS_OF_A_COLUMN for key in self._columns)

    def check_all_used(self) -> None:
        for key in [*self._columns, *self._rows]:
            if key not in self._used:
                raise Refused(
                    "The tables in this file have no column or row '{name}' that can have this role.",
                    name=key,
                )
