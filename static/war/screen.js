// The war's screen: the schedule, the fronts and the past battles.

import { rulesPage } from "../battle/panels/rules.js";
import { printRules } from "../print/index.js";
import { openProjector } from "../record/projector.js";
import { Replica } from "../sync/replica.js";
import { button } from "../ui/controls.js";
import { rememberRoute } from "../ui/home.js";
import { t, timeOfDay } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { menuButton } from "../ui/menu.js";
import { go, openDialog, redraw } from "../ui/screen.js";
import { signal } from "../ui/signal.js";
import { troubles, waitingPage } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { openDeclaration } from "./forms.js";
import { battlesAhead, battlesPast, deliveries, gameOf } from "./schedule.js";
import { fallen, fronts, ruleText, warLog } from "./standing.js";
import { banner, battlesOf, isOn, nowOf, PARTIES, partyOf, seatName, viewOf } from "./words.js";

/** @import { Credential, Keeper } from "../sync/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { War } from "./types.js" */

/**
 * @typedef {object} MasterTools What the master has on top of what a player has.
 * @property {(game: string) => Keeper} copyOf
 * @property {(war: War) => unknown} rivalHistories
 * @property {(war: War) => unknown} codes
 * @property {(war: War) => unknown} menu
 */

const COUNTDOWN_EVERY_MS = 5000;
const RESULT_SHOWN_MS = 60_000;
const RULES = ["B1", "B2", "B3"];

/**
 * @param {Credential} credential @param {string} id @param {MasterTools} [master]
 * @returns {Promise<Screen>}
 */
export async function openWar(credential, id, master) {
  /** @type {War} */
  const war = new Replica(credential, id, master?.copyOf(id));
  const projector = credential.role === "spectator" ? follower(war) : null;
  /** @type {number | undefined} */
  let opened;

  function changed() {
    redraw();
    if (!war.snapshot) return;
    const count = battlesOf(viewOf(war)).filter(({ stage }) => stage === "opened").length;
    if (count > (opened ?? count) && !projector) signal("turn");
    opened = count;
    projector?.follow();
  }

  await war.open(changed);
  rememberRoute();
  changed();
  const timer = setInterval(changed, COUNTDOWN_EVERY_MS);
  return {
    draw: () => projector?.draw() ?? (war.snapshot ? page(war, master) : waitingPage(war)),
    leave() {
      clearInterval(timer);
      projector?.leave();
      war.close();
    },
  };
}

/** Nobody stands at a projector, so it shows each battle by itself, and then the war again. @param {War} war */
function follower(war) {
  /** @type {{game: string | null, screen?: Screen}} */
  let shown = { game: null };
  /** @param {string | null} game */
  async function show(game) {
    if (game === shown.game) return;
    shown.screen?.leave?.();
    /** @type {typeof shown} */
    const next = { game };
    shown = next;
    if (game) next.screen = (await openProjector(game)) ?? undefined;
    if (shown !== next) next.screen?.leave?.();
    redraw();
  }
  function follow() {
    const view = viewOf(war);
    const last = Object.values(view.log).at(-1);
    const justEnded = last?.type === "heard" && nowOf(war) - last.at_ms < RESULT_SHOWN_MS;
    const battle = battlesOf(view).filter(isOn).at(-1) ?? (justEnded && view.battles[last.battle]);
    show(battle ? gameOf(war, battle) : null);
  }
  return { follow, draw: () => shown.screen?.draw(), leave: () => show(null) };
}

/** @param {War} war @param {MasterTools} [master] */
function page(war, master) {
  const view = viewOf(war);
  const { role } = war.credential;
  const party = partyOf(view, role);
  const hasDeclared = battlesOf(view).some(
    (one) => one.stage === "declared" && one.initiator === party,
  );
  const declare = button(t("war.declare"), () => openDeclaration(war), {
    look: "primary",
    icon: "sword",
  });
  const score = PARTIES.map(
    (one) =>
      html`<span>${banner(view, one)} <b>${Object.values(view.owners).filter((owner) => owner === one).length}</b></span>`,
  );
  return html`<div class="war ${role}">
    <header class="status">
      <div class="headline">
        ${menuButton(() => menu(war, master))}
        <h1><span>${view.setup.name}</span><small>${party ? seatName(view, role) : t(`role.${role}`)}</small></h1>
      </div>
      <div class="facts">${link(war)}</div>
    </header>
    <main class="page">
      ${troubles(war)} ${master?.rivalHistories(war)} ${deliveries(war)}
      <p class="score">${score}</p>
      <div class="war-columns">
        <div class="stack">
          ${battlesAhead(war)} ${master || (party && !hasDeclared) ? declare : nothing}
          ${master?.codes(war)} ${fallen(war)}
        </div>
        <div class="stack">${fronts(war)}</div>
        <div class="stack">${battlesPast(war)}</div>
      </div>
    </main>
  </div>`;
}

/** @param {War} war */
function link(war) {
  const state = war.online ? "online" : "offline";
  const count = war.outbox.length;
  const asOf = t("status.as_of", { time: timeOfDay(war.snapshot?.as_of_ms ?? 0) });
  return html`<span class="fact link-state ${state}" role="status">${icon(state)}${t(`status.${state}`)}</span>
    <span class="fact unsent-count offstage ${count ? "some" : ""}">${t("status.unsent", { count })}</span>
    ${war.online ? nothing : html`<span class="fact">${asOf}</span>`}`;
}

/** @param {War} war @param {MasterTools} [master] */
function menu(war, master) {
  const { setup } = viewOf(war);
  const own = RULES.map((id) => ruleText(viewOf(war), id));
  const rules =
    () => html`${own.map(({ id, title, text }) => html`<h3>${id} ${title}</h3><p>${text}</p>`)}
    ${rulesPage(setup.rulebook)}`;
  /** @param {string} title @param {() => unknown} body */
  const dialog = (title, body) => () => openDialog({ title: () => t(title), body });
  const openCourier = async () => (await import("../courier/index.js")).openCourier(war);
  const openReadiness = async () => (await import("../ui/readiness.js")).openReadiness(war.place);
  return html`${master?.menu(war)}
    ${button(t("rules.title"), dialog("rules.title", rules), { icon: "book" })}
    ${button(
      t("war.log"),
      dialog("war.log", () => warLog(viewOf(war))),
      { icon: "log" },
    )}
    ${button(t("print.rules"), () => printRules(setup.name, setup.rulebook, own))}
    ${button(t("courier.title"), openCourier, { icon: "qr" })}
    ${button(t("ready.title"), openReadiness, { icon: "check" })}
    ${master ? button(t("lobby.title"), () => go("#/master"), { icon: "flag" }) : nothing}`;
}
