// Starting and playing a session in pocket.

import { App } from "../app.js";
import { button, h, holdTaps, link, show } from "../dom.js";
import { look, tryOut } from "../premises.js";
import { replay } from "../scoring/history.js";
import { startScreen } from "../screens/start.js";
import { nameKey, newId } from "../values.js";
import { _, now, Refusal, today } from "../words.js";
import { failedSave, titleOf } from "./home.js";
import { begin, beginAgain, recordOf } from "./records.js";
import { knownPlayers, rulesFor } from "./remembered.js";
import { send } from "./sending.js";
import { shareScreen } from "./share.js";
import * as shelf from "./shelf.js";

/**
 * Names that are one slip of the finger away, whatever their accents.
 * @type {Host["alike"]}
 */
async function alike(name) {
  /**
   * Each way to leave one letter out.
   * @param {string} text
   */
  const slips = (text) => {
    const plain = nameKey(text).normalize("NFKD").replace(/\p{M}/gu, "");
    return plain.length < 3
      ? [plain]
      : [plain, ...[...plain].map((_letter, at) => plain.slice(0, at) + plain.slice(at + 1))];
  };
  return knownPlayers()
    .filter((other) => slips(other).some((slip) => slips(name).includes(slip)))
    .slice(0, 3);
}

export function openStart() {
  show(
    startScreen({
      known: knownPlayers(),
      alike,
      game: shelf.summaries()[0]?.game,
      rulesFor,
      start: begin,
    }),
    "#",
  );
}

/** @param {Kept} first */
function appFor(first) {
  if (first.format > shelf.FORMAT)
    throw new Refusal(_("It was made by a newer scorekeeper. Update scorekeeper to open it."));
  const { uid } = first;
  let record = first;
  let table = replay(record);

  /** Another window may have played on. */
  function catchUp() {
    const stored = shelf.get(uid) ?? record;
    if (shelf.latestId(stored) !== shelf.latestId(record)) table = replay(stored);
    record = stored;
  }

  function refresh() {
    catchUp();
    app.refresh();
  }

  /** @type {Host["post"]} */
  function post(wishes, saw = {}) {
    const shown = table.session;
    catchUp();
    let after = table;
    const changes = wishes.map((wish, at) => {
      const change = { id: newId(), at: now(), ...wish };
      const tried = tryOut(after, change, at ? look(after.session, wish, 0) : { ...look(shown, wish, 0), ...saw }, []);
      if ("why" in tried) throw new Refusal([tried.why, tried.theirs].filter(Boolean).join(" "));
      after = tried;
      return change;
    });
    table = after;
    record = recordOf({ ...record, changes: [...record.changes, ...changes] }, table);
    shelf.put(record);
    app.refresh();
  }

  function again() {
    holdTaps();
    beginAgain(record.summary);
  }

  /** @type {Host} */
  const host = {
    key: uid,
    scores: true,
    mayDelete: true,
    atTournament: false,
    get known() {
      return knownPlayers();
    },
    back: "#",
    alike,
    href: (screen) => `#${uid}${screen && `/${screen}`}`,
    title: () => titleOf(record.summary),
    table: () => table,
    seen: () => table.history.length,
    sinceOther: () => Infinity,
    post,
    blocked: () => "",
    status: () => "",
    questions: () => failedSave(refresh),
    menu() {
      const { open, deleted, date, deals } = record.summary;
      const sendLabel = [_("Send to the club"), shelf.isUnsent(record) ? "" : " ✓"];
      return [
        !deleted &&
          (!open || date < today()) &&
          button("again", _("Same table again"), again, { class: "primary wide" }),
        !deleted && (deals > 0 || !open) && link(host.href("share"), _("Share")),
        button("send", sendLabel, () => send([record]).then(refresh)),
      ];
    },
    result: () => null,
  };
  const app = new App(host, (screen) => location.replace(host.href(screen)));
  return { uid, app, refresh, catchUp };
}

/** @type {ReturnType<typeof appFor> | undefined} */
let opened;

/**
 * Gives what draws it anew.
 * @type {(record: Kept, screen: string) => (() => void) | undefined}
 */
export function openSession(record, screen) {
  try {
    if (opened?.uid !== record.uid) opened = appFor(record);
    opened.catchUp();
  } catch (error) {
    const cause = h(
      "p",
      { class: "warning" },
      _("This session cannot be opened, and is kept as it is. {cause}", {
        cause: /** @type {Error} */ (error).message,
      }),
    );
    show(
      { title: titleOf(record.summary), parts: [cause, button("send", _("Send to the club"), () => send([record]))] },
      "#",
    );
    return undefined;
  }
  if (screen === "share") {
    show(shareScreen(record.summary), `#${record.uid}`);
    return undefined;
  }
  opened.app.open(screen);
  return opened.refresh;
}
