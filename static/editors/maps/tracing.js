// The panel that lays a photo under the grid.

import { pictureAddress } from "../../battle/pictures.js";
import { hashOf } from "../../library/pictures.js";
import { fetchFile } from "../../shared/master/referee/routing.js";
import { RefusedError } from "../../sync/api.js";
import { button, notice, segments } from "../../ui/controls.js";
import { fileButton } from "../../ui/fields.js";
import { explain, t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { align } from "./aligning.js";
import { sizeOf } from "./edits.js";
import { WHOLE_PHOTO } from "./perspective.js";
import { readPhoto, trace } from "./photo.js";

/** @import { Tracing } from "../../library/pictures.js" */
/** @import { Trouble } from "../../sync/browser-types.js" */
/** @import { Painter } from "./painter.js" */

/** @param {Tracing} tracing */
const wasSent = (tracing) => Boolean(tracing.wasSent || hashOf(tracing));

/** @param {Tracing} [tracing] */
function whoSees(tracing) {
  if (!tracing || tracing.kept) return t("maps.picture.seen");
  return t(wasSent(tracing) ? "maps.picture.withdrawn" : "maps.picture.unseen");
}

export class Tracer {
  /** How strongly the terrain is drawn over the picture, from 0 to 1. */
  opacity = 1;
  busy = false;
  /** @type {Trouble | undefined} */
  trouble;
  /** @type {{flat?: Blob, address?: string}} */
  shown = {};

  /** @param {Painter} painter */
  constructor(painter) {
    this.painter = painter;
  }

  /** What the board draws under the grid. */
  get address() {
    const { tracing, map } = this.painter.work;
    if (tracing?.flat !== this.shown.flat) {
      this.release();
      this.shown = { flat: tracing?.flat, address: tracing && URL.createObjectURL(tracing.flat) };
    }
    return this.shown.address ?? (map.picture && pictureAddress(map.picture));
  }

  release() {
    if (this.shown.address) URL.revokeObjectURL(this.shown.address);
  }

  /** @param {() => Promise<unknown>} work */
  async attempt(work) {
    [this.busy, this.trouble] = [true, undefined];
    redraw();
    try {
      await work();
    } catch (error) {
      this.trouble = error instanceof RefusedError ? error.trouble : { code: "photo_unreadable" };
    }
    this.busy = false;
    redraw();
  }

  /** @param {Tracing | undefined} tracing */
  lay(tracing) {
    this.painter.change({ tracing, map: { ...this.painter.work.map, picture: undefined } });
  }

  /** A new photo stays on the device until the master makes it the background. @param {Blob} file */
  async open(file, { corners = WHOLE_PHOTO, kept = false, wasSent = false } = {}) {
    align(await readPhoto(file), corners, sizeOf(this.painter.map), (photo, chosen) =>
      this.attempt(async () => this.lay({ ...(await trace(photo, chosen, kept)), wasSent })),
    );
  }

  /** Only the device that took the photo has it. Another starts from the background. */
  async realign() {
    const { tracing, map } = this.painter.work;
    if (tracing) return this.open(tracing.photo, { ...tracing, wasSent: wasSent(tracing) });
    const response = await fetchFile(`/pictures/${map.picture}`).catch(() => {
      throw new RefusedError({ code: "no_link" });
    });
    return this.open(await response.blob(), { kept: true, wasSent: true });
  }

  panel() {
    const { tracing, map } = this.painter.work;
    const hasPicture = tracing || map.picture;
    const choose = fileButton(
      t(hasPicture ? "maps.picture.replace" : "maps.picture.choose"),
      (file) => this.attempt(() => this.open(file)),
      "image/*",
    );
    return html`${this.trouble ? notice("bad", explain(this.trouble)) : nothing}
      ${this.busy ? notice("info", t("maps.picture.busy")) : nothing}
      ${hasPicture ? this.controls() : html`<p>${t("maps.picture.how")}</p>`} ${choose}`;
  }

  controls() {
    const { tracing } = this.painter.work;
    const slid = (/** @type {Event} */ { target }) => {
      this.opacity = /** @type {HTMLInputElement} */ (target).valueAsNumber / 100;
      redraw();
    };
    /** @type {[boolean, string][]} */
    const uses = [
      [true, t("maps.picture.background")],
      [false, t("maps.picture.only_trace")],
    ];
    /** @param {Tracing} laid */
    const use = (laid) =>
      segments(t("maps.picture.use"), uses, laid.kept, (kept) => this.lay({ ...laid, kept }));
    return html`<label>${t("maps.picture.opacity")}
        <input type="range" step="5" .value=${String(this.opacity * 100)} @input=${slid} />
      </label>
      ${tracing ? use(tracing) : nothing}
      <p class="hint">${whoSees(tracing)}</p>
      <div class="row">
        ${button(t("maps.align"), () => this.attempt(() => this.realign()))}
        ${button(t("maps.picture.drop"), () => this.lay(undefined), { icon: "trash" })}
      </div>`;
  }
}
