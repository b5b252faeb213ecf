// The battle's rules in reading order, marked as in docs/rules/battle.md and sync.md.
// Their text is in locales/*/rules.json.

/** @typedef {"original" | "interpretation" | "house"} Origin */

/** @type {{section: string, rules: {id: string, origin: Origin[]}[]}[]} */
export const RULE_INDEX = [
  {
    section: "before",
    rules: [
      { id: "B4", origin: ["original", "interpretation", "house"] },
      { id: "B5", origin: ["original", "interpretation", "house"] },
      { id: "B6", origin: ["original", "interpretation", "house"] },
      { id: "B7", origin: ["original", "interpretation", "house"] },
    ],
  },
  {
    section: "turns",
    rules: [
      { id: "B8", origin: ["original"] },
      { id: "B9", origin: ["original", "interpretation", "house"] },
      { id: "B10", origin: ["original", "interpretation"] },
    ],
  },
  {
    section: "movement",
    rules: [
      { id: "B11", origin: ["original", "interpretation"] },
      { id: "B12", origin: ["original", "interpretation"] },
      { id: "B13", origin: ["original", "interpretation", "house"] },
      { id: "B14", origin: ["house"] },
    ],
  },
  {
    section: "fighting",
    rules: [
      { id: "B15", origin: ["original", "interpretation"] },
      { id: "B16", origin: ["original", "interpretation"] },
      { id: "B17", origin: ["original"] },
      { id: "B18", origin: ["original", "interpretation"] },
      { id: "B19", origin: ["interpretation", "house"] },
      { id: "B20", origin: ["interpretation", "house"] },
    ],
  },
  {
    section: "magic",
    rules: [
      { id: "B21", origin: ["original", "interpretation"] },
      { id: "B22", origin: ["original", "interpretation"] },
      { id: "B23", origin: ["original", "interpretation", "house"] },
    ],
  },
  {
    section: "commanders",
    rules: [
      { id: "B24", origin: ["original", "house"] },
      { id: "B25", origin: ["original", "house"] },
      { id: "B26", origin: ["original", "house"] },
    ],
  },
  {
    section: "hidden",
    rules: [
      { id: "B27", origin: ["original", "interpretation", "house"] },
      { id: "B28", origin: ["house"] },
    ],
  },
  {
    section: "victory",
    rules: [
      { id: "B29", origin: ["original", "house"] },
      { id: "B30", origin: ["original", "interpretation", "house"] },
      { id: "B31", origin: ["original", "interpretation"] },
      { id: "B32", origin: ["house"] },
    ],
  },
  { section: "master", rules: [{ id: "B33", origin: ["house"] }] },
  {
    section: "orders",
    rules: [
      { id: "S1", origin: ["house"] },
      { id: "S2", origin: ["house"] },
      { id: "S3", origin: ["house"] },
      { id: "S4", origin: ["house"] },
      { id: "S5", origin: ["house"] },
      { id: "S6", origin: ["house"] },
      { id: "S7", origin: ["house"] },
      { id: "S9", origin: ["house"] },
    ],
  },
];
