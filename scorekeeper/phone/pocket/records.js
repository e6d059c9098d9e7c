// Making the records that the shelf keeps.

import { replay } from "../scoring/history.js";
import { dealsPlayed, names, seated, sums } from "../scoring/session.js";
import { newId } from "../values.js";
import { now, today } from "../words.js";
import * as shelf from "./shelf.js";

/** @type {(sent: Sent, table: Table) => Kept} */
export function recordOf(sent, { session }) {
  const { game, rules, date, name, open, deleted } = session;
  const summary = {
    game,
    rules,
    date,
    name,
    open,
    deleted,
    players: seated(session),
    bench: names(session, session.bench),
    deals: dealsPlayed(session),
    sums: sums(session),
  };
  return { ...sent, format: shelf.FORMAT, summary };
}

/**
 * The first shuffler is drawn by lot once, and stored.
 * @param {Start} wanted
 */
export function begin(wanted) {
  const dealer = wanted.dealer ?? wanted.players[Math.floor(Math.random() * wanted.players.length)];
  const sent = { uid: newId(), at: now(), start: { ...wanted, dealer }, changes: [] };
  shelf.put(recordOf(sent, replay(sent)));
  navigator.storage?.persist?.();
  location.replace(`#${sent.uid}`);
}

/** @param {Summary} summary */
export const beginAgain = ({ game, players, bench, rules }) =>
  begin({ game, players, bench, rules, dealer: null, date: today(), name: null });
