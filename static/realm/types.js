// The realm as the server shows it, and the commands that it takes.

/** @import { Clock } from "../ui/clock.js" */
/** @import { Moment } from "../sync/types.js" */

/** @typedef {"village" | "fortress" | "city" | "damaged_fortress"} Site */
/** @typedef {"imperial" | "church" | "noble"} Category */
/** @typedef {"field" | "assault" | "sortie" | "ambush"} Fight */

/**
 * @typedef {object} Settings
 * @property {number} spend_limit_base
 * @property {number} march_cost
 * @property {number} recruit_cost
 * @property {number} fight_cost
 * @property {number} fortress_cost
 * @property {number} city_cost
 * @property {number} repair_cost
 * @property {number} hit_on
 * @property {boolean} city_to_fortress
 * @property {number} impulse_seconds With 0 there is no clock.
 * @property {"wait" | "hold"} silent_side
 * @property {number} notice_minutes
 * @property {number} gap_minutes
 */

/** @typedef {{id: string, name: string, shares_home: boolean, builds_fortresses: boolean, repairs_fortresses: boolean, damages_fortresses: boolean}} People */
/** @typedef {{id: string, name: string, people: string, empire: boolean, colour: number}} Faction */
/** @typedef {{id: string, name: string, x: number, y: number, site: Site, owner?: string, borders: string[], category?: Category, garrison: number, buildable: boolean, besieged_by?: string}} District */
/** @typedef {{id: string, name: string, faction: string, at?: string, units: number, office?: "commander" | "treasurer"}} Noble */

/**
 * @typedef {object} Charter A realm as it is drawn up before play.
 * @property {string} name
 * @property {People[]} peoples
 * @property {Faction[]} factions In turn order.
 * @property {District[]} districts
 * @property {Noble[]} nobles
 * @property {Settings} settings
 * @property {Record<string, number>} treasuries
 * @property {Record<string, number>} purses
 * @property {string[]} ambushes
 */

/** @typedef {{round: number, faction: string, limit: number, spent: number, recruited: string[], sieges: string[], fights: string[]}} Impulse */
/** @typedef {{faction: string, garrison: number, nobles: Record<string, number>}} Force */
/** @typedef {{district: string, forces: Force[]}} Lock */
/** @typedef {{force: Force, divisor: number}} Fighter */
/** @typedef {{district: string, fight: Fight, starter: Fighter, other: Fighter}} Clash */

/**
 * @typedef {object} Land
 * @property {Settings} settings
 * @property {Record<string, People>} peoples
 * @property {Record<string, Faction>} factions
 * @property {string[]} turn_order
 * @property {Record<string, District>} districts
 * @property {Record<string, Noble>} nobles
 * @property {Record<string, number>} treasuries Only those that the viewer may know.
 * @property {Record<string, number>} purses Likewise.
 * @property {Impulse} [impulse] None until the master starts the game.
 * @property {Record<number, Lock>} locks
 * @property {{winners: string[]}} [result]
 */

/**
 * @typedef {{noble: string, at?: string} & ({do: "march", to: string} | {do: "build", what: "fortress" | "city", category?: Category} | {do: "repair"} | {do: "siege"} | {do: "attack", against?: string} | {do: "load", amount: number} | {do: "take", units: number})} NobleOrder
 * @typedef {NobleOrder | {do: "recruit", district: string} | {do: "sortie", district: string} | {do: "end"}} Order
 */

/** @typedef {{id: string, faction: string, round: number, order: Order, by_master: boolean}} Given */
/** @typedef {{given: Given, cause: "late" | "taken_back" | "unfounded" | "replaced"}} Draft */
/** @typedef {{held: Given[], drafts: Draft[], ambushes: string[]}} Camp */
/** @typedef {{faction: string, units: number, divisor: number, dice: number[], hits: number}} Throw */

