"""Who pays whom, as a grid."""

from scorekeeper.competition.settlement import Settlement, payments
from scorekeeper.reporting.grid import Figure, Grid, Name, grid, header
from scorekeeper.text.formats import show_number
from scorekeeper.text.i18n import _


def settlement_grid(title: str, settlement: Settlement) -> Grid:
    """The payments, with a note of the rate and of anything that goes to the kitty."""
    totals, rate = settlement
    places = len(str(rate).partition(".")[2])
    rows = [
        [
            *(_("the kitty") if party is None else Name(party) for party in (payer, payee)),
            points,
            Figure(show_number(points * rate, places)),
        ]
        for payer, payee, points in payments(totals)
    ]
    note = _("One point is worth {rate}.", rate=show_number(rate, places))
    if left := sum(totals.values()):
        note += " " + _(
            "The points add up to {total}, not 0, because of an adjustment or a sheet's own points. "
            "The difference is settled with the kitty, not spread over the players.",
            total=show_number(left, signed=True),
        )
    headers = [_("Who pays"), _("Who is paid"), header("points"), _("Amount")]
    return grid(title, headers, rows, note if rows else _("Nobody owes anything."))
