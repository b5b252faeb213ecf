// What the master has on the war's screen. Players' phones never have to load it.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { nowOf, viewOf } from "../words.js";
import { clashAnswers, openTopic, TOPICS } from "./changing.js";
import { countedView, frontsCount, openEnding, openResuming } from "./ending.js";
import { rosterButton } from "./roster.js";
import { changeButtons, handOverButton, openDeclaration } from "./rulings.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { War } from "../browser-types.js" */
/** @import { Choices } from "./changing.js" */

/** @typedef {ReturnType<typeof warTools>} WarTools */
/**
 * @typedef {object} Library
 * @property {() => Promise<Choices>} keptChoices As this device last heard.
 * @property {(master: Credential) => Promise<Choices>} fetchChoices
 */

/** @param {Library} library */
export const warTools = (library) => ({
  /** @param {War} war */
  buttons: (war) => html`${isOverdue(war) ? endButton(war, "primary") : nothing}
    ${button(changeLabel(war), () => openChanges(war, library), { icon: "edit" })}`,
  rosterButton,
  openDeclaration,
  changeButtons,
  handOverButton,
  clashAnswers,
  countedView,
  frontsCount,
});

/** @param {War} war */
const changeLabel = (war) => t(viewOf(war).end ? "war.change.ended" : "war.change");

/** The game's end has come, and the war has none. @param {War} war */
function isOverdue(war) {
  const { setup, end } = viewOf(war);
  return !end && nowOf(war) >= (setup.closures?.ends_ms ?? Infinity);
}

/** @param {War} war @param {string} [look] */
function endButton(war, look) {
  const disabled = war.outbox.some(({ command }) =>
    ["end_war", "resume_war"].includes(command.type),
  );
  return viewOf(war).end
    ? button(t("war.resume"), () => openResuming(war), { icon: "undo", disabled })
    : button(t("war.end"), () => openEnding(war), { icon: "flag", look, disabled });
}

/** @param {War} war @param {Library} library */
function openChanges(war, { keptChoices, fetchChoices }) {
  const kept = keptChoices();
  const choices = war.online && !war.isHeld ? fetchChoices(war.credential).catch(() => kept) : kept;
  const entry = (/** @type {keyof typeof TOPICS} */ topic) => {
    const label = html`<span class="lines"><strong>${t(`war.change.${topic}`)}</strong>
      <span>${t(`war.change.${topic}.about`)}</span></span>`;
    const needsLibrary = topic === "maps" || topic === "rules";
    const open = async () =>
      openTopic(war, topic, needsLibrary ? await choices : { maps: [], sets: [] });
    return button(label, open, { look: "item" });
  };
  openDialog({
    title: () => changeLabel(war),
    body: () => html`<p class="hint">${t("war.change.hint")}</p>
      ${/** @type {(keyof typeof TOPICS)[]} */ (Object.keys(TOPICS)).map(entry)} ${endButton(war)}`,
  });
}
