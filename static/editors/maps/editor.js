// The editor's screen: the board, the panel of the chosen tab, and the bottom bar.

import { board } from "../../battle/board/board.js";
import { centre, translate } from "../../battle/board/geometry.js";
import { emptyScene } from "../../battle/scenery.js";
import { terrainAt } from "../../battle/terms.js";
import { clashes, draftOf } from "../../library/drafts.js";
import { loadTracing } from "../../library/pictures.js";
import { saveStatus } from "../../library/save-status.js";
import { askAboutClash, catchUp, sendNow, troubles } from "../../library/sending.js";
import { store } from "../../library/store.js";
import { startPractice } from "../../practice/start.js";
import { button, iconButton, segments } from "../../ui/controls.js";
import { styled } from "../../ui/directives.js";
import { rememberRoute } from "../../ui/home.js";
import { explain, joined, t } from "../../ui/i18n.js";
import { go, redraw, toast } from "../../ui/screen.js";
import { keyed } from "../../vendor/lit-html/directives/keyed.js";
import { html, nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { Checks } from "./checks.js";
import { askName } from "./controls.js";
import { keepMap, mapRef, workOn } from "./drafts.js";
import { zoneAt } from "./edits.js";
import { drawn } from "./icons.js";
import { Painter } from "./painter.js";
import { palette } from "./palette.js";
import { offerSheets } from "./sheets.js";
import { sizePanel } from "./size.js";
import { Tracer } from "./tracing.js";

/** @import { Cell } from "../../battle/types.js" */
/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Warning } from "./warnings.js" */

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Credential} master @param {string} id @returns {Promise<Screen>} */
export async function openEditor(master, id) {
  await loadTracing(id);
  const fetched = catchUp();
  const work = workOn(id) ?? (await fetched.then(() => workOn(id)));
  if (!work) {
    toast(t("refusal.no_such_map"));
    go("#/maps", { replace: true });
    return { draw: () => nothing };
  }
  const painter = new Painter(work, keepMap);
  const [tracer, checks] = [new Tracer(painter), new Checks()];
  const panels = {
    paint: () => palette(painter),
    size: () => sizePanel(painter),
    picture: () => tracer.panel(),
    checks: () => checks.panel((cell) => painter.pointAt(cell)),
  };
  /** @type {keyof typeof panels} */
  let tab = "paint";

  async function tryIt() {
    await sendNow();
    const { settings, troops } = checks.rules;
    const [trouble, draft] = [troubles.get(id), draftOf(store.state, mapRef(id))];
    if (trouble) toast(explain(trouble));
    else if (draft && clashes(store.state, draft)) askAboutClash(draft);
    else await startPractice(master, { front: id, settings, troops });
  }

  function draw() {
    painter.follow(workOn(id));
    checks.watch(painter.work.map);
    const { length } = checks.warnings;
    const count = length ? html`<b class="maps-count">${length}</b>` : nothing;
    const tabs = /** @type {(typeof tab)[]} */ (Object.keys(panels)).map(
      (name) =>
        /** @type {[typeof tab, unknown]} */ ([
          name,
          html`${t(`maps.tab.${name}`)}${name === "checks" ? count : nothing}`,
        ]),
    );
    const panel = html`<div class="panel stack" tabindex="-1">${panels[tab]()}</div>`;
    return html`<div class="maps-editor">
      ${heading(painter)} ${field(painter, tracer, checks.warnings)}
      <main class="side">
        <div class="maps-tabs">${segments(t("maps.tabs"), tabs, tab, (name) => (tab = name))}</div>
        ${keyed(tab, panel)}
        <div class="bar">
          ${iconButton("undo", t("maps.undo"), () => painter.undo(), { disabled: painter.history.past.length === 0, repeats: true })}
          ${drawnButton("redo", () => painter.redo(), { disabled: painter.history.future.length === 0, repeats: true })}
          ${drawnButton("download", () => offerSheets(master, painter.work))}
          ${button(t("maps.try"), tryIt, { look: "primary", icon: "play" })}
        </div>
      </main>
    </div>`;
  }

  const onKey = (/** @type {KeyboardEvent} */ event) => undoByKeys(painter, event);
  addEventListener("keydown", onKey);
  rememberRoute();
  const leave = () => {
    removeEventListener("keydown", onKey);
    checks.stop();
    tracer.release();
    sendNow();
  };
  return { draw, leave };
}

