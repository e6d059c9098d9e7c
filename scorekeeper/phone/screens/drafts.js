// The deal that is being entered, and a correction that has been opened above it.

import * as line from "../forms/line.js";
import * as points from "../forms/points.js";
import * as troggu from "../forms/troggu.js";
import * as truf from "../forms/truf.js";
import { rivals } from "../premises.js";
import { hasTwin } from "../scoring/games.js";
import { names, seated } from "../scoring/session.js";
import { keep, kept } from "../storage.js";
import { same } from "../values.js";

/** @type {Record<string, Form>} */
export const FORMS = { truf, troggu, points, totals: points, line };

/** @param {Session} session */
export const formOfGame = ({ game }) => (hasTwin(game) ? game : "line");

/**
 * `wish` has all of a correction's fields but the deal itself. With `instead`, it mends a waiting change.
 * @typedef {{draft: Draft, wish: Wish, title: string, instead?: (wish: Wish) => void}} Correction
 */

export class Drafts {
  /** @type {Correction | null} */
  correction = null;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.key = `draft:${host.key}`;
  }

  /** @param {Draft} draft */
  rivalsOf(draft) {
    return rivals(this.host.table(), draft.saw, (action) => this.host.sinceOther(action) === Infinity);
  }

  /**
   * Whether the table has moved on since the draft was begun.
   * @param {Draft} draft
   */
  isOvertaken(draft) {
    const { session } = this.host.table();
    return this.rivalsOf(draft).length > 0 || !same(draft.saw.seats, session.seats);
  }

  /**
   * A draft that has been touched is the player's own, and no update replaces it.
   * @returns {Draft | null}
   */
  get touched() {
    const stored = kept(this.key);
    if (!stored) return null;
    const { session } = this.host.table();
    const overtaken = this.isOvertaken(stored);
    const players = overtaken || stored.form === "totals" ? stored.players : seated(session); // one may have been respelled
    const draft = { ...stored, players, number: session.deals.length + 1 };
    const follow = FORMS[draft.form].follow;
    const followed = follow ? follow(draft, overtaken ? null : session.bids) : draft;
    if (!same(followed, stored)) keep(this.key, followed);
    return followed;
  }

  set touched(draft) {
    keep(this.key, draft);
  }

  /**
   * Changes the touched draft, if there is one.
   * @param {(draft: Draft) => Draft} how
   */
  alter(how) {
    const stored = kept(this.key);
    if (stored) keep(this.key, how(stored));
  }

  /** @param {string} form */
  blank(form) {
    const { session } = this.host.table();
    const { seats, bench, bids, deals } = session;
    const own = { ...FORMS[form].blank(bids), seated: form === "totals" ? seats.length : undefined };
    const players = names(session, form === "totals" ? [...seats, ...bench] : seats);
    return { form, number: deals.length + 1, players, dealer: null, saw: { seen: this.host.seen(), seats, bids }, own };
  }

  /** @returns {Draft} */
  get current() {
    return this.correction?.draft ?? this.touched ?? this.blank(formOfGame(this.host.table().session));
  }

  set current(draft) {
    if (this.correction) this.correction.draft = draft;
    else this.touched = draft;
  }

  /**
   * A stored or waiting deal, as its form holds it.
   * @type {(deal: Pick<Deal, "facts" | "points" | "stretch">) => Pick<Draft, "form" | "own">}
   */
  filled(deal) {
    const ofFacts = deal.facts?.line ? "line" : formOfGame(this.host.table().session);
    const form = deal.facts ? ofFacts : deal.stretch === null ? "points" : "totals";
    return { form, own: FORMS[form].of(deal) };
  }
}
