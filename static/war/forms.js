// The dialog that writes one command to the war, and a side's declaration.

import { instantsOf, timeText } from "../shared/calendar/times.js";
import { button, notice, submitted } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { closeDialog, openDialog, redraw } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { limitsOf, timeField } from "./timing.js";
import { nowOf, viewOf } from "./words.js";

/** @import { War } from "./browser-types.js" */
/** @import { Command, Party, View } from "./types.js" */

/** A side has one declaration, so a new one takes an unsent one's place. @param {War} war @param {Command} command */
export const send = (war, command, moment = viewOf(war).moment) =>
  war.send(
    () => [{ command, slot: command.type === "declare" ? command.type : undefined }],
    moment,
  );

/** @param {string} label @param {string} name @param {[string, string][]} options @param {string} [chosen] */
export const select = (label, name, options, chosen) => html`<label>${label}
  <select name=${name}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
  </select>
</label>`;

/**
 * @param {War} war
 * @param {{title: string, verb: string, fields: () => unknown, needsReason?: boolean, wide?: boolean}} form
 *   A wide one is long, and its button follows its last field instead of covering others.
 * @param {(fields: FormData, starts_ms: number) => Command | undefined} write The time is that of
 *   a `timeField`, and 0 means at once. It gives no command if the form changes nothing.
 */
export function openForm(war, { title, verb, fields, needsReason, wide }, write) {
  const { setup, moment } = viewOf(war);
  /** @type {unknown} */
  let query = nothing;
  /** @param {string} text @param {unknown} [answers] */
  const ask = (text, answers) => {
    query = notice("warn", html`<p role="alert">${text}</p>${answers}`);
  };
  const submit = submitted((given) => {
    const hasReason = Boolean(String(given.get("reason") ?? "").trim());
    if (needsReason && !hasReason) return ask(t("write_something"));
    const finish = (/** @type {number} */ starts_ms) => {
      const command = write(given, starts_ms);
      if (!command) return ask(t("war.nothing_changed"));
      send(war, command, moment);
      closeDialog();
    };
    const take = (/** @type {number} */ starts_ms) => {
      if (starts_ms > nowOf(war)) return finish(starts_ms);
      // B2: only the master's reason can open a battle without notice.
      if (!hasReason) return ask(t("war.time_passed"));
      const openNow = button(t("war.open_now"), () => finish(0));
      ask(t("war.time_passed_opens"), openNow);
    };
    if (!given.has("starts")) return finish(0);
    const instants = instantsOf(String(given.get("starts")), setup.time_zone);
    if (instants.length === 1) return take(instants[0]);
    const either = instants.map((ms) => button(timeText(ms, setup.time_zone), () => take(ms)));
    ask(t(either.length ? "war.time_twice" : "war.time_skipped"), either);
  });
  // Its answers would send the form as it was.
  const dropQuery = () => {
    query = nothing;
    redraw();
  };
  openDialog({
    title: () => title,
    wide,
    body: () => html`<form class="stack" @submit=${submit} @input=${dropQuery}>
      <div class="stack" @click=${dropQuery}>${fields()}</div>
      <div class="stack ${wide ? "" : "war-form-foot"}">${query}<button class="primary">${verb}</button></div>
    </form>`,
  });
}

/** Offers a front that the enemy holds. @param {View} view @param {Party} party */
export function frontField({ setup, owners }, party) {
  const ids = Object.keys(setup.fronts);
  /** @type {[string, string][]} */
  const options = ids.map((id) => [id, `${setup.fronts[id].name} (${setup.names[owners[id]]})`]);
  return select(t("war.front"), "front", options, ids.find((id) => owners[id] !== party) ?? ids[0]);
}

/** B1. @param {War} war @param {Party} party */
export function openDeclaration(war, party) {
  const view = viewOf(war);
  const time = timeField(war);
  const fields = () => html`${frontField(view, party)} ${time()}
    <p class="hint">${t("war.declare_hint", limitsOf(view))}</p>`;
  openForm(
    war,
    { title: t("war.declare"), verb: t("war.declare"), fields },
    (given, starts_ms) => ({
      type: "declare",
      front: String(given.get("front")),
      starts_ms,
    }),
  );
}