/**
 * @typedef {{type: "began", impulse: Impulse, income: number}
 *   | {type: "paid", faction: string, amount: number, purse?: string}
 *   | {type: "loaded", faction: string, noble: string, amount: number}
 *   | {type: "took", noble: string, district: string, units: number}
 *   | {type: "recruited", district: string}
 *   | {type: "marched", noble: string, start: string, to: string}
 *   | {type: "changed", how: "built" | "repaired" | "fell", district: string, site: Site, owner: string, category: Category}
 *   | {type: "siege_laid", district: string, faction: string}
 *   | {type: "siege_ended", district: string, faction: string}
 *   | {type: "fought", district: string, fight: Fight, throws: Throw[], hit_on: number}
 *   | {type: "lost", district: string, force: Force}
 *   | {type: "captured", noble: string, by: string}
 *   | {type: "plundered", faction: string, noble: string, by: string, amount: number}
 *   | {type: "locked", battle: number, lock?: Lock}
 *   | {type: "money_set", faction: string, purse?: string, was: number, amount: number}
 *   | {type: "district_set", was?: District, district: District}
 *   | {type: "noble_set", was?: Noble, noble: Noble}
 *   | {type: "settings_set", was: Settings, settings: Settings}
 *   | {type: "ended", result: {winners: string[]}}} Effect
 */

/**
 * @typedef {object} Entry
 * @property {"start" | "order" | "clock" | "ran" | "taken_back" | "amended" | "declared" | "rescheduled" | "called_off" | "confirmed"} what
 *   The first three begin an impulse, and say what ended the one before.
 * @property {Effect[]} effects
 * @property {string} [faction]
 * @property {Order} [order]
 * @property {string} [id]
 * @property {string} [why] Why the order failed.
 * @property {boolean} [by_master]
 * @property {boolean} [real_dice]
 * @property {string} [reason]
 * @property {number} [battle]
 * @property {string[]} [skipped] The factions that were not waited for.
 */

/**
 * @typedef {{type: "held", given: Given, via?: "link" | "courier"}
 *   | {type: "returned", given: Given, cause: Draft["cause"], via?: "link" | "courier"}
 *   | {type: "withdrawn", given: Given, by?: "faction" | "master" | "new_phone"}
 *   | {type: "admitted", given: Given, cause: Draft["cause"]}
 *   | {type: "seat_vacated", seat: string, keeps_plans: boolean}} Note
 */

/**
 * @typedef {object} Line With neither `entry` nor `note`, it stands for the log's next entry.
 * @property {number} at_ms
 * @property {Entry} [entry] One that has left the log.
 * @property {{at_ms: number, reason?: string}} [struck]
 * @property {Note} [note]
 */

/**
 * @typedef {object} FieldBattle It counts only while the land holds its lock.
 * @property {{battle: number, front: string, starts_ms: number, district: string, factions: string[]}} declared
 * @property {boolean} is_open
 * @property {{winner?: string, tolls: {men: number, lost: number}[]}} [dispatch]
 * @property {number[]} [losses] What the master has yet to confirm.
 */

/**
 * @typedef {object} View
 * @property {string} name
 * @property {Record<string, string>} fronts The name of each, which is empty for a ready map.
 * @property {Moment} moment
 * @property {Clock} clock
 * @property {string[]} phones
 * @property {Land} land
 * @property {Record<string, Camp>} camps
 * @property {Record<number, FieldBattle>} battles
 * @property {boolean} real_dice
 * @property {{given: Given, clash?: Clash}} [dice_wanted]
 * @property {Record<number, Entry>} log
 * @property {Record<number, Line>} [history]
 */

/**
 * @typedef {{type: "give", faction: string, round: number, order: Order, admits?: string}
 *   | {type: "withdraw", faction: string, order: string}
 *   | {type: "set_ambush", faction: string, district: string, ambush: boolean}} FactionCommand
 * @typedef {{reason?: string} & ({type: "take_back", entry: number, lines?: number[]}
 *   | {type: "set_treasury", faction: string, amount: number, was?: number}
 *   | {type: "set_purse", noble: string, amount: number, was?: number}
 *   | {type: "set_district", district: District, only?: string[], was?: District}
 *   | {type: "set_noble", noble: Noble, only?: string[], was?: Noble, purse?: number, purse_was?: number}
 *   | {type: "set_settings", settings: Settings, was?: Settings}
 *   | {type: "end", winners: string[]}
 *   | {type: "declare", attack: NobleOrder, front: string, starts_ms?: number}
 *   | {type: "reschedule", battle: number, starts_ms?: number, was?: number}
 *   | {type: "call_off", battle: number}
 *   | {type: "confirm", battle: number, losses: number[]})} Decree
 * @typedef {Decree | {type: "pause"} | {type: "resume"} | {type: "choose_dice", real: boolean} | {type: "roll", order: string, dice?: number[]}} Ruling
 * @typedef {FactionCommand | Ruling} Command
 */

/** @typedef {import("../sync/replica.js").Replica<View, Command>} Realm */

export {};
