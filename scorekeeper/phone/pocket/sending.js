// Handing a file or a text to another app, or else saving it.

import { h } from "../dom.js";
import { toast } from "../notices.js";
import { _, today } from "../words.js";
import * as shelf from "./shelf.js";

export const FILE_FORMAT = "scorekeeper-pocket";
export const FILE_VERSION = 1;

/**
 * Whether it went. Null if this browser cannot share it.
 * @param {ShareData} data
 */
export async function share(data) {
  if (!navigator.canShare?.(data)) return null;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError" ? false : null;
  }
}

/**
 * Through the share sheet, or else as a download. Says whether it went.
 * @type {(file: File, download?: boolean) => Promise<boolean>}
 */
export async function handOver(file, download = false) {
  const shared = download ? null : await share({ files: [file] });
  if (shared !== null) return shared;
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  toast(_("Saved among your downloads as {name}.", { name: file.name }));
  return true;
}

/**
 * It holds JSON, but ends in .txt, since Chromium shares no .json file.
 * @type {(records: Kept[], download?: boolean) => Promise<void>}
 */
export async function send(records, download = false) {
  const sessions = records.map(({ uid, at, start, changes }) => ({ uid, at, start, changes })).reverse();
  const [{ summary }] = records;
  const name = records.length === 1 ? `${summary.game}-${summary.date}` : `scorekeeper-${today()}`;
  const text = JSON.stringify({ format: FILE_FORMAT, version: FILE_VERSION, sessions });
  if (!(await handOver(new File([text], `${name}.txt`, { type: "text/plain" }), download))) return;
  for (const record of records) shelf.put({ ...(shelf.get(record.uid) ?? record), sent: shelf.latestId(record) });
}
