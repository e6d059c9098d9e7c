// Tapping players into seat order.

import { call } from "./api.js";
import { fill, h, redraw } from "./dom.js";

const picker = document.querySelector("[data-picker]");
const [list, input, alike] = [".seated", "input[type=text]", ".alike"].map((part) => picker.querySelector(part));
const known = [...picker.querySelectorAll(".known button")];
const dealer = picker.closest("form").elements.dealer;
const fold = (name) => name.normalize("NFKC").toLowerCase();
let seated = JSON.parse(picker.dataset.seated);

function draw() {
  const seat = (name, at) =>
    h(
      "li",
      {},
      h("input", { type: "hidden", name: "players[]", value: name }),
      h("button", { type: "button", "aria-label": fill(picker.dataset.remove, { name }), onclick: () => toggle(name) }, `${at + 1}. ${name} ×`),
    );
  redraw(list, seated.map(seat));
  for (const button of known) {
    button.setAttribute("aria-pressed", seated.includes(button.textContent));
    button.hidden = !fold(button.textContent).includes(fold(input.value.trim()));
  }
  if (!dealer) return;
  const chosen = dealer.value;
  dealer.replaceChildren(dealer.options[0], ...seated.map((name) => new Option(name, name, false, name === chosen)));
}

function toggle(name) {
  seated = seated.includes(name) ? seated.filter((other) => other !== name) : [...seated, name];
  input.value = "";
  alike.replaceChildren();
  draw();
}

function add(name) {
  seated = seated.filter((other) => fold(other) !== fold(name));
  toggle(name);
}

async function addTyped() {
  const name = input.value.trim();
  if (!name) return;
  const match = known.find((button) => fold(button.textContent) === fold(name));
  add(match?.textContent ?? name);
  if (match || picker.dataset.ask !== "1") return;
  const answer = await call("GET", `/api/players/alike?${new URLSearchParams({ name })}`);
  const close = answer.ok ? answer.data.filter((other) => !seated.includes(other)) : [];
  if (!close.length) return;
  const choose = (meant) => () => {
    seated = [...new Set(seated.map((other) => (other === name ? meant : other)))];
    alike.replaceChildren();
    draw();
  };
  const button = (meant, text) => h("button", { type: "button", onclick: choose(meant) }, text);
  const buttons = [...close.map((other) => button(other, other)), button(name, fill(picker.dataset.keep, { name }))];
  redraw(alike, [h("div", { class: "warning" }, h("p", {}, fill(picker.dataset.alike, { name })), h("div", { class: "chips" }, buttons))]);
}

for (const button of known) button.onclick = () => toggle(button.textContent);
picker.querySelector(".add").onclick = () => {
  addTyped();
  input.focus();
};
input.oninput = draw;
input.onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  addTyped();
};
// A name that was typed but not added is still meant.
picker.closest("form").addEventListener("submit", () => input.value.trim() && add(input.value.trim()));
draw();
