// Generated from the Python by `python -m scripts.generate`. Do not edit.

/** @import { BattleMap, Bonus, Colour, Fate, Kind, Reveal, Roster, Rulebook, Settings, Troop } from "../battle/types.js" */
/** @import { Closures, Moment } from "../sync/types.js" */
/**
 * The fields are explained in docs/protocol/reference/war.md.
 * @typedef {{setup: Founded, moment: Moment, phones: string[], owners: Record<string, Party>,
 *   battles: Record<number, Engagement>, log: Record<number, Logged>,
 *   history?: Record<number, PlacedNote>, decrees?: Record<number, PlacedDecree>,
 *   forces?: Record<string, Forces>, dispatches?: Record<number, SeenLetter>,
 *   told?: Record<number, Record<string, number>>, memos?: Record<number, Memo>,
 *   secrets?: Record<number, Secrets>, end?: WarEnded}} View
 * @typedef {{type: "founded", name: string, time_zone: string, names: Record<string, string>,
 *   seats: Record<string, string[]>, fronts: Record<string, Front>, rulebook: Rulebook,
 *   notice_minutes: number, gap_minutes: number, reveal: Reveal, closures: Closures,
 *   losses_carry_over: boolean, recovery_percent: number, commanders_sit_out: boolean,
 *   colours: Record<string, Colour>, realms: Partial<Record<Party, string>>,
 *   generals: Record<string, string>, kinds: Partial<Record<Kind, string>>}} Founded
 * @typedef {"red" | "blue"} Party
 * @typedef {{name: string, map: BattleMap, owner: Party}} Front
 * @typedef {{number: number, front: string, initiator: Party, starts_ms: number, stage: "declared"
 *   | "opened" | "called_off", dispatch: Dispatch, released: string[], revision: number,
 *   sealed: boolean, tolls?: Record<string, Toll[]>}} Engagement
 * @typedef {{ending?: Ending, fallen: Record<string, Fate>}} Dispatch
 * @typedef {{winner?: Party, by: string}} Ending
 * @typedef {{regiment: Regiment, left: number}} Toll
 * @typedef {{kind: Kind, men: number, name?: string}} Regiment
 * @typedef {{type: "declared", at_ms: number, word?: Word, battle: number, front: string,
 *   initiator: Party, starts_ms: number}} Declared
 * @typedef {{reason: string, only_for?: Party, by?: string}} Word
 * @typedef {{type: "rescheduled", at_ms: number, word?: Word, battle: number,
 *   starts_ms: number}} Rescheduled
 * @typedef {{type: "called_off", at_ms: number, word?: Word, battle: number}} CalledOff
 * @typedef {{type: "battle_opened", at_ms: number, word?: Word, battle: number}} BattleOpened
 * @typedef {{type: "heard", at_ms: number, word?: Word, battle: number, dispatch: Dispatch}} Heard
 * @typedef {{type: "handed_over", at_ms: number, word?: Word, front: string,
 *   owner: Party}} HandedOver
 * @typedef {{type: "released", at_ms: number, word?: Word, battle: number, seat: string}} Released
 * @typedef {{after: number, note: Note}} PlacedNote
 * @typedef {{type: "declaration_refused", role: string, front: string, initiator: Party,
 *   starts_ms: number, code: string, at_ms: number}} DeclarationRefused
 * @typedef {{type: "seat_vacated", role: string, keeps_plans: boolean, at_ms: number}} SeatVacated
 * @typedef {{after: number, decree: Decreed}} PlacedDecree
 * @typedef {{type: "roster_changed", at_ms: number, word?: Word, party: Party, grant: Grant,
 *   lasts: Lasting}} RosterChanged
 * @typedef {{of: "regiments", count: number}} RegimentsGrant
 * @typedef {{of: "men", slot: number, count: number}} MenGrant
 * @typedef {{of: "kind", kind: Kind, granted: boolean}} KindGrant
 * @typedef {{of: "bonus", bonus: Bonus, percent: number}} BonusGrant
 * @typedef {{of: "dragon", granted: boolean}} DragonGrant
 * @typedef {{type: "war_changed", at_ms: number, word?: Word, to: Changes,
 *   was: Changes}} WarChanged
 * @typedef {{name?: string, names?: Partial<Record<Party, string>>,
 *   colours?: Partial<Record<Party, Colour>>, realms?: Partial<Record<Party, string>>,
 *   generals?: Record<string, string>, kinds?: Partial<Record<Kind, string>>,
 *   places?: Record<string, string>, maps?: Record<string, BattleMap>, settings?: Settings,
 *   troops?: Partial<Record<Kind, Troop>>, notice_minutes?: number, gap_minutes?: number,
 *   closures?: Closures, reveal?: Reveal, losses_carry_over?: boolean, recovery_percent?: number,
 *   commanders_sit_out?: boolean}} Changes
 * @typedef {{type: "unsealed", at_ms: number, word?: Word, battle: number}} Unsealed
 * @typedef {{type: "war_ended", at_ms: number, word?: Word, winner?: Party}} WarEnded
 * @typedef {{type: "war_resumed", at_ms: number, word?: Word}} WarResumed
 * @typedef {{fought?: number, roster?: Roster, lasting?: Roster}} Forces
 * @typedef {{letter: Letter, got: Record<string, number>}} SeenLetter
 * @typedef {{type: "letter", id: string, role: string, party?: Party, text: string, at_ms: number,
 *   seen?: Seen, by?: string}} Letter
 * @typedef {{at: "roster", battle?: number, roster: Roster}} RosterSeen
 * @typedef {{at: "army", battle: number, army: Regiment[]}} ArmySeen
 * @typedef {{at: "piece", battle: number, piece: HiddenPiece}} PieceSeen
 * @typedef {{id: string, party: Party, kind: Kind, at: Cell, shown_at: Cell, name?: string,
 *   seat?: string}} HiddenPiece
 * @typedef {{type: "memo", id: string, text: string, at_ms: number, by?: string,
 *   replaces?: string}} Memo
 * @typedef {{armies: Partial<Record<Party, Regiment[]>>, hidden: HiddenPiece[]}} Secrets
 * @typedef {{type: "declare", front: string, starts_ms: number}} Declare
 * @typedef {{type: "withdraw", battle: number}} Withdraw
 * @typedef {{type: "declare_for", reason?: string, only_for?: Party, party: Party, front: string,
 *   starts_ms?: number}} DeclareFor
 * @typedef {{type: "reschedule", reason?: string, only_for?: Party, battle: number,
 *   starts_ms?: number}} Reschedule
 * @typedef {{type: "cancel", reason?: string, only_for?: Party, battle: number}} Cancel
 * @typedef {{type: "hand_over", reason?: string, only_for?: Party, front: string,
 *   owner: Party}} HandOver
 * @typedef {{type: "release", reason?: string, only_for?: Party, battle: number,
 *   seat: string}} Release
 * @typedef {{type: "change_roster", party: Party, grant: Grant, lasts: Lasting,
 *   reason?: string}} ChangeRoster
 * @typedef {{type: "change_war", to: Changes, was?: Changes, reason?: string}} ChangeWar
 * @typedef {{type: "unseal", battle: number, reason?: string}} Unseal
 * @typedef {{type: "end_war", winner?: Party, reason?: string,
 *   owners?: Record<string, Party>}} EndWar
 * @typedef {{type: "resume_war", reason?: string}} ResumeWar
 * @typedef {{type: "send_dispatch", text: string, to?: Party}} SendDispatch
 * @typedef {{type: "sell_peek", to: Party, peek: Peek, text?: string}} SellPeek
 * @typedef {{at: "roster", battle?: number}} AtRoster
 * @typedef {{at: "army", battle: number}} AtArmy
 * @typedef {{at: "piece", battle: number, piece: string}} AtPiece
 * @typedef {{type: "acknowledge", declarations?: Sighting[], dispatches?: string[]}} Acknowledge
 * @typedef {{battle: number, revision: number}} Sighting
 * @typedef {{type: "write_memo", text: string, replaces?: string}} WriteMemo
 * @typedef {RegimentsGrant | MenGrant | KindGrant | BonusGrant | DragonGrant} Grant
 * @typedef {AtRoster | AtArmy | AtPiece} Peek
 * @typedef {"next_battle" | "until_changed"} Lasting
 * @typedef {DeclareFor | Reschedule | Cancel | HandOver | Release} Ruling
 * @typedef {ChangeRoster | ChangeWar | Unseal | EndWar | ResumeWar} Decree
 * @typedef {SendDispatch | SellPeek | Acknowledge | WriteMemo} Post
 * @typedef {Ruling | Decree | Post | Declare | Withdraw} Command
 * @typedef {RosterSeen | ArmySeen | PieceSeen} Seen
 * @typedef {DeclarationRefused | SeatVacated} Note
 * @typedef {Declared | Rescheduled | CalledOff | BattleOpened | Heard | HandedOver
 *   | Released} Logged
 * @typedef {RosterChanged | WarChanged | Unsealed | WarEnded | WarResumed} Decreed
 * @typedef {string} Cell
 */

export {};
