// The server sends the whole page again when it changes; we take over its [data-live] parts.

import { redraw } from "./dom.js";

const SILENCE = 25000; // the server pings every 10 s
const shown = new Map();
let source, timer;

const version = (page) => Number(page.getElementById("state")?.dataset.version ?? 0);

function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  if (version(page) < version(document)) return; // overtaken on the way
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const part = document.getElementById(fresh.id);
    if (!part || shown.get(fresh.id) === fresh.innerHTML) continue;
    shown.set(fresh.id, fresh.innerHTML);
    redraw(part, [...fresh.childNodes]);
  }
  document.dispatchEvent(new Event("redrawn"));
}

export async function refresh() {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 8000);
  try {
    const response = await fetch(location.href, { signal: stop.signal });
    if ([401, 403, 404].includes(response.status)) location.reload();
    else if (response.ok) show(await response.text());
    return response.ok;
  } catch {
    return false;
  }
}

// After a change of our own. The stream nearly always brings it, which spares the server a page.
export async function catchUp(wanted) {
  for (let tries = 0; tries < 20 && source?.readyState === EventSource.OPEN; tries++) {
    if (version(document) >= wanted) return;
    await new Promise((done) => setTimeout(done, 30));
  }
  await refresh();
}

function later(work, wait) {
  clearTimeout(timer);
  timer = setTimeout(work, wait);
}

// A hidden page lets go: a browser has only six connections to a server.
function connect() {
  source?.close();
  clearTimeout(timer);
  if (document.hidden) return;
  const offline = document.getElementById("offline");
  source = new EventSource(location.href);
  later(connect, SILENCE);
  source.onmessage = ({ data }) => {
    offline.hidden = true;
    later(connect, SILENCE);
    const html = JSON.parse(data);
    if (html) show(html);
  };
  source.onerror = async () => {
    source.close();
    later(connect, 1000);
    if (!(await refresh()) && source.readyState !== EventSource.OPEN) offline.hidden = false;
  };
}

const parts = document.querySelectorAll("main [data-live]");
if (parts.length) {
  for (const part of parts) shown.set(part.id, part.innerHTML);
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => (document.getElementById("offline").hidden = false));
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}
