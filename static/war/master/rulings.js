// The master's dialogs for the schedule and the fronts (B1–B3).

import { timeText } from "../../shared/calendar/times.js";
import { button, iconButton, MAX_TEXT } from "../../ui/controls.js";
import { choice } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { keyed } from "../../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { frontField, openForm, select } from "../forms.js";
import { limitsOf, timeField } from "../timing.js";
import { battlesOf, enemyOf, frontOf, PARTIES, sides, viewOf } from "../words.js";

/** @import { War } from "../browser-types.js" */
/** @import { Engagement, Party, View, Word } from "../types.js" */

/** @param {string} label @param {boolean} required */
export const reasonField = (label, required) => html`<label>${label}
  <textarea name="reason" rows="2" maxlength=${MAX_TEXT} ?required=${required}></textarea>
</label>`;

/** @param {FormData} fields */
export const reasonIn = (fields) => String(fields.get("reason")).trim();

/** @param {View} view @param {boolean} required */
const wordFields = (view, required) => [
  reasonField(t(required ? "war.reason" : "war.reason_overrides"), required),
  select(t("war.audience"), "only_for", [["", t("war.everyone")], ...sides(view)], ""),
];

/** @param {FormData} fields @returns {Word} */
const wordIn = (fields) => ({
  reason: reasonIn(fields),
  only_for: /** @type {Party} */ (fields.get("only_for")) || undefined,
});

/** B1. It offers a side that has no battle declared. @param {War} war */
export function openDeclaration(war) {
  const view = viewOf(war);
  const busy = battlesOf(view).flatMap((one) => (one.stage === "declared" ? one.initiator : []));
  let party = PARTIES.find((one) => !busy.includes(one)) ?? PARTIES[0];
  const time = timeField(war);
  const fields =
    () => html`${choice(t("side.initiator"), sides(view), party, (one) => (party = one))}
    ${keyed(party, frontField(view, party))} ${time()} ${wordFields(view, false)}
    <p class="hint">${t("war.declare_hint", limitsOf(view))}</p>`;
  openForm(
    war,
    { title: t("war.declare"), verb: t("war.declare"), fields },
    (given, starts_ms) => ({
      type: "declare_for",
      party,
      front: String(given.get("front")),
      starts_ms: starts_ms || undefined,
      ...wordIn(given),
    }),
  );
}

/** @param {War} war @param {Engagement} declared @param {"open_now" | "reschedule" | "cancel"} how */
function openChange(war, declared, how) {
  const view = viewOf(war);
  const battle = declared.number;
  const time = how === "reschedule" ? timeField(war, declared) : undefined;
  const form = {
    title: `${frontOf(view, battle)}, ${timeText(declared.starts_ms, view.setup.time_zone)}`,
    verb: t(`war.${how}`),
    fields: () => [time?.(), wordFields(view, !time)],
    needsReason: !time,
  };
  openForm(war, form, (given, starts_ms) =>
    how === "cancel"
      ? { type: "cancel", battle, ...wordIn(given) }
      : { type: "reschedule", battle, starts_ms: starts_ms || undefined, ...wordIn(given) },
  );
}

/** @param {War} war @param {Engagement} declared */
export const changeButtons = (war, declared) =>
  /** @type {const} */ (["cancel", "reschedule", "open_now"]).map((how) =>
    button(t(`war.${how}`), () => openChange(war, declared, how)),
  );

/** @param {War} war @param {string} front */
function openHandOver(war, front) {
  const view = viewOf(war);
  const owner = enemyOf(view.owners[front]);
  const form = {
    title: view.setup.fronts[front].name,
    verb: t("war.give_to", { side: view.setup.names[owner] }),
    fields: () => wordFields(view, true),
    needsReason: true,
  };
  openForm(war, form, (given) => ({ type: "hand_over", front, owner, ...wordIn(given) }));
}

/** @param {War} war @param {string} front */
export function handOverButton(war, front) {
  const { setup, owners, end } = viewOf(war);
  if (end) return nothing;
  const label = t("war.hand_over", { front: setup.fronts[front].name });
  return iconButton("edit", label, () => openHandOver(war, front), {
    look: "bare",
    about: owners[front],
  });
}
