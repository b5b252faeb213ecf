// The war's shapes that the server does not know.

/** @import { Replica } from "../sync/replica.js" */
/** @import { Command, View } from "./types.js" */

/** @typedef {Replica<View, Command>} War */

export {};
