// Handing a user's wishes to the host.

import { toast } from "../dom.js";
import { Refusal } from "../words.js";

/**
 * Shows a refusal, and says whether there was none.
 * @param {() => unknown} work
 */
export function attempt(work) {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
    return false;
  }
}

/** @type {(host: Host, wishes: Wish[], saw?: Partial<Saw>) => boolean} */
export const post = (host, wishes, saw) => attempt(() => host.post(wishes, saw));

/** @type {(submit: () => void) => (event: Event) => void} */
export const onSubmit = (submit) => (event) => {
  event.preventDefault();
  submit();
};
