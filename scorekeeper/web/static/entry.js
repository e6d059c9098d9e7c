// Entering or correcting a deal. The game's own file draws the buttons and writes the deal line;
// the server alone checks and scores it.

import { call, newRequestId } from "./api.js";
import { fill, h, redraw, same, toast } from "./dom.js";
import { refresh } from "./live.js";
import * as outbox from "./outbox.js";
import { keep, kept } from "./storage.js";

const panel = document.getElementById("entry");
const words = JSON.parse(panel.dataset.words);
const readState = () => JSON.parse(document.getElementById("state").dataset.state);
let state = readState();
const { session } = state;
const game = await import(`./${state.script}`);
const api = `/api/sessions/${session}`;

// A draft that has been touched is the player's own, and no update replaces it.
let own = kept(`draft:${session}`);
let correction = null;

const nextNumber = () => Math.max(state.next, ...outbox.waiting(session).map((letter) => letter.body.number + 1));

function current() {
  const number = nextNumber();
  return correction ?? own ?? { number, players: state.players, ...game.blank(state, number === state.next) };
}

function setOwn(draft) {
  own = draft;
  keep(`draft:${session}`, draft);
  draw();
}

function update(changes) {
  if (!correction) return setOwn({ ...current(), ...changes });
  Object.assign(correction, changes);
  draw();
}

function done() {
  correction = null;
  draw();
  scrollTo(0, 0);
  // The second half of a double tap must not land on the next deal's buttons.
  panel.style.pointerEvents = "none";
  setTimeout(() => (panel.style.pointerEvents = ""), 400);
}

async function correct(method, body) {
  if (correction.busy) return;
  const draft = correction;
  const guard = { version: draft.version, request: (draft.request ??= newRequestId()) };
  const path = `${api}/deals/${draft.number}`;
  draft.busy = true;
  const answer = await (body ? call(method, path, { ...body, ...guard }) : call(method, `${path}?${new URLSearchParams(guard)}`));
  draft.busy = false;
  if (answer.status) draft.request = null;
  if (answer.status) await refresh();
  toast(answer.ok ? "" : answer.data.detail);
  // After a 409 the number may mean another deal, so the correction starts over.
  if (answer.ok || answer.status === 409) done();
}

function save(draft, line) {
  const dealer = draft.dealer || undefined;
  if (correction) return correct("PUT", { line, dealer });
  outbox.post(session, { line, dealer, number: draft.number, players: draft.players, ...game.guard?.(draft) }, draft);
  setOwn(null);
  done();
}

const button = (id, label, onclick, more = {}) => h("button", { type: "button", id, onclick, ...more }, label);

function draw() {
  const draft = current();
  panel.hidden = !state.open && !correction && !own;
  const alone = !correction && draft.number === state.next;
  const form = { draft, state, update, button, api, alone, correcting: !!correction, release: () => setOwn(null) };
  const line = game.line(draft, state);
  const overtaken = !correction && (draft.number !== nextNumber() || !same(draft.players, state.players));
  const title = fill(correction ? words.correct : words.deal, draft);
  const dealers = draft.players.map((name) => h("option", { value: name, selected: name === draft.dealer }, name));
  redraw(panel, [
    h(
      "div",
      { class: "row" },
      h("h2", {}, title),
      correction ? button("cancel", words.cancel, done, { class: "quiet" }) : own && button("clear", words.clear, form.release, { class: "quiet" }),
    ),
    overtaken && h("p", { class: "warning" }, words.overtaken),
    game.draw(form),
    line && button("save", words.save, () => save(draft, line), { class: "primary", "data-next": true }),
    line &&
      h(
        "label",
        {},
        words.shuffler,
        h("select", { id: "dealer", onchange: (event) => update({ dealer: event.target.value }) }, h("option", { value: "" }, correction ? "–" : words.asShown), dealers),
      ),
    correction && button("remove", words.remove, () => correct("DELETE")),
  ].map((part) => part || null));
}

function drawLetter(letter) {
  const mine = h("p", {}, h("b", {}, letter.body.line.replaceAll('"', "")));
  if (!letter.tried && letter.order === outbox.waiting(session)[0].order) return h("p", { class: "note" }, words.saving);
  if (!letter.refused) return h("div", { class: "warning" }, h("p", {}, fill(words.waiting, letter.body)), mine);
  const asNext = () => {
    outbox.waiting(session).forEach((each, at) => {
      const { players, known_bids, ...body } = each.body; // it keeps the seats that it was played with
      outbox.put({ ...each, refused: false, body: { seats: players, ...body, number: state.next + at } });
    });
    outbox.send();
  };
  const edit = () => {
    outbox.discard(letter);
    setOwn({ ...letter.draft, number: state.next });
  };
  const choices = [
    button("discard", words.discard, () => outbox.discard(letter)),
    (letter.stale || letter.ended) && state.open && button("as-next", words.asNext, asNext),
    !letter.stale && !letter.ended && button("edit", words.edit, edit),
  ];
  return h("div", { class: "warning" }, h("p", {}, letter.refused), mine, h("div", { class: "keys even" }, choices));
}

let drawn;
function follow() {
  state = readState();
  const letters = outbox.waiting(session);
  const now = JSON.stringify([state, letters]);
  if (now === drawn) return;
  drawn = now;
  redraw(document.getElementById("outbox"), letters.map(drawLetter));
  // A correction stays good for as long as the screen shows its deal unchanged.
  if (correction && document.getElementById(`deal-${correction.number}`)?.dataset.deal === correction.was) correction.version = state.version;
  if (own && game.follow) setOwn(game.follow(own, state));
  else draw();
}

document.addEventListener("click", (event) => {
  const deal = event.target.closest("[data-deal]")?.dataset.deal;
  if (!deal) return;
  correction = { ...game.blank(state, false), ...JSON.parse(deal), version: state.version, was: deal, fresh: true };
  draw();
  panel.querySelector("button").focus({ preventScroll: true });
  panel.scrollIntoView({ block: "start" });
});
document.addEventListener("redrawn", follow);
document.addEventListener("outbox", follow);
follow();
