// The main screen of a session.

import { afterPaint, ask, button, h, link, redraw, redrawIfChanged } from "../dom.js";
import { toast } from "../notices.js";
import { nextToRedo, nextToUndo, toldOf } from "../scoring/history.js";
import { _, setup } from "../words.js";
import { banner, latestReasons, pastDeals, scores, storedBids } from "./board.js";
import { Entry } from "./entry.js";
import { paymentsPart } from "./payments.js";
import { post } from "./posting.js";

const LATEST = 20; // drawing a long evening's whole list would slow down each Save

/**
 * Says what it is about before it acts, and names that very action.
 * @type {(host: Host, kind: "undo" | "redo", action: Action) => Promise<void>}
 */
async function reverse(host, kind, action) {
  const change = toldOf(host.table().session, action);
  const answers =
    kind === "undo"
      ? { yes: _("Yes, take it back"), no: _("No, keep it") }
      : { yes: _("Yes, do it again"), no: _("No, leave it") };
  const question = kind === "undo" ? _("Take this back?") : _("Do this again?");
  if (
    (await ask(question, h("p", { class: "version" }, change), answers)) !== "yes" ||
    !post(host, [{ kind, of: action.id }])
  )
    return;
  toast(kind === "undo" ? _("Taken back: {change}", { change }) : _("Done again: {change}", { change }));
  scrollTo(0, 0);
}

/** @type {(host: Host, entry: Entry) => Promise<void>} */
async function end(host, entry) {
  const { rules, deals } = host.table().session;
  const played = deals.reduce((count, { stretch }) => count + (stretch === 0 ? Infinity : (stretch ?? 1)), 0);
  if (host.atTournament && played < Number(rules.deals ?? 1)) {
    const why = _("The round's deals are not all played. The table counts as it stands, and the organiser is told.");
    const answers = { yes: _("End the session"), no: _("Play on") };
    if ((await ask(_("End this table early?"), h("p", {}, why), answers)) !== "yes") return;
  } else if (entry.drafts.touched || host.table().session.bids) {
    const answers = { yes: _("End the session"), no: _("Play on") };
    if ((await ask(_("The deal on this screen is not saved. End the session without it?"), null, answers)) !== "yes")
      return;
  }
  if (!post(host, [...(host.table().session.bids ? [{ kind: "unbid" }] : []), { kind: "end" }])) return;
  entry.drafts.touched = null;
  entry.open(null);
}

/** @type {(host: Host, entry: Entry) => Child} */
function menu(host, entry) {
  const table = host.table();
  const { open, deleted } = table.session;
  const [undo, redo] = [nextToUndo(table), nextToRedo(table)];
  const undoButton =
    host.scores && button("undo", _("Take back…"), () => undo && reverse(host, "undo", undo), { disabled: !undo });
  if (deleted) return [undoButton, host.menu()];
  return [
    !open && host.menu(),
    undoButton,
    host.scores && [
      redo && button("redo", _("Do again…"), () => reverse(host, "redo", redo)),
      open
        ? button("end", _("End the session"), () => end(host, entry))
        : button("reopen", _("Reopen"), () => post(host, [{ kind: "reopen" }]) && entry.open(null)),
      link(
        host.href("seats"),
        host.reportSeat ? _("Report a wrong seat") : open ? _("Change seats") : _("Correct a name"),
      ),
      link(host.href("adjust"), host.reportSeat ? _("Penalty") : _("Penalty or bonus")),
    ],
    link(host.href("history"), _("Sheet and history")),
    link(host.href("rules"), host.scores && !host.reportSeat ? _("Rules and details") : _("Rules")),
    open && host.menu(),
  ];
}

/** @type {(host: Host, drafts: import("./drafts.js").Drafts) => View} */
export function tableScreen(host, drafts) {
  const news = h("div", { id: "news", "aria-live": "polite" });
  const board = h("div", { id: "board", tabindex: 0, role: "group", "aria-label": _("Scores") });
  const [result, below] = [h("div", { id: "result" }), h("div", { id: "below" })];
  const entry = new Entry(host, drafts, () => refresh());
  const stage = h("div", { id: "stage" }, news, board, entry.panel);
  const payments = paymentsPart(host);
  let most = LATEST;
  const showAll = () => {
    most = Infinity;
    refresh();
  };

  function refresh() {
    const { session } = host.table();
    redrawIfChanged(news, banner(session, host.roundIsOver?.()));
    redraw(board, [scores(session), !host.scores && storedBids(session)]);
    entry.draw();
    stage.classList.toggle("playing", !entry.panel.hidden);
    const isOver = !session.open && !session.deleted && !drafts.correction;
    payments.element.hidden = !isOver || !setup.games[session.game].zeroSum || (host.atTournament && !session.rate);
    if (!payments.element.hidden) payments.refresh();
    redrawIfChanged(result, isOver && host.result());
    // What lies below the screen's edge must not hold up the scores.
    if (below.firstChild && stage.classList.contains("playing")) afterPaint(drawBelow);
    else drawBelow();
  }

  function drawBelow() {
    const { session } = host.table();
    const correct = host.scores && !session.deleted ? (/** @type {number} */ number) => entry.correct(number) : null;
    redraw(
      below,
      !drafts.correction && [
        latestReasons(session),
        h("nav", { class: "keys two menu", "aria-label": _("Session") }, menu(host, entry)),
        pastDeals(session, most, showAll, correct),
      ],
    );
  }

  return { title: host.title(), parts: [stage, entry.more, payments.element, result, below], refresh };
}
