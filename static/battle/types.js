// The battle as the server shows it, and the commands that it takes. What is null is left out.

/** @import { Moment, Stored } from "../sync/types.js" */
/** @import { Replica } from "../sync/replica.js" */
/** @typedef {import("./board/scene.js").Cell} Cell */
/** @typedef {import("./board/scene.js").Side} Side */

/**
 * @typedef {object} Troop
 * @property {number} men
 * @property {number} speed
 * @property {number} attack
 * @property {number} defence
 * @property {string[]} barred
 * @property {number} shot_range
 * @property {number} spell_range
 * @property {boolean} storms_houses
 */
/** @typedef {{max_steps?: number, waded: boolean, blocks_shots: boolean, shelters: boolean, high: boolean}} Ground */
/**
 * @typedef {object} Settings
 * @property {number} rounds
 * @property {number} deployment_seconds
 * @property {number} half_turn_seconds
 * @property {number} battle_seconds
 * @property {string} damage
 * @property {string} guard
 * @property {string} defence
 * @property {string} spell_clock
 * @property {number} commander_bonus_percent
 * @property {number} hold_rounds
 * @property {string} silent_side
 * @property {number} dragon_uses
 */
/** @typedef {{settings: Settings, troops: Record<string, Troop>, ground: Record<string, Ground>}} Rulebook */
/** @typedef {{rows: string[], points: Cell[], zones: Record<Side, Cell[]>, picture?: string}} BattleMap The picture is named by its hash. */
/** @typedef {{name: string, map: BattleMap, rulebook: Rulebook, seats: Record<Side, string[]>, names: Partial<Record<Side, string>>, practice_for?: Side}} Setup */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {Side} side
 * @property {string} kind
 * @property {Cell} [at]
 * @property {number} men
 * @property {string} [bonus]
 * @property {string} [seat]
 * @property {string} [fate]
 * @property {Record<string, number>} spells The last half-turn of each.
 * @property {number[]} wading The half-turns in which it cannot move.
 * @property {boolean} defending
 * @property {Cell} [shown_at] Where the enemy sees one's own hidden piece.
 * @property {number} [guard_left] Only in a forecast.
 */
/** @typedef {Piece & {at: Cell}} Standing A piece on the map. */
/** @typedef {{side: Side, at: Cell, facing: string, uses: number}} Flier The dragon. */
/** @typedef {import("../dragon/types.js").Ability} Ability */
/** @typedef {import("../dragon/types.js").Roll & {count: number}} Throw */

/**
 * @typedef {object} Order
 * @property {string} piece
 * @property {"move" | "melee" | "shoot" | "cast" | "defend" | "duel" | "request" | "fly"} do
 * @property {Cell} [to]
 * @property {string} [target]
 * @property {string} [spell]
 * @property {Cell} [cell]
 * @property {string} [text]
 * @property {string} [facing]
 * @property {Ability} [ability]
 * @property {boolean} [hidden]
 */

/** @typedef {{type: "muster", army?: string[], bonus: string}} Muster */
/** @typedef {{type: "deploy", places: Record<string, Cell>, done: boolean}} Deploy */
/** @typedef {{type: "orders", round: number, orders: Order[], done: boolean}} Orders */
/** @typedef {Muster | Deploy | Orders} Plan */
/** @typedef {{type: "enter_plan", seat: string, plan: Plan}} EnterPlan */
/** @typedef {{reason: string, only_for?: Side}} Justification Why the master ruled, and who alone is told. */
/**
 * A change by the master's own hand (B33).
 * @typedef {{type: "amend", piece: string, at?: Cell, men?: number, spells?: Record<string, number>}
 *   | {type: "set_fate", piece: string, fate?: string, tossed: boolean}
 *   | {type: "set_terrain", cell: Cell, terrain: string}
 *   | {type: "set_flier", side: Side, at?: Cell, facing?: string, uses?: number}
 *   | {type: "set_clock", seconds: number}
 *   | {type: "end", by: string, winner?: Side, overrule: boolean}
 *   | {type: "reopen"}} Decree
 */
/**
 * @typedef {{type: "close"} | {type: "pause"} | {type: "resume"}
 *   | {type: "take_back", to: number, reason: string}
 *   | {type: "judge_army", side: Side, army: string[], approved: boolean, answer?: string, overrule?: boolean}
 *   | {type: "judge_hidden", half_turn: number, order: Order, vetoed: boolean, answer?: string, overrule?: boolean}
 *   | {type: "answer", half_turn: number, piece: string, answer: string}
 *   | {type: "settle_duel", half_turn: number, piece: string, loser?: string, fate?: string, loser_tossed?: boolean, fate_tossed?: boolean}
 *   | {type: "judge_offer", offer: string, admitted: boolean}
 *   | {type: "seat_computer", side: Side, playing: boolean}
 *   | Decree & Justification} Ruling
 */
