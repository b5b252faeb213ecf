// Generated from the Python by `python -m scripts.generate`. Do not edit.

/** @import { Reason, Settings, Troop } from "./types.js" */

/** @type {{settings: Settings, troops: Record<string, Troop>}} */
// biome-ignore format: a row to a line
export const ORIGINAL = {
  settings: { rounds: 10, deployment_seconds: 600, half_turn_seconds: 150, battle_seconds: 3600, damage: "pool", guard: "per_attack", defence: "melee_always", spell_clock: "by_round", commander_bonus_percent: 10, hold_rounds: 5, silent_side: "hold", dragon_uses: 3, corners: "closed", hidden_limit: 20, hidden_orders: "wait", coin: "real", dragon_dice: "app" },
  troops: {
    light_cavalry: { men: 60, speed: 5, attack: 2, defence: 3, barred: ["house", "mountain"], shot_range: 0, spell_range: 0, storms_houses: false },
    heavy_cavalry: { men: 60, speed: 3, attack: 3, defence: 4, barred: ["house", "swamp", "sand", "water", "mountain"], shot_range: 0, spell_range: 0, storms_houses: false },
    pikemen: { men: 50, speed: 2, attack: 3, defence: 3, barred: ["swamp", "water", "mountain"], shot_range: 0, spell_range: 0, storms_houses: true },
    infantry: { men: 70, speed: 2, attack: 2, defence: 2, barred: ["mountain"], shot_range: 0, spell_range: 0, storms_houses: true },
    mages: { men: 30, speed: 5, attack: 1, defence: 1, barred: ["mountain"], shot_range: 0, spell_range: 4, storms_houses: true },
    archers: { men: 100, speed: 2, attack: 2, defence: 1, barred: ["mountain"], shot_range: 5, spell_range: 0, storms_houses: false },
    commander: { men: 0, speed: 3, attack: 0, defence: 0, barred: ["mountain"], shot_range: 0, spell_range: 0, storms_houses: true },
  },
};

/** @type {Record<string, {rounds: number, stops: ("move" | "attack" | "cast" | "guard")[], reason?: Reason, protects: boolean}>} */
// biome-ignore format: a row to a line
export const SPELL_TABLE = {
  blindness: { rounds: 2, stops: ["move", "attack", "cast", "guard"], reason: "blind", protects: false },
  silence: { rounds: 2, stops: ["cast"], reason: "silenced", protects: false },
  root: { rounds: 2, stops: ["move"], reason: "rooted", protects: false },
  protection: { rounds: 1, stops: [], protects: true },
  smoke: { rounds: 2, stops: [], protects: false },
};
