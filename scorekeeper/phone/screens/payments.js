// Who pays whom, at a rate that the phone remembers.

import { button, grid, h, labelled, redraw } from "../dom.js";
import { complain } from "../notices.js";
import { totals } from "../scoring/session.js";
import { payments, readRate } from "../scoring/settlement.js";
import { keep, kept } from "../storage.js";
import { sum } from "../values.js";
import { _, number, Refusal, setup, signed } from "../words.js";
import { onSubmit } from "./posting.js";

/** @type {(session: Session, rate: string) => Child} */
function bill(session, rate) {
  const { units, places } = readRate(rate);
  /** @param {number} points */
  const amount = (points) => number((points * units) / 10 ** places, places);
  const rows = payments(totals(session)).map(({ payer, payee, points }) => [
    payer ?? _("the kitty"),
    payee ?? _("the kitty"),
    number(points),
    amount(points),
  ]);
  const left = sum(totals(session).map(({ points }) => points));
  const notes = [_("One point is worth {rate}.", { rate: amount(1) })];
  if (left) {
    const fields = { total: signed(left) };
    notes.push(
      _(
        "The points add up to {total}, not 0, because of an adjustment or a sheet's own points. The difference is settled with the kitty, not spread over the players.",
        fields,
      ),
    );
  }
  return grid(
    _("Who pays whom"),
    [_("Who pays"), _("Who is paid"), _("Points"), _("Amount")],
    rows,
    rows.length ? notes.join(" ") : _("Nobody owes anything."),
  );
}

/** @param {Host} host */
export function paymentsPart(host) {
  const value =
    new URLSearchParams(location.search).get("rate") ??
    host.table().session.rate?.replace(".", setup.decimal) ??
    kept("rate") ??
    number(0.05, 2);
  const field = h("input", { type: "text", inputmode: "decimal", name: "rate", value });
  const shown = h("div", { id: "bill", "aria-live": "polite" });
  const store = async () => {
    const refusal = await host.saveRate?.(field.value);
    if (refusal) complain(field, refusal);
  };
  const refresh = () => {
    try {
      const { session } = host.table();
      const isStored = session.rate && Number(session.rate) === Number(field.value.replace(",", "."));
      redraw(shown, [
        bill(session, field.value),
        host.saveRate &&
          !isStored &&
          h("div", { class: "keys one" }, button("save-rate", _("Count it in the balances at this rate"), store)),
      ]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      redraw(shown, h("p", { class: "warning" }, error.message));
    }
  };
  const onsubmit = onSubmit(() => {
    keep("rate", field.value);
    refresh();
  });
  const form = h(
    "form",
    { class: "row card", onsubmit },
    labelled(_("One point is worth"), field),
    h("button", {}, _("Show")),
  );
  return { element: h("div", {}, shown, form), refresh };
}
