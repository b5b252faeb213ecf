// Runs server/tablet under Pyodide. It has no network and no storage: the page gives it the files,
// and commits what it writes.

import { chacha20poly1305 } from "../../vendor/ciphers/chacha.js";

/** @import { loadPyodide } from "pyodide" */
/** @import { PyProxy } from "pyodide/ffi" */

const ARCHIVES = ["libraries.zip", "macromap.zip"];

/** @type {(call: string, body?: Uint8Array) => string} */
let bridge;

/** @param {ArrayBuffer} source */
const importKept = (source) =>
  import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** Frees Python's copy. @param {PyProxy} proxy @returns {ArrayBuffer} */
function bytesOf(proxy) {
  const { buffer } = proxy.toJs();
  proxy.destroy();
  return buffer;
}

/**
 * Returns nothing if the data is not sealed with this key.
 * @param {"encrypt" | "decrypt"} way
 * @param {Uint8Array[]} parts
 */
function cipher(way, ...[key, nonce, data, associated]) {
  try {
    return chacha20poly1305(key, nonce, associated)[way](data);
  } catch {
    return undefined;
  }
}

/**
 * @param {Record<string, ArrayBuffer>} files @param {boolean} isCompiled
 * @param {string} address The app's, for join codes.
 * @returns Unless they have it already, the archives with bytecode, for a quicker start next time.
 */
async function start(files, isCompiled, address) {
  // Pyodide would only log that this browser cannot compile it, and then wait for ever.
  const compiling = WebAssembly.compile(files["pyodide.asm.wasm"]);
  // It has no other way to be given its files.
  globalThis.fetch = async (url) =>
    new Response(files[String(url).split("/").at(-1) ?? ""], {
      headers: { "Content-Type": "application/wasm" },
    });
  /** @type {[{loadPyodide: typeof loadPyodide}, {default: any}, unknown]} */
  const [loader, emscripten] = await Promise.all([
    importKept(files["pyodide.mjs"]),
    importKept(files["pyodide.asm.mjs"]),
    compiling,
  ]);
  const python = await loader.loadPyodide({
    indexURL: "/",
    createPyodideModule: emscripten.default,
  });
  // For the browser's console, and for the benchmark.
  Object.assign(globalThis, { python });
  for (const name of ARCHIVES) python.FS.writeFile(`/${name}`, new Uint8Array(files[name]));
  python.pyimport("sys").path.extend(ARCHIVES.map((name) => `/${name}`));
  const bytecode = python.pyimport("server.tablet.bytecode");
  bytecode.compile_only_once();
  bridge = python.pyimport("server.tablet.browser").connect(cipher, address);
  // Python has its own copies now.
  for (const name of Object.keys(files)) delete files[name];
  if (isCompiled) return;
  const { compiled } = bytecode;
  const standard = [...python.pyimport("sys").path].find((path) => path.startsWith("/lib/"));
  const paths = [["python_stdlib.zip", standard], ...ARCHIVES.map((name) => [name, `/${name}`])];
  return Object.fromEntries(paths.map(([name, path]) => [name, bytesOf(compiled(path))]));
}

/** @param {{kind: string, files: Record<string, ArrayBuffer>, isCompiled: boolean, address: string, body?: Uint8Array}} message */
async function answer({ files, isCompiled, address, body, ...call }) {
  if (call.kind === "start") return start(files, isCompiled, address);
  return JSON.parse(bridge(JSON.stringify(call), body));
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ value: await answer(data) });
  } catch (thrown) {
    console.error(thrown);
    const { name, message = String(thrown) } = /** @type {Error} */ (thrown);
    // A traceback ends with what went wrong.
    postMessage({ error: { name, message: message.trim().split("\n").at(-1) } });
  }
});
