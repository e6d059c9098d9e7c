// Handing a user's wishes to the host.

import { complain, toast } from "../notices.js";
import { Refusal } from "../words.js";

/**
 * The form that is being sent just now.
 * @type {Element | null}
 */
let sending = null;

/**
 * Shows a refusal beside its control, and says whether there was none.
 * @param {() => unknown} work
 */
export function attempt(work, control = sending) {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (control) complain(control, error.message);
    else toast(error.message);
    return false;
  }
}

/** @type {(host: Host, wishes: Wish[], saw?: Partial<Saw>) => boolean} */
export const post = (host, wishes, saw) => attempt(() => host.post(wishes, saw));

/** @type {(submit: () => void) => (event: Event) => void} */
export const onSubmit = (submit) => (event) => {
  event.preventDefault();
  sending = /** @type {Element} */ (event.target);
  try {
    submit();
  } finally {
    sending = null;
  }
};
