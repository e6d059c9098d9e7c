// Every page is sent with a notice that it has not started, which its style holds back for a moment.
// So the notice shows even where no script can run. This one runs first, and hides it if all went well.

const notice = /** @type {HTMLElement} */ (document.getElementById("not-started"));
// The newest things that the scripts cannot do without: Safari 15.4, Chrome 93 and Firefox 98 have both.
let hasFailed = !("hasOwn" in Object && "showModal" in document.createElement("dialog"));

export function sayNotStarted() {
  hasFailed = true;
  notice.hidden = false;
  notice.classList.add("certain");
}

/** @param {ErrorEvent} event */
function noteFailure({ target, filename = "" }) {
  // Some browsers add scripts of their own, whose errors do the page no harm.
  const isOurs = filename.startsWith(location.origin) && filename.endsWith(".js");
  if (isOurs || target instanceof HTMLScriptElement) hasFailed = true;
}

addEventListener("error", noteFailure, true);
// By then each of the page's other scripts has run or failed.
addEventListener("DOMContentLoaded", () => {
  removeEventListener("error", noteFailure, true);
  if (hasFailed) sayNotStarted();
  else notice.hidden = true;
});
