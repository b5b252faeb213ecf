// What a device stores, and its other shapes that the server does not know.

/** @import { Copy, Credential as Granted, Mark, Moment, Receipt } from "./types.js" */

/** @typedef {Granted & {code: string}} Credential With the join code that it was given for. */
/** @typedef {Record<string, unknown>} Params */
/** @typedef {{code: string, params?: Params}} Trouble A code for the catalogues. */

/**
 * @template Command
 * @typedef {object} Draft A command about to be stored.
 * @property {Command} command
 * @property {string} [slot] A later command with the same slot replaces this one.
 * @property {string} [builds_on] The slot of the command that it builds on.
 */

/**
 * @template Command
 * @typedef {object} Stored A command on this device.
 * @property {number} seq
 * @property {string} place
 * @property {string} id
 * @property {Moment} moment
 * @property {Command} command
 * @property {string} [slot]
 * @property {string} [after]
 * @property {Receipt} [receipt] Missing while it is in the outbox.
 * @property {boolean} [dismissed] Its refusal has been read.
 */

/**
 * @template View
 * @typedef {object} Snapshot The last known view.
 * @property {View} view
 * @property {Mark} mark
 * @property {string} build
 * @property {string} dice_hash The hash of the game's seed, as first published (S12).
 * @property {number} as_of_ms
 * @property {number} [skew_ms] The referee's time less this device's, when it last had a link.
 * @property {string} [referee] The master's device that gave this view. None is the server.
 */

/**
 * @typedef {object} Holding A war that this device referees (S13).
 * @property {string} war
 * @property {string} game Its first.
 * @property {string} name
 * @property {string} device This one, as the war's journal names it.
 * @property {"stays" | "until_link" | "returning"} stage One that `stays` was taken with a link,
 *   which has not been lost since.
 * @property {boolean} [retaken] The master took it again after it had failed to go back.
 */

/** @typedef {{body?: unknown, token?: string, timeoutMs?: number}} Asking */
/** @typedef {Pick<WebSocket, "onopen" | "onmessage" | "onclose" | "send" | "close">} Socket */

/**
 * @typedef {object} Tablet The way to the engine, on a device that holds a war.
 * @property {(game: string) => boolean} holds
 * @property {(game: string) => Promise<() => Socket>} dial Starts the engine if need be.
 * @property {(path: string, asking: Asking) => Promise<any>} request To whoever referees.
 */

/**
 * @typedef {object} Keeper Keeps the master's copy of the war (S10).
 * @property {Mark} end
 * @property {() => Promise<void>} open
 * @property {(copy: Copy) => Promise<boolean>} add
 * @property {(master: Credential) => Promise<unknown>} supply
 */

export {};
