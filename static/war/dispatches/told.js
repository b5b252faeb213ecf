// For the master: whose phone has got what, and the words to pass on by other means.

import { zonedText } from "../../shared/calendar/times.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { clockTime } from "../../ui/log-line.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { frontOf, nowOf, PARTIES, seatName, viewOf } from "../words.js";
import { currentDeclarations, dispatchesOf } from "./post.js";

/** @import { War } from "../browser-types.js" */
/** @import { Engagement, Party, View } from "../types.js" */

/** As in S4. */
const SILENT_AFTER_MS = 15_000;

/** @param {boolean} isGood @param {string} who @param {string} text */
const row = (isGood, who, text) =>
  html`<li class=${isGood ? "good" : "lacking"}>${icon(isGood ? "check" : "warning")}<span><b>${who}</b>: ${text}</span></li>`;

/** A line for each seat with a phone, or one for a side with none. @param {View} view @param {Party[]} parties @param {Record<string, number>} got */
export function receipts(view, parties, got) {
  const rows = parties.flatMap((party) => {
    const seats = view.setup.seats[party].filter((seat) => view.phones.includes(seat));
    if (seats.length === 0) return row(false, view.setup.names[party], t("told.no_phone"));
    return seats.map((seat) =>
      got[seat]
        ? row(true, seatName(view, seat), t("told.got", { time: clockTime(got[seat]) }))
        : row(false, seatName(view, seat), t("told.not_yet")),
    );
  });
  return html`<ul class="receipts">${rows}</ul>`;
}

/** `navigator.clipboard` needs a secure origin, which a hotspot is not. @param {string} value */
function copy(value) {
  const field = Object.assign(document.createElement("textarea"), { value, className: "unseen" });
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  // Outside a modal dialog nothing can be selected.
  document.querySelector("dialog")?.append(field);
  field.select();
  toast(t(document.execCommand("copy") ? "courier.copied" : "told.not_copied"));
  field.remove();
  focused?.focus();
}

/** @param {View} view @param {string} words */
export function shareButtons(view, words) {
  const text = `${view.setup.name}\n${words}`;
  // It is refused when he closes the list of apps.
  const share = () => navigator.share({ text }).catch(() => {});
  return html`<div class="row">
    ${button(t("courier.copy"), () => copy(text))}
    ${"share" in navigator ? button(t("told.share"), share) : nothing}
  </div>`;
}

/** @param {View} view @param {Engagement} battle */
function declaration(view, { number, initiator, starts_ms, stage }) {
  const text = t(`told.declaration.${stage}`, {
    front: frontOf(view, number),
    side: view.setup.names[initiator],
    time: zonedText(starts_ms, view.setup.time_zone),
  });
  return html`<section class="card stack declaration" data-about="${number} ${starts_ms}">
    <p>${text}</p>
    ${receipts(view, PARTIES, view.told?.[number] ?? {})} ${shareButtons(view, text)}
  </section>`;
}

/** The referee forgets this when it restarts, but the journal has what a seat sent. @param {War} war @param {string} seat */
function lastHeardMs(war, seat) {
  const view = viewOf(war);
  const sent = dispatchesOf(view).map(({ letter, got }) =>
    letter.role === seat ? letter.at_ms : got[seat],
  );
  const told = Object.values(view.told ?? {}).map((got) => got[seat]);
  return Math.max(0, ...[war.heardMs[seat], ...sent, ...told].filter(Boolean));
}

/** @param {War} war @param {string} seat */
function presence(war, seat) {
  const view = viewOf(war);
  const [who, heardMs] = [seatName(view, seat), lastHeardMs(war, seat)];
  if (!view.phones.includes(seat)) return row(false, who, t("told.no_phone"));
  if (war.online && war.nowMs - heardMs < SILENT_AFTER_MS) return row(true, who, t("told.online"));
  return row(
    false,
    who,
    heardMs ? t("told.heard", { time: clockTime(heardMs) }) : t("told.unheard"),
  );
}

/** @param {War} war */
export function toldPage(war) {
  const view = viewOf(war);
  const seats = PARTIES.flatMap((party) => view.setup.seats[party]);
  const current = currentDeclarations(view, nowOf(war));
  return html`${current.map((battle) => declaration(view, battle))}
    ${current.length ? nothing : html`<p class="hint">${t("war.nothing_declared")}</p>`}
    <h3>${t("told.seats")}</h3>
    <ul class="receipts seats">${seats.map((seat) => presence(war, seat))}</ul>
    <p class="hint">${t(war.online ? "told.hint" : "told.stale")}</p>`;
}
