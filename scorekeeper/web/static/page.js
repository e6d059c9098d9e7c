// On every page of a club: forms that call the API, live updates, and changes that still wait to be sent.

import { call } from "../table/club/api.js";
import { sessions } from "../table/club/waiting.js";
import { toast } from "../table/dom.js";
import { keep, kept } from "../table/storage.js";
import { newId } from "../table/values.js";
import { fill } from "../table/words.js";
import { refresh } from "./live.js";

/**
 * "rules.shift" nests, a text area makes a list, and an empty field is left out.
 * @param {HTMLFormElement} form
 */
function values(form) {
  /** @type {Detail} */
  const body = {};
  for (const [name, value] of new FormData(form)) {
    const [outer, inner] = name.split(".");
    const field = form.querySelector(`[name="${name}"]:enabled`);
    if (field instanceof HTMLTextAreaElement) body[name] = field.value.split("\n").filter((line) => line.trim());
    // An emptied rule is sent as null, or else the club's value would stay.
    else if (inner && (value !== "" || field?.hasAttribute("data-empty")))
      body[outer] = { ...body[outer], [inner]: value || null };
    else if (value !== "") body[name] = value;
  }
  if (body.sign) body.points = body.sign + body.points;
  body.sign = undefined;
  if (form.elements.namedItem("request")) {
    form.dataset.request ||= newId();
    body.request = form.dataset.request;
  }
  return body;
}

/** @type {(form: HTMLFormElement, api: string) => Promise<void>} */
async function submit(form, api) {
  const [method, path] = api.split(" ");
  // Ask before anything that Undo cannot bring back.
  if (form.querySelector(".drastic") && !confirm(`${form.querySelector("button")?.textContent}?`)) return;
  let answer = await call(method, path, method === "DELETE" ? undefined : values(form), 60000);
  const { losses, key, detail } = answer.data;
  if (losses) {
    if (!confirm([...losses.slice(0, 20), "", detail].join("\n"))) return;
    answer = await call(method, `${path}?discard=${key}`, undefined, 60000);
  }
  if (answer.status) form.dataset.request = "";
  const said = answer.ok ? (answer.data.notices ?? []).join(" ") : answer.data.detail;
  if (answer.ok && form.dataset.then) {
    keep("notice", said);
    location.assign(fill(form.dataset.then, answer.data));
    return new Promise((done) => setTimeout(done, 3000)); // stays busy while the next page loads
  }
  if (answer.ok) form.reset();
  if (answer.ok) form.closest("details:has(input:not([type=hidden]))")?.removeAttribute("open");
  toast(said || (form.closest("details") ? "✓" : ""));
  if (answer.status) await refresh();
}

let busy = false;
document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.api) return;
  event.preventDefault();
  if (busy) return;
  busy = true;
  // Long enough that a double tap acts once.
  await Promise.all([submit(form, form.dataset.api), new Promise((done) => setTimeout(done, 450))]);
  busy = false;
});

function showRulesOfGame() {
  const game = document.querySelector("[name=game]:checked")?.getAttribute("value");
  for (const rules of document.querySelectorAll("fieldset")) {
    if (rules.dataset.game) rules.disabled = rules.hidden = rules.dataset.game !== game;
  }
}
document.addEventListener("change", showRulesOfGame);
showRulesOfGame();

for (const button of document.querySelectorAll("footer button")) {
  button.addEventListener("click", () => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `lang=${button.getAttribute("lang")}; path=/; max-age=31536000; samesite=lax`;
    const address = new URL(location.href);
    address.searchParams.delete("lang");
    location.replace(address);
  });
}

toast(kept("notice") ?? "");
keep("notice", null);

const shown = Number(location.pathname.match(/^\/sessions\/(\d+)/)?.[1]);
if (sessions().some((session) => session !== shown)) (await import("../table/club/elsewhere.js")).sendTheRest(shown);