/** @param {"redo" | "download"} name @param {() => unknown} action @param {import("../../ui/controls.js").Look} [options] */
const drawnButton = (name, action, options) =>
  button(html`${drawn(name)}<span class="unseen">${t(`maps.${name}`)}</span>`, action, {
    look: "square",
    ...options,
  });

/** @param {Painter} painter */
function heading(painter) {
  const { id, name } = painter.work;
  const rename = () => askName(painter.work, (chosen) => painter.change({ name: chosen }));
  return html`<header>
    ${iconButton("left", t("maps.title"), () => go("#/maps"), { look: "bare" })}
    <div><h1>${name}</h1>${saveStatus(mapRef(id))}</div>
    ${iconButton("edit", t("maps.rename"), rename, { look: "bare" })}
  </header>`;
}

/** @param {Painter} painter @param {Tracer} tracer @param {Warning[]} warnings */
function field(painter, tracer, warnings) {
  const { map, cursor, corner } = painter;
  const warned = new Set(warnings.flatMap(({ cell }) => cell ?? []));
  const scene = {
    ...emptyScene(map),
    picture: tracer.address,
    overhead: [
      corner ? outline(corner, "maps-first-corner") : nothing,
      cursor ? outline(cursor, "maps-cursor") : nothing,
      [...warned].map(warningSign),
    ],
  };
  const onTap = (/** @type {Cell} */ cell) => {
    painter.tap(cell);
    redraw();
  };
  /** @type {import("../../ui/gestures.js").Pen<Cell>} */
  const pen = {
    draw: (from, to) => painter.drag(from, to) && redraw(),
    lift: (kept) => {
      painter.lift(kept);
      redraw();
    },
  };
  const options = { onTap, focus: cursor, zoomButtons: true, label: t("maps.board") };
  return html`<div class="field" role="application" tabindex="0" aria-label=${t("maps.keys")}
      @keydown=${(/** @type {KeyboardEvent} */ event) => paintByKeys(painter, event)}
      ${styled({ "--map-terrain": `${tracer.opacity}`, "--map-picture": tracer.opacity < 1 ? "1" : "" })}>
    ${board(scene, { ...options, pen: painter.drawsByDragging ? pen : undefined })}
    <p class="maps-cell" aria-live="polite">${cursor ? describe(painter, cursor) : t("maps.no_cell")}</p>
  </div>`;
}

/** @param {Cell} cell @param {string} look */
const outline = (cell, look) => svg`<g class=${look} transform=${translate(centre(cell))}>
  <path d="M-20-20h40v40h-40z" /><path d="M-20-20h40v40h-40z" /></g>`;

/** @param {Cell} cell */
const warningSign = (
  cell,
) => svg`<g class="maps-warned" data-warned=${cell} transform=${translate(centre(cell))}>
  <path d="M14-27l11 19H3z" /><path d="M14-20v5.5m0 3.3v.1" /></g>`;

/** @param {Painter} painter @param {Cell} cell */
function describe({ map }, cell) {
  const side = zoneAt(map, cell);
  const point = map.points.includes(cell) && t("maps.ink.point");
  const facts = [cell, t(`terrain.${terrainAt(map, cell)}`), point, side && t(`maps.ink.${side}`)];
  return joined(facts);
}

/** @param {Painter} painter @param {KeyboardEvent} event */
function paintByKeys(painter, event) {
  if (event.target !== event.currentTarget) return;
  const arrow = ARROWS[event.key];
  if (arrow && painter.cursor) painter.pointAt(painter.cursor, ...arrow);
  else if (arrow) painter.cursor = "a1";
  else if (event.key === "Enter" || event.key === " ") painter.tap(painter.cursor ?? "a1");
  else if (event.key === "Escape") painter.take(painter.tool);
  else return;
  event.preventDefault();
  redraw();
}

/** By the key's place too, for a keyboard that types Cyrillic. @param {Painter} painter @param {KeyboardEvent} event */
function undoByKeys(painter, event) {
  const isTyping = /** @type {Element} */ (event.target).closest("dialog, input[type=number]");
  if (!(event.ctrlKey || event.metaKey) || isTyping) return;
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(-1);
  if (letter === "Z" && !event.shiftKey) painter.undo();
  else if (letter === "Z" || letter === "Y") painter.redo();
  else return;
  event.preventDefault();
  redraw();
}
