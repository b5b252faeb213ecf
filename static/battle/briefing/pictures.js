// The briefing's pictures: a few cells, drawn by the board's own parts.

import { html, svg } from "../../vendor/lit-html/lit-html.js";
import { blow, enemyReach, grave, obstacle, threat, toll, trail } from "../advice/drawing.js";
import { arrow } from "../board/arrows.js";
import { counters } from "../board/counters.js";
import { features } from "../board/features.js";
import { CELL } from "../board/geometry.js";
import { marks, tag } from "../board/marks.js";
import { sheet } from "../board/sheet.js";
import { labelOf } from "../terms.js";
import { deadIn, enemyOf, regiment } from "./examples.js";

/** @import { Arrow, Counter, Mark, Scene } from "../board/scene.js" */
/** @import { Standing } from "../browser-types.js" */
/** @import { Cell, Rulebook, Side } from "../types.js" */
/** @import { Example } from "./examples.js" */

/** Room for the figures that overhang a cell. */
const OVERHANG = 10;

/** @param {Partial<Scene>} parts */
function picture(parts) {
  /** @type {Scene} */
  const scene = {
    rows: ["..."],
    points: [],
    zones: [],
    smoke: [],
    counters: [],
    marks: [],
    arrows: [],
    ...parts,
  };
  const size = { rows: 1, cols: scene.rows[0].length };
  const occupied = new Set(scene.counters.map(({ at }) => at));
  const box = [-OVERHANG, -OVERHANG, size.cols * CELL + 2 * OVERHANG, CELL + 2 * OVERHANG].join(
    " ",
  );
  return html`<svg class="map" aria-hidden="true" viewBox=${box}>${svg`
    ${sheet(scene, size)} ${features(scene)} ${scene.underfoot} ${marks(scene.marks, occupied)}
    ${counters(scene.counters)} ${scene.arrows.map((one) => arrow(one, occupied))}
    ${scene.marks.map(tag)} ${scene.overhead}`}</svg>`;
}

/** @param {Standing} piece @returns {Counter} */
const counterOf = (piece) => ({
  ...piece,
  label: labelOf(piece.id),
  spells: [],
  wading: false,
  hidden: false,
  selected: false,
});

/** @param {Side} side @param {Arrow["kind"]} kind @param {Cell} from @param {Cell} to @returns {Arrow} */
const order = (side, kind, from, to, number = 1) => ({
  side,
  kind,
  from,
  to,
  number,
  hidden: false,
  faint: false,
});

/** @param {Example} example */
export function examplePicture(example) {
  const [target, ...own] = example.pieces;
  const dead = deadIn(example);
  /** @type {Mark} */
  const mark = { cell: target.at, kind: dead ? "hit" : "futile", text: dead ? `−${dead}` : "0" };
  const isBlocked = example.blows.length === 0;
  return picture({
    rows: example.rows,
    counters: example.pieces.map(counterOf),
    arrows: example.actions.map((action, index) => ({
      ...order(own[index].side, action, own[index].at, target.at, index + 1),
      faint: isBlocked,
    })),
    marks: isBlocked ? [] : [mark],
    overhead: isBlocked ? obstacle("b1") : undefined,
  });
}

/** One for each mark that the board makes, by the name of its caption. @param {Rulebook} rulebook @param {Side} side The reader's. */
export function markPictures(rulebook, side) {
  const enemy = enemyOf(side);
  const own = (at = "a1") => counterOf(regiment(rulebook, side, 1, "infantry", at));
  const foe = (at = "a1") => counterOf(regiment(rulebook, enemy, 2, "archers", at));
  const commander = { ...own(), id: "commander", kind: "commander", label: "A", men: null };
  const men = rulebook.troops.infantry.men;
  const dead = Math.floor(men / 2);
  const stroke = { from: "a1", to: "c1", side: enemy };
  return {
    counter: picture({ counters: [own(), commander], points: ["c1"] }),
    order: picture({ counters: [own()], arrows: [order(side, "move", "a1", "c1")] }),
    move: picture({ counters: [foe("c1")], underfoot: trail({ ...stroke, kind: "move" }) }),
    blow: picture({
      counters: [foe(), { ...own("c1"), men: men - dead }],
      overhead: [blow({ ...stroke, kind: "shoot" }), toll({ cell: "c1", dead })],
    }),
    fallen: picture({ overhead: [grave(own("b1"), false), toll({ cell: "b1", dead: men })] }),
    threat: picture({ counters: [own(), foe("c1")], overhead: threat("a1", dead) }),
    reach: picture({
      counters: [foe()],
      underfoot: enemyReach({ moves: ["b1"], strikes: ["b1", "c1"], spells: [] }, enemy),
    }),
    obstacle: picture({ rows: [".^."], counters: [own()], overhead: obstacle("b1") }),
  };
}
