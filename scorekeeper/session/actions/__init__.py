"""What can be done to a session. Each action changes it in memory, or refuses, and says what it did."""

from scorekeeper.session.actions.adjustments import adjust, check_points, unadjust
from scorekeeper.session.actions.deals import (
    bid,
    check_room,
    check_stretch,
    deal,
    drop,
    fix,
    insert,
    numbered,
    totals,
    unbid,
)
from scorekeeper.session.actions.from_outside import (
    count,
    exchange,
    extend,
    from_paper,
    keep_version,
    split,
    take_version,
    undelete,
)
from scorekeeper.session.actions.seats import bench, respell, seat, swap
from scorekeeper.session.actions.whole_session import (
    delete,
    edit,
    end,
    new_session,
    reopen,
    set_rate,
)

__all__ = [
    "adjust",
    "bench",
    "bid",
    "check_points",
    "check_room",
    "check_stretch",
    "count",
    "deal",
    "delete",
    "drop",
    "edit",
    "end",
    "exchange",
    "extend",
    "fix",
    "from_paper",
    "insert",
    "keep_version",
    "new_session",
    "numbered",
    "reopen",
    "respell",
    "seat",
    "set_rate",
    "split",
    "swap",
    "take_version",
    "totals",
    "unadjust",
    "unbid",
    "undelete",
]
