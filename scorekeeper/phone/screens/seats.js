// Who sits where, who waits, and how they are spelled.

import { h, labelled, select } from "../dom.js";
import { complain } from "../notices.js";
import { cleanText } from "../scoring/names.js";
import { names, seated } from "../scoring/session.js";
import { same } from "../values.js";
import { _, setup } from "../words.js";
import { Picker } from "./picker.js";
import { attempt, onSubmit } from "./posting.js";

/** @typedef {(wishes: () => Wish[]) => (event: Event) => void} Submit */

/** @param {string[]} people */
const choiceOf = (people) =>
  select(
    null,
    people.map((name) => [name, name]),
    people[0],
  );

/** @type {(session: Session, submit: Submit) => Child} */
function swapForm(session, submit) {
  const [leaver, comer] = [choiceOf(seated(session)), choiceOf(names(session, session.bench))];
  const onsubmit = submit(() => [{ kind: "sit", player: leaver.value, other: comer.value }]);
  const fields = h("div", { class: "keys two" }, labelled(_("Goes out"), leaver), labelled(_("Comes in"), comer));
  return h("form", { class: "card", onsubmit }, h("h2", {}, _("Bench")), fields, h("button", {}, _("Swap them")));
}

/** @type {(host: Host, session: Session, submit: Submit) => Child} */
function seatsForm(host, session, submit) {
  const picker = new Picker(
    { known: [...new Set([...session.roster, ...host.known])], alike: host.alike },
    () => setup.games[session.game],
  );
  picker.waiting = session.bench.length || null;
  picker.set(names(session, [...session.seats, ...session.bench]));
  const onsubmit = submit(() => {
    const { players, bench } = picker.read();
    const stillWaiting = names(session, session.bench).filter((name) => !players.includes(name));
    const seat = same(players, seated(session)) ? [] : [{ kind: "seat", players }];
    return same(bench, stillWaiting) ? seat : [...seat, { kind: "bench", players: bench }];
  });
  return h(
    "form",
    { onsubmit },
    picker.element,
    h("button", { class: "primary apart" }, _("Sit like this from the next deal")),
  );
}

/** @type {(session: Session, submit: Submit) => Child} */
function nameForm(session, submit) {
  const [wrong, right] = [
    choiceOf(session.roster),
    h("input", { type: "text", maxlength: 80, required: true, autocomplete: "off" }),
  ];
  const onsubmit = submit(() => [{ kind: "respell", player: wrong.value, other: cleanText(right.value) }]);
  const fields = h("div", { class: "keys two" }, labelled(_("Wrong name"), wrong), labelled(_("Right name"), right));
  const note = h("p", { class: "note" }, _("All of this session's points go with the name."));
  return h(
    "form",
    { class: "card", onsubmit },
    h("h2", {}, _("Correct a name")),
    fields,
    note,
    h("button", {}, _("Correct it")),
  );
}

/** @type {(session: Session, report: NonNullable<Host["reportSeat"]>, done: () => void) => Child} */
function reportForm({ seats, roster }, report, done) {
  /** @type {[string, string][]} */
  const seated = seats.map((slot) => [roster[slot], roster[slot]]);
  const [named, sat] = [select("named", seated, null), h("input", { type: "text", maxlength: 80, required: true })];
  const onsubmit = onSubmit(async () => {
    const refusal = await report(named.value, sat.value);
    if (refusal) complain(sat, refusal);
    else done();
  });
  return h(
    "form",
    { class: "card", onsubmit },
    labelled(_("Who is missing"), named),
    labelled(_("Who sits there instead"), sat),
    h("p", { class: "note" }, _("Play on. The organiser gives each seat's points to whoever really sat in it.")),
    h("button", { class: "primary" }, _("Tell the organiser")),
  );
}

/** @type {(host: Host, done: () => void) => View} */
export function seatsScreen(host, done) {
  const { session } = host.table();
  if (host.reportSeat) return { title: _("Report a wrong seat"), parts: reportForm(session, host.reportSeat, done) };
  const saw = { seats: session.seats, bench: session.bench };
  /** @type {Submit} */
  const submit = (wishes) => onSubmit(() => attempt(() => host.post(wishes(), saw)) && done());
  return {
    title: session.open ? _("Change seats") : _("Correct a name"),
    parts: [
      session.open && [session.bench.length > 0 && swapForm(session, submit), seatsForm(host, session, submit)],
      host.atTournament
        ? h("p", { class: "note" }, _("Only the organiser can correct a name in a tournament."))
        : nameForm(session, submit),
    ],
  };
}
