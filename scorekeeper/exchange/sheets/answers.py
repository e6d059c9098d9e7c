"""What the user has said about a sheet's columns and rows, now or for an earlier file."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from scorekeeper.club.imports import Memory
from scorekeeper.exchange.sheets.faults import Place, letters
from scorekeeper.exchange.sheets.options import SheetOptions
from scorekeeper.exchange.sheets.words import means_away
from scorekeeper.journal.ids import derived_id
from scorekeeper.text.dates import readings
from scorekeeper.text.errors import Refused
from scorekeeper.text.i18n import N_
from scorekeeper.text.names import name_key

IGNORE = "ignore"
COLUMN_ROLES = {
    "player": N_("Player"),
    "name": N_("Names"),
    "points": N_("Points"),
    "date": N_("Date"),
    "deal": N_("Deal number"),
    "table": N_("Table"),
    IGNORE: N_("Left out"),
}
ROW_ROLES = {"deal": N_("A deal"), "total": N_("A total"), IGNORE: N_("Left out")}
_SPELLINGS = {"deal number": "deal", "number": "deal", "score": "points", "names": "name"}
_SPELLINGS |= {"session": "table"} | dict.fromkeys(
    ("left out", "leave out", "skip", "none"), IGNORE
)
NO_WORD = "none"  # as a word for "away", it says that a 0 is a result


def split_answers(given: Sequence[str], example: str) -> dict[str, str]:
    """Each is KEY=VALUE. A key may hold an equals sign of its own."""
    pairs = [text.rpartition("=")[::2] for text in given]
    for text, (key, value) in zip(given, pairs, strict=True):
        if not (key.strip() and value.strip()):
            raise Refused("'{text}' needs two parts, as in {example}.", text=text, example=example)
    return {key.strip(): value.strip() for key, value in pairs}


def _roles(given: Sequence[str], known: Mapping[str, str], or_date: bool = False) -> dict[str, str]:
    found = {}
    for key, value in split_answers(given, "7=ignore" if or_date else "Kas=ignore").items():
        word = value.casefold().replace("-", " ").replace("_", " ")
        role = value if or_date and readings(value) else _SPELLINGS.get(word, word)
        if role not in known and not (or_date and readings(role)):
            raise Refused(
                "'{text}' is no role. Give one of: {choices}.", text=value, choices=", ".join(known)
            )
        found[name_key(key)] = role
    return found


class Answers:
    """It notes which of them were used, so that none is ignored without a word."""

    def __init__(self, options: SheetOptions, memory: Memory) -> None:
        self.options, self._memory = options, memory
        self.known = memory.players
        self.named = {name_key(name) for name in options.players}
        self._columns = _roles(options.columns, COLUMN_ROLES | ROW_ROLES)
        self._rows = _roles(options.rows, ROW_ROLES, or_date=True)
        self._used: set[str] = set()
        self.to_remember: dict[str, dict[str, str]] = {}
        self.recalled: dict[str, str] = {}  # by heading
        words = {name_key(word) for word in options.away}
        self.zero_is_away = False if NO_WORD in words else True if "0" in words else None
        words -= {"0", NO_WORD}
        self.is_away = lru_cache(8192)(lambda text: means_away(text) or name_key(text) in words)

    def for_header(self, headings: Sequence[str], final: bool = False) -> dict[int, str]:
        """The role of each column that has been given one, by its heading or else by its letter.

        `final` says that these are a table's headings, and not merely a row that may be.
        """
        if not (self._columns or self._memory.layouts):
            return {}
        keys, layout = [*map(name_key, headings)], _layout_id(headings)
        earlier = self._memory.layouts.get(layout, {})
        found, said = {}, {}
        for at, key in enumerate(keys):
            letter = name_key(letters(at))
            for own in [key] if letter in keys else [letter, key]:
                if role := self._columns.get(own) or earlier.get(own):
                    found[at] = role
                    if own in self._columns:
                        said[own] = role
                        break
            if final and at in found and not {key, letter} & said.keys():
                self.recalled[headings[at] or letters(at)] = found[at]
        if final and said:
            self._used.update(said)
            if any(keys):
                self.to_remember[layout] = {**earlier, **said}
        return {at: IGNORE if role == "total" else role for at, role in found.items()}

    def for_rows(self, headings: Sequence[str]) -> dict[str, str]:
        """The roles that may apply to the rows under these headings, by a row's number or label."""
        if not (self._columns or self._memory.layouts):
            return self._rows
        labels = {**self._memory.layouts.get(_layout_id(headings), {}), **self._columns}
        own = {*map(name_key, headings)}
        by_label = {
            key: role for key, role in labels.items() if role in ROW_ROLES and key not in own
        }
        return by_label | self._rows

    def for_row(
        self, roles: Mapping[str, str], place: Place, label: str, headings: Sequence[str]
    ) -> str | None:
        """One of `ROW_ROLES`, or a date. `roles` are from `for_rows`."""
        for key in (*_row_keys(place), name_key(label)):
            if key in roles and (key in self._rows or place.turned or key == name_key(label)):
                self._used.add(key)
                if label and not label.isdigit() and roles[key] in ROW_ROLES:
                    layout = _layout_id(headings)
                    earlier = {
                        **self._memory.layouts.get(layout, {}),
                        **self.to_remember.get(layout, {}),
                    }
                    self.to_remember[layout] = earlier | {name_key(label): roles[key]}
                return roles[key]
        return None

    def leaves_out(self, tab: str, row: int) -> bool:
        keys = _row_keys(Place(tab, row, several_tabs=True)) if self._rows else []
        return IGNORE in map(self._rows.get, keys)

    @property
    def has_letters(self) -> bool:
        return any(key.isalpha() and len(key) < 3 for key in self._columns)

    def check_all_used(self) -> None:
        for key in [*self._columns, *self._rows]:
            if key not in self._used:
                raise Refused(
                    "The tables in this file have no column or row '{name}' that can have this role.",
                    name=key,
                )


def _row_keys(place: Place) -> list[str]:
    """An answer may name a row with its tab or without."""
    return [name_key(each.key) for each in (place, place._replace(several_tabs=False))]


def _layout_id(headings: Sequence[str]) -> str:
    return derived_id(sorted(name_key(each) for each in headings if each and not readings(each)))
