// Previewing a sheet, then importing it.

import { call } from "./api.js";
import { h } from "./dom.js";

const form = document.getElementById("import");
const preview = document.getElementById("preview");
const confirm = form.querySelector("[value=import]");

form.onchange = (event) => {
  if (preview.contains(event.target)) return;
  confirm.hidden = true;
  preview.replaceChildren();
};

form.onsubmit = async (event) => {
  event.preventDefault();
  const [file] = form.querySelector("[type=file]").files;
  if (!file) return form.reportValidity();
  const button = event.submitter;
  const query = new URLSearchParams([...new FormData(form)].filter(([name, value]) => value && !name.startsWith("conflict-")));
  for (const choice of preview.querySelectorAll(":checked")) {
    if (button === confirm) query.append(choice.value, choice.closest("fieldset").dataset.conflict);
  }
  query.set("name", file.name);
  query.set("dry_run", button !== confirm);
  button.disabled = true;
  const { ok, data } = await call("POST", `/api/imports?${query}`, file, 900000);
  button.disabled = false;
  confirm.hidden = !ok || button === confirm || !data.changes_club;
  if (ok) preview.innerHTML = data.html; // escaped by the server's template
  else preview.replaceChildren(h("p", { class: "warning" }, data.detail));
  if (!ok && data.way_out) form.querySelector("details").open = true;
  preview.scrollIntoView({ block: "nearest" });
};
