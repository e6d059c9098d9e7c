// Tapping players into seat order, and onto the bench.

import { button, h, labelled, redraw } from "../dom.js";
import { cleanText } from "../scoring/names.js";
import { nameKey, spliced } from "../values.js";
import { _ } from "../words.js";
import { attempt } from "./posting.js";

export class Picker {
  list = h("ol", { class: "chips seated", "aria-live": "polite" });
  offered = h("div", { class: "chips known" });
  alike = h("div", { class: "alike", role: "alert" });
  room = h("div");
  input = h("input", { type: "text", maxlength: 80, autocomplete: "off", enterkeyhint: "done" });
  /** @type {string[]} */
  chosen = [];
  /**
   * How many the user wants on the bench, once they have said.
   * @type {number | null}
   */
  waiting = null;
  /**
   * Whoever was last taken out, and from where. The next to be added takes that seat.
   * @type {{name: string, at: number} | null}
   */
  left = null;
  onchange = () => {};

  /**
   * @param {Pick<Host, "known" | "alike">} source
   * @param {() => GameSetup} game
   */
  constructor(source, game) {
    this.source = source;
    this.game = game;
    this.input.oninput = () => this.draw();
    this.input.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.addTyped();
    };
    const add = () => {
      this.addTyped();
      this.input.focus();
    };
    this.element = h(
      "div",
      { class: "card" },
      h("h2", {}, _("Players, in seat order")),
      this.list,
      h("p", { class: "note" }, _("Tap a name to seat that player, and again to take them out.")),
      this.offered,
      h("div", { class: "row" }, labelled(_("Name"), this.input), button("add-name", _("Add"), add)),
      this.alike,
      this.room,
    );
  }

  /** More names than a table seats fill the bench. */
  get seats() {
    const { sizes, usualSize } = this.game();
    const [count, most] = [this.chosen.length, Math.max(...sizes)];
    const wanted = this.waiting === null ? (count > most ? usualSize : count) : count - this.waiting;
    return Math.min(count, most, Math.max(sizes[0], wanted));
  }

  /** A name that was typed but not added is still meant. */
  read() {
    if (this.input.value.trim()) this.add(cleanText(this.input.value));
    return { players: this.chosen.slice(0, this.seats), bench: this.chosen.slice(this.seats) };
  }

  /** @param {string[]} chosen */
  set(chosen) {
    this.chosen = [...new Set(chosen)];
    this.input.value = "";
    this.alike.replaceChildren();
    this.draw();
    this.onchange();
  }

  /**
   * Gives whether the name is a new one.
   * @param {string} typed
   */
  add(typed) {
    const known = [...this.chosen, ...this.source.known].find((name) => nameKey(name) === nameKey(typed));
    if (known && this.chosen.includes(known)) this.set(this.chosen);
    else this.toggle(known ?? typed);
    return !known;
  }

  /** @param {string} name */
  toggle(name) {
    const { chosen, left } = this;
    const at = chosen.indexOf(name);
    this.left = at < 0 ? null : { name, at };
    const place = left && left.name !== name ? left.at : chosen.length; // seated again, one goes last
    this.set(at < 0 ? spliced(chosen, place, place, [name]) : spliced(chosen, at, at + 1));
  }

  async addTyped() {
    let name = "";
    const clean = () => {
      name = cleanText(this.input.value);
    };
    if (!this.input.value.trim() || !attempt(clean, this.input) || !this.add(name)) return;
    const close = (await this.source.alike(name)).filter((other) => !this.chosen.includes(other));
    if (!close.length) return;
    /** @type {(meant: string, label: string) => Child} */
    const choice = (meant, label) =>
      button(null, label, () => this.set(this.chosen.map((each) => (each === name ? meant : each))));
    const choices = [close.map((other) => choice(other, other)), choice(name, _("No, add {name}", { name }))];
    redraw(
      this.alike,
      h(
        "div",
        { class: "warning" },
        h("p", {}, _("{name} is new. Did you mean one of these?", { name })),
        h("div", { class: "chips" }, choices),
      ),
    );
  }

  draw() {
    const { chosen, seats } = this;
    const chips = chosen.map((name, at) => {
      const label = at < seats ? `${at + 1}. ${name} ×` : `${[_("Bench"), name].join(": ")} ×`;
      return h(
        "li",
        {},
        button(null, label, () => this.toggle(name), {
          class: at < seats ? null : "waits",
          "aria-label": _("Remove {name}", { name }),
        }),
      );
    });
    redraw(this.list, chips);
    const sizes = this.game().sizes.filter((size) => size <= chosen.length);
    const resize = (/** @type {number} */ size) => () => {
      this.waiting = chosen.length - size;
      this.set(chosen);
    };
    const buttons = sizes.map((size) =>
      button(`seats-${size}`, size, resize(size), { "aria-pressed": size === seats }),
    );
    redraw(
      this.room,
      sizes.length > 1 && [
        h("small", { id: "room" }, _("Seats at the table. The others wait on the bench.")),
        h("div", { class: "chips", role: "group", "aria-labelledby": "room" }, buttons),
      ],
    );
    const typed = nameKey(this.input.value);
    const offer = (/** @type {string} */ name, /** @type {number} */ at) =>
      nameKey(name).includes(typed) &&
      button(`known-${at}`, name, () => this.toggle(name), { "aria-pressed": chosen.includes(name) });
    redraw(this.offered, this.source.known.map(offer));
  }
}
