// The games that the twin can score.

import { _, Refusal, setup } from "../words.js";
import * as troggu from "./troggu.js";
import * as truf from "./truf.js";

/** @type {Record<string, Game>} */
const TWINS = { truf, troggu };

/**
 * A typed deal line, which only Python reads. It counts as 0 until the club has scored it.
 * @type {Game}
 */
const TYPED = {
  score: (_facts, players) => players.map(() => 0),
  reasons: (_facts, players) => players.map(() => _("by the rules")),
  inWords: (facts) => facts.line,
  dealing: () => _("as usual"),
  describe: () => [],
};

/** @param {string} game */
export const hasTwin = (game) => Object.hasOwn(TWINS, game);

/** @type {(game: string, facts?: OfGame) => Game} */
export const twin = (game, facts) => (hasTwin(game) && !facts?.line ? TWINS[game] : TYPED);

/** @type {(game: string, count: number, rules: Rules) => void} */
export function checkTable(game, count, rules) {
  const { title, sizes } = setup.games[game];
  if (!sizes.includes(count)) {
    const fields = { game: title, low: sizes[0], high: sizes.at(-1), count };
    throw new Refusal(_("{game} takes {low} to {high} players, not {count}. Name everyone at the table.", fields));
  }
  twin(game).checkTable?.(count, rules);
}
