// One session's screens, wherever the app runs.

import { byId, entitle, h, holdTaps, redraw, redrawIfChanged, show } from "./dom.js";
import { adjustScreen } from "./screens/adjust.js";
import { Drafts } from "./screens/drafts.js";
import { rulesScreen } from "./screens/rules.js";
import { seatsScreen } from "./screens/seats.js";
import { sheetScreen } from "./screens/sheet.js";
import { tableScreen } from "./screens/table.js";

/** @type {Record<string, (host: Host, done: () => void) => View>} */
const SCREENS = { seats: seatsScreen, adjust: adjustScreen, history: sheetScreen, rules: rulesScreen };

export class App {
  questions = h("div", { id: "outbox", "aria-live": "assertive" });
  /** @type {View | null} */
  view = null;
  screen = "";

  /**
   * @param {Host} host
   * @param {(screen: string) => void} goTo
   */
  constructor(host, goTo) {
    this.host = host;
    this.goTo = goTo;
    this.drafts = new Drafts(host);
  }

  /** @param {string} screen */
  open(screen) {
    const { host } = this;
    this.screen = Object.hasOwn(SCREENS, screen) ? screen : "";
    const done = () => {
      this.goTo("");
      holdTaps();
    };
    this.view = this.screen ? SCREENS[screen](host, done) : tableScreen(host, this.drafts);
    show({ title: this.view.title, parts: [this.questions, this.view.parts] }, this.screen ? host.href("") : host.back);
    this.refresh();
  }

  /** Says how the connection is, which is no reason to draw the keys anew under a finger. */
  refreshStatus() {
    redrawIfChanged(byId("status"), this.host.status());
  }

  refresh() {
    this.refreshStatus();
    redraw(this.questions, !this.drafts.correction && this.host.questions());
    if (!this.screen) entitle({ title: this.host.title() }, this.host.back);
    this.view?.refresh?.();
  }
}
