// The heading and the one screen under it.

import { byId, redraw } from "./dom.js";

/** @type {(view: Pick<View, "title">, back: string | null) => void} */
export function entitle({ title }, back) {
  document.title = byId("heading").textContent = title;
  const arrow = byId("back");
  arrow.hidden = back === null;
  arrow.setAttribute("href", back ?? "");
}

/** @type {(view: View, back: string | null) => void} */
export function show(view, back) {
  entitle(view, back);
  redraw(byId("app"), view.parts);
  view.refresh?.();
  scrollTo(0, 0);
}
