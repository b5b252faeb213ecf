// A map being edited: its history, the selected tool, and what taps and strokes do.

import { cellAt, locate } from "../../battle/cells.js";
import { History } from "../../library/history.js";
import { same } from "../../library/merge.js";
import { clamp } from "../../ui/numbers.js";
import { isSameWork, replayed } from "./drafts.js";
import { dab, line, paint, rectangle, region, sizeOf } from "./edits.js";

/** @import { BattleMap, Cell } from "../../battle/types.js" */
/** @import { Work } from "./drafts.js" */
/** @import { Ink } from "./edits.js" */
/** @typedef {"brush" | "rectangle" | "fill" | "hand"} Tool */

const MOST_UNDONE = 200;

export class Painter {
  /** @type {Tool} */
  tool = "brush";
  /** @type {Ink} */
  ink = "T";
  /** Where the last tap was, and where the keyboard paints. @type {Cell | undefined} */
  cursor;
  /** The first corner of a rectangle that is made by two taps. @type {Cell | undefined} */
  corner;
  /** A drag that has not ended. @type {{map: BattleMap, at: Cell} | undefined} */
  stroke;
  history = new History(MOST_UNDONE, replayed);

  /** @param {Work} work @param {(before: Work, after: Work) => void} changed */
  constructor(work, changed) {
    this.work = work;
    this.changed = changed;
  }

  /** As it is shown. */
  get map() {
    return this.stroke?.map ?? this.work.map;
  }

  /** One step that can be undone. @param {Partial<Work>} changes */
  change(changes) {
    const work = { ...this.work, ...changes };
    this.history.add(this.work, work);
    this.show(work);
  }

  /** @param {BattleMap} map */
  changeMap(map) {
    if (JSON.stringify(map) !== JSON.stringify(this.work.map)) this.change({ map });
  }

  undo() {
    this.show(this.history.undo(this.work));
  }

  redo() {
    this.show(this.history.redo(this.work));
  }

  /** @param {Work} work */
  show(work) {
    const before = this.work;
    this.corner = this.stroke = undefined;
    this.follow(work);
    if (this.work !== before) this.changed(before, work);
  }

  /** Applies another device's or tab's changes, even during a stroke. @param {Work} [latest] */
  follow(latest) {
    const { work, stroke } = this;
    if (!latest || isSameWork(work, latest)) return;
    this.work = latest;
    if (!same(sizeOf(work.map), sizeOf(latest.map))) this.corner = this.stroke = undefined;
    else if (stroke) stroke.map = replayed(work, { ...work, map: stroke.map }, latest).map;
    if (this.cursor) this.pointAt(this.cursor);
  }

  /** At the nearest cell of the map, which may have shrunk. @param {Cell} cell */
  pointAt(cell, down = 0, right = 0) {
    const { rows, cols } = sizeOf(this.map);
    const { row, col } = locate(cell);
    this.cursor = cellAt(clamp(row + down, 0, rows - 1), clamp(col + right, 0, cols - 1));
  }

  /** @param {Tool} tool */
  take(tool) {
    this.tool = tool;
    this.corner = undefined;
  }

  /** @param {Ink} ink */
  dip(ink) {
    this.ink = ink;
    if (this.tool === "hand" || ink === "point") this.take("brush");
  }

  /** Points are few, and are set one by one whatever the tool. */
  get drawsByDragging() {
    return this.ink !== "point" && (this.tool === "brush" || this.tool === "rectangle");
  }

  /** @param {Cell} cell */
  tap(cell) {
    const { map, ink, tool, corner } = this;
    this.cursor = cell;
    this.corner = undefined;
    if (tool === "hand") return;
    if (tool === "brush" || ink === "point") this.changeMap(dab(map, cell, ink));
    else if (tool === "fill") this.changeMap(paint(map, region(map, cell), ink));
    else if (corner) this.changeMap(paint(map, rectangle(corner, cell), ink));
    else this.corner = cell;
  }

  /** @param {Cell} from Where the drag began. @param {Cell} at @returns Whether anything changed. */
  drag(from, at) {
    if (this.stroke?.at === at) return false;
    const map =
      this.tool === "rectangle"
        ? paint(this.work.map, rectangle(from, at), this.ink)
        : paint(this.map, line(this.stroke?.at ?? from, at), this.ink);
    this.stroke = { map, at };
    return true;
  }

  /** @param {boolean} kept */
  lift(kept) {
    const { stroke } = this;
    this.stroke = undefined;
    if (!stroke || !kept) return;
    this.cursor = stroke.at;
    this.changeMap(stroke.map);
  }
}
