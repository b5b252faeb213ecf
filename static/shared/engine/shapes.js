// What the screens, the tabs and the worker say to each other.

/** @import { Credential, Trouble } from "../../sync/browser-types.js" */
/** @import { Mark, Page } from "../../sync/types.js" */

/**
 * @typedef {object} EngineState
 * @property {"absent" | "fetching" | "kept" | "unsupported" | "failed"} stage
 * @property {number} [share] How much has been fetched, from 0 to 1.
 * @property {Trouble} [why] Why it is unsupported, or has failed.
 */

/**
 * @typedef {object} EngineSocket As much of a WebSocket as a link uses.
 * @property {(() => void) | null} onopen
 * @property {((event: {data: string}) => void) | null} onmessage
 * @property {(() => void) | null} onclose
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/**
 * @typedef {object} Engine Nothing comes out of it before its pages are committed (S15).
 * @property {(path: string, options?: RequestInit) => Promise<Response>} fetch
 * @property {() => EngineSocket} socket
 * @property {() => void} close
 */

/**
 * @typedef {{kind: "fetch", method: string, path: string, headers: Record<string, string>,
 *   body: Uint8Array} | {kind: "say", socket: string, text: string}
 *   | {kind: "close", socket: string} | {kind: "tick"}} Work
 * @typedef {Work | {kind: "open", master: Credential, wars: Wars}} Ask What a tab asks.
 * @typedef {{ask: Ask, id?: string, visible: boolean}} Asked With an id, it gets an answer.
 * @typedef {string[] | "all" | "practice"} Wars By id, or all that are stored, or the practice battle.
 * @typedef {{status: number, text: string, media_type?: string}} Answer
 *   With a media type, the text is in Base64. With none it is JSON.
 * @typedef {{id: string, answer: Answer} | {socket: string, text?: string}} Told
 *   With no text, the socket is closed.
 */

/**
 * @typedef {Work | {kind: "begin", master: Credential, build: string}
 *   | {kind: "load_texts", texts: Record<string, string>, wars: string[]}
 *   | {kind: "load", war: string, pages: Page[]}} Call What server/tablet/bridge.py takes.
 * @typedef {{war: string, game: string, name: string, base: Mark, pages: Page[]}} Change
 *   For a copy that ends at `base`. They replace its pages from the first one's position on.
 * @typedef {Record<string, string | null>} Texts What server/tablet/shelves.py wrote. Null deletes.
 * @typedef {{changes: Change[], texts: Texts, sent: {socket: string, text?: string}[],
 *   answer?: Answer}} Outcome
 */

export {};
