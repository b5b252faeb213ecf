// Changing a side's roster in three taps: its button, the change, and the reason (W2).

import { REGIMENT_KINDS } from "../../battle/original.js";
import { BONUSES, USUAL_ROSTER } from "../../battle/roster.js";
import { button, iconButton, MAX_TEXT, notice, segments, submitted } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { stepper } from "../../ui/stepper.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { grantText } from "../changes.js";
import { battlesOf, frontOf, isOn, viewOf } from "../words.js";
import { BOOST, grantsBetween, REGIMENTS, withGrant } from "./grants.js";

/** @import { Roster } from "../../battle/types.js" */
/** @import { War } from "../browser-types.js" */
/** @import { Grant, Lasting, Party } from "../types.js" */

const MEN = { least: -999, most: 999, step: 10 };
const BOOST_STEP = 10;

/** With the changes that are still on this device. @param {War} war @param {Party} party */
const awaited = (war, party) =>
  war.outbox
    .flatMap(({ command: one }) =>
      one.type === "change_roster" && one.party === party ? one.grant : [],
    )
    .reduce(withGrant, viewOf(war).forces?.[party].roster ?? USUAL_ROSTER);

/** @param {Grant} grant */
function isGain(grant) {
  if ("granted" in grant) return grant.granted;
  return (grant.of === "bonus" ? grant.percent : grant.count) > 0;
}

/** @param {War} war @param {Party} party */
export function rosterButton(war, party) {
  const label = t("roster.change", { side: viewOf(war).setup.names[party] });
  return iconButton("edit", label, () => openRoster(war, party));
}

/**
 * Nothing in it moves as he taps, so it has a stepper only for the regiments that there were.
 * @param {Roster} before @param {Roster} draft @param {(grant: Grant) => void} add
 */
function controls(before, draft, add) {
  const { regiments, barred, boost, dragon } = draft;
  const setCount = (/** @type {number} */ to) =>
    add({ of: "regiments", count: to - regiments.length });
  const boosts = BONUSES.map((bonus) => {
    const now = boost?.[bonus] ?? 0;
    const set = (/** @type {number} */ to) => add({ of: "bonus", bonus, percent: to - now });
    return stepper(t(`roster.field.${bonus}`), now, set, { ...BOOST, step: BOOST_STEP });
  });
  const men = before.regiments.map(({ name }, index) => {
    const slot = index + 1;
    const now = regiments[index]?.extra_men ?? 0;
    const set = (/** @type {number} */ to) => add({ of: "men", slot, count: to - now });
    const label = name ? `${slot} · ${name}` : t("roster.slot", { slot });
    return stepper(label, now, set, regiments[index] ? MEN : { least: 0, most: 0 });
  });
  const kinds = REGIMENT_KINDS.map((kind) => {
    const granted = barred.includes(kind);
    return button(t(`kind.${kind}`), () => add({ of: "kind", kind, granted }), {
      pressed: !granted,
      disabled: !granted && barred.length === REGIMENT_KINDS.length - 1,
    });
  });
  return html`<div class="roster-grid">
      ${stepper(t("roster.field.regiments"), regiments.length, setCount, REGIMENTS)}
      ${button(t(dragon ? "roster.dragon" : "roster.no_dragon"), () => add({ of: "dragon", granted: !dragon }), { pressed: dragon })}
      ${boosts}
    </div>
    <h3>${t("roster.field.men")}</h3>
    <div class="roster-grid">${men}</div>
    <h3>${t("roster.field.kinds")}</h3>
    <div class="roster-grid roster-kinds">${kinds}</div>`;
}

/** @param {War} war @param {Party} party */
function openRoster(war, party) {
  const { moment, setup } = viewOf(war);
  const before = awaited(war, party);
  const on = battlesOf(viewOf(war)).find(isOn);
  let draft = before;
  /** @type {Lasting} */
  let lasts = "until_changed";
  /** @type {[Lasting, string][]} */
  const lastings = [
    ["next_battle", t("roster.lasts.next_battle")],
    ["until_changed", t("roster.lasts.until_changed")],
  ];
  const add = (/** @type {Grant} */ grant) => {
    const { regiments, ...rest } = withGrant(draft, grant);
    // A regiment that he takes and puts back is as it was.
    const isBack = (/** @type {number} */ index) => index >= draft.regiments.length;
    const kept = regiments.map(
      (ranks, index) => (isBack(index) && before.regiments[index]) || ranks,
    );
    draft = { ...rest, regiments: kept };
  };
  const submit = submitted((given) => {
    const [ready, written] = ["ready", "reason"].map((name) =>
      String(given.get(name) ?? "").trim(),
    );
    const reason = [ready, written].filter(Boolean).join(": ").slice(0, MAX_TEXT);
    const drafts = grantsBetween(before, draft).map((grant) => ({
      command: /** @type {const} */ ({ type: "change_roster", party, grant, lasts, reason }),
    }));
    war.send(() => drafts, moment);
    closeDialog();
  });

  function footer() {
    const grants = grantsBetween(before, draft);
    const disabled = grants.length === 0;
    const reasons = grants.every(isGain) ? ["won", "bought"] : ["lost", "penalty"];
    const ready = reasons.map((one) => t(`roster.reason.${one}`));
    return html`<form class="stack roster-footer" @submit=${submit}>
      <p class="roster-draft" role="status">${grants.map(grantText).join(" · ") || t("roster.untouched")}</p>
      ${segments(t("roster.lasts"), lastings, lasts, (one) => (lasts = one))}
      <div class="roster-reason">
        <input name="reason" maxlength=${MAX_TEXT} autocomplete="off" required pattern=".*\\S.*"
          aria-label=${t("war.reason")} placeholder=${t("roster.reason.own")} />
        <button ?disabled=${disabled}>${t("roster.apply")}</button>
      </div>
      <div class="segments" role="group" aria-label=${t("roster.reason.ready")}>
        ${ready.map((text) => html`<button class="primary" name="ready" value=${text} formnovalidate ?disabled=${disabled}>${icon("check")}${text}</button>`)}
      </div>
    </form>`;
  }
  openDialog({
    title: () => `${t("roster.title")}: ${setup.names[party]}`,
    wide: true,
    body: () => html`${on ? notice("info", t("roster.too_late_for", { front: frontOf(viewOf(war), on.number) })) : nothing}
      ${controls(before, draft, add)} ${footer()}`,
  });
}
