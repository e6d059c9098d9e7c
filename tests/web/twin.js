// The browser's side of test_twin.py.

import { twin } from "./scoring/games.js";
import { carryOut, nextToRedo, nextToUndo, replay } from "./scoring/history.js";
import * as state from "./scoring/session.js";
import { payments } from "./scoring/settlement.js";
import { summary } from "./scoring/truf.js";
import { ruleSentences } from "./screens/rules.js";
import { Refusal, speak } from "./words.js";

export { speak };

/** The house rules that the twin has looked at, by game. Merely copying them is not seen here. */
export const used = { truf: new Set(), troggu: new Set() };

function shown({ session: plain }) {
  const get = (rules, key) => used[plain.game].add(key) && rules[key];
  const session = { ...plain, rules: new Proxy(plain.rules, { get }) };
  const { slot, why } = state.shuffler(session);
  state.takesTurns(session);
  return {
    points: session.deals.map((deal) => deal.points),
    dealers: session.deals.map((deal) => deal.dealer),
    reasons: session.deals.slice(-2).map((deal) => state.reasons(session, deal)),
    scored: session.deals
      .slice(-2)
      .map(({ facts, seats, points }) =>
        facts ? twin(plain.game).score(facts, state.names(plain, seats), session.rules) : points,
      ),
    sums: state.sums(session).map(({ name, points, deals, place }) => [name, points, deals, place]),
    seats: state.seated(session),
    bench: state.names(session, session.bench),
    shuffler: [session.roster[slot], why],
    before: [...state.beforeTheDeal(session), state.progress(session), state.dealing(session)],
    reached: state.reached(session),
    bids: plain.bids && summary(plain.bids, state.seated(session), session.rules),
    open: session.open,
  };
}

/** What shows after each change, or null where it is refused. */
export function play(sent) {
  let table = replay({ ...sent, changes: [] });
  const steps = sent.changes.map((change) => {
    try {
      table = carryOut(table, change);
      return shown(table);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  });
  const paid = payments(state.totals(table.session)).map(({ payer, payee, points }) => [payer, payee, points]);
  return { steps, rules: ruleSentences(table.session), paid };
}

/** From a session as a club sends it: redo, and then undo, for as long as each goes. */
export function rewind(confirmed) {
  let table = confirmed;
  const steps = [shown(table)];
  for (const [kind, next] of Object.entries({ redo: nextToRedo, undo: nextToUndo })) {
    while (next(table)) {
      table = carryOut(table, { id: `${steps.length}`, kind, of: next(table).id });
      steps.push(shown(table));
    }
  }
  return steps;
}

export const scoreAll = (game, rules, cases) =>
  cases.map(([players, facts]) => [twin(game).score(facts, players, rules), twin(game).reasons(facts, players, rules)]);
