// What counts as a name.

import { nameKey } from "../values.js";
import { _, Refusal } from "../words.js";

const CONTROL = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/u;

/**
 * A name or a note as it is stored.
 * @type {(given: string, limit?: number) => string}
 */
export function cleanText(given, limit = 80) {
  if (CONTROL.test(given.trim())) {
    throw new Refusal(
      _("'{text}' holds a control character. Type it again in plain letters.", { text: given.replace(CONTROL, "?") }),
    );
  }
  const text = given.normalize("NFC").trim().replace(/\s+/g, " ");
  const { length } = [...text];
  if (length > limit) {
    throw new Refusal(
      _("'{text}…' has {length} characters, and the limit is {limit}. Shorten it.", {
        text: text.slice(0, 20),
        length,
        limit,
      }),
    );
  }
  if (/^[\p{Cf}\p{Zs}]*$/u.test(text)) throw new Refusal(_("A name or reason is empty. Type at least one letter."));
  return text;
}

/** @param {string[]} names */
export function checkDistinct(names) {
  const keys = names.map(nameKey);
  const name = names.find((_name, at) => keys.indexOf(keys[at]) < at);
  if (name)
    throw new Refusal(
      _("{name} is named twice. If these are two people, tell them apart, as in '{name} B'.", { name }),
    );
}

/** @type {(name: string, players: string[]) => number} */
export function findSeat(name, players) {
  const seat = players.map(nameKey).indexOf(nameKey(name));
  if (seat >= 0) return seat;
  throw new Refusal(
    _("Nobody called '{name}' is at this table. Choose one of: {choices}.", { name, choices: players.join(", ") }),
  );
}
