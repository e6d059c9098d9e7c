// Previewing a file, then importing it.

import { call } from "../table/club/api.js";
import { byId, h } from "../table/dom.js";
import { isChanged } from "./forms.js";

const form = /** @type {HTMLFormElement} */ (byId("import"));
const files = /** @type {HTMLInputElement} */ (form.querySelector("[type=file]"));
const confirm = /** @type {HTMLButtonElement} */ (form.querySelector("[value=import]"));
const preview = byId("preview");

form.onchange = (event) => {
  if (preview.contains(/** @type {Node} */ (event.target))) return;
  confirm.hidden = true;
  preview.replaceChildren();
};

/** @type {(file: File, dryRun: boolean) => URLSearchParams} */
function options(file, dryRun) {
  const query = new URLSearchParams({ name: file.name, dry_run: `${dryRun}` });
  for (const [name, value] of new FormData(form)) {
    if (name.startsWith("rules.")) {
      if (isChanged(form.querySelector(`[name="${name}"]:enabled`)))
        query.append("rule", `${name.replace("rules.", "")}=${value || "none"}`);
    } else if (!name.startsWith("conflict-")) query.set(name, `${value}`);
    else if (!dryRun) query.append(`${value}`, name.replace("conflict-", ""));
  }
  return new URLSearchParams([...query].filter(([, value]) => value));
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const file = files.files?.[0];
  if (!file) return files.reportValidity();
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  button.disabled = true;
  const { ok, data } = await call("POST", `/api/imports?${options(file, button !== confirm)}`, file, 900000);
  button.disabled = false;
  confirm.hidden = !ok || button === confirm || !data.changes_club;
  // The server's template has escaped it.
  if (ok) preview.innerHTML = data.html;
  else preview.replaceChildren(h("p", { class: "warning" }, data.detail));
  if (!ok && data.way_out) form.querySelector("details")?.setAttribute("open", "");
  preview.scrollIntoView({ block: "nearest" });
};
