// The menu: a screen's own entries, and this device's language, theme and sound.

import { html } from "../vendor/lit-html/lit-html.js";
import { button, iconButton, segments } from "./controls.js";
import { LANGUAGES, language, loadLanguage, t } from "./i18n.js";
import { applyTheme, prefer, theme } from "./preferences.js";
import { go, openDialog, redraw, toast } from "./screen.js";
import { isSoundOn } from "./signal.js";

/** @param {string} code */
async function chooseLanguage(code) {
  try {
    await loadLanguage(code);
    prefer("language", code);
    redraw();
  } catch {
    toast(t("refusal.no_link"));
  }
}

export const languageChoice = () =>
  segments(t("menu.language"), Object.entries(LANGUAGES), language(), chooseLanguage);

/** @param {string} name @param {string[]} values @param {string} chosen */
function choice(name, values, chosen) {
  /** @type {[string, string][]} */
  const choices = values.map((value) => [value, t(`menu.${name}.${value}`)]);
  return segments(t(`menu.${name}`), choices, chosen, (value) => {
    prefer(name, value);
    applyTheme();
  });
}

/** @param {() => unknown} [entries] */
export function menuButton(entries) {
  const body = () => html`${entries?.()}
    ${button(t("menu.home"), () => go("#/home"), { icon: "home" })}
    ${languageChoice()}
    ${choice("theme", ["light", "dark"], theme())}
    ${choice("sound", ["on", "off"], isSoundOn() ? "on" : "off")}`;
  const open = () => openDialog({ title: () => t("menu"), body });
  return iconButton("menu", t("menu"), open, { look: "bare" });
}