/** @typedef {Plan | EnterPlan | {type: "surrender"} | Ruling} Command */

/** @typedef {{winner?: Side, by: string, round: number}} Result */
/** @typedef {{force?: number, guard?: number, dead: number}} Blow */
/**
 * @typedef {{type: "went", piece: string, start: Cell, to: Cell}
 *   | {type: "lost", piece: string, at: Cell, men_left: number} & Blow
 *   | {type: "put", piece: string, at?: Cell, men: number}
 *   | {type: "enchanted", piece: string, spell: string, until: number}
 *   | {type: "smoked", cell: Cell, until: number}
 *   | {type: "revealed", piece: string, at: Cell}
 *   | {type: "recounted", piece: string, was: number, men: number}
 *   | {type: "lifted", piece: string, spell: string}
 *   | {type: "reshaped", cell: Cell, terrain: string}
 *   | {type: "flew", flier?: Flier, start?: Cell, ability?: Ability}
 *   | {type: "rolled", piece: string, throws: Throw[]}
 *   | {type: "fell", piece: string, fate: string, by: string}} Sight
 */
/** @typedef {{sights: Sight[], piece?: string, do?: Order["do"], order?: Order, status?: string, reason?: string}} Line */
/** @typedef {{type: "report", half_turn: number, lines: Line[]}} Report */
/** @typedef {{type: "hidden_judged", half_turn: number, order: Order, vetoed: boolean, answer: string}} HiddenJudged */
/**
 * @typedef {Report | HiddenJudged
 *   | {type: "ruled", on: string, sights: Sight[], by?: string} & Justification
 *   | {type: "time_given", left_ms: number} & Justification
 *   | {type: "result_set", result?: Result} & Justification
 *   | {type: "taken_back", half_turn: number, reason: string}
 *   | {type: "answered", half_turn: number, piece: string, answer: string}} Entry
 */
/** @typedef {{type: "computer_seated", side: Side, playing: boolean, by: "master" | "player"}} Handover */
/** @typedef {Entry | Handover} Logged */
/**
 * @typedef {{type: "plan_admitted", seat: string, half_turn: number, cause: string}
 *   | {type: "seat_vacated", seat: string, dropped: number[]}} SeatNote
 */
/**
 * @typedef {object} Told A line of the history.
 * @property {number} [at_ms]
 * @property {Logged | SeatNote} [entry] Left out where it is the log's next.
 * @property {Order[]} [left_over] The orders after the blow that ended the battle.
 * @property {Record<string, Piece>} [cleared] What a taking back took off the field: sides and kinds only.
 * @property {number} [struck_by] The taking back that undid it, counting from 1.
 */

/**
 * @typedef {object} Camp
 * @property {string[]} [army]
 * @property {{approved: boolean, answer: string}} [verdict]
 * @property {Record<string, Piece>} reserve
 * @property {Record<string, Record<number, {plan: Plan, by_master: boolean, returned: boolean}>>} plans
 * @property {HiddenJudged[]} vetoes
 */
/** @typedef {{half_turn: number, order: Order}} Matter */
/** @typedef {{id: string, cause: string, seat: string, half_turn: number, plan: Plan}} Offer */
/**
 * @typedef {object} View
 * @property {Setup} setup
 * @property {Moment} moment
 * @property {import("../ui/clock.js").Clock} clock
 * @property {number} [started_ms]
 * @property {string[]} taken
 * @property {string[]} phones
 * @property {Side[]} [computer] The sides that it plays.
 * @property {Record<string, Piece>} pieces
 * @property {Record<Cell, number>} smoke
 * @property {Flier} [flier]
 * @property {Record<Side, {held: boolean, count: number}>} holds
 * @property {Result} [result]
 * @property {Partial<Record<Side, Camp>>} camps
 * @property {Record<number, Logged>} log
 * @property {Record<number, Told>} [history] A view that an older build stored has none.
 * @property {{hidden: Matter[], referrals: Matter[], offers: Offer[], judged: HiddenJudged[]}} [inbox]
 * @property {View} [public] The spectators' view, in the master's.
 */

/** @typedef {Replica<View, Command>} Game */
/** @typedef {Stored<Command>} StoredCommand */

export {};
