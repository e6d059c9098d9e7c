// Pocket's first screen: the sessions on this phone.

import { button, h, holdTaps, link, redraw } from "../dom.js";
import { toast } from "../notices.js";
import { _, date, ngettext, Refusal, setup, today } from "../words.js";
import * as shelf from "./shelf.js";

const LATEST = 10;

/** @type {(records: Kept[], download?: boolean) => Promise<void>} */
const send = async (records, download) => (await import("./sending.js")).send(records, download);

/** @param {Summary} summary */
export const titleOf = ({ game, name }) => setup.games[game].title + (name ? `, ${name}` : "");

/**
 * Shown at once, and for as long as it holds.
 * @param {() => void} refresh
 */
export const failedSave = (refresh) =>
  shelf.hasFailed() &&
  h(
    "div",
    { class: "warning grave", role: "alert" },
    h(
      "p",
      {},
      _(
        "Not saved on this phone: its storage is full or switched off. Keep this page open, and send your sessions now.",
      ),
    ),
    button("rescue", _("Send all to the club"), () => send(shelf.everything()).then(refresh)),
  );

/** @param {Kept} record */
function item(record) {
  const { summary } = record;
  const leaders = summary.sums
    .filter(({ place }) => place === 1)
    .map(({ name }) => name)
    .join(", ");
  const facts = [date(summary.date), ngettext("{n} deal", "{n} deals", summary.deals), leaders && `★ ${leaders}`]
    .filter(Boolean)
    .join(" · ");
  const unsent = shelf.isUnsent(record) && h("em", {}, _("not sent"));
  return h(
    "a",
    { class: "item", href: `#${record.uid}` },
    unsent,
    h("b", {}, titleOf(summary)),
    h("span", {}, summary.sums.map(({ name }) => name).join(", ")),
    h("small", {}, facts),
  );
}

/** @param {Kept} record */
function again({ summary, uid }) {
  const begin = async () => {
    holdTaps();
    history.pushState(null, ""); // starting takes the place of the screen that it comes from
    (await import("./records.js")).beginAgain(summary);
  };
  return button(`again-${uid}`, _("Same table again"), begin, { class: "apart" });
}

/** @param {() => void} refresh */
function openFile(refresh) {
  const input = h("input", { type: "file", id: "file", hidden: true });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      toast(await (await import("./receiving.js")).receive(await file.text()));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(error.message);
    }
    input.value = "";
    refresh();
  };
  return input;
}

/**
 * @param {() => Child} above
 * @param {() => Child} below
 * @returns {View}
 */
export function homeScreen(above, below) {
  const parts = h("div");
  const file = openFile(refresh);
  let most = LATEST;
  const showAll = () => {
    most = Infinity;
    refresh();
  };

  function refresh() {
    const all = shelf.everything();
    const kept = all.filter(({ summary }) => !summary.deleted);
    const deleted = all.filter(({ summary }) => summary.deleted);
    const playing = kept.filter(({ summary }) => summary.open && summary.date >= today());
    const earlier = kept.filter((record) => !playing.includes(record));
    const unsent = all.filter(shelf.isUnsent).length;
    const sendable = all.filter((record) => record.sent || !record.summary.deleted);
    redraw(parts, [
      failedSave(refresh),
      above(),
      playing.length > 0 && h("section", { class: "card" }, h("h2", {}, _("Playing now")), playing.map(item)),
      h(
        "nav",
        { class: "keys two menu" },
        link("#new", _("New session"), "primary wide"),
        link("#standings", _("Standings")),
        button("open-file", _("Open a file"), () => file.click()),
        sendable.length > 0 && [
          button("send-all", _("Send all to the club"), () => send(sendable).then(refresh)),
          button("download-all", _("Download all"), () => send(sendable, true).then(refresh)),
        ],
      ),
      unsent > 0 &&
        h(
          "p",
          { class: "note", id: "unsent" },
          ngettext("{n} session has not been sent.", "{n} sessions have not been sent.", unsent),
        ),
      earlier.length > 0 &&
        h(
          "section",
          { class: "card" },
          h("h2", {}, _("Earlier")),
          earlier.slice(0, most).map((record, at) => [item(record), at < 3 && again(record)]),
          earlier.length > most && button("all", _("Show the earlier sessions"), showAll),
        ),
      deleted.length > 0 && h("details", { class: "card" }, h("summary", {}, _("Deleted")), deleted.map(item)),
      below(),
    ]);
  }

  return { title: "♠ scorekeeper", parts: [parts, file], refresh };
}
