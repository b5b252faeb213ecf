// What the master has in a realm on top of what a faction has.

/** @import { Table } from "../table.js" */
/** @import { Clash, Order } from "../types.js" */

/** @type {(table: Table) => unknown} */
export const controls = () => null;
/** @type {(table: Table) => unknown} */
export const matters = () => null;
/** @type {(table: Table) => unknown} */
export const edits = () => null;
/** @type {(table: Table, order: Order, clash: Clash) => unknown} */
export const besideAttack = () => null;
/** @type {(table: Table, index: number) => unknown} */
export const besideEntry = () => null;
/** @type {(table: Table) => unknown} */
export const menu = () => null;
