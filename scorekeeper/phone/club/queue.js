// One session as this phone knows it: what the club has confirmed, and the changes that wait, in order.
//
// A change is sent with the version that it was checked against, and the club takes it only at that
// version. So each conflict is found here, where both sides are known.

import { isMoot, look, numberNow, rivals, sameAdjustments, tryOut } from "../premises.js";
import { carryOut } from "../scoring/history.js";
import { _, now, Refusal } from "../words.js";
import { call } from "./api.js";
import * as waiting from "./waiting.js";

/** @type {(change: Change, queued: Waiting[]) => boolean} */
function isTakenBack({ id }, queued) {
  const reversal = queued.find(({ change }) => change.of === id);
  return Boolean(reversal) && !isTakenBack(/** @type {Waiting} */ (reversal).change, queued);
}

export class Queue {
  sending = false;
  /**
   * The first change that needs an answer from the user. Those after it wait too.
   * @type {{item: Waiting, trouble: Trouble} | null}
   */
  stuck = null;
  /** @type {Waiting[]} */
  items = [];
  onchange = () => {};
  /** @type {(status: number, kind?: string, notices?: string[]) => void} */
  onanswer = () => {};

  /**
   * @param {number} session
   * @param {Confirmed} confirmed
   */
  constructor(session, confirmed) {
    this.session = session;
    this.confirmed = confirmed;
    /**
     * What the screens show.
     * @type {Table}
     */
    this.table = confirmed;
    waiting.takeOverOldDeals(session, confirmed);
    this.review();
  }

  /** Lays the waiting changes over the confirmed session again. */
  review() {
    const stored = new Set(this.confirmed.history.map(({ id }) => id));
    // Another club may be served at this address, with its own session of this number.
    const ours = waiting.everything().filter(({ uid }) => uid === this.confirmed.uid);
    [this.table, this.stuck, this.items] = [this.confirmed, null, []];
    for (const kept of ours) {
      /** @type {Waiting} */
      const item = this.stuck || stored.has(kept.change.id) ? kept : this.renumbered(kept);
      const { change, saw, refused } = item;
      const others =
        change.kind === "adjust"
          ? sameAdjustments(this.table, change, saw, waiting.isOwn)
          : rivals(this.table, saw, waiting.isOwn);
      /** @type {Table | Trouble | null} */
      const tried = this.stuck ? null : refused ? { why: refused } : tryOut(this.table, change, saw, others);
      // Nobody should be asked about a change that they have already taken back.
      const isSpent =
        tried && (isMoot(this.table, change, saw, others) || ("why" in tried && isTakenBack(change, ours)));
      if (stored.has(change.id) || isSpent) {
        if (stored.has(change.id) || !this.items.length) waiting.discard(item);
        continue;
      }
      this.items.push(item);
      if (tried && "why" in tried) this.stuck = { item, trouble: tried };
      else if (tried) this.table = tried;
    }
  }

  /** @param {Waiting} item */
  renumbered(item) {
    if (!["fix", "drop", "insert"].includes(item.change.kind)) return item;
    return { ...item, change: { ...item.change, number: numberNow(this.table, item.change, item.saw, waiting.isOwn) } };
  }

  /** After the waiting changes, or the confirmed session, have changed. */
  changed() {
    this.review();
    this.onchange();
    this.send();
  }

  /** @param {Confirmed} table */
  receive(table) {
    if (table.uid === this.confirmed.uid && table.version <= this.confirmed.version) return; // overtaken on the way
    this.confirmed = table;
    this.changed();
  }

  async refresh() {
    const { ok, status, data } = await call("GET", `/api/sessions/${this.session}/table`);
    this.onanswer(status);
    if (ok) this.receive(data);
    return ok;
  }

  /**
   * `saw` is what a form showed when it was opened.
   * @type {Host["post"]}
   */
  post(wishes, saw = {}) {
    this.review();
    if (this.stuck) throw new Refusal(_("Answer the question above first."));
    let { table } = this;
    const last = Math.max(0, ...waiting.everything().map(({ order }) => order));
    const items = wishes.map((wish, at) => {
      const change = { ...wish, id: waiting.newChangeId(), at: now() };
      const shown = { ...look(table.session, wish, this.confirmed.history.length), ...(at ? {} : saw) };
      table = carryOut(table, change);
      return { session: this.session, uid: this.confirmed.uid, order: last + at + 1, change, saw: shown };
    });
    items.forEach(waiting.put);
    this.changed();
  }

  /**
   * The user has changed it, so it gets a new id. It keeps its place, and an undo of it follows.
   * @type {(item: Waiting, wish: Wish) => void}
   */
  replace(item, wish) {
    const change = { ...wish, id: waiting.newChangeId(), at: now() };
    waiting.put({
      ...item,
      change,
      refused: undefined,
      saw: look(this.table.session, wish, this.confirmed.history.length),
    });
    waiting.discard(item);
    for (const later of waiting.everything().filter((each) => each.change.of === item.change.id)) {
      waiting.put({ ...later, change: { ...later.change, of: change.id } });
    }
  }

  /**
   * Sends the first change, and says whether to go on.
   * @param {Waiting} item
   */
  async sendFirst(item) {
    const { at: _at, ...change } = item.change;
    const { version, uid } = this.confirmed;
    const { ok, status, data } = await call("POST", `/api/sessions/${this.session}/actions`, { change, version, uid });
    this.onanswer(status, change.kind, data.notices);
    if (ok) {
      waiting.discard(item);
      if (data.table.version > this.confirmed.version) this.confirmed = data.table;
    } else if (status === 409) {
      return (await this.refresh()) && this.confirmed.version !== version;
    } else if ([403, 422].includes(status) && this.items.some((each) => each.change.id === change.id)) {
      const kept = waiting.everything().find((each) => each.change.id === change.id) ?? item;
      waiting.put({ ...kept, refused: data.detail });
    } else {
      return false;
    }
    this.review();
    this.onchange();
    return true;
  }

  async send() {
    if (this.sending) return;
    this.sending = true;
    try {
      while (this.items.length && this.items[0] !== this.stuck?.item && (await this.sendFirst(this.items[0])));
    } finally {
      this.sending = false;
    }
  }
}
