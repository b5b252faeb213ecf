// What a general must know before his first battle, under these rules and names.

import { duration, hasText, joined, t } from "../../ui/i18n.js";
import { sideMark } from "../../ui/naming.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge, spellIcon, terrainSwatch } from "../board/emblems.js";
import { differs, REGIMENT_KINDS } from "../original.js";
import { terrainList, troopParams } from "../rule-words.js";
import { SIDES, SPELLS, TERRAIN } from "../terms.js";
import { shownSideName } from "../words.js";
import { deadIn, examples } from "./examples.js";
import { examplePicture, markPictures } from "./pictures.js";

/** @import { Kind, Rulebook, Side, Terrain } from "../types.js" */
/** @import { Example } from "./examples.js" */

/**
 * @typedef {object} Subject
 * @property {string} name The war's or the battle's.
 * @property {Rulebook} rulebook
 * @property {Side} [side] The reader's, if he has one. The pictures are drawn from it.
 */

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
  /** A setting's value has a text only if a general must know of it. @param {string[]} keys */
  const text = (...keys) => html`<p>${keys.filter(hasText).map((key) => `${t(key, params)} `)}</p>`;
  const own = side ?? "initiator";
  const shown = examples(rulebook, own);
  const fighting = text(
    `briefing.damage.${settings.damage}`,
    `briefing.guard.${settings.guard}`,
    `briefing.defence.${settings.defence}`,
    `briefing.corners.${settings.corners}`,
  );
  const marks = figures(Object.entries(markPictures(rulebook, own)).map(markFigure));
  const more = text(
    "briefing.more",
    differs(rulebook, { name: "hidden_limit" }) ? "briefing.hidden_limit" : "",
    `briefing.hidden_orders.${settings.hidden_orders}`,
    `briefing.silent_side.${settings.silent_side}`,
  );
  return html`<div class="briefing">
    <p class="briefing-sides">${SIDES.map((one) => sideLabel(one, one === side))}</p>
    ${section("goal", text("briefing.goal"))}
    ${section("round", text("briefing.round"))}
    ${section("blows", [fighting, lessons(shown, params)], "briefing-whole")}
    ${section("marks", [text("briefing.news"), marks], "briefing-whole briefing-marks")}
    ${section("troops", troopList(rulebook, own), "briefing-whole")}
    ${section("ground", groundList(rulebook, params))}
    ${shown.blindness ? section("spells", [spellList(), text(`briefing.spell_clock.${settings.spell_clock}`)]) : nothing}
    ${section("commander", text("briefing.commander"))}
    ${section("more", more)}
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

/** @param {ReturnType<typeof examples>} shown @param {Record<string, unknown>} params */
function lessons(shown, params) {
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
  return figures(Object.entries(shown).map(([name, example]) => example && lesson(name, example)));
}

/** @param {Rulebook} rulebook @param {Terrain} terrain */
const isClosedToAll = ({ troops }, terrain) =>
  REGIMENT_KINDS.every((kind) => troops[kind].barred.includes(terrain));

/** @param {Rulebook} rulebook @param {Side} side */
function troopList(rulebook, side) {
  const entry = (/** @type {Kind} */ kind) => {
    const { men, speed, attack, defence, shot_range, spell_range, barred } = rulebook.troops[kind];
    const numbers = joined([
      t("men", { count: men }),
      t("muster.numbers", { speed, attack, defence }),
      shot_range && t("advice.shot_range", { range: shot_range }),
      spell_range && t("advice.spell_range", { range: spell_range }),
    ]);
    const own = barred.filter((terrain) => !isClosedToAll(rulebook, terrain));
    return html`<li>${badge(side, kind)}<span>
      <b>${t(`kind.${kind}`)}:</b> ${numbers}.
      ${own.length ? `${t("rules.barred", { terrain: terrainList(own) })}.` : nothing}
    </span></li>`;
  };
  return html`<ul class="briefing-list briefing-troops">${REGIMENT_KINDS.map(entry)}</ul>`;
}

/** A house that all can attack only stops arrows, as a copse does. @param {Rulebook} rulebook @param {Terrain} terrain */
function groundRule(rulebook, terrain) {
  if (isClosedToAll(rulebook, terrain)) return "closed";
  const allStorm = REGIMENT_KINDS.every((kind) => rulebook.troops[kind].storms_houses);
  return terrain === "house" && allStorm ? "copse" : terrain;
}

/** Plain has no rule of its own. @param {Rulebook} rulebook @param {Record<string, unknown>} params */
function groundList(rulebook, params) {
  const entry = (/** @type {[string, Terrain]} */ [letter, name]) => {
    const rule = groundRule(rulebook, name);
    return html`<li>${terrainSwatch(letter)}<span><b>${t(`terrain.${name}`)}:</b> ${t(`briefing.ground.${rule}`, params)}</span></li>`;
  };
  const ruled = Object.entries(TERRAIN).filter(([, name]) => name !== "plain");
  return html`<ul class="briefing-list">${ruled.map(entry)}</ul>`;
}

const spellList = () => html`<ul class="briefing-list">
  ${SPELLS.map((spell) => html`<li>${spellIcon(spell)}<span><b>${t(`spell.${spell}`)}:</b> ${t(`briefing.spell.${spell}`)}</span></li>`)}
</ul>`;
