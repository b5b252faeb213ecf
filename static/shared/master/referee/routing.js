// Sends what concerns a war that this device holds to its engine, and all else to the server.

import { ask, gameOf, RefusedError } from "../../../sync/api.js";
import { knownHoldings } from "../../../sync/holdings.js";
import { rootOf } from "../../../sync/ids.js";
import { isSite } from "../../../sync/site.js";
import { credentialFor } from "../../../sync/store.js";
import { engineState, keepEngine, openEngine } from "../../engine/index.js";

/** @import { Asking, Holding, Tablet } from "../../../sync/browser-types.js" */
/** @import { Engine } from "../../engine/index.js" */

/** A start takes seconds of the processor, so one that failed is not tried again at once. */
const RETRY_START_MS = 5000;

/** @type {Map<string, {device: string, engine: Promise<Engine>}>} By war. They share a worker. */
const opened = new Map();

/** @param {string} id Of a war, or of any of its games. */
export const holdingOf = (id) =>
  knownHoldings().find(({ war, game }) => war === id || game === rootOf(id));

/** Throws `RefusedError`. @param {string} wanted A war. A site's engine has all of them. */
export async function engineWith(wanted) {
  const war = isSite() ? "all" : wanted;
  const master = await credentialFor("", "master");
  if (!master) throw new RefusedError({ code: "master_only" });
  if (isSite() && engineState().stage !== "kept") await keepEngine(master);
  const known = opened.get(war);
  if (known?.device === master.device) return known.engine;
  const engine = openEngine(master, isSite() ? "all" : [war]);
  // Only now, so that the worker need not start again.
  known?.engine.then((old) => old.close()).catch(() => {});
  opened.set(war, { device: master.device, engine });
  const forget = () => opened.get(war)?.engine === engine && opened.delete(war);
  engine.catch(() => setTimeout(forget, RETRY_START_MS));
  return engine;
}

/** @param {string} war */
export async function closeEngine(war) {
  const known = opened.get(war);
  opened.delete(war);
  (await known?.engine.catch(() => null))?.close();
}

/** Those that this tab has open in the engine. */
export const openedWars = () => [...opened.keys()];

/** Throws `RefusedError`. @param {string} war @param {string} path @param {Asking} asking */
export async function askEngine(war, path, asking) {
  const engine = await engineWith(war);
  return ask(path, asking, async (_, options) => ({
    text: await (await engine.fetch(path, options)).text(),
  }));
}

/** For an answer that is a file: the server's, or on a site the engine's. @param {string} path @param {RequestInit} [options] */
export const fetchFile = async (path, options) =>
  isSite() ? (await engineWith("all")).fetch(path, options) : fetch(path, options);

/** S16: nobody referees a war that is on its way back. @param {Holding} holding */
function warOf({ war, stage }) {
  if (stage === "returning") throw new RefusedError({ code: "no_link" });
  return war;
}

/** Throws `RefusedError`. @param {string} id Of a war or a game. @param {string} path @param {Asking} asking */
export async function askReferee(id, path, asking) {
  if (isSite()) return askEngine(id, path, asking);
  const holding = holdingOf(id);
  return holding ? askEngine(warOf(holding), path, asking) : ask(path, asking);
}

/** A code does not tell its war. @param {string} path @param {Asking} asking */
const askBoth = (path, asking) =>
  askReferee(knownHoldings()[0]?.war ?? "", path, asking).catch(() => ask(path, asking));

/** @type {Tablet} */
export const tablet = {
  holds: (game) => holdingOf(game) !== undefined,
  async dial(game) {
    const holding = holdingOf(game);
    if (!holding) throw new RefusedError({ code: "no_link" });
    const engine = await engineWith(warOf(holding));
    return () => engine.socket();
  },
  request(path, asking) {
    if (path === "/api/join" && !isSite()) return askBoth(path, asking);
    const { war = "" } = /** @type {{war?: string}} */ (asking.body ?? {});
    return askReferee(gameOf(path, asking) ?? war, path, asking);
  },
};
