// What a general must know before his first battle, under these rules and names.

import { duration, hasText, joined, t } from "../../ui/i18n.js";
import { sideMark } from "../../ui/naming.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge, spellIcon, terrainSwatch } from "../board/emblems.js";
import { differences, REGIMENT_KINDS, valueAt } from "../original.js";
import { entryName, rangesText, terrainList, troopParams, valueText } from "../rule-words.js";
import { SIDES, SPELLS, TERRAIN } from "../terms.js";
import { shownSideName } from "../words.js";
import { deadIn, examples } from "./examples.js";
import { examplePicture, markPictures } from "./pictures.js";

/** @import { Rulebook, Side } from "../types.js" */
/** @import { Example } from "./examples.js" */

/**
 * @typedef {object} Subject
 * @property {string} name The war's or the battle's.
 * @property {Rulebook} rulebook
 * @property {Side} [side] The reader's, if he has one. The pictures are drawn from it.
 */

/** The settings that the page does not state elsewhere, and that change what a general does. */
const OTHER_SETTINGS = ["corners", "hidden_limit", "hidden_orders", "silent_side"];

/** @param {Subject} subject */
export function briefingPage({ rulebook, side }) {
  const { settings } = rulebook;
  const params = {
    ...settings,
    ...troopParams(rulebook),
    half_turn: duration(settings.half_turn_seconds * 1000),
    sand_steps: rulebook.ground.sand.max_steps ?? "∞",
    done: t("plan.done"),
  };
  const text = (/** @type {string} */ key) => html`<p>${t(key, params)}</p>`;
  const own = side ?? "initiator";
  const shown = examples(rulebook, own);
  return html`<div class="briefing">
    <p class="briefing-sides">${SIDES.map((one) => sideLabel(one, one === side))}</p>
    ${section("goal", text("briefing.goal"))}
    ${section("round", text("briefing.round"))}
    ${section("blows", lessons(rulebook, shown, params), "briefing-whole")}
    ${section("marks", figures(Object.entries(markPictures(rulebook, own)).map(markFigure)), "briefing-whole briefing-marks")}
    ${section("troops", troopList(rulebook, own), "briefing-whole")}
    ${section("ground", groundList(params))}
    ${shown.blindness ? section("spells", [spellList(), text(`briefing.spell_clock.${settings.spell_clock}`)]) : nothing}
    ${section("commander", text("briefing.commander"))}
    ${section("more", [text("briefing.more"), houseRules(rulebook)])}
  </div>`;
}

/** @param {string} name @param {unknown} body */
const section = (name, body, look = "") =>
  html`<section class=${look}><h3>${t(`briefing.heading.${name}`)}</h3>${body}</section>`;

/** @param {Side} side @param {boolean} isOwn */
const sideLabel = (side, isOwn) =>
  html`<b>${sideMark(side)} ${isOwn ? t("briefing.you", { side: shownSideName(side) }) : shownSideName(side)}</b>`;

/** @param {unknown[]} all */
const figures = (all) => html`<div class="briefing-figures">${all}</div>`;

/** @param {unknown} picture @param {string} title @param {string} text */
const figure = (picture, title, text) =>
  html`<figure>${picture}<figcaption><b>${title}</b> ${text}</figcaption></figure>`;

/** @param {[string, unknown]} entry */
const markFigure = ([name, picture]) =>
  figure(picture, t(`briefing.mark.${name}`), t(`briefing.mark.${name}.text`));

/** @param {Rulebook} rulebook @param {ReturnType<typeof examples>} shown @param {Record<string, unknown>} params */
function lessons({ settings }, shown, params) {
  /** @param {string} name @param {Example} example */
  function lesson(name, example) {
    const [first, last] = [example.blows.at(0), example.blows.at(-1)];
    const sums = { ...params, ...last, whole: first?.guard, dead: deadIn(example) };
    return figure(
      examplePicture(example),
      t(`briefing.lesson.${name}`),
      t(`briefing.lesson.${name}.text`, sums),
    );
  }
  const rules = [
    `briefing.damage.${settings.damage}`,
    `briefing.guard.${settings.guard}`,
    `briefing.defence.${settings.defence}`,
  ];
  return html`<p>${rules
    .filter(hasText)
    .map((key) => t(key))
    .join(" ")}</p>
    ${figures(Object.entries(shown).map(([name, example]) => example && lesson(name, example)))}`;
}

/** @param {Rulebook} rulebook @param {Side} side */
function troopList({ troops }, side) {
  const entry = (/** @type {(typeof REGIMENT_KINDS)[number]} */ kind) => {
    const troop = troops[kind];
    const { men, speed, attack, defence } = troop;
    const notes = [
      rangesText(troop),
      troop.barred.length && t("briefing.barred", { terrain: terrainList(troop.barred) }),
    ];
    return html`<li>
      ${badge(side, kind)}
      <span><b>${t(`kind.${kind}`)}</b> ${joined([t("men", { count: men }), t("muster.numbers", { speed, attack, defence })])}
        <small>${notes.filter(Boolean).join("; ")}</small></span>
    </li>`;
  };
  return html`<ul class="briefing-list briefing-troops">${REGIMENT_KINDS.map(entry)}</ul>`;
}

/** Plain has no rule of its own. @param {Record<string, unknown>} params */
function groundList(params) {
  const entry = (/** @type {[string, string]} */ [letter, name]) =>
    html`<li>${terrainSwatch(letter)}<span><b>${t(`terrain.${name}`)}:</b> ${t(`briefing.ground.${name}`, params)}</span></li>`;
  const ruled = Object.entries(TERRAIN).filter(([, name]) => name !== "plain");
  return html`<ul class="briefing-list">${ruled.map(entry)}</ul>`;
}

const spellList = () => html`<ul class="briefing-list">
  ${SPELLS.map((spell) => html`<li>${spellIcon(spell)}<span><b>${t(`spell.${spell}`)}:</b> ${t(`briefing.spell.${spell}`)}</span></li>`)}
</ul>`;

/** @param {Rulebook} rulebook */
function houseRules(rulebook) {
  const lines = differences(rulebook)
    .filter(({ name }) => OTHER_SETTINGS.includes(name))
    .map((entry) => `${entryName(entry)}: ${valueText(entry, valueAt(rulebook, entry))}.`);
  return lines.length
    ? html`<p><b>${t("briefing.house_rules")}</b> ${lines.join(" ")}</p>`
    : nothing;
}
