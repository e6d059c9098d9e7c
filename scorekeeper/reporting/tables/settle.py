"""Who pays whom, and what is still owed, in words and grids."""

from collections.abc import Sequence
from decimal import Decimal

from scorekeeper.competition.balances import Balances, Debt, Paid
from scorekeeper.competition.settlement import Party, Settlement, payments
from scorekeeper.reporting.tables.grid import Figure, Grid, Name, grid, header
from scorekeeper.text.formats import show_number
from scorekeeper.text.i18n import _


def settlement_grid(title: str, settlement: Settlement) -> Grid:
    """The payments, with a note of the rate and of anything that goes to the kitty."""
    totals, rate = settlement
    places = len(str(rate).partition(".")[2])
    rows = [
        [
            _party(payer),
            _party(payee),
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


def _party(party: Party) -> str:
    return _("the kitty") if party is None else Name(party)


def money(amount: Decimal, currency: str | None = None, signed: bool = False) -> Figure:
    """With all its decimals, and its currency if one is given."""
    places = max(0, -int(amount.as_tuple().exponent))
    return Figure(f"{currency or ''} {show_number(amount, places, signed)}".strip())


def paid_sentence(paid: Debt | Paid, currency: str | None) -> str:
    fields = {
        "payer": _party(paid.payer),
        "payee": _party(paid.payee),
        "amount": money(paid.amount, currency),
    }
    return _("{payer} paid {amount} to {payee}.", **fields)


def debt_sentence(debt: Debt, currency: str | None) -> str:
    fields = {"payer": _party(debt.payer), "payee": _party(debt.payee)}
    return _("{payer} owes {amount} to {payee}.", amount=money(debt.amount, currency), **fields)


def debts_grid(balances: Balances) -> Grid:
    """The fewest payments that leave everyone square."""
    rows = [
        [_party(payer), _party(payee), money(amount, balances.currency)]
        for payer, payee, amount in balances.debts
    ]
    headers = [_("Who pays"), _("Who is paid"), _("Amount")]
    return grid(_("Still owed"), headers, rows, "" if rows else _("Nobody owes anything."))


def balances_grid(balances: Balances) -> Grid:
    owed: list[tuple[Party, Decimal]] = [*balances.owed.items()]
    owed.append((None, -sum(balances.owed.values(), Decimal())))
    rows = [[_party(who), money(amount, balances.currency, True)] for who, amount in owed if amount]
    note = _("Whoever is above zero is owed money.") if rows else ""
    return grid(_("Balances"), [header("player"), _("Balance")], rows, note)


def payments_grid(paid: Sequence[Paid], currency: str | None) -> Grid:
    rows = [
        [
            each.number,
            each.date,
            _party(each.payer),
            _party(each.payee),
            money(each.amount, currency),
        ]
        for each in paid
    ]
    headers = ["#", header("date"), _("Who paid"), _("Who was paid"), _("Amount")]
    return grid(_("Payments"), headers, rows, "" if rows else _("No payment has been recorded."))
