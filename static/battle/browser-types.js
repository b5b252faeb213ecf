// The battle's shapes that the server does not name.

/** @import { Stored } from "../sync/browser-types.js" */
/** @import { Replica } from "../sync/replica.js" */
/** @import { Amend, Cell, Command, End, Fly, Lost, Piece, Reopen, SetClock, SetFate, SetFlier, SetTerrain, Side, View } from "./types.js" */

/** @typedef {Replica<View, Command>} Game */
/** @typedef {Stored<Command>} StoredCommand */
/** @typedef {Piece & {at: Cell, guard_left?: number}} Standing A piece on the map. Only a forecast has `guard_left`. */
/** @typedef {Pick<Lost, "force" | "guard" | "dead">} Blow */
/** @typedef {NonNullable<Fly["ability"]>} Ability */
/** @typedef {Amend | SetFate | SetTerrain | SetFlier | SetClock | End | Reopen} Decree A change by the master (B33). */
/** @typedef {{reason: string, only_for?: Side}} Justification Why the master ruled, and who alone is told. */

export {};
