// The shapes of the master's library, and of what a device keeps of it.

/** @import { Tables } from "../battle/original.js" */
/** @import { BattleMap, Rulebook } from "../battle/types.js" */
/** @import { Charter } from "../realm/types.js" */

/** @typedef {"maps" | "rules" | "realms"} Shelf */
/** @typedef {{name: string, map: BattleMap}} MapContent */
/** @typedef {{name: string, rulebook: Tables}} RulesContent */
/**
 * @typedef {object} Sheet A realm's content.
 * @property {Charter} charter
 * @property {string[]} [fronts] For R18. With none chosen, the ready maps.
 * @property {string} [rules] The id of a set of house rules.
 */
/** @typedef {MapContent | RulesContent | Sheet} Content */

/** @typedef {{id: string, unsent?: boolean}} Listed `unsent`: this device has changes that the server lacks. */
/** @typedef {Listed & MapContent} SavedMap */
/** @typedef {Listed & {name: string, rulebook: Rulebook}} SavedRules */
/**
 * @typedef {object} Library
 * @property {SavedMap[]} maps
 * @property {SavedRules[]} rules
 * @property {(Listed & Sheet)[]} realms
 * @property {Record<string, string>} versions By id.
 * @property {string[]} [unsent] The ids of all drafts, those of the ready sets too.
 */

/**
 * @typedef {object} Ref Names a draft.
 * @property {Shelf} shelf
 * @property {string} id
 * @property {boolean} [held] It waits for Save, and lies over the draft that waits only for a link.
 */
/**
 * @typedef {object} Changes
 * @property {Content} content
 * @property {Content} [base] What it was made from. A new entry has none.
 * @property {Content} [sent] What was last sent, while no answer has come.
 */
/** @typedef {Ref & Changes} Draft A stored format. */
/** @typedef {{library: Library, drafts: Draft[]}} State The library is the server's, as last heard. */

export {};
