// Generated from the Python by `python -m scripts.generate`. Do not edit.

/** @import { Clock, Moment } from "../sync/types.js" */
/**
 * The fields are explained in docs/protocol/reference/battle.md.
 * @typedef {{setup: Opened, moment: Moment, clock: Clock, started_ms?: number, taken: string[],
 *   phones: string[], computer: Side[], pieces: Record<string, Piece>, smoke: Record<Cell, number>,
 *   flier?: Flier, holds: Record<string, Hold>, result?: Result,
 *   camps: Partial<Record<Side, Camp>>, log: Record<number, Entry>, inbox?: Inbox, public?: View,
 *   history?: Record<number, Told>, deployed?: Record<string, Cell>, plans_final?: boolean}} View
 * @typedef {{type: "opened", name: string, map: BattleMap, rulebook: Rulebook,
 *   seats: Record<string, string[]>, names: Record<string, string>, practice_for?: Side,
 *   rosters?: Partial<Record<Side, Roster>>, naming?: Naming, reveal?: Reveal, level?: Level,
 *   puzzle?: Puzzle}} Opened
 * @typedef {{rows: string[], points: Cell[], zones: Record<string, Cell[]>,
 *   picture?: string}} BattleMap
 * @typedef {"initiator" | "defender"} Side
 * @typedef {{settings: Settings, troops: Record<string, Troop>,
 *   ground: Record<string, Ground>}} Rulebook
 * @typedef {{rounds: number, deployment_seconds: number, half_turn_seconds: number,
 *   battle_seconds: number, damage: "pool" | "flat", guard: "shared" | "per_attack",
 *   defence: "always" | "melee_always" | "ordered", spell_clock: "from_cast" | "by_round",
 *   commander_bonus_percent: number, hold_rounds: number, silent_side: "wait" | "hold",
 *   dragon_uses: number, corners: "open" | "closed", hidden_limit: number, hidden_orders: "run"
 *   | "wait", coin: "app" | "real", dragon_dice: "app" | "real"}} Settings
 * @typedef {"light_cavalry" | "heavy_cavalry" | "pikemen" | "infantry" | "mages" | "archers"
 *   | "commander"} Kind
 * @typedef {{men: number, speed: number, attack: number, defence: number, barred: Terrain[],
 *   shot_range: number, spell_range: number, storms_houses: boolean}} Troop
 * @typedef {"plain" | "house" | "swamp" | "sand" | "water" | "ford" | "mountain" | "pass"
 *   | "copse"} Terrain
 * @typedef {{max_steps?: number, waded: boolean, blocks_shots: boolean, shelters: boolean,
 *   high: boolean}} Ground
 * @typedef {{regiments: Ranks[], barred: Kind[], boost?: Boost, dragon: boolean,
 *   absent: string[]}} Roster
 * @typedef {{extra_men: number, percent: number, name: string}} Ranks
 * @typedef {{attack: number, defence: number}} Boost
 * @typedef {{banners: Record<string, Banner>, generals: Record<string, string>,
 *   kinds: Partial<Record<Kind, string>>}} Naming
 * @typedef {{colour: Colour, shape: Shape}} Banner
 * @typedef {"easy" | "normal" | "hard"} Level
 * @typedef {{name: string, regiments: Placed[]}} Puzzle
 * @typedef {{id: string, side: Side, kind: Kind, at: Cell, men: number}} Placed
 * @typedef {{id: string, side: Side, kind: Kind, at?: Cell, men: number, bonus?: Bonus,
 *   seat?: string, fate?: Fate, spells: Record<string, number>, wading: number[],
 *   defending: boolean, shown_at?: Cell, name?: string, boost?: Boost}} Piece
 * @typedef {"attack" | "defence"} Bonus
 * @typedef {"killed" | "captured"} Fate
 * @typedef {"smoke" | "silence" | "blindness" | "protection" | "root"} Spell
 * @typedef {{side: Side, at: Cell, facing: Facing, uses: number}} Flier
 * @typedef {{held: boolean, count: number}} Hold
 * @typedef {{winner?: Side, by: "destruction" | "points" | "time" | "surrender" | "no_show"
 *   | "cancelled" | "ruling", round: number}} Result
 * @typedef {{army?: Kind[], verdict?: ArmyJudged, reserve: Record<string, Piece>,
 *   plans: Record<string, Record<number, SeenPlan>>, vetoes: HiddenJudged[]}} Camp
 * @typedef {{type: "army_judged", side: Side, army: Kind[], approved: boolean,
 *   answer: string}} ArmyJudged
 * @typedef {{plan: Plan, by_master: boolean, returned: boolean}} SeenPlan
 * @typedef {{type: "muster", army?: Kind[], bonus: Bonus, names?: string[]}} Muster
 * @typedef {{type: "deploy", places: Record<string, Cell>, done?: boolean}} Deploy
 * @typedef {{type: "orders", round: number, orders: Order[], done?: boolean}} Orders
 * @typedef {{do: "move", piece: string, hidden?: boolean, to: Cell}} Move
 * @typedef {{do: "melee", piece: string, hidden?: boolean, target: string}} Melee
 * @typedef {{do: "shoot", piece: string, hidden?: boolean, target: string}} Shoot
 * @typedef {{do: "cast", piece: string, hidden?: boolean, spell: Spell, target?: string,
 *   cell?: Cell}} Cast
 * @typedef {{do: "defend", piece: string, hidden?: boolean}} Defend
 * @typedef {{do: "duel", piece: string, hidden?: boolean, target: string}} Duel
 * @typedef {{do: "request", piece: string, hidden?: boolean, text: string}} Request
 * @typedef {{do: "fly", piece: string, hidden?: boolean, to: Cell, facing: Facing, ability?: "roar"
 *   | "fire"}} Fly
 * @typedef {{type: "hidden_judged", half_turn: number, order: Order, vetoed: boolean,
 *   answer: string}} HiddenJudged
 * @typedef {{type: "report", half_turn: number, lines: Line[]}} Report
 * @typedef {{sights: Sight[], piece?: string, do?: string, order?: Order, status?: Status,
 *   reason?: Reason}} Line
 * @typedef {{type: "went", piece: string, start: Cell, to: Cell}} Went
 * @typedef {{type: "lost", piece: string, at: Cell, dead: number, men_left: number, force?: number,
 *   guard?: number, force_from?: Strength, guard_from?: Strength}} Lost
 * @typedef {{men?: number, factor: number, bonus: number}} Strength
 * @typedef {{type: "put", piece: string, at?: Cell, men: number}} Put
 * @typedef {{type: "enchanted", piece: string, spell: Spell, until: number,
 *   secret: boolean}} Enchanted
 * @typedef {{type: "smoked", cell: Cell, until: number}} Smoked
 * @typedef {{type: "revealed", piece: string, at: Cell}} Revealed
 * @typedef {{type: "fell", piece: string, fate: Fate, by: Decider}} Fell
 * @typedef {{type: "recounted", piece: string, was: number, men: number}} Recounted
 * @typedef {{type: "lifted", piece: string, spell: Spell, secret: boolean}} Lifted
 * @typedef {{type: "reshaped", cell: Cell, terrain: Terrain}} Reshaped
 * @typedef {{type: "flew", flier?: Flier, start?: Cell, ability?: string}} Flew
 * @typedef {{type: "rolled", piece: string, throws: Throw[], real_dice?: boolean}} Rolled
 * @typedef {{die: number, count: number, less_for_armour: number, less_for_cover: number,
 *   fate: string}} Throw
 * @typedef {"done" | "stopped_short" | "referred" | "failed"} Status
 * @typedef {"not_your_piece" | "gone" | "overridden" | "already_acted" | "vetoed"
 *   | "too_many_hidden" | "wrong_kind" | "bad_target" | "blind" | "silenced" | "rooted" | "wading"
 *   | "terrain_barred" | "blocked" | "out_of_range" | "target_in_house" | "target_on_mountain"
 *   | "no_line" | "protected" | "no_uses_left"} Reason
 * @typedef {{type: "ruled", on: "duel" | "amendment", sights: Sight[], reason: string,
 *   only_for?: Side, by?: Decider}} Ruled
 * @typedef {{type: "taken_back", half_turn: number, reason: string}} TakenBack
 * @typedef {{type: "answered", half_turn: number, piece: string, answer: string}} Answered
 * @typedef {{type: "time_given", only_for?: Side, reason: string, half_turn: number,
 *   left_ms: number}} TimeGiven
 * @typedef {{type: "result_set", only_for?: Side, reason: string, result?: Result}} ResultSet
 * @typedef {{type: "computer_seated", side: Side, playing: boolean, by: "master"
 *   | "player"}} ComputerSeated
 * @typedef {{hidden: Matter[], referrals: Matter[], offers: Offer[], judged: HiddenJudged[],
 *   wanted?: Wanted}} Inbox
 * @typedef {{half_turn: number, order: Order}} Matter
 * @typedef {{id: string, cause: string, seat: string, half_turn: number, plan: Plan}} Offer
 * @typedef {{what: "word" | "coin" | "dice", piece?: string, dice?: number}} Wanted
 * @typedef {{at_ms: number, entry?: Entry | SeatNote, left_over?: Order[],
 *   cleared?: Record<string, Counter>, struck_by?: number, by?: string}} Told
 * @typedef {{type: "plan_admitted", seat: string, half_turn: number, cause: "late"
 *   | "replaced"}} PlanAdmitted
 * @typedef {{type: "seat_vacated", seat: string, dropped: number[]}} SeatVacated
 * @typedef {{side: Side, kind: Kind}} Counter
 * @typedef {{type: "surrender"}} Surrender
 * @typedef {{type: "enter_plan", seat: string, plan: Plan}} EnterPlan
 * @typedef {{type: "judge_army", side: Side, army: Kind[], approved: boolean, answer?: string,
 *   overrule?: boolean}} JudgeArmy
 * @typedef {{type: "close"}} Close
 * @typedef {{type: "pause"}} Pause
 * @typedef {{type: "resume"}} Resume
 * @typedef {{type: "take_back", to?: number, reason?: string}} TakeBack
 * @typedef {{type: "judge_hidden", half_turn: number, order: Order, vetoed: boolean,
 *   answer?: string, overrule?: boolean}} JudgeHidden
 * @typedef {{type: "answer", half_turn: number, piece: string, answer?: string}} Answer
 * @typedef {{type: "settle_duel", half_turn: number, piece: string, loser?: string, fate?: Fate,
 *   loser_tossed?: boolean, fate_tossed?: boolean}} SettleDuel
 * @typedef {{type: "go_on", piece?: string, fate?: Fate,
 *   faces?: [number, number, number, number, number, number]}} GoOn
 * @typedef {{type: "judge_offer", offer: string, admitted: boolean}} JudgeOffer
 * @typedef {{type: "amend", reason?: string, only_for?: Side, piece: string, at?: Cell,
 *   men?: number, spells?: Record<string, number>, was?: PieceWas}} Amend
 * @typedef {{at?: Cell, men?: number, spells?: Record<string, number>, fate?: Fate}} PieceWas
 * @typedef {{type: "set_fate", reason?: string, only_for?: Side, piece: string, fate?: Fate,
 *   tossed?: boolean, was?: PieceWas}} SetFate
 * @typedef {{type: "set_terrain", reason?: string, only_for?: Side, cell: Cell, terrain: Terrain,
 *   was?: Terrain}} SetTerrain
 * @typedef {{type: "set_flier", reason?: string, only_for?: Side, side?: Side, at?: Cell,
 *   facing?: Facing, uses?: number, only?: FlierField[], was?: FlierWas}} SetFlier
 * @typedef {{side?: Side, at?: Cell, facing?: Facing, uses?: number}} FlierWas
 * @typedef {{type: "set_clock", reason?: string, only_for?: Side, seconds: number}} SetClock
 * @typedef {{type: "end", reason?: string, only_for?: Side, by: "surrender" | "no_show"
 *   | "cancelled" | "ruling", winner?: Side, overrule?: boolean}} End
 * @typedef {{type: "reopen", reason?: string, only_for?: Side}} Reopen
 * @typedef {{type: "seat_computer", side: Side, playing: boolean}} SeatComputer
 * @typedef {"e" | "se" | "s" | "sw" | "w" | "nw" | "n" | "ne"} Facing
 * @typedef {(Move | Melee | Shoot | Cast | Defend | Duel | Request | Fly) & {to?: Cell,
 *   target?: string, spell?: Spell, cell?: Cell, text?: string, facing?: Facing, ability?: "roar"
 *   | "fire"}} Order
 * @typedef {"silence" | "blindness" | "protection" | "root"} RegimentSpell
 * @typedef {"side" | "at" | "facing" | "uses"} FlierField
 * @typedef {Muster | Deploy | Orders} Plan
 * @typedef {JudgeArmy | Close | Pause | Resume | TakeBack | JudgeHidden | Answer | SettleDuel
 *   | GoOn | JudgeOffer | Amend | SetFate | SetTerrain | SetFlier | SetClock | End | Reopen
 *   | SeatComputer} Ruling
 * @typedef {Ruling | Plan | Surrender | EnterPlan} Command
 * @typedef {"coin" | "real_coin" | "master"} Decider
 * @typedef {"after_battle" | "after_war"} Reveal
 * @typedef {PlanAdmitted | SeatVacated} SeatNote
 * @typedef {"red" | "blue" | "green" | "gold" | "purple" | "orange" | "teal" | "grey"} Colour
 * @typedef {"shield" | "disc"} Shape
 * @typedef {Report | Ruled | TakenBack | HiddenJudged | Answered | TimeGiven | ResultSet
 *   | ComputerSeated} Entry
 * @typedef {Went | Lost | Put | Enchanted | Smoked | Revealed | Fell | Recounted | Lifted
 *   | Reshaped | Flew | Rolled} Sight
 * @typedef {string} Cell
 */

export {};
