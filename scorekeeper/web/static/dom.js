// Small helpers. Text only ever enters the page as text.

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export const present = (children) => children.flat(Infinity).filter((child) => child !== false && child != null);

export const fill = (template, fields) => template.replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

// Redraws an element, and leaves the keyboard where it was.
export function redraw(element, children) {
  const active = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...present(children));
  if (!active) return;
  const twin = active.id && document.getElementById(active.id);
  const next = twin && !twin.disabled ? twin : element.querySelector("[data-next] button:enabled, button[data-next]");
  next?.focus({ preventScroll: true });
}

let timer;
export function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text;
  box.onclick = () => toast("");
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(""), 3000 + 70 * text.length);
}
