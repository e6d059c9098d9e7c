// The panel for entering or correcting a deal. A form draws its buttons, and the twin checks and scores it.

import { ask, button, h, holdTaps, labelled, redraw, select } from "../dom.js";
import { shortNames } from "../forms/keys.js";
import { numberedInWords } from "../premises.js";
import { seatsToInsert } from "../scoring/actions.js";
import { carryOut } from "../scoring/history.js";
import { names, progress, seated, shuffler } from "../scoring/session.js";
import { same } from "../values.js";
import { _, Refusal, signed } from "../words.js";
import { FORMS, formOfGame } from "./drafts.js";
import { attempt, post } from "./posting.js";

const JUST_NOW = 3 * 60000;

export class Entry {
  panel = h("section", { id: "entry", class: "card", "aria-label": _("Enter a deal") });
  more = h("div", { id: "more", class: "keys two menu" });
  stage = "";

  /**
   * @param {Host} host
   * @param {import("./drafts.js").Drafts} drafts
   * @param {() => void} redrawAll
   */
  constructor(host, drafts, redrawAll) {
    this.host = host;
    this.drafts = drafts;
    this.redrawAll = redrawAll;
  }

  get session() {
    return this.host.table().session;
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    this.drafts.current = { ...this.drafts.current, ...changes };
    this.draw();
  }

