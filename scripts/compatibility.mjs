// Holds the scripts and sheets of a folder to the oldest browsers that the app accepts, by MDN's
// tables. It searches text, so it cannot see what a computed name stands for.
//
// A script may use something newer behind `"name" in …` or `name?.`, and a sheet inside `@supports`.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { transform } from "esbuild";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { chrome_android: 98, chrome: 98, firefox: 98, safari: 15.4, safari_ios: 15.4 };
const SYNTAX_FLOOR = ["chrome98", "firefox98", "safari15.4", "ios15.4"];
/** Without these, everything is drawn all the same. */
const DISPENSABLE = new Set([
  "@page",
  "accent-color",
  "align-content: start",
  "break-after: avoid",
  "cursor",
  "hyphens",
  "overscroll-behavior",
  "print-color-adjust",
  "resize",
  "size",
  "text-wrap",
  "user-select",
]);
const GLOBALS = { document: api.Document, navigator: api.Navigator, window: api.Window };
/** MDN lists these units in groups. */
const NEWER_UNITS = /\d(?:[dls]v(?:[bhiw]|min|max)|cq(?:[bhiw]|min|max)|r?lh)\b/g;
const NEWER_SHEET_SYNTAX = /&|@media[^{]*[<>]/g;

/** Whether a feature that MDN knows is missing from any browser of the floor. */
function isTooNew(feature) {
  const support = feature?.__compat?.support;
  const has = ([browser, floor]) =>
    [support[browser]]
      .flat()
      .filter((one) => !one.flags && !one.prefix && !one.alternative_name)
      .some((one) => Number.parseFloat(`${one.version_added}`.replace("≤", "")) <= floor);
  return Boolean(support) && !Object.entries(FLOOR).every(has);
}

const found = (text, pattern) => Array.from(text.matchAll(pattern));

/** By name, whether every class that has such a member got it too late. */
const newerMembers = new Map();
for (const owner of [...Object.values(api), ...Object.values(javascript.builtins)]) {
  for (const [key, member] of Object.entries(owner)) {
    const name = key.replace(/_static$/, "");
    newerMembers.set(name, (newerMembers.get(name) ?? true) && isTooNew(member));
  }
}
// Pyodide's, and not WebGPU's.
newerMembers.delete("destroy");

/** @param {Set<string>} own The names that the app gives to things of its own. */
function newerInScript(code, own) {
  const classOf = (name) => GLOBALS[name] ?? api[name] ?? javascript.builtins[name];
  const memberOf = (owner, name) => classOf(owner)?.[`${name}_static`] ?? classOf(owner)?.[name];
  const uses = [
    ...found(code, /(?<![\w.$#])(\w+)[.(]/g)
      .filter(([, name]) => !own.has(name) && isTooNew(classOf(name) ?? api.Window[name]))
      .map(([, name]) => name),
    ...found(code, /(?<![\w.$#])(\w+)\.(\w+)\b(?!\?\.)/g)
      .filter(([, owner, name]) => !own.has(owner) && isTooNew(memberOf(owner, name)))
      .map(([use]) => use),
    ...found(code, /\.(\w+)\(/g)
      .filter(([, name]) => !own.has(name) && newerMembers.get(name))
      .map(([, name]) => `.${name}`),
  ];
  return uses.filter((use) => !code.includes(`"${use.split(".").at(-1)}"in `));
}

/** Every function of CSS, wherever MDN files it. */
function functionsIn(group) {
  const entries = Object.entries(group).filter(([name]) => name !== "__compat");
  return [...entries.flatMap(([, inner]) => functionsIn(inner)), ...entries];
}
const functions = new Map(functionsIn(css.types));

function newerInSheet(sheet) {
  const text = sheet.replace(/^( *)@supports\b.*?^\1\}/gms, "").replace(/"[^"\n]*"/g, "");
  const named = (pattern, look) =>
    found(text, pattern).flatMap(([use, name]) => (isTooNew(look(name)) ? use : []));
  const declarations = found(text, /^ *([a-z][\w-]*): (.*);$/gm).flatMap(([, name, value]) => {
    const property = css.properties[name];
    if (isTooNew(property) || DISPENSABLE.has(name)) return name;
    return isTooNew(property?.[value]) ? `${name}: ${value}` : [];
  });
  return [
    ...declarations,
    ...named(/::?([a-z][\w-]*)/g, (name) => css.selectors[name]),
    ...named(/@([\w-]+)/g, (name) => css["at-rules"][name]),
    ...named(/(?<![\w:-])([a-z][\w-]*)(?=\()/g, (name) => functions.get(name)),
    ...[NEWER_UNITS, NEWER_SHEET_SYNTAX].flatMap((pattern) => text.match(pattern) ?? []),
  ].filter((use) => !DISPENSABLE.has(use));
}

/** Without comments, and for a script also as it would have to be written for the floor. */
async function read(path) {
  const source = readFileSync(path, "utf8");
  const loader = path.split(".").at(-1);
  const options = { loader, minifyWhitespace: loader === "js", legalComments: "none" };
  const { code } = await transform(source, options);
  if (loader === "css") return { path, code };
  // esbuild holds out for the newest Unicode tables.
  const supported = { "regexp-unicode-property-escapes": true };
  const lowered = await transform(source, { ...options, target: SYNTAX_FLOOR, supported });
  return { path, code, hasNewerSyntax: lowered.code !== code };
}

const [folder] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true })
  .filter((name) => /\.(?:js|css)$/.test(name) && !name.startsWith("vendor"))
  .map((name) => join(folder, name));
const files = await Promise.all(paths.map(read));

const DEFINITION = /\b(?:class|const|function|let) (\w+)|[{,;}]\s*(\w+)(?=[:,}=]|\([^()]*\)\{)/g;
const own = new Set(
  files
    .filter(({ path }) => path.endsWith(".js"))
    .flatMap(({ code }) => found(code, DEFINITION).map(([, one, other]) => one ?? other))
    .filter((name) => !(name in GLOBALS) && !(name in javascript.builtins)),
);

for (const { path, code, hasNewerSyntax } of files) {
  const uses = path.endsWith(".css") ? newerInSheet(code) : newerInScript(code, own);
  for (const use of new Set(hasNewerSyntax ? ["its syntax", ...uses] : uses)) {
    const guard = path.endsWith(".css") ? "put it inside @supports" : "test for it first";
    console.error(`${path}: ${use} is too new for iOS 15.4 or Chrome 98. Do without, or ${guard}.`);
    process.exitCode = 1;
  }
}
