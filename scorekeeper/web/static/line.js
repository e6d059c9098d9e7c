// The form of a game that has none of its own: the deal line is typed.

import { h } from "./dom.js";

export const blank = () => ({ line: "" });

export const line = (draft) => draft.line.trim();

export function draw({ draft, state, update }) {
  const oninput = ({ target }) => {
    const caret = target.selectionStart;
    update({ line: target.value });
    document.getElementById("line").setSelectionRange(caret, caret); // the field was drawn anew
  };
  const field = h("input", { id: "line", type: "text", value: draft.line, placeholder: state.example, autocapitalize: "none", autocomplete: "off", oninput });
  return h("label", {}, state.words.line, field);
}
