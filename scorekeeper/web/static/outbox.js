// Every deal goes through here: it is kept on the phone until the server has answered for it.

import { call, newRequestId } from "./api.js";
import { catchUp, refresh } from "./live.js";
import { keep, kept, keys } from "./storage.js";

// One key for each deal, so that two tabs never overwrite each other's.
const key = (letter) => `outbox:${letter.body.request}`;
let sending = false;

export const waiting = (session) =>
  keys()
    .filter((name) => name.startsWith("outbox:"))
    .map(kept)
    .filter((letter) => letter && (!session || letter.session === session))
    .sort((a, b) => a.order - b.order);

export function put(letter) {
  keep(key(letter), letter);
  document.dispatchEvent(new Event("outbox"));
}

export function discard(letter) {
  keep(key(letter), null);
  document.dispatchEvent(new Event("outbox"));
}

export function post(session, body, draft) {
  const order = Math.max(0, ...waiting().map((letter) => letter.order)) + 1;
  put({ session, order, draft, body: { ...body, request: newRequestId() } });
  send();
}

export async function send() {
  if (sending) return;
  sending = true;
  const held = new Set(); // a session's deals go in order, so one that is stuck holds up the rest
  for (let letter; (letter = waiting().find((each) => !held.has(each.session))); ) {
    const answer = letter.refused ? null : await call("POST", `/api/sessions/${letter.session}/deals`, letter.body);
    if (answer?.ok) {
      if (location.pathname === `/sessions/${letter.session}`) await catchUp(answer.data.version);
      discard(letter);
      continue;
    }
    held.add(letter.session);
    if (!answer) continue;
    const final = [404, 409, 422].includes(answer.status);
    if (final && document.getElementById("state")) await refresh();
    if (kept(key(letter))) put({ ...letter, tried: true, refused: final && answer.data.detail, stale: answer.status === 409, ended: answer.data.ended });
  }
  sending = false;
}

addEventListener("online", send);
addEventListener("storage", () => document.dispatchEvent(new Event("outbox")));
setInterval(send, 2000);
send();
