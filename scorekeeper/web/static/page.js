// On every page: forms that call the API, live updates, and deals that still wait to be sent.

import { call, newRequestId } from "./api.js";
import { fill, toast } from "./dom.js";
import { refresh } from "./live.js";
import { waiting } from "./outbox.js";
import { keep, kept } from "./storage.js";

// "rules.shift" nests, "players[]" makes a list, and an empty field is left out.
function values(form) {
  const body = {};
  for (const [name, value] of new FormData(form)) {
    const [outer, inner] = name.split(".");
    if (name.endsWith("[]")) (body[name.slice(0, -2)] ??= []).push(value);
    else if (form.elements[name].type === "textarea") body[name] = value.split("\n").filter((line) => line.trim());
    else if (value !== "" && inner) (body[outer] ??= {})[inner] = value;
    else if (inner && form.querySelector(`[name="${name}"][data-empty]`)) (body[outer] ??= {})[inner] = null; // else the club's value would stay
    else if (value !== "") body[name] = value;
  }
  if (body.sign) body.points = body.sign + body.points;
  delete body.sign;
  if (form.elements.request) body.request = form.dataset.request ||= newRequestId();
  return body;
}

async function submit(form) {
  const [method, path] = form.dataset.api.split(" ");
  // Undo or End must not overtake a deal that is still on this phone.
  const unsent = document.getElementById("outbox");
  if (unsent?.firstChild && waiting().length && /(undo|end)$/.test(path)) return toast(unsent.querySelector("p").textContent);
  // Ask before anything that Undo cannot bring back, and before ending over a deal that is not saved.
  const half = path.endsWith("/end") && document.getElementById("clear");
  if (half && !confirm(document.getElementById("entry").dataset.unsaved)) return;
  if (form.querySelector(".drastic") && !confirm(`${form.querySelector("button").textContent}?`)) return;
  let answer = await call(method, path, method === "DELETE" ? undefined : values(form), 60000);
  const { losses, key, detail } = answer.data;
  if (losses && confirm([...losses.slice(0, 20), "", detail].join("\n"))) answer = await call(method, `${path}?discard=${key}`, undefined, 60000);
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
  if (answer.ok && unsent) scrollTo(0, 0);
}

let busy = false;
document.addEventListener("submit", async (event) => {
  if (!event.target.dataset.api) return;
  event.preventDefault();
  if (busy) return;
  busy = true;
  // Long enough that a double tap on Undo takes back one change.
  await Promise.all([submit(event.target), new Promise((done) => setTimeout(done, 450))]);
  busy = false;
});

function showRulesOfGame() {
  const game = document.querySelector("[name=game]:checked")?.value;
  for (const rules of document.querySelectorAll("[data-game]")) rules.disabled = rules.hidden = rules.dataset.game !== game;
}
document.addEventListener("change", showRulesOfGame);
showRulesOfGame();

for (const button of document.querySelectorAll("[data-language]")) {
  button.onclick = () => {
    document.cookie = `lang=${button.lang}; path=/; max-age=31536000; samesite=lax`;
    const address = new URL(location);
    address.searchParams.delete("lang");
    location.replace(address);
  };
}

toast(kept("notice") ?? "");
keep("notice", null);
