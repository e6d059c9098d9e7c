"""What a user can do about a refusal or a notice.

The layers below the front ends only name a way out. The command line words it as an option to type,
and a page as a control to use.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum, auto


class WayOut(StrEnum):
    """Its value is the `way_out` of a refusal in the JSON API."""

    CORRECT_DATE = auto()
    UNDO_DELETE = auto()
    CHANGE_RULES = auto()
    REDO = auto()
    GIVE_TOTALS_AT_CHANGE = auto()
    RESTORE_TOURNAMENT = auto()
    DISCARD_TOURNAMENT = auto()
    RELABEL = auto()
    RESCORE_SESSION = auto()
    CHOOSE_ONE_SEASON = auto()
    CHOOSE_PORT = auto()
    CHOOSE_SEASON = auto()
    CHOOSE_WHOSE_SCORES = auto()
    CREATE_TOURNAMENT = auto()
    DISCARD_DEALS = auto()
    DISCARD_WITH_IMPORT = auto()
    END_OPEN_TABLES = auto()
    FIND_WHO_SAT_WHERE = auto()
    CHOOSE_POINTS_COLUMN = auto()
    CHOOSE_ODD_TABLES = auto()
    LIST_PENALTIES = auto()
    SETTLE_SEATS = auto()
    CHOOSE_TABS = auto()
    GIVE_AWAY_WORD = auto()
    GIVE_COLUMN_ROLE = auto()
    GIVE_ROLES = auto()
    GIVE_ROW_DATE = auto()
    GIVE_ROW_ROLE = auto()
    GIVE_DATE = auto()
    GIVE_DATE_ORDER = auto()
    GIVE_GAME = auto()
    GIVE_PAIR_ORDER = auto()
    GIVE_PLAYERS = auto()
    KEEP_UNEVEN_POINTS = auto()
    LEAVE_OUT_GAME = auto()
    LEAVE_OUT_ROW = auto()
    LIST_FORMER_NAMES = auto()
    LIST_IMPORTS = auto()
    LIST_LINKS = auto()
    LIST_PLAYERS = auto()
    LIST_RULES = auto()
    LIST_SESSIONS = auto()
    LOWER_MIN_DEALS = auto()
    MAKE_POINTS_COUNT = auto()
    MERGE_PLAYERS = auto()
    MERGE_SPELLINGS = auto()
    NAME_OR_REOPEN_SESSION = auto()
    NAME_TOURNAMENT_TABLE = auto()
    RECORD_DEALS = auto()
    RENAME_IN_CLUB = auto()
    RENAME_PLAYER = auto()
    RESTORE_BACKUP = auto()
    SAY_CARRIED_OR_RESTART = auto()
    SAY_EACH_OR_RUNNING = auto()
    CONFIRM_POINTS = auto()
    CONFIRM_OR_CHOOSE_POINTS = auto()
    CORRECT_LAYOUT = auto()
    EDIT_LAYOUT = auto()
    JOIN_OR_LEAVE_OUT_ROW = auto()
    LEAVE_OUT_COLUMN = auto()
    LEAVE_OUT_PART = auto()
    LEAVE_OUT_PLAYERS = auto()
    SAY_BLANK_IS_ZERO = auto()
    SAY_WHOSE_PAYMENTS = auto()
    SPLIT_PLAYER = auto()
    LIST_PAYMENTS = auto()
    REMOVE_PAYMENT = auto()
    SEE_BALANCES = auto()
    SEE_CHAMPIONSHIP = auto()
    SET_RATE = auto()
    SETTLE_EVENING = auto()
    SETTLE_CONFLICTS = auto()
    START_SESSION = auto()
    STORE_BIDS = auto()
    STOP_SERVER_OR_CHOOSE_PORT = auto()
    UNDO_IMPORT = auto()
    USE_BENCH = auto()


# A front end sets this to its own sentences, which may use the fields of the message before them.
# A program that only imports the rules has none, and is told the cause alone.
wording: ContextVar[Mapping[WayOut, str] | None] = ContextVar("wording", default=None)

# Whether the reader types house rules, and so is helped by their keys. A page's reader is not.
types_rules: ContextVar[bool] = ContextVar("types_rules", default=True)


@contextmanager
def worded_as(sentences: Mapping[WayOut, str]) -> Iterator[None]:
    """Messages that are shown inside the block end in these ways out."""
    token = wording.set(sentences)
    try:
        yield
    finally:
        wording.reset(token)
