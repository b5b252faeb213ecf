// The dragon's rules, for reading on a phone.

import { t } from "../ui/i18n.js";
import { html } from "../vendor/lit-html/lit-html.js";

const TOPICS = ["turn", "roar", "fire", "cover"];

/** @param {boolean} wounded */
export const rulesOf = (wounded) =>
  TOPICS.map(
    (topic) => html`<h3>${t(`dragon.rules.${topic}.title`)}</h3>
      <p>${t(`dragon.rules.${topic}.text`, { four: t(wounded ? "dragon.fate.hospital" : "dragon.fate.dead") })}</p>`,
  );
