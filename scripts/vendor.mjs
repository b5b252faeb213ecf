// Copies the browser's libraries, at the versions in package-lock.json, into static/vendor.
// Run `npm ci && npm run vendor` after changing one of them.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** For each package: its licence file, and each module's name here and in the package. */
const PACKAGES = {
  "lit-html": {
    licence: "LICENSE",
    modules: {
      "lit-html": "lit-html.js",
      directive: "directive.js",
      "directive-helpers": "directive-helpers.js",
      "directives/keyed": "directives/keyed.js",
      "directives/repeat": "directives/repeat.js",
    },
  },
  idb: { licence: "LICENSE", modules: { idb: "build/index.js" } },
  uqr: { licence: "LICENSE", modules: { uqr: "dist/index.mjs" } },
  "@panzoom/panzoom": { licence: "MIT-License.txt", modules: { panzoom: "dist/panzoom.es.js" } },
};

rmSync("static/vendor", { recursive: true, force: true });
for (const [name, { licence, modules }] of Object.entries(PACKAGES)) {
  const folder = `static/vendor/${name.split("/").at(-1)}`;
  for (const [module, file] of Object.entries(modules)) {
    const source = readFileSync(`node_modules/${name}/${file}`, "utf8");
    const typed = module.includes("directive") ? `${name}/${file}` : name;
    const byDefault = /\bas default\b/.test(source) ? `export { default } from "${typed}";\n` : "";
    mkdirSync(dirname(`${folder}/${module}`), { recursive: true });
    writeFileSync(`${folder}/${module}.js`, source.replace(/^\/\/# sourceMappingURL=.*\n?/m, ""));
    // tsc reads the package's own types in place of the copy.
    writeFileSync(`${folder}/${module}.d.ts`, `export * from "${typed}";\n${byDefault}`);
  }
  copyFileSync(`node_modules/${name}/${licence}`, `${folder}/LICENSE`);
}
