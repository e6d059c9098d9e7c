// Sending what waits for sessions that are not on the screen.

import { byId, h, redrawIfChanged } from "../dom.js";
import { _, setup, speak } from "../words.js";
import { call } from "./api.js";
import { Queue } from "./queue.js";
import * as waiting from "./waiting.js";

/** @type {(session: number) => Promise<boolean>} */
async function needsAnswer(session) {
  const { ok, data } = await call("GET", `/api/sessions/${session}/table`);
  if (!ok) return false;
  const queue = new Queue(session, data);
  await queue.send();
  return Boolean(queue.stuck);
}

/**
 * Goes on for as long as anything waits.
 * @param {number} [shown] the session that has its own queue
 */
export async function sendTheRest(shown) {
  const others = waiting.sessions().filter((session) => session !== shown);
  if (others.length && !setup) {
    const { ok, data } = await call("GET", "/api/table");
    if (ok) speak(data);
  }
  const stuck = [];
  for (const id of setup ? others : []) if (await needsAnswer(id)) stuck.push(id);
  const links = stuck.map((id) =>
    h(
      "a",
      { class: "button warning", href: `/sessions/${id}` },
      _("A change to session {id} waits for your answer.", { id }),
    ),
  );
  redrawIfChanged(byId("elsewhere"), links);
  if (others.length) setTimeout(() => sendTheRest(shown), 5000);
}
