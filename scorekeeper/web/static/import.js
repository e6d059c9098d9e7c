// Previewing a file, answering its questions, and then importing it.

import { call } from "../table/club/api.js";
import { byId, h } from "../table/dom.js";
import { isChanged } from "./live.js";

const form = /** @type {HTMLFormElement} */ (byId("import"));
const files = /** @type {HTMLInputElement} */ (form.querySelector("[type=file]"));
const confirm = /** @type {HTMLButtonElement} */ (form.querySelector("[value=import]"));
const preview = byId("preview");
const layouts = /** @type {HTMLInputElement} */ (byId("layout"));
const dropLayout = byId("drop-layout");
const saveLayout = byId("save-layout");

// The layout travels in the address, and the server takes 64 kB of that and the headers together.
const LONGEST_LAYOUT = 56000;

/**
 * The answers that have no field in the form: by option, and then by column, row or name.
 * @type {Map<string, Map<string, string>>}
 */
let answers = new Map();
/**
 * What was previewed is what is imported, whatever becomes of the file meanwhile.
 * @type {File | null}
 */
let previewed = null;
/**
 * The text of the chosen layout file, as it was previewed.
 * @type {string | null}
 */
let layout = null;
let isComingBack = ""; // the name of a file that has changed, and is about to be chosen again
let latest = 0;

/** An answer is about one file. Even a corrected one must be asked for its date again. A layout file stays. */
function forgetAnswers(keepsLayout = false) {
  answers.delete("row");
  /** @type {HTMLInputElement} */ (form.elements.namedItem("date")).value = "";
  if (keepsLayout) return;
  answers = new Map();
  const chosen = [files, layouts].map((input) => ({ input, file: input.files?.[0] }));
  form.reset();
  for (const { input, file } of chosen) {
    const again = new DataTransfer();
    if (file) again.items.add(file);
    input.files = again.files;
  }
  document.dispatchEvent(new Event("redrawn"));
}

/** @type {(file: File, dryRun: boolean) => URLSearchParams} */
function options(file, dryRun) {
  const query = new URLSearchParams({ name: file.name, dry_run: `${dryRun}` });
  for (const [name, value] of new FormData(form)) {
    if (name.startsWith("rules.")) {
      const field = form.querySelector(`[name="${name}"]:enabled`);
      if (isChanged(field)) query.append("rule", `${name.replace("rules.", "")}=${value || "none"}`);
    } else if (!name.startsWith("conflict-")) query.append(name === "zeros" ? "away" : name, `${value}`);
    else if (!dryRun) query.append(`${value}`, name.replace("conflict-", ""));
  }
  for (const [option, given] of answers) {
    for (const [key, value] of given) query.append(option, value ? `${key}=${value}` : key);
  }
  const given = new URLSearchParams([...query].filter(([, value]) => value));
  if (layout !== null) given.set("layout", layout); // even an empty one, which is then refused
  return given;
}

/** @param {string} text */
const warn = (text) => preview.replaceChildren(h("p", { class: "warning grave" }, text));

function forgetPreview() {
  latest++;
  confirm.hidden = saveLayout.hidden = true;
  preview.removeAttribute("aria-busy");
  preview.classList.remove("whole");
  preview.replaceChildren();
}

/** @type {(text: string, sheet: string) => void} */
function download(text, sheet) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  h("a", { href, download: `${sheet.replace(/\.[^.]*$/, "")}.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Reads the chosen layout file, and says what is wrong if it cannot be sent. */
async function readLayout() {
  const file = layouts.files?.[0];
  if (file && file.size > LONGEST_LAYOUT) return layouts.dataset.tooLong;
  try {
    layout = file ? new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()) : null;
  } catch {
    return layouts.dataset.unreadable;
  }
  return `${new URLSearchParams({ layout: layout ?? "" })}`.length > LONGEST_LAYOUT ? layouts.dataset.tooLong : "";
}

/** @type {(file: File, dryRun: boolean) => Promise<void>} */
async function send(file, dryRun) {
  const own = ++latest;
  const address = `/api/imports?${options(file, dryRun)}`;
  confirm.hidden = true;
  preview.setAttribute("aria-busy", "true");
  const { ok, data } = await call("POST", address, file, 900000);
  if (own !== latest) return;
  preview.removeAttribute("aria-busy");
  confirm.hidden = !ok || !dryRun || !data.changes_club;
  saveLayout.hidden = !data.layout;
  saveLayout.onclick = () => download(data.layout, file.name);
  const scrolled = [...preview.querySelectorAll(".excerpt")].map((each) => each.scrollLeft);
  // The server's template has escaped it.
  if (data.html) preview.innerHTML = data.html;
  else warn(data.detail);
  for (const [at, each] of preview.querySelectorAll(".excerpt").entries()) each.scrollLeft = scrolled[at] ?? 0;
  if (ok && !dryRun) {
    files.value = "";
    forgetAnswers();
  }
  (preview.querySelector(".warning") ?? preview).scrollIntoView({ block: "nearest" });
}

async function look() {
  const file = files.files?.[0];
  if (!file) return files.reportValidity();
  try {
    previewed = new File([await file.arrayBuffer()], file.name);
  } catch {
    // A browser gives no access to a file that was saved again after it was chosen.
    [isComingBack, files.value, confirm.hidden] = [file.name, "", true];
    return warn(form.dataset.changed ?? "");
  }
  const fault = await readLayout();
  if (!fault) return send(previewed, true);
  [layouts.value, dropLayout.hidden] = ["", true];
  forgetPreview();
  warn(fault);
  return preview.scrollIntoView({ block: "nearest" });
}

/** Earlier answers would beat the layout, so they go. */
function changeLayout() {
  dropLayout.hidden = !layouts.files?.length;
  forgetPreview();
  forgetAnswers();
  return files.files?.length ? look() : undefined;
}

/** @param {HTMLInputElement} control */
function answer(control) {
  const { option = "", key = "" } = control.dataset;
  const typed = "typed" in control.dataset ? control.parentElement?.querySelector("input") : null;
  const value = (control.dataset.before ?? "") + (typed ?? control).value;
  if (typed && !value) return typed.focus();
  const field = form.elements.namedItem(option);
  const given = answers.get(option) ?? new Map();
  if (field) /** @type {HTMLInputElement} */ (field).value = value;
  else if (option === "tab") {
    const ticked = [...preview.querySelectorAll("[data-option=tab]:checked")];
    answers.set(option, new Map(ticked.map((each) => [each.getAttribute("value") ?? "", ""])));
  } else if (option === "player" && !value) given.delete(key);
  else answers.set(option, key ? given.set(key, value) : new Map([[value, ""]]));
  document.dispatchEvent(new Event("redrawn"));
  return look();
}

preview.onclick = ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (target.dataset.option) answer(/** @type {Json} */ (target));
  else if (target.matches(".unfold")) preview.classList.add("whole");
};

dropLayout.onclick = () => {
  layouts.value = "";
  layouts.focus();
  changeLayout();
};

form.onchange = (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  if (target.dataset.option) return answer(target);
  if (preview.contains(target)) return;
  if (target === layouts) return changeLayout();
  forgetPreview();
  if (target !== files) return;
  forgetAnswers(isComingBack === files.files?.[0]?.name);
  isComingBack = "";
  return files.files?.length ? look() : undefined;
};

form.onsubmit = (event) => {
  event.preventDefault();
  if (event.submitter !== confirm) look();
  else if (previewed && !confirm.hidden) send(previewed, false);
};
