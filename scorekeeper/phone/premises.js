// What a change took for granted, and whether that still holds after other phones have had their say.

import { Ended } from "./scoring/actions.js";
import { twin } from "./scoring/games.js";
import { behind, carryOut, nextToRedo, nextToUndo, toldOf } from "./scoring/history.js";
import { rulesInWords } from "./scoring/rules.js";
import { dealInWords, names, seated } from "./scoring/session.js";
import { same } from "./values.js";
import { _, Refusal, signed } from "./words.js";

/** @type {(session: Session, deal: Deal) => string} */
export const pointsInWords = (session, { seats, points }) =>
  names(session, seats)
    .map((name, seat) => `${name}\u00a0${signed(points[seat])}`)
    .join(" · ");

/** @type {(session: Session, number: number) => string} */
export function numberedInWords(session, number) {
  const deal = session.deals[number - 1];
  if (!deal) return _("There is no deal {number} any more.", { number });
  return [_("Deal {number}: {line}", { number, line: dealInWords(session, deal) }), pointsInWords(session, deal)].join(
    "\n",
  );
}

/**
 * The one thing that a correction is about.
 * @type {(session: Session, wish: Wish) => unknown}
 */
function partOf(session, { kind, number = 0, rules = {}, date, name }) {
  if (["fix", "drop", "insert"].includes(kind)) return session.deals[number - 1] ?? null;
  if (kind === "unadjust") return session.adjustments[number - 1] ?? null;
  if (kind !== "edit") return null;
  return [
    Object.keys(rules).map((key) => session.rules[key]),
    date == null ? null : session.date,
    name == null ? null : session.name,
  ];
}

/** @type {(session: Session, wish: Wish, seen: number) => Saw} */
export function look(session, wish, seen) {
  const { seats, bench, bids, deals } = session;
  return {
    seen,
    answered: [],
    number: wish.number ?? deals.length + 1,
    players: seated(session),
    seats,
    bench,
    bids,
    part: partOf(session, wish),
  };
}

/**
 * What has reached the club since the phone saw so many entries. An import may have put it further up.
 * @type {(history: Action[], seen?: number) => Action[]}
 */
const since = (history, seen = 0) => history.filter((action, at) => (action.arrived ?? at) >= seen);

/**
 * Deals that others have added since, of which this phone knew nothing.
 * @type {(table: Table, saw: Partial<Saw>, isOwn: (action: Action) => boolean) => Action[]}
 */
export function rivals({ history }, { seen, answered = [] }, isOwn) {
  const adds = ["deal", "totals", "import", "update", "theirs"];
  /** @param {Action} action */
  const addsDeal = (action) =>
    action.kind !== "undo" && adds.includes(behind(action).action) && Boolean(action.replaced?.deals);
  return since(history, seen).filter(
    (action) => !action.undone && addsDeal(action) && !isOwn(action) && !answered.includes(action.id),
  );
}

/** @type {(session: Session, rival: Action) => number} */
export const numberOf = (session, rival) => Math.min(behind(rival).detail.number ?? Infinity, session.deals.length);

/**
 * Where a deal stands after what others have inserted and removed. Null if they have removed it.
 * @type {(number: number, others: Action[]) => number | null}
 */
function movedBy(number, others) {
  let at = number - 1;
  for (const { from, to, were } of others.flatMap(({ replaced }) => replaced?.deals ?? [])) {
    if (at >= from + were.length) at += to - from - were.length;
    else if (at >= from && to - from < were.length) return null;
  }
  return at + 1;
}

/**
 * A correction is about a deal, and not about its number. Gives the number that the deal has now, or 0.
 * @type {(table: Table, change: Change, saw: Saw, isOwn: (action: Action) => boolean) => number}
 */
export function numberNow({ session, history }, { number = 0 }, { seen, part }, isOwn) {
  const moved = movedBy(
    number,
    since(history, seen).filter((action) => !isOwn(action)),
  );
  const holding = [...session.deals.keys()].filter((at) => same(session.deals[at], part)).map((at) => at + 1);
  if (moved === null) return 0;
  return [moved, number].find((each) => holding.includes(each)) ?? (holding.length === 1 ? holding[0] : moved);
}

