// Asking about a change that met another phone's, or that the club refused. Later changes keep their order.

import { button, h } from "../dom.js";
import { numberOf } from "../premises.js";
import { twin } from "../scoring/games.js";
import { carryOut, inWords, toldOf } from "../scoring/history.js";
import { seated } from "../scoring/session.js";
import { same, within } from "../values.js";
import { _, ngettext, now, signed } from "../words.js";
import * as waiting from "./waiting.js";

/**
 * @typedef {import("./queue.js").Queue} Queue
 * @typedef {import("../app.js").App} App
 */

const DEALS = ["deal", "totals", "fix", "insert"];

/** @type {(table: Table, item: Waiting) => string} */
function mineInWords(table, { change, saw }) {
  const { session, history } = table;
  const { kind, facts, points } = change;
  const players = change.seats ?? saw.players;
  if (kind === "deal" || kind === "totals" || kind === "bid") {
    if (facts) return twin(session.game, facts).inWords(facts, players);
    return /** @type {number[]} */ (points)
      .map((each, seat) => `${players[seat] ?? "·"}\u00a0${signed(each)}`)
      .join(" · ");
  }
  const named = history.find(({ id }) => id === change.of);
  if (named)
    return kind === "undo" ? _("Take back: {change}", { change: toldOf(session, named) }) : toldOf(session, named);
  try {
    // As it would have gone on the screen that it was made on.
    const part = /** @type {OfGame} */ (saw.part);
    const list = kind === "unadjust" ? "adjustments" : "deals";
    const number = change.number || saw.number;
    const then = part && kind !== "edit" ? { [list]: Array(number).fill(part) } : {};
    const action = /** @type {Action} */ (
      carryOut(
        { session: { ...session, ...then, open: true, deleted: false }, history },
        { ...change, number },
      ).history.at(-1)
    );
    return inWords(session, action.kind, action.detail);
  } catch {
    return [change.player, change.other, ...(change.players ?? [])].filter(Boolean).join(", ") || "–";
  }
}

/**
 * A deal keeps the seats that it was played with.
 * @type {(session: Session, item: Waiting) => Wish}
 */
function withOwnSeats(session, { change, saw }) {
  const moved =
    change.kind === "deal" && !change.seats && !same(saw.seats, session.seats) && !same(saw.players, seated(session));
  return moved ? { ...change, seats: saw.players } : change;
}

class Answers {
  /**
   * @param {Queue} queue
   * @param {App} app
   * @param {Waiting} item
   * @param {Trouble} trouble
   */
  constructor(queue, app, item, trouble) {
    this.queue = queue;
    this.app = app;
    this.item = item;
    this.rivals = trouble.rivals ?? [];
    this.wish = withOwnSeats(queue.table.session, item);
  }

  /**
   * Later changes, and the half-entered deal, do not ask again about the same deals of another phone.
   * @param {Action[]} rivals
   */
  settle(rivals) {
    /** @type {<Seen extends Partial<Saw>>(saw: Seen) => Seen} */
    const knowing = (saw) => ({ ...saw, answered: [...(saw.answered ?? []), ...rivals.map(({ id }) => id)] });
    for (const later of waiting
      .everything()
      .filter(({ uid, order }) => uid === this.item.uid && order > this.item.order)) {
      waiting.put({ ...later, saw: knowing(later.saw) });
    }
    this.app.drafts.alter((draft) => ({ ...draft, saw: knowing(draft.saw) }));
    this.queue.changed();
  }

  discard() {
    waiting.discard(this.item);
    this.settle(this.rivals.slice(0, 1));
  }

  insist() {
    this.queue.replace(this.item, this.wish);
    this.settle(this.rivals);
  }

  useInstead() {
    const { facts, points, dealer, seats = this.item.saw.players } = this.wish;
    this.queue.replace(this.item, {
      kind: "fix",
      number: numberOf(this.queue.table.session, this.rivals[0]),
      facts,
      points,
      dealer,
      seats,
    });
    this.settle(this.rivals.slice(0, 1));
  }

  reopen() {
    const { item } = this;
    waiting.put({ ...item, order: item.order - 0.5, change: { id: waiting.newChangeId(), at: now(), kind: "reopen" } });
    this.queue.changed();
  }

  /** The deal in progress stays as it is, under this correction. */
  mend() {
    const { app, queue, item, wish } = this;
    const { session } = queue.table;
    const { facts = null, points, deals, dealer = null, number = session.deals.length + 1 } = wish;
    const isTotals = wish.kind === "totals" || "deals" in wish;
    const then = /** @type {Deal | null} */ (item.saw.part);
    const players =
      wish.seats ??
      then?.seats.map((slot) => session.roster[slot]) ??
      (isTotals
        ? [...session.seats, ...session.bench].slice(0, points.length).map((slot) => session.roster[slot])
        : item.saw.players);
    const draft = {
      ...app.drafts.filled({ facts, points, stretch: isTotals ? (deals ?? 0) : null }),
      number,
      players,
      dealer,
      saw: {},
    };
    /** @param {Wish} mended */
    const instead = (mended) => {
      app.drafts.correction = null;
      queue.replace(item, mended);
      this.settle(this.rivals);
    };
    app.drafts.correction = { draft, wish, title: _("Correct deal {number}", { number }), instead };
    app.goTo("");
  }
}

/** @type {(queue: Queue, app: App) => Child} */
export function question(queue, app) {
  if (!queue.stuck) return null;
  const { item, trouble } = queue.stuck;
  const answers = new Answers(queue, app, item, trouble);
  const { kind } = item.change;
  const behind = queue.items.length - queue.items.indexOf(item) - 1;
  const { session } = queue.table;
  const isOverDeal =
    trouble.rivals && kind === "deal" && session.deals[numberOf(session, trouble.rivals[0]) - 1]?.stretch === null;
  const buttons = [
    button("discard", trouble.isSame ? _("It is the same: discard mine") : _("Discard mine"), () => answers.discard()),
    trouble.mayInsist &&
      (trouble.rivals
        ? button("as-next", _("Save mine as the next deal"), () => answers.insist())
        : button("insist", trouble.isSame ? _("It is another: save mine too") : _("Use mine"), () => answers.insist())),
    isOverDeal && !trouble.isSame && button("instead", _("Use mine instead"), () => answers.useInstead()),
    trouble.ended && button("reopen-first", _("Reopen, and save mine"), () => answers.reopen()),
    DEALS.includes(kind) &&
      !trouble.ended &&
      !trouble.rivals &&
      within(item.change.number ?? 1, 1, session.deals.length + 1) &&
      button("edit", _("Change mine"), () => answers.mend()),
  ];
  return h(
    "div",
    { class: "warning" },
    h("p", {}, h("b", {}, trouble.why)),
    trouble.theirs && h("p", { class: "version" }, h("small", {}, _("Stored")), trouble.theirs),
    h("p", { class: "version" }, h("small", {}, _("On this phone")), mineInWords(queue.table, item)),
    h("div", { class: "keys one" }, buttons),
    behind > 0 &&
      h(
        "small",
        {},
        ngettext("{n} later change follows after your answer.", "{n} later changes follow after your answer.", behind),
      ),
  );
}
