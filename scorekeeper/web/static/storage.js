// What survives a closed page. Where the browser forbids storage, it lasts as long as the page.

const fallback = new Map();

export function keep(key, value) {
  fallback.delete(key);
  try {
    if (value == null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    if (value != null) fallback.set(key, value);
  }
}

export function kept(key) {
  try {
    return fallback.get(key) ?? JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function keys() {
  try {
    return [...fallback.keys(), ...Object.keys(localStorage)];
  } catch {
    return [...fallback.keys()];
  }
}
