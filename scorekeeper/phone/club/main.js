// The table app as a club serves it.

import { App } from "../app.js";
import { button, byId, h, link, show } from "../dom.js";
import { toast } from "../notices.js";
import { dealsPlayed } from "../scoring/session.js";
import { startScreen } from "../screens/start.js";
import { keep } from "../storage.js";
import { newId, same } from "../values.js";
import { _, ngettext, Refusal, setup, speak, today } from "../words.js";
import { call } from "./api.js";
import { question } from "./questions.js";
import { Queue } from "./queue.js";
import { follow } from "./stream.js";
import * as waiting from "./waiting.js";

/** See web/pages/sessions.py. */
const page = JSON.parse(byId("page").textContent ?? "");
speak(page.setup);
const asked = new URLSearchParams(location.search);
// The server has checked this address.
const cameFrom = asked.has("back") ? byId("back").getAttribute("href") : null;

/** @type {Host["alike"]} */
async function alike(name) {
  const answer = page.seesClub ? await call("GET", `/api/players/alike?${new URLSearchParams({ name })}`) : null;
  return answer?.ok ? answer.data : [];
}

/**
 * One id for each body, so that a repeat after a lost answer counts once.
 * @type {Map<string, string>}
 */
const requests = new Map();
addEventListener("pageshow", () => requests.clear());

/**
 * For what only the club can do.
 * @type {(path: string, body: object, then: (answer: OfGame) => string) => Promise<void>}
 */
async function askClub(path, body, then) {
  const key = JSON.stringify([path, body]);
  if (!requests.has(key)) requests.set(key, newId());
  const once = path === "/api/links" ? {} : { request: requests.get(key) };
  const { ok, data } = await call("POST", path, { ...body, ...once }, 60000);
  if (!ok) return toast(data.detail);
  keep("notice", data.notices?.join(" "));
  location.assign(then(data));
}

/** @param {{session: number}} answer */
const toSession = ({ session }) => `/sessions/${session}`;

/** @param {Queue} queue */
function menu({ table: { session }, session: id, items }) {
  const isOver = !session.open || session.date < today(); // nobody tapped End last week
  const again = () => askClub(`/api/sessions/${id}/again`, {}, toSession);
  const invite = () => askClub("/api/links", { role: "scorer", session: id }, () => `/links?session=${id}`);
  return (
    !session.deleted && [
      page.tournament && link(`/tournaments/${page.tournament}`, _("Tournament")),
      isOver &&
        page.organises &&
        !page.tournament &&
        button("again", _("Same table again"), again, { class: "primary", disabled: items.length > 0 }),
      !session.open &&
        session.deals.length > 0 &&
        !items.length &&
        link(`/api/sessions/${id}/report?format=png`, _("Save the card")),
      page.seesClub && session.deals.length > 0 && link(`/evenings/${session.date}`, _("The whole evening")),
      page.organises && button("invite", _("Invite a scorer"), invite),
    ]
  );
}

/**
 * The club draws it, so only of what it has. A whole hall would ask for its cards at once.
 * @param {Queue} queue
 */
function resultCard({ confirmed, session, items }) {
  if (page.tournament || items.length || !confirmed.session.deals.length) return null;
  const src = `/api/sessions/${session}/report?format=png&v=${confirmed.version}`;
  return h("img", { class: "result", src, width: 1080, height: 1350, alt: _("Result card") });
}

