"""Sessions in memory, whose players have one letter for a name."""

import datetime

from scorekeeper.games import GAMES
from scorekeeper.journal.people import People
from scorekeeper.session import actions
from scorekeeper.session.story import Story, start_of

DAY = datetime.date(2026, 3, 6)
ATAS = "4/4 5/3 2/0 3/6"  # 4 -4 -4 -3
BAWAH = "2/2 4/3 3/5 1/3"  # 2 -1 -4 -4
ZERO = "0/2 6/5 5/3 4/3"  # -7 -2 -4 -2


class Playing:
    """A session with its history."""

    def __init__(self, *lines, players="ABCD", game="truf", dealer=None, **rules):
        self.session = actions.new_session(
            GAMES[game], list(players), DAY, rules=rules, dealer=dealer or players[0]
        )
        self.story = Story(self.session, [], People())
        self.story.note(start_of(self.session))
        for line in lines:
            self.do(actions.deal, line)

    def do(self, action, *args, **options):
        return self.story.perform(lambda session: action(session, *args, **options))

    def undo(self):
        return self.story.undo()

    @property
    def history(self):
        return self.story.history

    @property
    def dealers(self):
        return [self.session.dealer(deal) for deal in self.session.deals]

    @property
    def seatings(self):
        return ["".join(self.session.names(deal.seats)) for deal in self.session.deals]


def played(*lines, **options):
    return Playing(*lines, **options).session
