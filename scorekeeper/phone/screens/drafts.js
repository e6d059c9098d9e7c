// The deal that is being entered, and a correction that has been opened above it.

import { isOwn } from "../copy/records.js";
import * as line from "../forms/line.js";
import * as points from "../forms/points.js";
import * as troggu from "../forms/troggu.js";
import * as truf from "../forms/truf.js";
import { hasTwin } from "../scoring/games.js";
import { behind, inForce } from "../scoring/history.js";
import { names, seated } from "../scoring/session.js";
import { keep, kept } from "../storage.js";
import { same } from "../values.js";

/** @type {Record<string, Form>} */
export const FORMS = { truf, troggu, points, totals: points, line };

const ADDING = ["deal", "totals", "import", "update", "theirs"];

/** @param {Session} session */
export const formOfGame = ({ game }) => (hasTwin(game) ? game : "line");

/**
 * Whether this phone has saved the draft already. A browser that is killed just after Save forgets to drop it.
 * @type {(draft: Draft | null, changes: Change[]) => boolean}
 */
function wasSaved(draft, changes) {
  const seen = draft?.shown?.changes;
  const since = seen ? changes.filter(({ id }) => !seen.includes(id)) : [];
  return since.some((change) => ["deal", "totals"].includes(change.kind) && isOwn(change));
}

/**
 * `action` has all of a correction's fields but the deal itself.
 * @typedef {{draft: Draft, action: Action, title: string}} Correction
 */

export class Drafts {
  /** @type {Correction | null} */
  correction = null;
  /** While its deal is being stored, the draft is out of sight. A page that is closed just then still has it. */
  isSaving = false;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.keeper = keeper;
    this.key = `draft:${keeper.uid}`;
    if (wasSaved(kept(this.key), keeper.story.changes)) this.touched = null;
  }

  /**
   * Whether deals have been added since the draft was begun.
   * @param {Draft} draft
   */
  hasRivals({ shown }) {
    const unseen = inForce(this.keeper.story.history).filter(({ id }) => !shown.changes.includes(id));
    return unseen.some((entry) => ADDING.includes(behind(entry).action));
  }

  /**
   * Whether the table has moved on since the draft was begun.
   * @param {Draft} draft
   */
  isOvertaken(draft) {
    const { session } = this.keeper;
    return this.hasRivals(draft) || !same(draft.shown.seats, session.seats);
  }

  /**
   * The draft that the player has begun to fill in, if any. No update replaces it.
   * @returns {Draft | null}
   */
  get touched() {
    const stored = kept(this.key);
    if (!stored || this.isSaving) return null;
    stored.shown ??= { ...stored.saw, changes: this.keeper.seen() }; // an earlier release kept it so
    const { session } = this.keeper;
    const overtaken = this.isOvertaken(stored);
    const players = overtaken || stored.form === "totals" ? stored.players : seated(session); // one may have been respelled
    const draft = { ...stored, players, number: session.deals.length + 1 };
    const follow = FORMS[draft.form].follow;
    const followed = follow ? follow(draft, overtaken ? null : session.bids) : draft;
    if (followed !== draft) keep(this.key, followed);
    return followed;
  }

  set touched(draft) {
    keep(this.key, draft);
  }

  /** Notes that the user has been shown all that has happened, so that the touched draft follows it. */
  hasSeenAll() {
    const { touched } = this;
    if (touched) this.touched = { ...touched, shown: { ...touched.shown, changes: this.keeper.seen() } };
  }

  /**
   * The changes that the draft is to follow. What has happened since meets it as another phone's work would.
   * @param {Draft} draft
   */
  seenBy(draft) {
    return this.correction || this.isOvertaken(draft) ? draft.shown.changes : this.keeper.seen();
  }

  /** @param {string} form */
  blank(form) {
    const { session } = this.keeper;
    const { seats, bench, bids, deals } = session;
    const own = { ...FORMS[form].blank(bids), seated: form === "totals" ? seats.length : undefined };
    const players = names(session, form === "totals" ? [...seats, ...bench] : seats);
    return {
      form,
      number: deals.length + 1,
      players,
      dealer: null,
      shown: { changes: this.keeper.seen(), seats, bids },
      own,
    };
  }

  /** @returns {Draft} */
  get current() {
    return this.correction?.draft ?? this.touched ?? this.blank(formOfGame(this.keeper.session));
  }

  set current(draft) {
    if (this.correction) this.correction.draft = draft;
    else this.touched = draft;
  }

  /**
   * A stored deal, as its form holds it.
   * @type {(deal: Pick<Deal, "facts" | "points" | "stretch">) => Pick<Draft, "form" | "own">}
   */
  filled(deal) {
    const ofFacts = deal.facts?.line ? "line" : formOfGame(this.keeper.session);
    const form = deal.facts ? ofFacts : deal.stretch === null ? "points" : "totals";
    return { form, own: FORMS[form].of(deal) };
  }
}
