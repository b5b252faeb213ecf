// The drawn table's UI state. None of it is sent or stored.

/** @import { Game } from "../browser-types.js" */
/** @import { Ability, Point, Wall, Warrior } from "../types.js" */
/** @import { Table } from "./outlook.js" */
/** @typedef {"move" | "wall" | "warrior" | "dragon" | "aim"} Tool */
/** @typedef {Pick<Warrior, "side" | "kind" | "armour" | "manoeuvre">} Recruit */

/**
 * @typedef {object} UiState
 * @property {Tool} tool What a tap on the table does.
 * @property {string} [chosen] The figure that is picked out.
 * @property {string} [dragon] The dragon being aimed, where there is a choice.
 * @property {Ability} ability
 * @property {Recruit} recruit What the next warrior will be. A new dragon takes its side.
 * @property {Wall["kind"]} wallKind
 * @property {Point} [wallStart]
 * @property {boolean} isClose Whether the drawing shows only the dragon's surroundings.
 * @property {boolean} isListOpen
 */
/** @typedef {{game: Game, table: Table, ui: UiState, isMaster: boolean}} Context */

/** @param {boolean} isMaster @returns {UiState} */
export const newUiState = (isMaster) => ({
  tool: isMaster ? "move" : "aim",
  ability: "fire",
  recruit: { side: "blue", kind: "warrior", armour: 0, manoeuvre: 0 },
  wallKind: "solid",
  isClose: !isMaster,
  isListOpen: false,
});

/** @param {UiState} ui @param {Tool} tool @param {string} [chosen] */
export function takeUp(ui, tool, chosen) {
  Object.assign(ui, { tool, chosen, wallStart: undefined });
  document.querySelector(".panel")?.scrollTo(0, 0);
}
