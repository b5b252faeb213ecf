// Generated from the Python by `python -m scripts.generate`. Do not edit.

/**
 * The fields are explained in docs/protocol/reference/sync.md.
 * @typedef {{turn: number, takebacks: number}} Moment
 * @typedef {{state: "running", ends_ms: number}} Running
 * @typedef {{state: "paused", left_ms: number, cause: Cause}} Paused
 * @typedef {{state: "expired", since_ms: number, silent: string[]}} Expired
 * @typedef {{state: "stopped"}} Stopped
 * @typedef {{quiet?: QuietHours, periods: Period[], ends_ms?: number}} Closures
 * @typedef {{from_minute: number, to_minute: number}} QuietHours
 * @typedef {{from_ms: number, to_ms: number, name: string}} Period
 * @typedef {{type: "welcome", now_ms: number, build: string, receipts: Receipt[], update?: Update,
 *   replaced: boolean, rewound: boolean, dice_hash: string, heard_ms?: Record<string, number>,
 *   copy?: Copy, referee?: string}} Welcome
 * @typedef {{id: string, code?: string, params: Record<string, unknown>,
 *   unfounded: boolean}} Receipt
 * @typedef {{base: number, mark: Mark, patch: unknown}} Update
 * @typedef {{position: number, hash: string}} Mark
 * @typedef {{type: "copy", war: string, pages: Page[]}} Copy
 * @typedef {{position: number, hash: string, text: string}} Page
 * @typedef {{type: "news", update?: Update, receipts?: Receipt[]}} News
 * @typedef {{type: "pong", now_ms: number, heard_ms?: Record<string, number>}} Pong
 * @typedef {{type: "refused", code: string, params: Record<string, unknown>}} Refused
 * @typedef {{game: string, seen: Mark, welcome: Welcome}} Reply
 * @typedef {{device: string, role: string, token: string, key: string, war?: string, name?: string,
 *   game?: string, signature?: string}} Credential
 * @typedef {{name: string, copy: Summary, server: Summary, choices: number,
 *   set_aside: boolean}} Question
 * @typedef {{parted_ms: number, last_ms: number, device?: string,
 *   announced: Record<string, number>, games: Standing[]}} Summary
 * @typedef {{name: string, round: number, winners?: string[]}} Standing
 * @typedef {{game: string, standing?: Standing, at_ms: number, path?: string, recorded?: string,
 *   expected?: string}} Difference
 * @typedef {{id: string, war: string, name: string, at_ms: number, summary: Summary}} KeptHistory
 * @typedef {{type: "hello", protocol: number, game: string, build?: string, seen?: Mark,
 *   outbox?: unknown[], token: string, copy?: Mark, follows_copy?: boolean}} Hello
 * @typedef {{type: "batch", outbox: unknown[]}} Batch
 * @typedef {{type: "ping"}} Ping
 * @typedef {{id: string, seq: number, moment: Moment, command: unknown, after?: string}} Envelope
 * @typedef {"master" | "outage" | "rewound" | "take_back" | "dice" | "ambush"} Cause
 * @typedef {Running | Paused | Expired | Stopped} Clock
 * @typedef {"turn" | "order" | "dice" | "result" | "ruling" | "other"} Announcement
 * @typedef {Hello | Batch | Ping} Incoming
 * @typedef {Welcome | Copy | News | Pong | Refused} Outgoing
 */

export {};
