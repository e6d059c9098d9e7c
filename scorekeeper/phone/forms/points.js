// A deal that is known only by its points, or the totals of play that was scored on paper.

import { button, h } from "../dom.js";
import { withItem } from "../values.js";
import { _ } from "../words.js";
import { columnsFor, DIGITS, group, numberKeys, seatButtons } from "./keys.js";

/**
 * `typed` has a text for each player and then, for totals, the number of deals.
 * @type {Form["blank"]}
 */
export const blank = () => ({ typed: [], at: 0, fresh: true });

/** @type {Form["of"]} */
export const of = ({ points, stretch }) => ({ typed: [...points, stretch || ""].map(String), at: 0, fresh: true });

/** @type {Form["read"]} */
export function read({ own, players, form }) {
  const texts = players.map((_name, seat) => own.typed[seat] ?? "");
  // Totals may leave out all who are on the bench.
  const given = own.seated && !texts.slice(own.seated).join("") ? texts.slice(0, own.seated) : texts;
  const missing = given.findIndex((text) => !/[0-9]/.test(text));
  if (missing >= 0) return _("Enter the points of {name}.", { name: players[missing] });
  const points = given.map((text) => Number(text) + 0); // adding 0 turns -0 into 0
  return form === "totals" ? { points, deals: Number(own.typed[players.length]) || null } : { points };
}

/** @type {Form["draw"]} */
export function draw({ own, draft, update, save }) {
  const fields = draft.form === "totals" ? [...draft.players, _("Deals")] : draft.players;
  const isCount = own.at === draft.players.length;
  const text = own.typed[own.at] ?? "";
  /** @param {string} typed */
  const type = (typed) => update({ typed: withItem(own.typed, own.at, typed), fresh: false });
  /** @param {number} at */
  const goTo = (at) => update({ at: at % fields.length, fresh: true });
  const start = own.fresh ? "" : text.replace(/^(-?)0$/, "$1");
  const seats = seatButtons(fields, "seat", (at) => ({
    pressed: at === own.at,
    value: own.typed[at] || null,
    choose: () => goTo(at),
  }));
  return {
    stage: "points",
    question: isCount ? _("Deals, if known") : _("Points of {name}", { name: fields[own.at] }),
    body: [
      h("div", { class: `keys ${columnsFor(fields.length)}` }, seats),
      group(
        "digits",
        numberKeys(
          DIGITS,
          (digit) => type(start + digit),
          () => start.replace("-", "").length < 7,
        ),
        true,
      ),
      h(
        "div",
        { class: "keys three" },
        button("sign", "+ / −", () => type(text.startsWith("-") ? text.slice(1) : `-${text}`), {
          "aria-label": _("Plus or minus"),
          disabled: isCount,
        }),
        button("erase", "⌫", () => type(""), { "aria-label": _("Erase") }),
        button("next", _("Next"), () => goTo(own.at + 1)),
      ),
      save,
    ],
  };
}
