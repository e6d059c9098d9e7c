// The season's screens: what surrounds each page, and drawing it again when the data has changed.

import { button, h, link, redraw, redrawIfChanged } from "../dom.js";
import { toast } from "../notices.js";
import { chatText, fileName, shareParts } from "../sharing/card.js";
import { handOver } from "../sharing/hand-over.js";
import { _, setup } from "../words.js";
import { readAddress, writeAddress } from "./address.js";
import { choosers } from "./choosers.js";
import { csvText } from "./csv.js";
import { eveningPage, eveningsPage } from "./pages/evenings.js";
import { playerPage } from "./pages/player.js";
import { racePage } from "./pages/race.js";
import { standingsPage } from "./pages/standings.js";
import { championshipOf } from "./twin/club.js";
import { hasResults } from "./twin/evenings.js";
import { holds } from "./twin/periods.js";

/** @type {Record<string, (context: SeasonContext) => SeasonPage>} */
const PAGES = {
  standings: standingsPage,
  race: racePage,
  evenings: eveningsPage,
  evening: eveningPage,
  player: playerPage,
};
/**
 * The pages that are no tab, each with the tab that it lies below.
 * @type {Record<string, string>}
 */
const BELOW = { evening: "evenings", player: "standings" };
const LISTED = 40; // a long list shows so many until the rest is asked for

/** @type {(source: Source, route: string[], shortened: SeasonContext["shortened"]) => [SeasonContext, SeasonPage]} */
function pageAt(source, route, shortened) {
  const address = readAddress(source, route);
  if (!Object.hasOwn(PAGES, address.page)) address.page = "standings";
  const table = championshipOf(source, address.period, address.game);
  /** @type {SeasonContext} */
  const context = {
    ...address,
    table,
    shortened,
    href: (changes) => writeAddress({ ...address, subject: "", ...changes }),
  };
  const page = PAGES[address.page](context);
  const isEmpty = !table.evenings.length && !table.unfinished.length;
  return [context, isEmpty ? { title: page.title, body: h("p", { class: "card" }, _("No deals yet.")) } : page];
}

/** @param {SeasonContext} context */
function tabs({ page, href }) {
  const labels = { standings: _("Standings"), race: _("The race"), evenings: _("Evenings") };
  const links = Object.entries(labels).map(([key, label]) =>
    h(
      "a",
      { id: `season-${key}`, class: "button tab", href: href({ page: key }), "aria-current": key === page },
      label,
    ),
  );
  return h("nav", { class: "tabs", "aria-label": _("Season") }, links);
}

let isSaving = false;

/**
 * Saves a period's deals as a club's own CSV has them: of every game, and with the sessions that do not count.
 * @type {(source: Source, period: Period) => Promise<void>}
 */
async function saveDeals(source, period) {
  if (isSaving) return;
  isSaving = true;
  try {
    const known = source.sessions().filter(({ game }) => Object.hasOwn(setup.games, game));
    const results = known.filter((each) => holds(period, each.date) && hasResults(each)).reverse();
    const text = await csvText(source, results);
    const file = new File([text], `${fileName("scorekeeper", period.name)}.csv`, { type: "text/csv" });
    if ((await handOver(file)) && results.some(({ rate }) => rate))
      toast(_("A CSV holds no rates. To carry the debts over, send the sessions as a file."));
  } catch (error) {
    toast(_("The deals could not be read. Try again."));
    throw error;
  } finally {
    isSaving = false;
  }
}

/** @type {(source: Source, route: string[]) => View & {back: string}} */
export function seasonScreen(source, route) {
  const [top, body] = [h("div"), h("div", { id: "season-page" })];
  let [showsAll, shared] = [false, ""];

  /** @type {SeasonContext["shortened"]} */
  function shortened(items) {
    if (showsAll || items.length <= LISTED) return [items, null];
    const showAll = () => {
      showsAll = true;
      refresh();
    };
    return [
      items.slice(0, LISTED),
      h("div", { class: "keys one" }, button("all-evenings", _("All evenings"), showAll)),
    ];
  }

  /** @type {(context: SeasonContext, page: SeasonPage) => Child} */
  function actions(context, { card }) {
    const { table, page, subject, href } = context;
    const offersDeals = !BELOW[page] && table.evenings.length + table.unfinished.length > 0;
    const save = () => saveDeals(source, readAddress(source, route).period);
    return h(
      "div",
      { class: "keys even" },
      card && link(href({ subject, sharing: true }), _("Share"), "primary"),
      offersDeals && button("save-deals", _("Save the deals as CSV"), save),
    );
  }

  /** @type {(context: SeasonContext, page: SeasonPage) => void} */
  function draw(context, page) {
    const warnings = source.isArriving?.() ? [_("Not all of the club's sessions have arrived yet.")] : [];
    const arriving = warnings.map((text) => h("p", { class: "warning", id: "arriving" }, text));
    if (context.sharing) {
      redrawIfChanged(top, arriving);
      const card = page.card && { ...page.card, notes: [...warnings, ...page.card.notes] };
      // A picture cannot be compared as markup, so its text stands for it.
      const text = card ? chatText(card) + source.name : "";
      if (!text || text !== shared) redraw(body, card ? shareParts(card, source.name) : page.body);
      shared = text;
      return;
    }
    // A list that is drawn again closes under the finger.
    if (!top.querySelector("select:focus"))
      redrawIfChanged(top, [
        context.page !== "evening" && choosers(source, context),
        !BELOW[context.page] && tabs(context),
      ]);
    redrawIfChanged(body, [arriving, page.body, actions(context, page)]);
  }

  const refresh = () => draw(...pageAt(source, route, shortened));
  const [context, page] = pageAt(source, route, shortened);
  draw(context, page);
  const parts = h("div", { class: "season" }, top, body);
  if (context.sharing) return { title: _("Share"), parts, refresh, back: writeAddress({ ...context, sharing: false }) };
  const above = BELOW[context.page];
  return { title: page.title, parts, refresh, back: above ? context.href({ page: above }) : "#home" };
}
