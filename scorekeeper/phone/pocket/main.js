// The table app on its own: no server, no account, and nothing sent anywhere.

import { afterPaint, button, byId, redraw, show } from "../dom.js";
import { sayNotStarted } from "../starting.js";
import { keep, kept } from "../storage.js";
import { _, speak } from "../words.js";
import { homeScreen } from "./home.js";
import * as shelf from "./shelf.js";

function chooseLanguage() {
  const offered = [...document.querySelectorAll("script[lang]")].map((each) => /** @type {HTMLElement} */ (each));
  const wanted = [kept("language"), ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
  const chosen = wanted.flatMap((code) => offered.filter(({ lang }) => lang === code))[0];
  speak(JSON.parse(chosen.textContent ?? ""));
  document.documentElement.lang = chosen.lang;
  /** @param {string} code */
  const choose = (code) => {
    keep("language", code);
    location.reload();
  };
  redraw(
    byId("languages"),
    offered.map(({ lang, title }) =>
      button(null, title, () => choose(lang), { lang, "aria-pressed": lang === chosen.lang }),
    ),
  );
  byId("languages").setAttribute("aria-label", _("Language"));
  byId("back").setAttribute("aria-label", _("Back"));
}

/**
 * Draws the screen that is shown anew.
 * @type {(() => void) | undefined}
 */
let refresh;

/** @type {typeof import("./installing.js") | undefined} */
let installing;

async function openAddress() {
  const { hash } = location;
  const [place, screen = ""] = hash.slice(1).split("/");
  const record = shelf.get(place);
  refresh = undefined;
  if (place === "standings") return show((await import("./standings.js")).standingsScreen(), "#");
  if (place === "new" || record) {
    const { openSession, openStart } = await import("./playing.js");
    if (hash !== location.hash) return;
    if (record) refresh = openSession(record, screen);
    else openStart();
    return;
  }
  const home = homeScreen(
    () => installing?.updateOffer(),
    () => installing?.installingHelp(),
  );
  show(home, null);
  refresh = home.refresh;
}

/** Until the service worker has them all, a screen's modules may fail to arrive. */
const openOrSayWhyNot = () =>
  openAddress().catch((error) => {
    sayNotStarted();
    throw error;
  });

/** Each module that is fetched first would delay the first screen. */
async function fetchTheRest() {
  const refreshHome = () => location.hash.length < 2 && refresh?.();
  installing = await import("./installing.js");
  await installing.install(refreshHome);
  refreshHome();
  import("./playing.js");
}

chooseLanguage();
addEventListener("hashchange", openOrSayWhyNot);
addEventListener("storage", () => refresh?.());
addEventListener("beforeunload", (event) => shelf.hasFailed() && event.preventDefault());
openOrSayWhyNot().then(() => afterPaint(fetchTheRest));
