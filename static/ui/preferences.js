// Small choices of this device. Losing one costs nothing, so a refusal to store it is ignored.

import { ownName } from "../sync/site.js";

/** @type {Map<string, string>} */
const chosen = new Map();

/** @param {string} name @returns {string | null} */
export function preference(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(ownName(name));
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function prefer(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(ownName(name), value);
  } catch {
    // It lasts until the page is closed.
  }
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", applyTheme);

export const theme = () => preference("theme") ?? (systemIsDark.matches ? "dark" : "light");

export function applyTheme() {
  const root = document.documentElement;
  root.dataset.theme = theme();
  const bar = getComputedStyle(root).getPropertyValue("--card");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", bar);
}
