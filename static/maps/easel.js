// A map being edited: its history, the tool in hand, and what taps and strokes do.

import { cellAt, locate } from "../battle/cells.js";
import { clamp } from "../ui/numbers.js";
import { dab, line, paint, rectangle, region, sizeOf } from "./edits.js";

/** @import { BattleMap, Cell } from "../battle/types.js" */
/** @import { Work } from "./drafts.js" */
/** @import { Ink } from "./edits.js" */
/** @typedef {"brush" | "rectangle" | "fill" | "hand"} Tool */

const MOST_UNDONE = 200;

export class Easel {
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
  /** @type {Work[]} */
  past = [];
  /** @type {Work[]} */
  future = [];

  /** @param {Work} work @param {(work: Work) => void} changed */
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
    this.past = [...this.past, this.work].slice(-MOST_UNDONE);
    this.future = [];
    this.show({ ...this.work, ...changes });
  }

  /** @param {BattleMap} map */
  changeMap(map) {
    if (JSON.stringify(map) !== JSON.stringify(this.work.map)) this.change({ map });
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @param {Work[]} from @param {Work[]} to */
  travel(from, to) {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.show(work);
  }

  /** @param {Work} work */
  show(work) {
    this.work = work;
    this.corner = this.stroke = undefined;
    if (this.cursor) this.pointAt(this.cursor);
    this.changed(work);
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
