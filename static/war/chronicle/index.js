// The chronicle's dialog: it fetches the battles' replays, and prints or saves what they tell.

import { loadDragon } from "../../battle/flier.js";
import { printSheet } from "../../shared/print/sheet.js";
import { loadReplay } from "../../shared/replay/archive.js";
import { placeOf } from "../../sync/store.js";
import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { openDialog, redraw, toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { gameOf } from "../schedule.js";
import { viewOf } from "../words.js";
import { eyesFor, foughtBattles } from "./facts.js";
import { chroniclePage } from "./page.js";
import { savePage } from "./saving.js";

/** @import { View as Frame } from "../../battle/types.js" */
/** @import { War } from "../browser-types.js" */
/** @import { Engagement } from "../types.js" */

/** Undefined if it cannot be had, or only as it was before the end. @param {War} war @param {Engagement} battle */
async function framesOf(war, battle) {
  const { credential, online } = war;
  const game = gameOf(war, battle);
  const source = { game, credential, online, place: placeOf(game, credential.role) };
  const replay = await loadReplay(source, eyesFor(battle)).catch(() => undefined);
  /** @type {Frame | undefined} */
  const last = replay?.frames.at(-1);
  if (last?.flier) await loadDragon();
  return replay?.keptMs && !last?.result ? undefined : replay?.frames;
}

/** @param {War} war */
export function openChronicle(war) {
  /** A battle that is sealed again, or corrected, has another key. @type {Map<string, Frame[] | undefined>} */
  const replays = new Map();
  let loading = 0;

  /** @param {Engagement} battle */
  function chapterOf(battle) {
    const key = JSON.stringify(battle);
    if (!replays.has(key)) {
      replays.set(key, undefined);
      loading++;
      framesOf(war, battle).then((frames) => {
        replays.set(key, frames);
        loading--;
        redraw();
      });
    }
    return { battle, frames: replays.get(key) };
  }

  function body() {
    const view = viewOf(war);
    const chapters = foughtBattles(view).map(chapterOf);
    if (loading) return html`<p class="hint">${t("record.loading")}</p>`;
    const page = (/** @type {string} */ id) => chroniclePage(view, chapters, id);
    const save = () =>
      savePage(view.setup.name, page("saved")).catch(() => toast(t("refusal.no_link")));
    const retry = button(t("record.retry"), () => replays.clear());
    const isWhole = chapters.every(({ frames }) => frames);
    return html`<div class="row">
        ${button(t("chronicle.print"), () => printSheet(page("printed")))}
        ${button(t("chronicle.save"), save)}
      </div>
      ${isWhole ? nothing : notice("warn", html`<p>${t("chronicle.incomplete")}</p>${retry}`)}
      ${page("chronicle")}`;
  }

  openDialog({ title: () => t("chronicle.title"), body, wide: true });
}
