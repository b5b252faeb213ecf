// Imports in static/ run one way, lazy ones included.

/** From the bottom. A folder imports only itself and what is below it. */
const BELOW = ["vendor", "sync", "ui", "shared", "battle"];
const ABOVE = [
  "practice",
  "library",
  "editors",
  "site",
  "lobby",
  "systems.js",
  "main.js",
  "boot.js",
];
/** The folders of shared/, likewise. */
const SHARED = [
  "calendar",
  "settings",
  "print",
  "engine",
  "courier",
  "game",
  "replay",
  "passing",
  "master",
];

const under = (root, names) => `^${root}/(${names.join("|")})(/|$)`;

/** Holds each of these folders to importing those before it, and nothing else under the root. */
const oneWay = (root, order, held = order) =>
  held.map((name) => ({
    name: `${root}/${name} imports only what is below it`,
    from: { path: under(root, [name]) },
    to: { path: `^${root}/`, pathNot: under(root, order.slice(0, order.indexOf(name) + 1)) },
  }));

const rules = [
  ...oneWay("static", BELOW),
  {
    // Any folder that is not listed is a rule system, and lies between the two lists.
    name: "A system imports no other but the battle",
    from: { path: "^static/([^/]+)/", pathNot: under("static", [...BELOW, ...ABOVE]) },
    to: { pathNot: under("static", [...BELOW, "$1"]) },
  },
  ...ABOVE.slice(0, -1).map((name, index) => ({
    name: `static/${name} imports only what is below it`,
    from: { path: under("static", [name]) },
    to: { path: under("static", ABOVE.slice(index + 1)) },
  })),
  ...oneWay("static/shared", SHARED),
  {
    name: "An editor imports no other",
    from: { path: "^static/editors/([^/]+)/" },
    to: { path: "^static/editors/", pathNot: "^static/editors/$1/" },
  },
  { name: "No module imports one that imports it", from: {}, to: { circular: true } },
  { name: "Every import leads to a file", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: "^static/vendor/", exclude: "\\.d\\.ts$" },
};
