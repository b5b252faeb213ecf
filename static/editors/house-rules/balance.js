// Has the server play the computer against itself by the rules in the form, and follows the run.

import { fetchLibrary, keptLibrary } from "../../library/listing.js";
import { fetchLobby, keptLobby } from "../../shared/master/wars.js";
import { RefusedError, request } from "../../sync/api.js";
import { notice, submitted } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { balanceReport } from "./balance-report.js";

/** @import { Rulebook } from "../../battle/types.js" */
/** @import { Credential, Trouble } from "../../sync/browser-types.js" */
/** @import { Report } from "./balance-report.js" */

/** @typedef {Pick<Rulebook, "settings" | "troops">} Rules */
/** @typedef {{state: "running" | "done" | "stopped" | "failed", games: number, rulebook: Rulebook, report?: Report}} Run */

const POLL_MS = 700;
const GAMES = [40, 200, 1000];
const USUAL_GAMES = 200;
const SEEDS = 1e9;

/**
 * The run belongs to the server: it goes on when the master leaves, and is here when he returns.
 * @param {Credential} master @param {() => Rules | null} rules Null while the form has a fault.
 */
export function balancePanel(master, rules) {
  /** @type {Run | undefined} */
  let run;
  /** @type {Trouble | null} */
  let refusal = null;
  let linked = true;
  /** @type {string[]} */
  let ready = [];
  /** @type {{id: string, name: string}[]} */
  let saved = [];
  let timer = 0;
  let asked = 0;
  let left = false;

  /** Only the response to the latest request counts. @param {string} route @param {object} [body] */
  async function ask(route, body) {
    const number = ++asked;
    clearTimeout(timer);
    if (body) refusal = null;
    const answer = await request(`/api/balance${route}`, { token: master.token, body }).catch(
      (error) => {
        if (!(error instanceof RefusedError)) throw error;
        if (body) refusal = error.trouble;
      },
    );
    if (left || number !== asked) return;
    const wasRunning = run?.state === "running";
    if (answer) run = answer.run;
    const hasEnded = wasRunning && run?.state !== "running";
    // Does not scroll if the master is working in the form.
    const isWatched = Boolean(document.activeElement?.closest(".balance"));
    if (body || (hasEnded && isWatched)) requestAnimationFrame(bringIntoSight);
    linked = Boolean(answer || body);
    // A start that was refused, or whose answer was lost, may mean that a run is going on.
    if (run?.state === "running" || (body && !answer)) timer = setTimeout(() => ask(""), POLL_MS);
    redraw();
  }

  async function listMaps() {
    const lobby = (await keptLobby()) ?? (await fetchLobby(master).catch(() => undefined));
    ready = Object.keys(lobby?.fronts ?? {});
    redraw();
    saved = (await fetchLibrary(master).catch(keptLibrary)).maps;
    redraw();
  }

  const submit = submitted((fields) => {
    if (run?.state === "running") return ask("/stop", {});
    const { settings, troops } = rules() ?? {};
    const map = fields.get("map") || undefined;
    // With one seed, a second check would replay the first and seem to confirm it.
    const seed = Math.floor(Math.random() * SEEDS);
    return ask("", { map, games: Number(fields.get("games")), seed, settings, troops });
  });

  /** @param {string} id */
  const mapName = (id) =>
    ready.includes(id)
      ? t(`front.${id}`)
      : (saved.find((map) => map.id === id)?.name ?? t("balance.map"));

  function draw() {
    const running = run?.state === "running";
    const now = rules();
    return html`<section class="card stack balance" aria-labelledby="balance-title">
      <h2 id="balance-title">${t("balance.title")}</h2>
      <p class="hint">${t("balance.about")}</p>
      <form class="balance-form" @submit=${submit}>
        <label>${t("balance.map")}
          <select name="map" ?disabled=${running}>
            <option value="">${t("balance.all_maps")}</option>
            ${ready.map((id) => html`<option value=${id}>${mapName(id)}</option>`)}
            ${saved.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
          </select>
        </label>
        <label>${t("balance.games")}
          <select name="games" ?disabled=${running}>
            ${GAMES.map((games) => html`<option ?selected=${games === USUAL_GAMES}>${games}</option>`)}
          </select>
        </label>
        <button class=${running ? "" : "primary"} ?disabled=${!running && !now}>
          ${icon(running ? "close" : "play")}<span>${t(running ? "balance.stop" : "balance.start")}</span>
        </button>
      </form>
      ${refusal ? notice("bad", explain(refusal)) : nothing}
      ${running && !linked ? notice("warn", t("balance.no_link")) : nothing}
      ${run ? progress(run) : nothing}
      ${run && now && !agrees(now, run.rulebook) ? notice("info", t("balance.other_rules")) : nothing}
      ${run?.report && !running ? balanceReport(run.report, mapName) : nothing}
    </section>`;
  }

  ask("");
  listMaps();
  return {
    draw,
    leave() {
      left = true;
      clearTimeout(timer);
    },
  };
}

/** The progress and the report are under the button, which may be at the foot of the screen. */
const bringIntoSight = () => document.querySelector(".balance")?.scrollIntoView({ block: "start" });

/** @param {Run} run */
function progress({ state, games, report }) {
  const played = report?.games ?? 0;
  const text = t(`balance.state.${state}`, { played, games });
  if (state === "failed") return notice("bad", text);
  if (state !== "running") return html`<p role="status">${text}</p>`;
  return html`<label>${text}<progress max=${games} value=${played}></progress></label>`;
}

/**
 * Whether all that the form says is as the run had it. A list's order does not count.
 * @param {any} form @param {any} played @returns {boolean}
 */
function agrees(form, played) {
  if (Array.isArray(form)) return String([...form].sort()) === String([...(played ?? [])].sort());
  if (typeof form !== "object") return form === played;
  return Object.keys(form).every((key) => agrees(form[key], played?.[key]));
}
