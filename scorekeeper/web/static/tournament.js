// A tournament's pages: the round clock, finding one's table, the projector's pages, a file of names.

import { call } from "../table/club/api.js";
import { toast } from "../table/notices.js";
import { keep, kept } from "../table/storage.js";

const TURN = 8000;
const opened = Date.now();
let ahead = 0; // of the server's clock: a projector's own may be wrong
fetch("/static/icon.svg").then(
  (response) => {
    ahead = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now() || 0;
  },
  () => {},
);

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

function tick() {
  for (const clock of all("time[data-started]")) {
    const gone = Math.max(0, Math.floor((Date.now() + ahead - Date.parse(clock.dataset.started ?? "")) / 1000));
    const left = clock.dataset.minutes ? Number(clock.dataset.minutes) * 60 - gone : gone;
    const seconds = Math.abs(left);
    clock.textContent = `${left < 0 ? "+" : ""}${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    clock.classList.toggle("over", left < 0);
  }
  for (const list of all("[data-paged]")) {
    const size = list.matches("section + .ranks ul") ? 10 : 20;
    const page = Math.floor((Date.now() - opened) / TURN) % Math.ceil(list.children.length / size);
    for (const [at, item] of [...list.children].entries())
      item.toggleAttribute("hidden", Math.floor(at / size) !== page);
  }
}

/** @param {string} text */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

// The name is remembered, so the next round's table shows by itself.
const find = document.getElementById("find");
if (find instanceof HTMLInputElement) {
  const filter = () => {
    for (const item of all("[data-name]"))
      item.hidden = !fold(find.value) || !fold(item.dataset.name ?? "").includes(fold(find.value));
  };
  find.value = kept("me") ?? "";
  find.oninput = () => {
    keep("me", find.value);
    filter();
  };
  document.addEventListener("redrawn", filter);
  filter();
}

for (const input of /** @type {HTMLInputElement[]} */ (all("[data-names]"))) {
  input.onchange = async () => {
    const { ok, data } = await call("POST", "/api/imports/names", input.files?.[0]);
    const list = /** @type {HTMLTextAreaElement} */ (input.form?.elements.namedItem("players"));
    if (ok) list.value = [list.value, ...data].filter(Boolean).join("\n");
    else toast(data.detail);
  };
}

document.addEventListener("redrawn", tick);
setInterval(tick, 250);
tick();
