"""`play`: a whole evening as a conversation. Each answer is stored as soon as it is whole."""

from scorekeeper.cli.prompt.evening import Evening
from scorekeeper.cli.prompt.keyboard import Keyboard
from scorekeeper.cli.prompt.opening import Wishes, open_table
from scorekeeper.cli.screen import say
from scorekeeper.i18n import _
from scorekeeper.store.clubfile import ClubFile

__all__ = ["Wishes", "run"]


def run(club: ClubFile, session: int | None, wishes: Wishes) -> None:
    keyboard, table = Keyboard(), None
    try:
        table = open_table(club, keyboard, session, wishes)
        Evening(club, keyboard, table).play()
    except (EOFError, KeyboardInterrupt):
        if table:
            say(_("Every recorded deal is saved. Run `scorekeeper play` to go on."))
