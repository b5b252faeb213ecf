// The editor's screen: the board, the panel of the chosen tab, and the bar under the thumb.

import { board } from "../battle/board/board.js";
import { centre, translate } from "../battle/board/geometry.js";
import { emptyScene } from "../battle/scenery.js";
import { terrainAt } from "../battle/terms.js";
import { askAboutClash } from "../library/clash.js";
import { clashes, draftOf } from "../library/drafts.js";
import { loadTracing } from "../library/pictures.js";
import { catchUp, sendNow, troubles } from "../library/sending.js";
import { store } from "../library/store.js";
import { whereabouts } from "../library/whereabouts.js";
import { startPractice } from "../practice/start.js";
import { button, iconButton, segments } from "../ui/controls.js";
import { styled } from "../ui/directives.js";
import { rememberRoute } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { go, redraw, toast } from "../ui/screen.js";
import { keyed } from "../vendor/lit-html/directives/keyed.js";
import { html, nothing, svg } from "../vendor/lit-html/lit-html.js";
import { Checks } from "./checks.js";
import { askName } from "./controls.js";
import { keepMap, mapRef, workOn } from "./drafts.js";
import { Easel } from "./easel.js";
import { zoneAt } from "./edits.js";
import { drawn } from "./icons.js";
import { palette } from "./palette.js";
import { offerSheets } from "./sheets.js";
import { sizePanel } from "./size.js";
import { Tracer } from "./tracing.js";

/** @import { Cell } from "../battle/types.js" */
/** @import { Credential } from "../sync/types.js" */
/** @import { Screen } from "../ui/screen.js" */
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
  const easel = new Easel(work, keepMap);
  const [tracer, checks] = [new Tracer(easel), new Checks()];
  const panels = {
    paint: () => palette(easel),
    size: () => sizePanel(easel),
    picture: () => tracer.panel(),
    checks: () => checks.panel((cell) => easel.pointAt(cell)),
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
    easel.follow(workOn(id));
    checks.watch(easel.work.map);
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
      ${heading(easel)} ${field(easel, tracer, checks.warnings)}
      <main class="side">
        <div class="maps-tabs">${segments(t("maps.tabs"), tabs, tab, (name) => (tab = name))}</div>
        ${keyed(tab, panel)}
        <div class="bar">
          ${iconButton("undo", t("maps.undo"), () => easel.undo(), { disabled: easel.history.past.length === 0, repeats: true })}
          ${drawnButton("redo", () => easel.redo(), { disabled: easel.history.future.length === 0, repeats: true })}
          ${drawnButton("download", () => offerSheets(master, easel.work))}
          ${button(t("maps.try"), tryIt, { look: "primary", icon: "play" })}
        </div>
      </main>
    </div>`;
  }

  const onKey = (/** @type {KeyboardEvent} */ event) => undoByKeys(easel, event);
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

/** @param {"redo" | "download"} name @param {() => unknown} action @param {import("../ui/controls.js").Look} [options] */
const drawnButton = (name, action, options) =>
  button(html`${drawn(name)}<span class="unseen">${t(`maps.${name}`)}</span>`, action, {
    look: "square",
    ...options,
  });

/** @param {Easel} easel */
function heading(easel) {
  const { id, name } = easel.work;
  const rename = () => askName(easel.work, (chosen) => easel.change({ name: chosen }));
  return html`<header>
    ${iconButton("left", t("maps.title"), () => go("#/maps"), { look: "bare" })}
    <div><h1>${name}</h1>${whereabouts(mapRef(id))}</div>
    ${iconButton("edit", t("maps.rename"), rename, { look: "bare" })}
  </header>`;
}

/** @param {Easel} easel @param {Tracer} tracer @param {Warning[]} warnings */
function field(easel, tracer, warnings) {
  const { map, cursor, corner } = easel;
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
    easel.tap(cell);
    redraw();
  };
  /** @type {import("../ui/gestures.js").Pen<Cell>} */
  const pen = {
    draw: (from, to) => easel.drag(from, to) && redraw(),
    lift: (kept) => {
      easel.lift(kept);
      redraw();
    },
  };
  const options = { onTap, focus: cursor, zoomButtons: true, label: t("maps.board") };
  return html`<div class="field" role="application" tabindex="0" aria-label=${t("maps.keys")}
      @keydown=${(/** @type {KeyboardEvent} */ event) => paintByKeys(easel, event)}
      ${styled({ "--map-terrain": `${tracer.opacity}`, "--map-picture": tracer.opacity < 1 ? "1" : "" })}>
    ${board(scene, { ...options, pen: easel.drawsByDragging ? pen : undefined })}
    <p class="maps-cell" aria-live="polite">${cursor ? describe(easel, cursor) : t("maps.no_cell")}</p>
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

/** @param {Easel} easel @param {Cell} cell */
function describe({ map }, cell) {
  const side = zoneAt(map, cell);
  const point = map.points.includes(cell) && t("maps.ink.point");
  const facts = [cell, t(`terrain.${terrainAt(map, cell)}`), point, side && t(`maps.ink.${side}`)];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Easel} easel @param {KeyboardEvent} event */
function paintByKeys(easel, event) {
  if (event.target !== event.currentTarget) return;
  const arrow = ARROWS[event.key];
  if (arrow && easel.cursor) easel.pointAt(easel.cursor, ...arrow);
  else if (arrow) easel.cursor = "a1";
  else if (event.key === "Enter" || event.key === " ") easel.tap(easel.cursor ?? "a1");
  else if (event.key === "Escape") easel.take(easel.tool);
  else return;
  event.preventDefault();
  redraw();
}

/** By the key's place too, for a keyboard that types Cyrillic. @param {Easel} easel @param {KeyboardEvent} event */
function undoByKeys(easel, event) {
  const isTyping = /** @type {Element} */ (event.target).closest("dialog, input[type=number]");
  if (!(event.ctrlKey || event.metaKey) || isTyping) return;
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(-1);
  if (letter === "Z" && !event.shiftKey) easel.undo();
  else if (letter === "Z" || letter === "Y") easel.redo();
  else return;
  event.preventDefault();
  redraw();
}
