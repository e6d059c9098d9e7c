// The changes that wait on this phone. Each has a key of its own, so that two tabs never overwrite each other's.

import { isUnsaved, keep, kept, keys } from "../storage.js";
import { newId } from "../values.js";

const START = "waiting:";

/** @type {string} */
const phone = kept("phone") ?? newId(4);
keep("phone", phone);

/** Ids begin with this phone's own, so that it knows its changes among the others'. */
export const newChangeId = () => phone + newId(6);

/** @param {{id: string}} action */
export const isOwn = ({ id }) => id.startsWith(phone);

/** @param {Waiting} item */
export const put = (item) => keep(START + item.change.id, item);

/** @param {Waiting} item */
export const discard = (item) => keep(START + item.change.id, null);

export const wouldBeLost = () => isUnsaved(START);

/**
 * In the order in which they were made.
 * @returns {Waiting[]}
 */
export const everything = () =>
  keys(START)
    .map(kept)
    .filter(Boolean)
    .sort((a, b) => a.order - b.order);

/**
 * The sessions for which anything waits.
 * @returns {number[]}
 */
export const sessions = () => [
  ...new Set([...everything(), ...keys("outbox:").map(kept)].filter(Boolean).map(({ session }) => session)),
];

/**
 * The first release kept its waiting deals as lines, which only Python scores.
 * @type {(session: number, confirmed: Confirmed) => void}
 */
export function takeOverOldDeals(session, { uid, history, session: { seats, bench } }) {
  for (const key of keys("outbox:").filter((each) => kept(each)?.session === session)) {
    const { order, body } = kept(key);
    const players = body.seats ?? body.players;
    const dealer = players.includes(body.dealer) ? players.indexOf(body.dealer) : null;
    const rival = history.findIndex(
      ({ kind, detail, undone }) => kind === "deal" && !undone && detail.number >= body.number,
    );
    const saw = {
      seen: rival < 0 ? history.length : rival,
      answered: [],
      number: body.number,
      players,
      seats,
      bench,
      bids: null,
      part: null,
    };
    put({
      session,
      uid,
      order,
      saw,
      change: { id: phone + body.request, at: "", kind: "deal", facts: { line: body.line }, seats: players, dealer },
    });
    keep(key, null);
  }
}