  /** @param {import("./drafts.js").Correction | null} correction */
  open(correction) {
    this.drafts.correction = correction;
    this.redrawAll();
    scrollTo(0, 0);
    holdTaps();
    if (correction) this.panel.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {number} number */
  correct(number) {
    const deal = this.session.deals[number - 1];
    const dealer = deal.dealer === null ? null : deal.seats.indexOf(deal.dealer);
    const draft = {
      ...this.drafts.filled(deal),
      number,
      players: names(this.session, deal.seats),
      dealer,
      saw: { part: deal, seen: this.host.seen() },
    };
    this.open({ draft, wish: { kind: "fix", number }, title: _("Correct deal {number}", { number }) });
  }

  /** @param {Draft} there */
  insertBefore({ number, saw }) {
    const form = formOfGame(this.session);
    const players = names(this.session, seatsToInsert(this.session, number));
    const draft = { form, own: FORMS[form].blank(null), number, players, dealer: null, saw };
    this.open({ draft, wish: { kind: "insert", number }, title: _("Forgotten deal {number}", { number }) });
  }

  /**
   * The wish that Save would post, or what is missing.
   * @type {(draft: Draft) => Wish | string}
   */
  wishOf(draft) {
    const fields = FORMS[draft.form].read(draft);
    if (typeof fields === "string") return fields;
    const { correction } = this.drafts;
    if (draft.form === "totals") return { ...(correction?.wish ?? { kind: "totals" }), ...fields };
    if (correction) return { ...correction.wish, facts: undefined, points: undefined, ...fields, dealer: draft.dealer };
    // Who shuffled is a fact, whatever another phone changes before this arrives.
    const due = draft.players.indexOf(this.session.roster[shuffler(this.session).slot]);
    const seats = same(draft.players, seated(this.session)) ? undefined : draft.players;
    return { kind: "deal", ...fields, dealer: draft.dealer ?? (due < 0 ? null : due), seats };
  }

  /**
   * The deal as it would be stored, or why it cannot be.
   * @type {(wish: Wish) => Deal | string}
   */
  scored(wish) {
    try {
      const { deals } = carryOut(this.host.table(), { ...wish, id: "", at: "" }).session;
      return deals[(wish.number ?? deals.length) - 1];
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  /**
   * Two people at one table may each enter the deal that has just been played.
   * @type {(draft: Draft, deal: Deal) => Promise<boolean>}
   */
  async isEnteredTwice(draft, deal) {
    const latest = this.host
      .table()
      .history.filter(({ kind, undone }) => kind === "deal" && !undone)
      .at(-1);
    const { deals } = this.session;
    if (!latest || this.host.sinceOther(latest) > JUST_NOW || this.drafts.rivalsOf(draft).length) return false;
    if (!same(deals.at(-1)?.points, deal.points)) return false;
    const stored = h("p", { class: "version" }, numberedInWords(this.session, deals.length));
    const answer = await ask(_("Another phone has just saved the same result."), stored, {
      same: _("It is that deal: discard mine"),
      another: _("It is another deal: save it"),
    });
    // Its bids were stored as the next deal's.
    if (answer === "same" && (!this.session.bids || post(this.host, [{ kind: "unbid" }]))) this.clear();
    return answer !== "another";
  }

  /** @type {(draft: Draft, wish: Wish, deal: Deal) => Promise<void>} */
  async save(draft, wish, deal) {
    const { correction } = this.drafts;
    if (!correction && (await this.isEnteredTwice(draft, deal))) return;
    if (correction) {
      const { instead } = correction;
      if (instead ? attempt(() => instead(wish)) : post(this.host, [wish], draft.saw)) this.open(null);
      return;
    }
    scrollTo(0, 0);
    this.drafts.touched = null; // posting draws the next deal's panel
    if (post(this.host, [wish], draft.saw)) holdTaps();
    else this.drafts.touched = draft;
  }

  /**
   * Shows the points before they are saved. Until it can save, it says why not.
   * @param {Draft} draft
   */
  saveButton(draft) {
    const wish = (this.drafts.correction?.instead ? "" : this.host.blocked()) || this.wishOf(draft);
    const deal = typeof wish === "string" ? wish : this.scored(wish);
    if (typeof wish === "string" || typeof deal === "string")
      return button("save", `${deal}`, () => {}, { class: "missing", "aria-disabled": true });
    const short = shortNames(draft.players);
    const points = deal.points.map((each, seat) =>
      h("span", {}, h("bdi", {}, short[seat]), " ", h("b", {}, signed(each))),
    );
    const label = [_("Save"), !deal.facts?.line && h("span", { class: "preview" }, points)];
    return button("save", label, () => this.save(draft, wish, deal), { class: "primary", "data-next": true });
  }

  /** @type {NonNullable<FormContext["storeBids"]>} */
  storeBids(bids, changes) {
    const draft = this.drafts.current;
    const isNew = !this.drafts.isOvertaken(draft) && !same(bids, this.session.bids) && !this.host.blocked();
    this.drafts.current = {
      ...draft,
      own: { ...draft.own, ...changes },
      saw: isNew ? { ...draft.saw, bids } : draft.saw,
    };
    if (isNew && !post(this.host, [{ kind: "bid", facts: bids }], draft.saw)) this.drafts.current = draft;
    this.draw();
  }

  clear() {
    this.drafts.touched = null;
    this.draw();
  }

  async startAgain() {
    const { touched } = this.drafts;
    if (this.session.bids && !(touched && this.drafts.isOvertaken(touched))) {
      const answer = await ask(_("Clear the bids as well?"), null, {
        bids: _("Clear the bids"),
        tricks: _("Keep the bids"),
      });
      if (!answer || (answer === "bids" && !post(this.host, [{ kind: "unbid" }]))) return;
    }
    this.clear();
  }

  /** @param {Draft} draft */
  async remove({ number, saw }) {
    const shown = h("p", { class: "version" }, numberedInWords(this.session, number));
    if ((await ask(_("Remove this deal"), shown, { yes: _("Remove it"), no: _("Keep it") })) !== "yes") return;
    if (post(this.host, [{ kind: "drop", number }], saw)) this.open(null);
  }

  /** @type {(draft: Draft, form: string) => void} */
  switchTo(draft, form) {
    const { correction } = this.drafts;
    this.change(
      correction ? { form, own: FORMS[form].blank(null) } : { ...this.drafts.blank(form), dealer: draft.dealer },
    );
    scrollTo(0, 0);
  }

  /**
   * What is seldom needed, and so may lie below the screen's edge.
   * @param {Draft} draft
   */
  seldom(draft) {
    const { correction } = this.drafts;
    const usual = formOfGame(this.session);
    /** @type {(form: string, label: string) => Child} */
    const other = (form, label) =>
      draft.form !== form && button(`form-${form}`, label, () => this.switchTo(draft, form));
    /** @type {[number | null, string][]} */
    const dealers = draft.players.map((name, seat) => [seat, name]);
    const dealer = select(
      "dealer",
      [[null, correction ? "–" : _("as shown above")], ...dealers],
      draft.dealer,
      (seat) => this.change({ dealer: seat }),
    );
    return [
      !(correction && draft.form === "totals") && [
        other(usual, _("An ordinary deal")),
        other("points", _("Only the points")),
      ],
      !correction && other("totals", _("Totals from paper")),
      correction?.wish.kind === "fix" &&
        !correction.instead && [
          button("remove", _("Remove this deal"), () => this.remove(draft)),
          button("insert", _("Insert a deal before it"), () => this.insertBefore(draft)),
        ],
      draft.form !== "totals" && labelled(_("Shuffler"), dealer),
    ];
  }

  draw() {
    const { correction, touched, current: draft } = this.drafts;
    const { session } = this;
    const takesDeals = session.open && !this.host.roundIsOver?.();
    this.panel.hidden = this.more.hidden =
      !this.host.scores || session.deleted || !(takesDeals || correction || touched);
    if (this.panel.hidden) return;
    const { question, stage, body, more } = FORMS[draft.form].draw({
      own: draft.own,
      draft,
      session,
      update: (changes) => this.change({ own: { ...draft.own, ...changes } }),
      storeBids: correction ? undefined : (bids, changes) => this.storeBids(bids, changes),
      save: this.saveButton(draft),
    });
    const title = correction?.title ?? (draft.form === "totals" ? _("Totals from paper") : progress(session));
    const leave = correction
      ? button("cancel", _("Cancel"), () => this.open(null), { class: "quiet" })
      : (touched || session.bids) && button("clear", _("Start again"), () => this.startAgain(), { class: "quiet" });
    const isOvertaken = !correction && this.drafts.isOvertaken(draft);
    this.panel.dataset.form = draft.form;
    redraw(this.panel, [
      h("div", { class: "row" }, h("div", {}, h("h2", {}, title), h("p", { id: "question" }, question)), leave),
      isOvertaken &&
        h(
          "p",
          { class: "warning" },
          _("The table has moved on since you began this deal. Look at the latest deals before you save."),
        ),
      body,
    ]);
    redraw(this.more, [more, this.seldom(draft)]);
    if (this.stage && stage !== this.stage) holdTaps();
    this.stage = stage;
  }
}
