// The head master adds second masters and locks them out (S19). Both give that name a new code, so
// both can wait for a link as any new code does.

import { button, confirm, notice, submitted } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { clockTime } from "../../ui/log-line.js";
import { openDialog, redraw, toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { codesOf, joinTicket, sayWhy } from "./codes.js";
import { pagesOf } from "./copies.js";
import { isWaiting, refusalOf, renew, SECOND_MASTER } from "./renewals.js";

/** @import { Game } from "./codes.js" */
/** @import { Page } from "../../sync/types.js" */
/** @typedef {{stage: "invited" | "joined" | "locked_out", at_ms: number}} Standing */

/** The server's limit. */
const MAX_SIGNATURE = 30;

const nameOf = (/** @type {string} */ role) => role.slice(SECOND_MASTER.length);

/** @param {Game} game */
export const mastersButton = (game) => button(t("masters.title"), () => openMasters(game));

/** @param {Game} game */
export const signatureHint = ({ credential }) =>
  html`<p class="hint">${t("masters.signed", { name: credential.signature })}</p>`;

/** By role, from this device's copy of the journal. @param {Page[]} pages */
function standingsIn(pages) {
  /** @type {Map<string, Standing>} */
  const standings = new Map();
  // Looking at the text first spares parsing a whole war.
  for (const { text } of pages.filter((page) => page.text.includes(SECOND_MASTER))) {
    const { at_ms, record } = JSON.parse(text);
    if (record.type === "device_joined") standings.set(record.role, { stage: "joined", at_ms });
    if (record.type !== "code_renewed") continue;
    const stage = standings.has(record.role) ? "locked_out" : "invited";
    standings.set(record.role, { stage, at_ms });
  }
  return standings;
}

/** @param {Game} game @param {string} [shown] The role whose code to show. */
async function openMasters(game, shown) {
  const found = await codesOf(game).catch(sayWhy);
  if (!found) return;
  const { war, address } = found;
  const roles = Object.keys(war.codes).filter((role) => role.startsWith(SECOND_MASTER));
  let standings = standingsIn([]);
  /** @type {string | undefined} */
  let lastPage;

  async function followCopy() {
    if (lastPage === game.copy?.end.hash) return;
    lastPage = game.copy?.end.hash;
    standings = standingsIn(await pagesOf(war.id));
    redraw();
  }

  /** @param {string} role @param {boolean} showsCode */
  async function giveNewCode(role, showsCode) {
    await renew(game.credential, war, role, true).catch(sayWhy);
    await openMasters(game, showsCode ? role : undefined);
  }

  let isInviting = false;
  const invite = submitted((fields) => {
    const name = String(fields.get("name")).replace(/\s+/g, " ").trim();
    if (!name) return toast(t("write_something"));
    if (roles.includes(SECOND_MASTER + name)) return toast(t("masters.name_taken"));
    isInviting = true;
    giveNewCode(SECOND_MASTER + name, true);
  });

  /** @param {string} role */
  function lockOutButton(role) {
    const [name, verb] = [nameOf(role), t("masters.lock_out")];
    const words = { title: name, text: t("masters.lock_out_text", { name }), verb };
    return button(verb, () => confirm(words, () => giveNewCode(role, false)), { about: role });
  }

  /** @param {string} role */
  function standing(role) {
    const [code, known] = [war.codes[role], standings.get(role)];
    const refusal = refusalOf(code);
    if (refusal) return notice("bad", explain(refusal));
    if (isWaiting(code))
      return notice("warn", t(known ? "masters.lock_out_waits" : "masters.invitation_waits"));
    const { stage = "invited", at_ms = 0 } = known ?? {};
    return html`<p class="hint" data-stage=${stage}>${t(`masters.${stage}`, { time: clockTime(at_ms) })}</p>`;
  }

  /** @param {string} role */
  const card = (role) => html`<section class="card stack second-master">
    <h3>${nameOf(role)}</h3>
    ${standing(role)}
    <div class="row">
      ${button(t("masters.show_code"), () => (shown = role), { icon: "qr", about: role })}
      ${lockOutButton(role)}
    </div>
  </section>`;

  const list = () => html`<p>${t("masters.about")}</p>
    ${roles.map(card)}
    <form class="stack" @submit=${invite}>
      <label>${t("masters.name")}
        <input name="name" maxlength=${MAX_SIGNATURE} autocomplete="off" required />
      </label>
      <button class="primary" ?disabled=${isInviting}>${t("masters.invite")}</button>
    </form>`;

  /** @param {string} role */
  const ticket = (role) => html`<div class="stack ticket" data-about=${role}>
      ${refusalOf(war.codes[role]) ? nothing : joinTicket(game, address, war.codes[role], nameOf(role))}
      ${standing(role)}
    </div>
    <p class="hint">${t("masters.code_warning", { name: nameOf(role) })}</p>
    ${button(t("masters.back"), () => (shown = undefined), { icon: "left" })}`;

  function body() {
    followCopy().catch(sayWhy);
    return shown && roles.includes(shown) ? ticket(shown) : list();
  }
  openDialog({ title: () => (shown ? nameOf(shown) : t("masters.title")), body });
}
