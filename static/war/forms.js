// The dialogs in which a side declares a battle, and the master rules on the war.

import {
  DELIVERY_MINUTES,
  instantsOf,
  lengthText,
  MINUTE_MS,
  roundUp,
  timeText,
  wallClock,
} from "../shared/calendar/times.js";
import { button, MAX_TEXT, notice, submitted } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { closeDialog, openDialog, redraw, toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { frontOf, nowOf, PARTIES, viewOf } from "./words.js";

/** @import { War } from "./browser-types.js" */
/** @import { Command, Engagement, Party, Word } from "./types.js" */

/** A side has one declaration, so a new one takes an unsent one's place. @param {War} war @param {Command} command */
export const send = (war, command, moment = viewOf(war).moment) =>
  war.send(
    () => [{ command, slot: command.type === "declare" ? command.type : undefined }],
    moment,
  );

/** @param {string} label @param {string} name @param {[string, string][]} options */
const choice = (label, name, options) => html`<label>${label}
  <select name=${name}>
    ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
  </select>
</label>`;

/** @param {War} war @returns {[string, string][]} */
const sides = (war) => PARTIES.map((party) => [party, viewOf(war).setup.names[party]]);

/** @param {War} war @param {boolean} required */
const wordFields = (
  war,
  required,
) => html`<label>${t(required ? "war.reason" : "war.reason_overrides")}
    <textarea name="reason" rows="2" maxlength=${MAX_TEXT} ?required=${required}></textarea>
  </label>
  ${choice(t("war.audience"), "only_for", [["", t("war.everyone")], ...sides(war)])}`;

/** @param {FormData} fields @returns {Word} */
const wordIn = (fields) => ({
  reason: String(fields.get("reason")).trim(),
  only_for: /** @type {Party} */ (fields.get("only_for")) || undefined,
});

/**
 * @param {War} war
 * @param {{title: string, verb: string, fields: () => unknown, from_ms?: number, needsReason?: boolean}} form
 *   With `from_ms` it also asks for a time, starting from that one.
 * @param {(fields: FormData, starts_ms: number) => Command} write A time of 0 means at once.
 */
function openForm(war, { title, verb, fields, from_ms, needsReason }, write) {
  const { setup, moment } = viewOf(war);
  /** @type {unknown} */
  let query = nothing;
  /** @param {string} text @param {unknown} [answers] */
  const ask = (text, answers) => {
    query = notice("warn", html`<p>${text}</p>${answers}`);
  };
  const submit = submitted((given) => {
    const hasReason = Boolean(String(given.get("reason") ?? "").trim());
    if (needsReason && !hasReason) return toast(t("write_something"));
    const finish = (/** @type {number} */ starts_ms) => {
      send(war, write(given, starts_ms), moment);
      closeDialog();
    };
    const take = (/** @type {number} */ starts_ms) => {
      if (starts_ms > nowOf(war)) return finish(starts_ms);
      // B2: only the master's reason can open a battle without notice.
      if (!hasReason) return ask(t("war.time_passed"));
      const openNow = button(t("war.open_now"), () => finish(0));
      ask(t("war.time_passed_opens"), openNow);
    };
    if (!from_ms) return finish(0);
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
  const time = () => html`<label>${t("war.starts", { zone: setup.time_zone })}
    <input name="starts" type="datetime-local" value=${wallClock(from_ms ?? 0, setup.time_zone)}
      min="2000-01-01T00:00" max="2099-01-01T00:00" required />
  </label>`;
  openDialog({
    title: () => title,
    body: () => html`<form class="stack" @submit=${submit} @input=${dropQuery}>
      ${from_ms ? time() : nothing}${fields()}${query}
      <button class="primary">${verb}</button>
    </form>`,
  });
}

/** B1. The master names the side too. @param {War} war */
export function openDeclaration(war) {
  const { setup, owners } = viewOf(war);
  const { fronts, names, notice_minutes, gap_minutes } = setup;
  const isMaster = war.credential.role === "master";
  const from_ms = roundUp(nowOf(war) + (notice_minutes + DELIVERY_MINUTES) * MINUTE_MS, 15);
  const limits = { notice: lengthText(notice_minutes), gap: lengthText(gap_minutes) };
  const fields = () => html`${choice(
    t("war.front"),
    "front",
    Object.entries(fronts).map(([id, { name }]) => [id, `${name} (${names[owners[id]]})`]),
  )}
    ${isMaster ? [choice(t("side.initiator"), "party", sides(war)), wordFields(war, false)] : nothing}
    <p class="hint">${t("war.declare_hint", limits)}</p>`;
  openForm(
    war,
    { title: t("war.declare"), verb: t("war.declare"), fields, from_ms },
    (given, starts_ms) => {
      const front = String(given.get("front"));
      if (!isMaster) return { type: "declare", front, starts_ms };
      return {
        type: "declare_for",
        party: /** @type {Party} */ (given.get("party")),
        front,
        starts_ms: starts_ms || undefined,
        ...wordIn(given),
      };
    },
  );
}

/** @param {War} war @param {Engagement} battle @param {"open_now" | "reschedule" | "cancel"} how */
export function openChange(war, { number: battle, starts_ms: from }, how) {
  const verb = t(`war.${how}`);
  const form = {
    title: `${frontOf(viewOf(war), battle)}, ${timeText(from, viewOf(war).setup.time_zone)}`,
    verb,
    fields: () => wordFields(war, how !== "reschedule"),
    needsReason: how !== "reschedule",
    from_ms: how === "reschedule" ? from : undefined,
  };
  openForm(war, form, (given, starts_ms) =>
    how === "cancel"
      ? { type: "cancel", battle, ...wordIn(given) }
      : { type: "reschedule", battle, starts_ms: starts_ms || undefined, ...wordIn(given) },
  );
}

/** @param {War} war @param {string} front */
export function openHandOver(war, front) {
  const { setup, owners } = viewOf(war);
  const owner = owners[front] === "red" ? "blue" : "red";
  const verb = t("war.give_to", { side: setup.names[owner] });
  const form = {
    title: setup.fronts[front].name,
    verb,
    fields: () => wordFields(war, true),
    needsReason: true,
  };
  openForm(war, form, (given) => ({ type: "hand_over", front, owner, ...wordIn(given) }));
}
