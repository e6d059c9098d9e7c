// The form of a game that has none of its own: the deal line is typed.

import { byId, h, labelled } from "../dom.js";
import { _, fill, setup } from "../words.js";

/** @type {Form["blank"]} */
export const blank = () => ({ line: "" });

/** @type {Form["of"]} */
export const of = ({ facts }) => facts;

/** @type {Form["read"]} */
export const read = ({ own }) => (own.line.trim() ? { facts: { line: own.line.trim() } } : _("Type the result."));

/** @type {Form["draw"]} */
export function draw({ own, draft, session, update, save }) {
  const oninput = () => {
    const caret = field.selectionStart;
    update({ line: field.value });
    /** @type {HTMLInputElement} */ (byId("line")).setSelectionRange(caret, caret); // the field was drawn anew
  };
  const placeholder = fill(setup.games[session.game].example, draft.players);
  const field = h("input", {
    id: "line",
    type: "text",
    value: own.line,
    placeholder,
    autocapitalize: "none",
    autocomplete: "off",
    oninput,
  });
  return { stage: "line", question: "", body: [labelled(_("Result"), field), save] };
}
