// What pocket remembers of earlier sessions, for starting the next.

import { nameKey } from "../values.js";
import { summaries } from "./shelf.js";

/** Everyone, as they were last spelled. Those who played lately come first. */
export function knownPlayers() {
  const names = summaries().flatMap(({ sums }) => sums.map(({ name }) => name));
  const keyed = names.map(nameKey);
  return names.filter((_name, at) => keyed.indexOf(keyed[at]) === at);
}

/**
 * Those that most of these players last played by, or else the game's last.
 * @type {(game: string, players: string[]) => Rules}
 */
export function rulesFor(game, players) {
  const played = summaries().filter((summary) => summary.game === game);
  const wanted = players.map(nameKey);
  const together = played.find(
    ({ sums }) => 2 * sums.filter(({ name }) => wanted.includes(nameKey(name))).length > players.length,
  );
  return (together ?? played[0])?.rules ?? {};
}
