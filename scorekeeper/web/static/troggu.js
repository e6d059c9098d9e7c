// Troggu: declarer, contract and card points, or the loser of a misère.

import { h } from "./dom.js";

const ALONE = -1;
const quoted = (name) => `"${name.replaceAll('"', '""')}"`;
const hasPartners = (draft, state) => draft.players.length >= state.partnersFrom;

export const blank = () => ({ declarer: null, contract: "", points: "", against: false, partner: null, called: "", losers: [] });

export function line(draft, state) {
  const name = (seat) => quoted(draft.players[seat]);
  if (draft.misere) return draft.losers.length ? `misere ${draft.piles?.join(" ") ?? draft.losers.map(name).join(", ")}` : "";
  if (draft.declarer === null || !draft.contract || !draft.points) return "";
  const parts = [name(draft.declarer), draft.contract, draft.against && "against", draft.points];
  if (hasPartners(draft, state)) {
    if (draft.partner === null) return "";
    parts.push(draft.partner !== ALONE && `partner ${name(draft.partner)}`, draft.called && `called ${draft.called}`, draft.forced && "forced");
  }
  return parts.filter(Boolean).join(" ");
}

function group(id, title, columns, buttons, next = false) {
  return [h("h3", { id }, title), h("div", { class: `keys ${columns}`, role: "group", "aria-labelledby": id, "data-next": next }, buttons)];
}

function players({ draft, button }, id, chosen, choose, without) {
  const seat = (name, at) => at !== without && button(`${id}-${at}`, h("span", {}, name), () => choose(at), { class: "seat", "aria-pressed": chosen(at) });
  return draft.players.map(seat);
}

function keypad({ draft, state, update, button }) {
  // On a stored or counted number, the first digit begins a new one.
  const key = (digit) => {
    const points = draft.fresh ? digit : Number(draft.points + digit);
    return button(`key-${digit}`, digit, () => update({ points: `${points}`, fresh: false, pile: null }), { disabled: points > state.cardPoints });
  };
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key);
  return [
    h("div", { class: "keys digits" }, digits),
    h(
      "div",
      { class: "keys two" },
      button("count", state.words.count, () => update({ counting: true })),
      button("erase", `⌫ ${state.words.erase}`, () => update({ points: "", fresh: false })),
    ),
  ];
}

function counter({ draft, state, update, button }) {
  const pile = draft.pile ?? state.pack.map(() => 0);
  const row = ({ value, count, name }, at) => {
    const step = (by) => {
      const cards = Object.assign([...pile], { [at]: pile[at] + by });
      const points = `${cards.reduce((total, n, kind) => total + n * state.pack[kind].value, 0)}`;
      const label = by > 1 ? `+${by}` : by > 0 ? "+" : "−";
      const more = { "aria-label": `${name} ${label}`, disabled: cards[at] < 0 || cards[at] > count };
      return button(`pile-${value}-${by}`, label, () => update({ pile: cards, points, fresh: true }), more);
    };
    return h("div", { class: "row stepper" }, h("span", {}, `${name} (${value})`), count > 10 && step(5), step(-1), h("output", {}, pile[at]), step(1));
  };
  return [state.pack.map(row), h("div", { class: "keys even" }, button("count", state.words.keypad, () => update({ counting: false })))];
}

function drawPoints(form) {
  const { draft, state, update, button } = form;
  const side = (against, name) => {
    const points = draft.points && (against === draft.against ? draft.points : state.cardPoints - draft.points);
    const label = [name, h("b", {}, points === "" ? "·" : points)];
    return button(against ? "theirs" : "ours", label, () => update({ against }), { class: "side", "aria-pressed": against === draft.against });
  };
  const sides = [side(false, state.words.ours), side(true, state.words.theirs)];
  return [group("card-points", state.words.cardPoints, "two", sides), draft.counting ? counter(form) : keypad(form)];
}

function drawPartner(form) {
  const { draft, state, update, button } = form;
  const { words } = state;
  const others = players(form, "partner", (at) => at === draft.partner, (partner) => update({ partner }), draft.declarer);
  const alone = button("alone", words.alone, () => update({ partner: ALONE }), { "aria-pressed": draft.partner === ALONE });
  const trumps = ["", ...state.callable].map((trump) => h("option", { value: trump, selected: trump === draft.called }, trump || words.called));
  return [
    group("partner", words.partner, "four", [...others, alone]),
    h(
      "div",
      { class: "keys two" },
      h("select", { id: "called", "aria-label": words.called, onchange: (event) => update({ called: event.target.value }) }, trumps),
      button("forced", words.forced, () => update({ forced: !draft.forced, contract: "talon" }), { "aria-pressed": !!draft.forced }),
    ),
  ];
}

export function draw(form) {
  const { draft, state, update, button } = form;
  const { words } = state;
  const columns = [3, 5, 6].includes(draft.players.length) ? "three" : "four";
  const contracts = [
    ...["talon", "solo"].map((contract) =>
      button(contract, words[contract], () => update({ contract, misere: false, forced: draft.forced && contract === "talon" }), {
        "aria-pressed": !draft.misere && draft.contract === contract,
      }),
    ),
    button("misere", words.misere, () => update({ misere: true, losers: draft.declarer === null ? draft.losers : [draft.declarer] }), { "aria-pressed": !!draft.misere }),
  ];
  const lose = (at) => update({ piles: null, losers: draft.losers.includes(at) ? draft.losers.filter((seat) => seat !== at) : [...draft.losers, at] });
  const declare = (at) => update({ declarer: at, partner: draft.partner === at ? null : draft.partner });
  const going = !draft.misere && draft.declarer !== null && !!draft.contract;
  return [
    draft.misere
      ? group("who", words.losers, columns, players(form, "seat", (at) => draft.losers.includes(at), lose), true)
      : group("who", words.declarer, columns, players(form, "seat", (at) => at === draft.declarer, declare), true),
    h("div", { class: "keys three", role: "group", "aria-label": words.contract }, contracts),
    going && hasPartners(draft, state) && drawPartner(form),
    going && drawPoints(form),
  ];
}
