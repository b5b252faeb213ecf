// The shapes that the server and this device's storage share. The server leaves out what is null.

/** @typedef {{position: number, hash: string}} Mark A place in a viewer's stream. */
/** @typedef {{turn: number, takebacks: number}} Moment */
/** @typedef {Record<string, string | number>} Params */
/** @typedef {{code: string, params?: Params}} Trouble A code for the catalogues. */
/** @typedef {{id: string, code?: string, params: Params, unfounded: boolean}} Receipt */
/** @typedef {{base: number, mark: Mark, patch: object}} Update */

/**
 * @typedef {object} Credential
 * @property {string} code The join code it was given for.
 * @property {string} device
 * @property {string} role "master", "spectator" or a seat.
 * @property {string} token
 * @property {string} key
 * @property {string} [war]
 * @property {string} [name]
 * @property {string} [game]
 */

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
 */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {number} now_ms
 * @property {string} build
 * @property {Receipt[]} receipts
 * @property {Update} [update]
 * @property {boolean} replaced
 * @property {boolean} rewound The server has gone back in time.
 * @property {string} dice_hash
 * @property {Record<string, number>} [heard_ms]
 * @property {Copy} [copy]
 */
/** @typedef {{game: string, seen: Mark, welcome: Welcome}} Reply What a courier brings back. */
/** @typedef {Mark & {text: string}} Page */
/** @typedef {{type: "copy", war: string, pages: Page[]}} Copy */

/**
 * @typedef {object} Keeper Keeps the master's copy of the war (S10).
 * @property {Mark} end
 * @property {() => Promise<void>} open
 * @property {(copy: Copy) => Promise<boolean>} add
 * @property {(master: Credential, replace: boolean) => Promise<void>} supply
 * @property {() => Promise<void>} discard
 */

/** @typedef {{type: "news", update?: Update, receipts?: Receipt[]}} News */
/** @typedef {{type: "pong", now_ms: number, heard_ms?: Record<string, number>}} Pong */
/** @typedef {{type: "refused"} & Trouble} Refused */
/** @typedef {Welcome | Copy | News | Pong | Refused} Message */

export {};
