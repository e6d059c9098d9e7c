// The sessions on this phone. Each is kept as its start and its changes, just as it is sent.

import { isUnsaved, keep, kept, keys } from "../storage.js";

/** Released: every later pocket must open what is stored in this form. */
export const FORMAT = 1;
const START = "pocket:";

/** @type {(uid: string) => Kept | null} */
export const get = (uid) => kept(START + uid);

/** @param {Kept} record */
export const put = (record) => keep(START + record.uid, record);

export const hasFailed = () => isUnsaved(START);

/**
 * The latest first.
 * @returns {Kept[]}
 */
export const everything = () =>
  keys(START)
    .map(kept)
    .filter((record) => record?.summary)
    .map((record) => ({ record, order: record.summary.date + record.at }))
    .sort((a, b) => (a.order < b.order ? 1 : -1))
    .map(({ record }) => record);

/**
 * Names one state of a session.
 * @param {Sent} record
 */
export const latestId = ({ uid, changes }) => changes.at(-1)?.id ?? uid;

/**
 * A session that was deleted before anyone got it need not be sent.
 * @param {Kept} record
 */
export const isUnsent = (record) => record.sent !== latestId(record) && !(record.summary.deleted && !record.sent);

/** @returns {Summary[]} */
export const summaries = () =>
  everything()
    .map(({ summary }) => summary)
    .filter(({ deleted }) => !deleted);
