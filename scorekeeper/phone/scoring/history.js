// The twin of session/history.py: carrying a change out, undo and redo.

import { spliced } from "../values.js";
import { _, fill, Refusal, setup } from "../words.js";
import { ACTIONS, newSession } from "./actions.js";
import { twin } from "./games.js";
import { typedRulesInWords } from "./rules.js";

/** @param {Action} action */
const isUndoOrRedo = (action) => ["undo", "redo"].includes(action.kind);

/**
 * The table's own action behind an entry, however often it has been undone and done again.
 * @type {(action: Action) => Detail}
 */
export const behind = (action) =>
  isUndoOrRedo(action) ? action.detail : { action: action.kind, detail: action.detail };

/**
 * Undo stops at the start, and passes over what a tournament's organiser did.
 * @param {Table} table
 */
export function nextToUndo({ history }) {
  const { passedOver, floors } = setup.history;
  const latest = history.filter(({ undone, kind }) => !undone && kind !== "undo" && !passedOver.includes(kind)).at(-1);
  return latest && !floors.includes(latest.kind) ? latest : null;
}

/**
 * The latest undo that has not been redone, unless the table has done something else since.
 * @param {Table} table
 */
export function nextToRedo({ history }) {
  for (const entry of [...history].reverse()) {
    if (entry.kind === "redo" || setup.history.passedOver.includes(behind(entry).action)) continue;
    if (entry.kind !== "undo" || !entry.replaced || entry.detail.action === "import") return null;
    if (!entry.undone) return entry;
  }
  return null;
}

/** @type {(session: Session, replaced: Replaced) => Session} */
function putBack(session, { parts, joined, deals, adjustments }) {
  const old = { ...session, ...parts };
  old.roster = old.roster.slice(0, joined);
  if (deals) old.deals = spliced(old.deals, deals.from, deals.to, deals.were);
  if (adjustments) old.adjustments = spliced(old.adjustments, adjustments.from, adjustments.to, adjustments.were);
  return old;
}

/** @type {(table: Table, change: Change) => [Table, Detail]} */
function revert(table, { kind, of }) {
  const action = (kind === "undo" ? nextToUndo : nextToRedo)(table);
  if (!action || action.id !== of)
    throw new Refusal(_("Something else has been entered since, so this can no longer be reversed."));
  // Only Python can lift a swap of two players from above an action. The scores follow with its answer.
  const beneathSwap = table.history
    .slice(table.history.indexOf(action))
    .some((each) => !each.undone && "named" in each.detail);
  const session = action.replaced && !beneathSwap ? putBack(table.session, action.replaced) : table.session;
  return [
    { session, history: table.history.map((each) => (each === action ? { ...each, undone: true } : each)) },
    behind(action),
  ];
}

/**
 * Gives the table after a change, or refuses it.
 * @type {(table: Table, change: Change) => Table}
 */
export function carryOut(table, change) {
  let { session, history } = table;
  let { kind } = change;
  let detail;
  if (session.deleted && kind !== "undo")
    throw new Refusal(_("This session is deleted. Take that back to have it again."));
  if (kind === "undo" || kind === "redo") [{ session, history }, detail] = revert(table, change);
  else if (Object.hasOwn(ACTIONS, kind))
    [session, detail, kind = kind] = ACTIONS[kind](session, /** @type {Required<Change>} */ (change));
  else throw new Refusal(_("It was made by a newer scorekeeper. Update scorekeeper to open it."));
  return {
    session,
    history: [
      ...history,
      { id: change.id, at: change.at, kind, detail, replaced: { parts: table.session }, undone: false },
    ],
  };
}

/**
 * Plays a whole session through.
 * @type {(sent: Sent) => Table}
 */
export function replay({ uid, at, start, changes }) {
  const first = {
    id: uid,
    at,
    kind: "start",
    detail: { players: start.players.join(", ") },
    replaced: null,
    undone: false,
  };
  return changes.reduce(carryOut, { session: newSession(start), history: [first] });
}

/**
 * Python sends the lines in an entry as facts, with the roster for their players.
 * @type {(session: Session, kind: string, detail: Detail) => string}
 */
export function inWords(session, kind, detail) {
  const fields = { ...detail };
  if (kind === "undo" || kind === "redo") fields.change = inWords(session, detail.action, detail.detail);
  if (detail.rules) fields.rules = typedRulesInWords(session.game, detail.rules);
  for (const key of ["line", "was"]) {
    if (typeof detail[key] === "object")
      fields[key] = twin(session.game, detail[key]).inWords(detail[key], session.roster);
  }
  return fill(setup.history.wording[kind], fields);
}

/** @type {(session: Session, action: Action) => string} */
export const toldOf = (session, action) => inWords(session, behind(action).action, behind(action).detail);
