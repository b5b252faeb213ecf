// Where a general opens his master's practice pack, and chooses a map from it. He needs no seat.

import { board } from "../battle/board/board.js";
import { differencesTitle } from "../battle/rule-words.js";
import { emptyScene } from "../battle/scenery.js";
import { ask, RefusedError } from "../sync/api.js";
import { isSite } from "../sync/site.js";
import { keepNote, note } from "../sync/store.js";
import { button, iconButton, notice } from "../ui/controls.js";
import { fileButton } from "../ui/fields.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { menuButton } from "../ui/menu.js";
import { go, redraw, toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { keepingOffer, progress } from "./keeping.js";
import { playsOnDevice } from "./kept.js";
import { tryOnDevice } from "./on-device.js";
import { ownEngine } from "./own-engine.js";
import { MAX_BYTES, PACK_ROUTE } from "./pack.js";

/** @import { Trouble } from "../sync/browser-types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { NamedMap, Pack } from "./pack.js" */

/** The last that was opened. A name that began with "practice-" would be deleted with a battle. */
const KEPT = "masters-pack";

/** Throws `RefusedError`. @param {Blob} file @returns {Promise<Pack>} */
async function readPack(file) {
  // No pack is that large, but a photo chosen by mistake is.
  if (file.size > MAX_BYTES) throw new RefusedError({ code: "not_pack" });
  return (playsOnDevice() ? ownEngine.request : ask)("/api/practice/pack", { body: file });
}

/** @param {string} linked A pack that came in the address. @returns {Promise<Screen>} */
export async function openPack(linked) {
  /** @type {Pack | undefined} */
  let pack = await note(KEPT);
  /** @type {Trouble | undefined} */
  let trouble;
  let isReading = false;
  let hasLeft = false;
  const keeping = isSite() ? undefined : keepingOffer();

  /** @param {Blob} file */
  async function take(file) {
    if (isReading) return;
    [isReading, trouble] = [true, undefined];
    redraw();
    try {
      pack = await readPack(file);
      await keepNote(KEPT, pack);
      // Coming back from a battle must not open the link again, in place of a later file.
      if (!hasLeft) history.replaceState(history.state, "", PACK_ROUTE);
    } catch (error) {
      trouble = troubleOf(error);
    }
    isReading = false;
    redraw();
  }

  if (linked) take(new Blob([`${PACK_ROUTE}/${linked}`]));
  return {
    leave: () => (hasLeft = true),
    draw: () => html`<main class="page stack">
      <header class="row pack-heading">
        ${iconButton("left", t("pack.back"), () => go("#/home"), { look: "bare" })}
        <h1>${t("pack.title")}</h1>${menuButton()}
      </header>
      ${trouble ? notice("bad", explain(trouble)) : nothing}
      ${isReading ? progress(t("pack.reading")) : pack ? contents(pack, keeping) : html`<p>${t("pack.none")}</p>`}
      ${fileButton(t("pack.open"), take)}
    </main>`,
  };
}

/** @param {Pack} pack @param {() => unknown} [keeping] Draws the offer to fetch the engine. */
function contents({ rules: { name, rulebook }, maps }, keeping) {
  /** @param {NamedMap} one */
  function card({ name, map }) {
    const wish = { terms: { map, rulebook } };
    const play = () => tryOnDevice(wish).catch((error) => toast(explain(troubleOf(error))));
    return html`<section class="card stack" aria-label=${name}>
      <span class="thumbnail" aria-hidden="true">${board(emptyScene(map), { label: "" })}</span>
      <strong>${name}</strong>
      ${button(t("pack.play"), play, { look: "primary", about: name, disabled: !playsOnDevice() })}
    </section>`;
  }
  return html`<p>${t("pack.rules", { name })} ${differencesTitle(rulebook)}.</p>
    ${playsOnDevice() ? nothing : html`<section class="card stack"><p>${t("pack.keep_first")}</p>${keeping?.()}</section>`}
    <div class="pack-maps">${maps.map(card)}</div>`;
}
