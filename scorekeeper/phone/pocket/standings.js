// The group's cumulative standings, over the sessions on this phone.

import { grid, h, labelled, redraw, select } from "../dom.js";
import { nameKey, rank } from "../values.js";
import { _, number, setup } from "../words.js";
import * as shelf from "./shelf.js";

/** @type {(game: string, sessions: Summary[]) => Child} */
function standings(game, sessions) {
  const { title, scaleRules, rules } = setup.games[game];
  /** @type {Map<string, {name: string, points: number, deals: number, wins: number}>} */
  const players = new Map();
  for (const { sums, open } of sessions) {
    // As in a club: whoever has only just sat down has no result yet.
    for (const { name, points, deals, place } of sums.filter(
      (each) => each.place && (each.deals || each.points || !open),
    )) {
      const own = players.get(nameKey(name)) ?? { name, points: 0, deals: 0, wins: 0 };
      players.set(nameKey(name), {
        name: own.name,
        points: own.points + points,
        deals: own.deals + deals,
        wins: own.wins + (place === 1 && !open ? 1 : 0),
      });
    }
  }
  const all = [...players.values()].sort((a, b) => b.points - a.points || a.name.localeCompare(b.name, setup.language));
  const scores = all.map(({ points }) => points);
  const rows = all.map(({ name, points, deals, wins }) => [
    rank(points, scores),
    name,
    number(points),
    number(deals),
    wins,
  ]);
  const values = scaleRules
    .map((key) => ({ key, used: [...new Set(sessions.map((each) => each.rules[key]))] }))
    .filter(({ used }) => used.length > 1)
    .map(({ key, used }) => `${rules[key].meaning}: ${used.join(", ")}`)
    .join("; ");
  const note = values && _("These totals add up sessions that counted differently ({values}).", { values });
  return rows.length > 0 && grid(title, [_("Rank"), _("Player"), _("Points"), _("Deals"), _("Wins")], rows, note);
}

/** @returns {View} */
export function standingsScreen() {
  const played = shelf.summaries().filter(({ sums }) => sums.some(({ place }) => place));
  const shown = h("div", { id: "standings" });
  /** @param {string} year */
  const draw = (year) => {
    const chosen = played.filter(({ date }) => date.startsWith(year));
    redraw(
      shown,
      Object.keys(setup.games).map((game) =>
        standings(
          game,
          chosen.filter((each) => each.game === game),
        ),
      ),
    );
  };
  /** @type {[string, string][]} */
  const years = [...new Set(played.map(({ date }) => date.slice(0, 4)))].map((year) => [year, year]);
  draw("");
  const season =
    years.length > 1 &&
    h("div", { class: "card" }, labelled(_("Season"), select("season", [["", _("All years")], ...years], "", draw)));
  return {
    title: _("Standings"),
    parts: played.length ? [season, shown] : h("p", { class: "card" }, _("No deals yet.")),
  };
}
