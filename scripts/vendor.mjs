// Copies the browser's libraries, at the versions in package-lock.json, into static/vendor.
// Run `npm ci && npm run vendor` after changing one of them.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { transformSync } from "esbuild";

/**
 * For each package: its licence, its main module with the name it gets here, and the
 * other modules that the app imports or that those import in turn.
 */
const PACKAGES = {
  "@noble/ciphers": {
    licence: "LICENSE",
    others: ["chacha.js", "_arx.js", "_poly1305.js", "utils.js"],
  },
  "@panzoom/panzoom": { licence: "MIT-License.txt", main: ["dist/panzoom.es.js", "panzoom.js"] },
  fflate: { licence: "LICENSE", main: ["esm/browser.js", "fflate.js"] },
  idb: { licence: "LICENSE", main: ["build/index.js", "idb.js"] },
  "lit-html": {
    licence: "LICENSE",
    main: ["lit-html.js", "lit-html.js"],
    others: [
      "directive.js",
      "directive-helpers.js",
      "directives/keyed.js",
      "directives/live.js",
      "directives/repeat.js",
    ],
  },
  qr: { licence: "LICENSE-MIT", main: ["index.js", "index.js"], others: ["decode.js"] },
};

/** A player's first screen holds these, and their makers ship no small module. */
const MINIFIED = ["@panzoom/panzoom", "idb"];

/** In the plain forms of `import` and `export` that server/web/modules.py can join. */
function rewritten(source, specifier) {
  if (specifier.startsWith("lit-html")) return source;
  const options = MINIFIED.includes(specifier) ? { minify: true } : { format: "esm" };
  return transformSync(source, { ...options, target: "es2020" }).code;
}

/** @param {string} from @param {string} to @param {string} specifier Where tsc finds its types. */
function copyModule(from, to, specifier) {
  const source = readFileSync(from, "utf8").replace(/^\/\/# sourceMappingURL=.*\n?/m, "");
  const hasDefault = /\bas default\b/.test(source);
  const types = `export * from "${specifier}";\n`;
  mkdirSync(dirname(to), { recursive: true });
  writeFileSync(to, rewritten(source, specifier));
  writeFileSync(
    to.replace(/\.js$/, ".d.ts"),
    hasDefault ? `${types}export { default } from "${specifier}";\n` : types,
  );
}

/** The tablet's Python. No page imports it: server/web/engine.py serves it. */
function copyPyodide(from, to) {
  mkdirSync(to);
  for (const file of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]) {
    copyFileSync(`${from}/${file}`, `${to}/${file}`);
  }
  // None of the packages that it lists is used.
  const { info } = JSON.parse(readFileSync(`${from}/pyodide-lock.json`, "utf8"));
  writeFileSync(`${to}/pyodide-lock.json`, `${JSON.stringify({ info, packages: {} })}\n`);
  // Its package comes without them.
  const { version, repository } = JSON.parse(readFileSync(`${from}/package.json`, "utf8"));
  const licences = [
    `Pyodide ${version}, whose source is at ${repository.url}\n`,
    readFileSync("scripts/licences/MPL-2.0.txt", "utf8"),
    "It contains CPython and its standard library.\n",
    readFileSync("scripts/licences/Python.txt", "utf8"),
  ];
  writeFileSync(`${to}/LICENSE`, licences.join("\n"));
}

rmSync("static/vendor", { recursive: true, force: true });
for (const [name, { licence, main, others = [] }] of Object.entries(PACKAGES)) {
  const [from, to] = [`node_modules/${name}`, `static/vendor/${name.split("/").at(-1)}`];
  if (main) copyModule(`${from}/${main[0]}`, `${to}/${main[1]}`, name);
  for (const file of others) copyModule(`${from}/${file}`, `${to}/${file}`, `${name}/${file}`);
  copyFileSync(`${from}/${licence}`, `${to}/LICENSE`);
}
copyPyodide("node_modules/pyodide", "static/vendor/pyodide");
