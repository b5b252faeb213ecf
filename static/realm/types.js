// Generated from the Python by `python -m scripts.generate`. Do not edit.

/** @import { Clock, Moment } from "../sync/types.js" */
/**
 * The fields are explained in docs/protocol/reference/realm.md.
 * @typedef {{name: string, fronts: Record<string, string>, moment: Moment, clock: Clock,
 *   phones: string[], land: Land, camps: Record<string, Camp>, battles: Record<number, SeenBattle>,
 *   real_dice: boolean, dice_wanted?: DiceWanted, log: Record<number, Entry>,
 *   history?: Record<number, Line>, entering?: SeenEntering}} View
 * @typedef {{settings: Settings, peoples: Record<string, People>,
 *   factions: Record<string, Faction>, turn_order: string[], districts: Record<string, District>,
 *   nobles: Record<string, Noble>, treasuries: Record<string, number>,
 *   purses: Record<string, number>, impulse?: Impulse, locks: Record<number, Lock>,
 *   result?: Result}} Land
 * @typedef {{spend_limit_base: number, march_cost: number, recruit_cost: number,
 *   fight_cost: number, fortress_cost: number, city_cost: number, repair_cost: number,
 *   hit_on: number, city_to_fortress?: boolean, impulse_seconds: number, silent_side: "wait"
 *   | "hold", notice_minutes: number, gap_minutes: number, ambush_seconds: number}} Settings
 * @typedef {{id: string, name: string, shares_home?: boolean, builds_fortresses: boolean,
 *   repairs_fortresses: boolean, damages_fortresses?: boolean}} People
 * @typedef {{id: string, name: string, people: string, empire?: boolean, colour: number}} Faction
 * @typedef {{id: string, name: string, x: number, y: number, site: Site, owner?: string,
 *   borders: string[], category?: Category, garrison: number, buildable: boolean,
 *   besieged_by?: string}} District
 * @typedef {"village" | "fortress" | "city" | "damaged_fortress"} Site
 * @typedef {"imperial" | "church" | "noble"} Category
 * @typedef {{id: string, name: string, faction: string, at?: string, units: number,
 *   office?: Office}} Noble
 * @typedef {"commander" | "treasurer"} Office
 * @typedef {{round: number, faction: string, limit: number, spent: number, recruited: string[],
 *   sieges: string[], fights: string[]}} Impulse
 * @typedef {{district: string, forces: Force[]}} Lock
 * @typedef {{faction: string, garrison: number, nobles: Record<string, number>}} Force
 * @typedef {{winners: string[]}} Result
 * @typedef {{held: Given[], drafts: Returned[], ambushes: string[], asks: string[]}} Camp
 * @typedef {{id: string, faction: string, round: number, order: Order, by_master: boolean}} Given
 * @typedef {{do: "march", noble: string, at?: string, to: string}} March
 * @typedef {{do: "build", noble: string, at?: string, what: "fortress" | "city",
 *   category?: Category}} Build
 * @typedef {{do: "repair", noble: string, at?: string}} Repair
 * @typedef {{do: "siege", noble: string, at?: string}} Siege
 * @typedef {{do: "attack", noble: string, at?: string, against?: string}} Attack
 * @typedef {{do: "load", noble: string, at?: string, amount: number}} Load
 * @typedef {{do: "take", noble: string, at?: string, units: number}} Take
 * @typedef {{do: "recruit", district: string}} Recruit
 * @typedef {{do: "sortie", district: string}} Sortie
 * @typedef {{do: "end"}} EndImpulse
 * @typedef {{type: "returned", given: Given, cause: DraftCause, via?: Via}} Returned
 * @typedef {{declared: Scheduled, is_open: boolean, dispatch?: Dispatch,
 *   losses?: [number, number]}} SeenBattle
 * @typedef {{type: "scheduled", battle: number, front: string, starts_ms: number, district: string,
 *   factions: string[]}} Scheduled
 * @typedef {{winner?: string, tolls: Toll[]}} Dispatch
 * @typedef {{men: number, lost: number}} Toll
 * @typedef {{given: Given, clash?: Clash}} DiceWanted
 * @typedef {{district: string, fight: Fight, starter: Fighter, other: Fighter}} Clash
 * @typedef {"field" | "assault" | "sortie" | "ambush"} Fight
 * @typedef {{force: Force, divisor: number}} Fighter
 * @typedef {{what: string, effects: Effect[], faction?: string, order?: Order, id?: string,
 *   why?: Why, by_master?: boolean, real_dice?: boolean, reason?: string, battle?: number,
 *   skipped?: string[]}} Entry
 * @typedef {{type: "began", impulse: Impulse, income: number}} Began
 * @typedef {{type: "paid", faction: string, amount: number, purse?: string}} Paid
 * @typedef {{type: "loaded", faction: string, noble: string, amount: number}} Loaded
 * @typedef {{type: "took", noble: string, district: string, units: number}} Took
 * @typedef {{type: "recruited", district: string}} Recruited
 * @typedef {{type: "marched", noble: string, start: string, to: string}} Marched
 * @typedef {{type: "changed", how: "built" | "repaired" | "fell", district: string, site: Site,
 *   owner: string, category: Category}} Changed
 * @typedef {{type: "siege_laid", district: string, faction: string}} SiegeLaid
 * @typedef {{type: "siege_ended", district: string, faction: string}} SiegeEnded
 * @typedef {{type: "fought", district: string, fight: Fight, throws: Throw[],
 *   hit_on: number}} Fought
 * @typedef {{faction: string, units: number, divisor: number, dice: number[], hits: number}} Throw
 * @typedef {{type: "lost", district: string, force: Force}} Lost
 * @typedef {{type: "captured", noble: string, by: string}} Captured
 * @typedef {{type: "plundered", faction: string, noble: string, by: string,
 *   amount: number}} Plundered
 * @typedef {{type: "locked", battle: number, lock?: Lock}} Locked
 * @typedef {{type: "money_set", faction: string, purse?: string, was: number,
 *   amount: number}} MoneySet
 * @typedef {{type: "district_set", was?: District, district: District}} DistrictSet
 * @typedef {{type: "noble_set", was?: Noble, noble: Noble}} NobleSet
 * @typedef {{type: "settings_set", was: Settings, settings: Settings}} SettingsSet
 * @typedef {{type: "ended", result: Result}} Ended
 * @typedef {"cannot_pay" | "over_limit" | "needs_siege" | "besieged" | "not_yours" | "captured"
 *   | "not_there" | "locked" | "no_border" | "abroad" | "too_few_units" | "no_units"
 *   | "no_stronghold" | "recruited" | "not_buildable" | "enemy_units" | "friends_village"
 *   | "wrong_site" | "people_cannot" | "needs_office" | "wrong_category" | "no_enemy"
 *   | "which_enemy" | "not_sheltered" | "already_besieged" | "not_besieged"} Why
 * @typedef {{at_ms: number, entry?: Entry, struck?: Cut, note?: Noted, by?: string}} Line
 * @typedef {{at_ms: number, reason?: string}} Cut
 * @typedef {{type: "held", given: Given, via?: Via}} Held
 * @typedef {{type: "withdrawn", given: Given, by?: "faction" | "master" | "new_phone"}} Withdrawn
 * @typedef {{type: "admitted", given: Given, cause: DraftCause}} Admitted
 * @typedef {{type: "seat_vacated", seat: string, keeps_plans: boolean}} SeatVacated
 * @typedef {{number: number, noble: string, district: string, faction: string, until_ms: number,
 *   declined?: boolean}} SeenEntering
 * @typedef {{name: string, peoples: People[], factions: Faction[], districts: District[],
 *   nobles: Noble[], settings: Settings, treasuries: Record<string, number>,
 *   purses: Record<string, number>, ambushes: string[]}} Charter
 * @typedef {{type: "give", faction: string, round: number, order: Order, admits?: string}} Give
 * @typedef {{type: "withdraw", faction: string, order: string}} Withdraw
 * @typedef {{type: "set_ambush", faction: string, district: string, ambush: boolean,
 *   ask?: boolean}} SetAmbush
 * @typedef {{type: "answer_ambush", faction: string, question: number, ambush: boolean,
 *   garrison?: number, nobles?: Record<string, number>}} AnswerAmbush
 * @typedef {{type: "pause"}} Pause
 * @typedef {{type: "resume"}} Resume
 * @typedef {{type: "choose_dice", real: boolean}} ChooseDice
 * @typedef {{type: "roll", order: string, dice?: number[]}} Roll
 * @typedef {{type: "stop_asking", question: number}} StopAsking
 * @typedef {{type: "take_back", reason?: string, entry: number, lines?: [number, number]}} TakeBack
 * @typedef {{type: "set_treasury", reason?: string, faction: string, amount: number,
 *   was?: number}} SetTreasury
 * @typedef {{type: "set_purse", reason?: string, noble: string, amount: number,
 *   was?: number}} SetPurse
 * @typedef {{type: "set_district", reason?: string, district: District, only?: DistrictField[],
 *   was?: District}} SetDistrict
 * @typedef {{type: "set_noble", reason?: string, noble: Noble, only?: NobleField[], was?: Noble,
 *   purse?: number, purse_was?: number}} SetNoble
 * @typedef {{type: "set_settings", reason?: string, settings: Settings,
 *   was?: Settings}} SetSettings
 * @typedef {{type: "end", reason?: string, winners: string[]}} End
 * @typedef {{type: "declare", reason?: string, attack: Attack, front: string,
 *   starts_ms?: number}} Declare
 * @typedef {{type: "reschedule", reason?: string, battle: number, starts_ms?: number,
 *   was?: number}} Reschedule
 * @typedef {{type: "call_off", reason?: string, battle: number}} CallOff
 * @typedef {{type: "confirm", reason?: string, battle: number, losses: [number, number]}} Confirm
 * @typedef {LandOrder | EndImpulse} Order
 * @typedef {"name" | "site" | "owner" | "category" | "garrison" | "besieged_by" | "borders"
 *   | "buildable"} DistrictField
 * @typedef {"name" | "faction" | "at" | "units" | "office"} NobleField
 * @typedef {Give | Withdraw | SetAmbush | AnswerAmbush} FactionCommand
 * @typedef {SetTreasury | SetPurse | SetDistrict | SetNoble | SetSettings | End} Amendment
 * @typedef {Declare | Reschedule | CallOff | Confirm} BattleRuling
 * @typedef {Amendment | BattleRuling | TakeBack} Decree
 * @typedef {Decree | Pause | Resume | ChooseDice | Roll | StopAsking} Ruling
 * @typedef {Ruling | FactionCommand} Command
 * @typedef {Began | Paid | Loaded | Took | Recruited | Marched | Changed | SiegeLaid | SiegeEnded
 *   | Fought | Lost | Captured | Plundered | Locked | MoneySet | DistrictSet | NobleSet
 *   | SettingsSet | Ended} Effect
 * @typedef {"late" | "taken_back" | "unfounded" | "replaced"} DraftCause
 * @typedef {"link" | "courier"} Via
 * @typedef {Held | Returned | Withdrawn | Admitted | SeatVacated} Noted
 * @typedef {March | Build | Repair | Siege | Attack | Load | Take} NobleOrder
 * @typedef {NobleOrder | Recruit | Sortie} LandOrder
 */

export {};
