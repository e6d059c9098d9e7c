// Truf: each bid, up or down if it is needed, then the tricks.

import { call } from "./api.js";
import { fill, h, toast } from "./dom.js";
import { refresh } from "./live.js";

const SIGNS = { s: "♠", h: "♥", d: "♦", c: "♣" };
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const upTo = (last) => Array.from({ length: last + 1 }, (_, n) => n);
const tricksOf = (draft, state) => state.tricks[draft.players.length];
const allBid = (draft) => draft.bids.length === draft.players.length;
const level = (draft, state) => allBid(draft) && sum(draft.bids.map((bid) => bid.tricks)) === tricksOf(draft, state);
const written = (bid) => bid.written ?? bid.tricks + bid.suit; // a stored bid may be a court card, or two cards
const bidLine = ({ bids, move }) => [...bids.map(written), move].join(" ").trim();
const isStored = (draft, state) => draft.number === state.next && !!state.stored && bidLine(state.stored) === bidLine(draft);

export function blank(state, withStored) {
  const stored = withStored && state.stored;
  return { bids: stored ? stored.bids : [], move: stored ? stored.move : "", won: [], suit: "", seat: null, shared: stored && bidLine(stored) };
}

// Bids that the server has are everyone's: another phone may correct them, or finish the deal.
export function follow(draft, state) {
  if (draft.number !== state.next || !state.stored || draft.rebid) return draft;
  const shared = bidLine(state.stored);
  if (draft.shared !== bidLine(draft) && !isStored(draft, state)) return draft; // changed here, and not sent yet
  return draft.won.length || draft.seat !== null ? { ...draft, bids: state.stored.bids, move: state.stored.move, shared } : null;
}

// A phone that was offline must not save its tricks over bids that were corrected meanwhile.
export const guard = (draft) => ({ known_bids: [bidLine(draft), draft.shared].filter(Boolean) });

// The last player has the tricks that are left.
function allWon(draft, state) {
  const left = tricksOf(draft, state) - sum(draft.won);
  return draft.won.length === draft.players.length - 1 && left >= 0 ? [...draft.won, left] : null;
}

export function line(draft, state) {
  const won = allWon(draft, state);
  if (!won || draft.rebid || !allBid(draft) || (level(draft, state) && !draft.move)) return "";
  return [...draft.bids.map((bid, seat) => `${written(bid)}/${won[seat]}`), draft.move].join(" ").trim();
}

async function storeBids({ update, api, alone }, draft) {
  update(draft);
  if (!alone || !allBid(draft)) return;
  const answer = await call("POST", `${api}/bids`, { line: bidLine(draft), number: draft.number, players: draft.players });
  if (answer.ok) return refresh();
  if (answer.data.decides) return update({ decides: answer.data.decides });
  if (answer.status) toast(answer.data.detail);
  if (answer.status === 422) update(draft.move ? { move: "" } : { rebid: true, seat: 0 });
}

function seats({ draft, button }, active, show, choose) {
  const seat = (name, at) => {
    const [value, note, enabled] = show(at);
    const label = [h("span", {}, name), h("b", {}, value ?? "·"), note && h("small", {}, note)];
    return button(`seat-${at}`, label, () => choose(at), { class: "seat", "aria-pressed": at === active, disabled: !enabled });
  };
  return h("div", { class: "keys even" }, draft.players.map(seat));
}

function keypad({ button }, question, last, allowed, press) {
  const keys = upTo(last).map((n) => button(`key-${n}`, n, () => press(n), { disabled: n > allowed }));
  return [h("h3", { id: "question" }, question), h("div", { class: "keys digits", role: "group", "aria-labelledby": "question", "data-next": true }, keys)];
}

const bidText = (bid) => bid && bid.tricks + (SIGNS[bid.suit] ?? "");

function drawBids(form) {
  const { draft, state, update, button } = form;
  const { words } = state;
  const seat = draft.seat ?? draft.bids.length;
  const press = (tricks) => {
    const bids = Object.assign([...draft.bids], { [seat]: { tricks, suit: draft.suit } });
    storeBids(form, { ...draft, bids, move: "", suit: "", seat: null, rebid: false, decides: null });
  };
  const suit = ([letter, name]) =>
    button(`suit-${letter}`, SIGNS[letter] + "\ufe0e", () => update({ suit: draft.suit === letter ? "" : letter }), {
      class: "hd".includes(letter) ? "red" : "",
      "aria-label": name,
      "aria-pressed": draft.suit === letter,
    });
  const tricks = tricksOf(draft, state);
  return [
    seats(form, seat, (at) => [bidText(draft.bids[at]), null, at <= draft.bids.length], (at) => update({ seat: at, rebid: allBid(draft) })),
    keypad(form, fill(words.askBid, { name: draft.players[seat] }), tricks, tricks, press),
    h("div", { class: "keys suits", role: "group", "aria-label": words.suit }, h("small", {}, words.suit), Object.keys(SIGNS).map((letter) => suit([letter, state.suits[letter]]))),
  ];
}

function drawMove(form) {
  const { draft, state, update, button } = form;
  const { words } = state;
  const move = (way) => button(way, words[way], () => storeBids(form, { ...draft, move: `${way} ${draft.by ?? ""}`.trim() }));
  const steps = [1, 2, 3, 4].map((n) => h("option", { selected: draft.by === `${n}` }, n));
  return [
    seats(form, null, (at) => [bidText(draft.bids[at]), null, true], (at) => update({ seat: at, rebid: true })),
    h("p", { class: "summary", role: "status" }, fill(words.askMove, { tricks: tricksOf(draft, state), who: draft.decides ?? words.highest })),
    h("div", { class: "keys two", "data-next": true }, move("up"), move("down")),
    h("label", {}, words.by, h("select", { id: "by", onchange: (event) => update({ by: event.target.value }) }, h("option", { value: "" }, words.usual), steps)),
  ];
}

function drawTricks(form) {
  const { draft, state, update, button } = form;
  const { words } = state;
  const stored = !form.correcting && isStored(draft, state) && state.stored;
  const tricks = tricksOf(draft, state);
  const last = draft.players.length - 1;
  const won = allWon(draft, state) ?? draft.won;
  const seat = draft.seat ?? draft.won.length;
  const note = (at) => (stored ? `${words.target} ${stored.targets[at]}` : `${words.bid} ${bidText(draft.bids[at])}`);
  const press = (n) => {
    const changed = Object.assign([...draft.won], { [seat]: n });
    update({ won: sum(changed) > tricks ? changed.slice(0, seat + 1) : changed, seat: null });
  };
  const summary = stored ? stored.summary : `${words.bid}: ${draft.bids.map(bidText).join(" ")} ${words[draft.move.split(" ")[0]] ?? ""}`;
  return [
    h("p", { class: "summary", role: "status" }, summary),
    // The last seat follows from the others, so tapping it asks for them again.
    seats(form, seat < last ? seat : null, (at) => [won[at], note(at), at <= draft.won.length], (at) => update(at < last ? { seat: at } : { won: [], seat: null })),
    seat < last && keypad(form, fill(words.askWon, { name: draft.players[seat] }), tricks, tricks - sum(draft.won.slice(0, seat)), press),
    button("rebid", words.changeBids, () => update({ rebid: true, seat: 0 }), { class: "quiet" }),
  ];
}

export function draw(form) {
  const { draft, state } = form;
  if (draft.rebid || !allBid(draft)) return drawBids(form);
  return level(draft, state) && !draft.move ? drawMove(form) : drawTricks(form);
}