function openSession() {
  const queue = new Queue(page.session, page.table);
  const here = toSession(page);
  const clockError = Date.now() - Date.parse(page.now);
  const isCard = Boolean(page.tournament) && !page.organises;
  let connected = true;
  /** @type {string | null} */
  let trouble = null; // why the other phones cannot reach the club

  /** @param {string} rate */
  async function saveRate(rate) {
    const { ok, data } = await call("PATCH", `/api/sessions/${page.session}`, { rate });
    await queue.refresh();
    return ok ? null : data.detail;
  }

  /** @type {NonNullable<Host["reportSeat"]>} */
  async function reportSeat(named, sat) {
    const { ok, data } = await call("POST", `/api/sessions/${page.session}/wrong-seat`, { named, sat });
    if (ok) toast(data.notices.join(" "));
    return ok ? null : data.detail;
  }

  function roundIsOver() {
    if (page.isOldCard) return _("This card's round is over. In the next round, scan the card on your new table.");
    const { session } = queue.table;
    const isPlayed = dealsPlayed(session) >= Number(session.rules.deals ?? Infinity);
    return isCard && page.scores && (isPlayed || session.deals.some(({ stretch }) => stretch === 0))
      ? _("This round's deals are played. Only the organiser can add another.")
      : "";
  }

  /** @type {Host} */
  const host = {
    key: page.table.uid,
    scores: page.scores,
    mayDelete: page.organises && !page.tournament,
    atTournament: Boolean(page.tournament),
    known: page.known,
    back: cameFrom ?? (page.tournament ? `/tournaments/${page.tournament}` : page.seesClub ? "/" : null),
    alike,
    href: (screen) => (screen ? `${here}/${screen}` : here),
    title() {
      const { game, name } = queue.table.session;
      return _("Session {id}: {game}", { id: page.session, game: setup.games[game].title }) + (name ? `, ${name}` : "");
    },
    table: () => queue.table,
    seen: () => queue.confirmed.history.length,
    sinceOther: (action) => (waiting.isOwn(action) ? Infinity : Date.now() - clockError - Date.parse(action.at)),
    post(wishes, saw) {
      const adds = wishes.some(({ kind }) => ["bid", "deal", "insert", "totals"].includes(kind));
      if (adds && roundIsOver()) throw new Refusal(roundIsOver());
      queue.post(wishes, saw);
    },
    roundIsOver,
    blocked: () => (queue.stuck ? _("Answer the question above first.") : ""),
    status() {
      const count = queue.items.length;
      const waits = count ? ngettext("{n} change is waiting.", "{n} changes are waiting.", count) : "";
      return [connected ? "" : _("No connection."), waits].join(" ").trim();
    },
    questions: () => [
      waiting.wouldBeLost() &&
        !connected &&
        h(
          "p",
          { class: "warning" },
          _("This phone cannot store anything. Keep this page open until nothing is waiting."),
        ),
      trouble && h("div", { class: "warning" }, h("p", {}, trouble), link("/links", _("Invite phones"))),
      question(queue, app),
    ],
    menu: () => menu(queue),
    result: () => resultCard(queue),
    saveRate: page.organises ? saveRate : undefined,
    reportSeat: isCard ? reportSeat : undefined,
  };

  const openAddress = () => app.open(location.pathname.slice(here.length + 1));
  /**
   * The screens change without the server.
   * @param {string} screen
   */
  const goTo = (screen) => {
    if (screen !== app.screen) history.pushState(null, "", host.href(screen));
    openAddress();
  };
  const app = new App(host, goTo);
  if (asked.has("paper") && !queue.table.session.deals.length) app.drafts.touched ??= app.drafts.blank("totals");
  addEventListener("popstate", openAddress);
  document.addEventListener("click", (event) => {
    const address = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href") ?? "";
    if (address !== here && !address.startsWith(`${here}/`)) return;
    event.preventDefault();
    goTo(address.slice(here.length + 1));
  });

  /** @param {boolean} is */
  const setConnected = (is) => {
    connected = is;
    if (waiting.wouldBeLost()) app.refresh();
    else app.refreshStatus();
  };
  /** @type {unknown} */
  let shown = null;
  queue.onchange = () => {
    // A mere confirmation changes nothing that shows, and must not draw the keys anew under a finger.
    const { session, history: actions } = queue.table;
    const last = actions[actions.length - 1];
    const endsRound = ["end", "totals"].includes(last.kind) && !last.detail.by && !waiting.isOwn(last);
    if (isCard && page.scores && endsRound && !queue.items.length) location.reload(); // the card only shows it now
    const latest = [queue.confirmed.uid, session, actions.length, queue.stuck, !session.open && queue.items.length];
    if (same(latest, shown)) return app.refreshStatus();
    shown = latest;
    app.refresh();
  };
  queue.onanswer = (status, kind = "", notices = []) => {
    if ([401, 404].includes(status) || (status === 403 && !kind)) location.reload(); // the page says why
    setConnected(status > 0);
    const isNews =
      ["seat", "bench", "sit", "respell", "edit", "end"].includes(kind) || (page.tournament && kind !== "deal");
    if (notices.length && isNews) toast(notices.join(" "));
  };
  openAddress();
  follow(`/api/sessions/${page.session}/table`, {
    show: (text) => queue.receive(JSON.parse(text)),
    refresh: () => queue.refresh(),
    connected: setConnected,
  });
  addEventListener("storage", () => {
    queue.review();
    app.refresh();
  });
  addEventListener("online", () => queue.send());
  setInterval(() => queue.send(), 2000);
  queue.send();

  async function lookAtNetwork() {
    const { ok, data } = await call("GET", "/api/phones");
    if (!ok || data.trouble === trouble) return;
    trouble = data.trouble;
    app.refresh();
  }
  if (page.atTheComputer) setInterval(lookAtNetwork, 5000);
}

if (page.session) openSession();
else {
  const isPast = asked.has("paper");
  const start = (/** @type {Start} */ wanted) =>
    askClub("/api/sessions", wanted, (answer) => toSession(answer) + (isPast ? "?paper" : ""));
  show(startScreen({ known: page.known, alike, rulesFor: (game) => page.rules[game], start, isPast }), "/");
}
