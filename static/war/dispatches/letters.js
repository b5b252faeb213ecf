// The dispatches between the master and the sides, the newest first, under the form for another.

import { button } from "../../ui/controls.js";
import { choice } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { clockTime, lineTime } from "../../ui/log-line.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isMaster, PARTIES, seatName, sides, viewOf } from "../words.js";
import { openPeek, seenLines } from "./peeks.js";
import { dispatchesOf } from "./post.js";
import { receipts, shareButtons } from "./told.js";
import { changeDraft, draftOf, sendDraft, textField, undelivered } from "./writing.js";

/** @import { War } from "../browser-types.js" */
/** @import { Command, Letter, Party, SeenLetter, View } from "../types.js" */

/** @param {View} view @param {Party} [party] */
const toText = (view, party) =>
  party ? t("dispatches.to", { side: view.setup.names[party] }) : t("dispatches.to_both");

/** @param {War} war @param {Set<string>} fresh The ids to mark as new. @param {() => void} reopen */
export function lettersPage(war, fresh, reopen) {
  const view = viewOf(war);
  const all = dispatchesOf(view).reverse();
  /** @param {Command} command */
  function headingOf(command) {
    if (command.type === "sell_peek") return `${t("peek.title")} · ${toText(view, command.to)}`;
    if (command.type !== "send_dispatch") return undefined;
    return isMaster(war) ? toText(view, command.to) : t("dispatches.to_master");
  }
  const card = (/** @type {SeenLetter} */ one) => letterCard(war, one, fresh.has(one.letter.id));
  // What has just come is read before it is answered.
  const [first, rest] = [true, false].map((isNew) =>
    all.filter(({ letter }) => fresh.has(letter.id) === isNew).map(card),
  );
  return html`${first} ${isMaster(war) ? mastersForm(war, reopen) : playersForm(war)}
    ${undelivered(war, headingOf)} ${rest}`;
}

/** @param {War} war */
function playersForm(war) {
  const text = draftOf(war, "dispatch").text.trim();
  const send = () => sendDraft(war, "dispatch", { type: "send_dispatch", text });
  return html`${textField(war, "dispatch", t("dispatches.to_master"))}
    <p class="hint">${t("dispatches.hint")}</p>
    ${button(t("dispatches.send"), send, { look: "primary", disabled: !text })}`;
}

/** @param {War} war @param {() => void} reopen */
function mastersForm(war, reopen) {
  const view = viewOf(war);
  const { to, text } = draftOf(war, "dispatch");
  /** @type {[typeof to, unknown][]} */
  const readers = [...sides(view), ["both", t("dispatches.both")]];
  const party = to === "both" ? undefined : to;
  const send = () =>
    sendDraft(war, "dispatch", { type: "send_dispatch", text: text.trim(), to: party });
  return html`${choice(t("dispatches.whom"), readers, to, (chosen) => changeDraft(war, "dispatch", { to: chosen }))}
    ${textField(war, "dispatch", t("dispatches.text"))}
    <div class="row">
      ${button(t("dispatches.send"), send, { look: "primary", disabled: !to || !text.trim(), about: to })}
      ${button(t("peek.sell"), () => openPeek(war, reopen), { icon: "eye" })}
    </div>`;
}

/** @param {War} war @param {Letter} letter */
function heading(war, { role, party }) {
  const view = viewOf(war);
  if (role !== "master") return t("dispatches.from", { seat: seatName(view, role) });
  if (isMaster(war)) return toText(view, party);
  return t(party ? "dispatches.from_master" : "dispatches.from_master_to_both");
}

/** @param {War} war @param {SeenLetter} dispatch @param {boolean} isNew */
function letterCard(war, dispatch, isNew) {
  const { id, text, at_ms, by } = dispatch.letter;
  const [title, ...seen] = seenLines(viewOf(war), dispatch.letter);
  return html`<section class="card stack letter ${isNew ? "new" : ""}" data-about=${id}>
    <h3>${lineTime(at_ms, by)}${heading(war, dispatch.letter)}</h3>
    ${text ? html`<p class="written">${text}</p>` : nothing}
    ${title ? html`<div class="peek"><b>${title}</b><ul>${seen.map((line) => html`<li>${line}</li>`)}</ul></div>` : nothing}
    ${delivery(war, dispatch)}
  </section>`;
}

/** @param {War} war @param {SeenLetter} dispatch */
function delivery(war, { letter, got }) {
  const view = viewOf(war);
  if ((letter.role === "master") !== isMaster(war)) return nothing;
  if (!isMaster(war)) {
    const fate = got.master
      ? t("dispatches.master_got", { time: clockTime(got.master) })
      : t("dispatches.master_lacks");
    return html`<p class="hint">${fate}</p>`;
  }
  const text = [letter.text, ...seenLines(view, letter)].filter(Boolean).join("\n");
  return [receipts(view, letter.party ? [letter.party] : PARTIES, got), shareButtons(view, text)];
}
