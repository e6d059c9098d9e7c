// Taking in the file that another phone's pocket has sent.

import { ask, h } from "../dom.js";
import { replay, toldOf } from "../scoring/history.js";
import { totals } from "../scoring/session.js";
import { newId } from "../values.js";
import { _, ngettext, Refusal, signed } from "../words.js";
import { titleOf } from "./home.js";
import { recordOf } from "./records.js";
import { FILE_FORMAT, FILE_VERSION } from "./sending.js";
import * as shelf from "./shelf.js";

const ID = /^[\w-]{1,64}$/;

/**
 * Every session is played through, and so checked as if it had been entered here.
 * @param {string} text
 */
function read(text) {
  try {
    const { format, version, sessions } = JSON.parse(text.trim().replace(/^```\w*|```$/g, ""));
    if (format !== FILE_FORMAT) throw new TypeError();
    if (version > FILE_VERSION)
      throw new Refusal(_("It was made by a newer scorekeeper. Update scorekeeper to open it."));
    return /** @type {Sent[]} */ (sessions).map(({ uid, at, start, changes }) => {
      const entries = [{ id: uid, at }, ...changes];
      const isSound = entries.every(
        (each) => typeof each.id === "string" && ID.test(each.id) && /^\d{4}-/.test(each.at) && Date.parse(each.at),
      );
      if (
        !isSound ||
        new Set(entries.map(({ id }) => id)).size < entries.length ||
        changes.some(({ facts }) => facts?.line)
      )
        throw new TypeError();
      const sent = { uid, at, start, changes };
      return recordOf(sent, replay(sent));
    });
  } catch (error) {
    const cause =
      error instanceof Refusal ? error.message : _("It is not a file that pocket has sent, or it is damaged.");
    throw new Refusal(_("Nothing was taken from this file. {cause}", { cause }));
  }
}

/** @type {(longer: Sent, shorter: Sent) => boolean} */
const goesOnFrom = (longer, shorter) => shorter.changes.every(({ id }, at) => longer.changes[at]?.id === id);

/** @type {(title: string, record: Kept) => Child} */
function version(title, record) {
  const { session, history } = replay(record);
  const points = totals(session)
    .map((each) => `${each.name}\u00a0${signed(each.points)}`)
    .join(" · ");
  const lines = [
    ngettext("{n} deal", "{n} deals", record.summary.deals),
    points,
    toldOf(session, history[history.length - 1]),
  ];
  return h("p", { class: "version" }, h("small", {}, title), lines.join("\n"));
}

/** @type {(ours: Kept, theirs: Kept) => Promise<string>} */
function askWhichStays(ours, theirs) {
  const shown = [version(_("On this phone"), ours), version(_("In the file"), theirs)];
  const answers = { ours: _("Keep this phone's"), theirs: _("Take the file's"), both: _("Both, as two sessions") };
  return ask(_("Changed on both sides: {title}", { title: titleOf(ours.summary) }), shown, answers);
}

/**
 * Stores nothing until every conflict is answered. Gives a sentence on what it did.
 * @param {string} text
 */
export async function receive(text) {
  const storing = [];
  const counts = { new: 0, updated: 0, skipped: 0, conflicts: 0 };
  for (const theirs of read(text)) {
    const ours = shelf.get(theirs.uid);
    if (
      ours &&
      (goesOnFrom(ours, theirs) ||
        theirs.changes.every(({ id }) =>
          [...ours.changes.map((each) => each.id), ...(ours.declined ?? [])].includes(id),
        ))
    ) {
      counts.skipped++;
    } else if (!ours || goesOnFrom(theirs, ours)) {
      counts[ours ? "updated" : "new"]++;
      storing.push({ ...ours, ...theirs });
    } else {
      counts.conflicts++;
      const answer = await askWhichStays(ours, theirs);
      if (!answer) return _("The import was stopped, and nothing was stored.");
      const [stays, loser] = answer === "theirs" ? [theirs, ours] : [ours, theirs];
      storing.push({ ...ours, ...stays, declined: [...(ours.declined ?? []), ...loser.changes.map(({ id }) => id)] });
      // The version that gives way is kept as a deleted session, so that nothing is lost by a wrong answer.
      const gone = answer === "both" || loser.summary.deleted ? [] : [{ id: newId(), at: loser.at, kind: "delete" }];
      const beside = { uid: newId(), at: loser.at, start: loser.start, changes: [...loser.changes, ...gone] };
      storing.push(recordOf(beside, replay(beside)));
    }
  }
  storing.forEach(shelf.put);
  return _("New: {new}. Updated: {updated}. Already here: {skipped}. Settled: {conflicts}.", counts);
}
