// The master's tools, and the settings of the selected one.

import { button, iconButton, segments, submitted } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { ICONS, lineIcon, ring } from "../../ui/icons.js";
import { stepper } from "../../ui/stepper.js";
import { keyed } from "../../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { MARKS } from "./art.js";
import { amend, change } from "./changes.js";
import { takeUp } from "./context.js";
import { place } from "./laying.js";
import { figureRow } from "./lists.js";
import { detailsOf } from "./names.js";

/** @import { Figure, Kind, Traits, Wall } from "../types.js" */
/** @import { Context, Recruit, Tool } from "./context.js" */

/** @type {[Tool, string][]} */
const TOOLS = [
  ["move", ICONS.move],
  ["wall", MARKS.wall],
  ["warrior", MARKS.warrior],
  ["dragon", MARKS.dragon],
  ["aim", `${ring(12, 12, 7)}M12 2v6m0 8v6M2 12h6m8 0h6`],
];
/** @type {Kind[]} */
const KINDS = ["warrior", "mage", "special", "gun"];
/** @type {Wall["kind"][]} */
const WALL_KINDS = ["solid", "holed"];

/** @param {string} path @param {string} label */
const tile = (path, label) => html`${lineIcon(path)}<span>${label}</span>`;

/** @param {Context} context */
export const toolbar = ({
  ui,
}) => html`<div class="bar tiles" role="group" aria-label=${t("dragon.table.tools")}>
  ${TOOLS.map(([tool, path]) => button(tile(path, t(`dragon.table.tool.${tool}`)), () => takeUp(ui, tool), { pressed: tool === ui.tool }))}
</div>`;

/** @param {Context} context */
export function toolPanel(context) {
  const { table, ui } = context;
  const { tool, recruit } = ui;
  const chosen = table.figures.get(ui.chosen ?? "");
  // What was typed for one figure must not stay in the fields for the next.
  if (tool === "move" && chosen) return keyed(chosen.id, editor(context, chosen));
  const how = ui.wallStart ? t("dragon.table.wall_end") : t(`dragon.table.how.${tool}`);
  const set = (/** @type {Partial<Recruit>} */ to) => Object.assign(recruit, to);
  return html`<p class="hint" role="status">${how}</p>
    ${tool === "wall" ? wallKinds(ui.wallKind, (kind) => (ui.wallKind = kind)) : nothing}
    ${tool === "warrior" || tool === "dragon" ? sides(context, recruit.side, set) : nothing}
    ${tool === "warrior" ? traits(recruit, set) : nothing}
    ${tool === "move" ? nothing : byNumbers(context)}`;
}

/** @param {Context} context @param {Figure} figure */
function editor(context, figure) {
  const { game, ui } = context;
  const set = (/** @type {Traits} */ to) => amend(game, figure, to);
  const remove = () => change(game, () => [{ type: "remove", figure: figure.id }]);
  const actions = [
    iconButton("trash", t("dragon.table.remove"), remove, { look: "bare" }),
    iconButton("close", t("close"), () => takeUp(ui, "move"), { look: "bare" }),
  ];
  return html`<div class="stack" data-about=${figure.id}>
    <ul class="list">${figureRow(context, figure, html`<span>${detailsOf(figure)}</span>`, actions)}</ul>
    <p class="hint" role="status">${t("dragon.table.set_down")}</p>
    ${figure.type === "wall" ? wallKinds(figure.kind, (kind) => set({ kind })) : sides(context, figure.side, set)}
    ${figure.type === "warrior" ? traits(figure, set) : nothing} ${byNumbers(context)}
  </div>`;
}

/** @param {Wall["kind"]} chosen @param {(kind: Wall["kind"]) => unknown} choose */
function wallKinds(chosen, choose) {
  /** @type {[Wall["kind"], string][]} */
  const kinds = WALL_KINDS.map((kind) => [kind, t(`dragon.table.sort.${kind}`)]);
  return segments(t("dragon.table.tool.wall"), kinds, chosen, choose);
}

/** @param {Context} context @param {string} chosen @param {(change: {side: string}) => unknown} set */
const sides = ({ table }, chosen, set) =>
  segments(t("dragon.table.side"), Object.entries(table.setup.names), chosen, (side) =>
    set({ side }),
  );

/** @param {Recruit} warrior @param {(change: Partial<Recruit>) => unknown} set */
const traits = (
  warrior,
  set,
) => html`<div class="tiles" role="group" aria-label=${t("dragon.table.kind")}>
    ${KINDS.map((kind) => button(tile(MARKS[kind], t(`dragon.table.sort.${kind}`)), () => set({ kind }), { pressed: kind === warrior.kind }))}
  </div>
  <div class="steppers">
    ${stepper(t("dragon.armour"), warrior.armour, (armour) => set({ armour }))}
    ${stepper(t("dragon.table.manoeuvre"), warrior.manoeuvre, (manoeuvre) => set({ manoeuvre }))}
  </div>`;

/** In place of a tap: for the keyboard, and for a point off the grid. @param {Context} context */
function byNumbers(context) {
  const send = submitted((fields) =>
    place(context, [Number(fields.get("x")), Number(fields.get("y"))]),
  );
  /** @param {"x" | "y"} name @param {number} most */
  const field = (name, most) => html`<label>${t(`dragon.table.axis.${name}`)}
    <input name=${name} type="number" min="0" max=${most} step="any" required />
  </label>`;
  const [width, height] = context.table.size;
  return html`<form class="table-numbers" @submit=${send}>
    ${field("x", width)}${field("y", height)}<button>${t("dragon.table.place")}</button>
  </form>`;
}
