"""`play`: a whole evening as a conversation. Each answer is stored as soon as it is whole."""

from scorekeeper.cli.keyboard import Keyboard
from scorekeeper.cli.prompt.conversation import Conversation
from scorekeeper.cli.prompt.opening import StartOptions, open_session
from scorekeeper.cli.screen import say
from scorekeeper.store.clubfile import ClubFile
from scorekeeper.text.i18n import _

__all__ = ["StartOptions", "run"]


def run(club: ClubFile, session_id: int | None, given: StartOptions) -> None:
    """Talks until the session ends or the user leaves."""
    keyboard, session = Keyboard(), None
    try:
        session = open_session(club, keyboard, session_id, given)
        Conversation(club, keyboard, session).play()
    except (EOFError, KeyboardInterrupt):
        if session:
            say(_("Every recorded deal is saved. Run `scorekeeper play` to go on."))