/**
 * The same penalty or bonus, given by another phone since.
 * @type {(table: Table, change: Change, saw: Saw, isOwn: (action: Action) => boolean) => Action[]}
 */
export const sameAdjustments = ({ history }, { player, points }, { seen }, isOwn) =>
  since(history, seen).filter(
    (action) =>
      action.kind === "adjust" &&
      !action.undone &&
      !isOwn(action) &&
      action.detail.player === player &&
      action.detail.points === points,
  );

/**
 * Whether there is nothing left for it to do.
 * @type {(table: Table, change: Change, saw: Saw, others: Action[]) => boolean}
 */
export function isMoot({ session, history }, change, saw, others) {
  const { kind, players } = change;
  if (kind === "drop") return change.number === 0; // somebody else has removed it
  // A deal carries its own bids, and asks for itself.
  if (kind === "bid" || kind === "unbid")
    return others.length > 0 || !same(saw.seats, session.seats) || same(change.facts, session.bids);
  if (kind === "undo" || kind === "redo") return history.find(({ id }) => id === change.of)?.undone !== false;
  if (kind === "seat" || kind === "bench")
    return same(players, names(session, kind === "seat" ? session.seats : session.bench));
  return (kind === "end" && !session.open) || (kind === "reopen" && session.open);
}

/** @param {Session} session */
const seating = (session) =>
  _("Seats: {players}. Bench: {waiting}.", {
    players: seated(session).join(", "),
    waiting: names(session, session.bench).join(", ") || "–",
  });

/**
 * What stands now in the place of what the change took for granted.
 * @type {(table: Table, change: Change, saw: Saw) => string}
 */
function overtakenBy(table, change, saw) {
  const { session } = table;
  const { kind, number = 0, facts } = change;
  const isSeating = ["seat", "bench", "sit"].includes(kind);
  if (isSeating && !same([saw.seats, saw.bench], [session.seats, session.bench])) return seating(session);
  if (["deal", "totals"].includes(kind) && !change.seats && !same(saw.seats, session.seats)) return seating(session);
  const ownBids = [null, saw.bids, facts?.bids && { bids: facts.bids, move: facts.move }];
  if (["bid", "unbid", "deal"].includes(kind) && !ownBids.some((bids) => same(bids, session.bids))) {
    return _("Bids: {line}", { line: twin(session.game).inWords(session.bids, seated(session)) });
  }
  if (same(saw.part, partOf(session, change))) return "";
  if (kind === "unadjust") return _("That penalty or bonus is gone already.");
  if (kind !== "edit") return numberedInWords(session, number);
  const rules = Object.fromEntries(Object.keys(change.rules ?? {}).map((key) => [key, session.rules[key]]));
  return [session.date, session.name, rulesInWords(session.game, rules)].filter(Boolean).join(" · ");
}

/**
 * The table after the change, or why the user must be asked.
 * @type {(table: Table, change: Change, saw: Saw, others: Action[]) => Table | Trouble}
 */
export function tryOut(table, change, saw, others) {
  const { session, history } = table;
  const why = _("This was changed elsewhere meanwhile.");
  if (change.number === 0) return { why: _("That deal has been removed meanwhile.") };
  if (change.kind === "adjust" && others.length) {
    return {
      why: _("Another phone has given the same penalty or bonus."),
      theirs: toldOf(session, others[0]),
      isSame: true,
      mayInsist: true,
    };
  }
  if (["deal", "totals"].includes(change.kind) && others.length) {
    const number = numberOf(session, others[0]);
    const isSame = Boolean(change.facts) && same(change.facts, session.deals[number - 1]?.facts);
    const said = isSame
      ? _("Another phone has already saved the same deal.")
      : _("Another phone has already saved a deal.");
    return { why: said, theirs: numberedInWords(session, number), rivals: others, isSame, mayInsist: true };
  }
  const theirs = overtakenBy(table, change, saw);
  if (theirs)
    return { why, theirs, mayInsist: change.kind !== "unadjust" && (change.number ?? 0) <= session.deals.length };
  try {
    return carryOut(table, change);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const latest = change.of ? (nextToUndo(table) ?? nextToRedo(table) ?? history[0]) : null;
    return { why: error.message, ended: error instanceof Ended, theirs: latest ? toldOf(session, latest) : "" };
  }
}
