// The war's screen: the schedule, the map and the past battles.

import { briefingButton } from "../battle/briefing-button.js";
import { fieldEntries } from "../shared/game/entries.js";
import { linkFacts } from "../shared/game/link-facts.js";
import { waitingPage } from "../shared/game/waiting.js";
import { Replica } from "../sync/replica.js";
import { button } from "../ui/controls.js";
import { rememberRoute } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { menuButton } from "../ui/menu.js";
import { go, redraw, toast } from "../ui/screen.js";
import { signal } from "../ui/signal.js";
import { troubles } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { chronicleButton, warResult } from "./chronicle/entry.js";
import { deliveries } from "./deliveries.js";
import { dispatchesButton, postNotices, receivePost, untoldNotice } from "./dispatches/index.js";
import { warMap } from "./map/index.js";
import { SIDE_OF, useWarNaming } from "./naming.js";
import { rosterCards } from "./roster.js";
import { battlesAhead, battlesCalledOff, battlesPast, gameOf } from "./schedule.js";
import { fallen } from "./standing.js";
import { battlesOf, isOn, nowOf, partyOf, seatName, viewOf } from "./words.js";

/** @import { MasterTools } from "../shared/master/index.js" */
/** @import { Credential } from "../sync/browser-types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { War } from "./browser-types.js" */
/** @import { WarTools } from "./master/index.js" */

/** @typedef {{master?: MasterTools, tools?: WarTools, practiceButton: (war: War) => unknown}} Extras */

const COUNTDOWN_EVERY_MS = 5000;
const RESULT_SHOWN_MS = 60_000;

/** @type {string | null} The battle that a spectator has closed, to reach the rest of the war. */
let closedBattle = null;

/**
 * @param {Credential} credential @param {string} id @param {Extras} extras
 * @returns {Promise<Screen>}
 */
export async function openWar(credential, id, extras) {
  /** @type {War} */
  const war = new Replica(credential, id, extras.master?.copyOf(id));
  const projector = credential.role === "spectator" ? follower(war) : null;
  /** @type {number | undefined} */
  let opened;

  function changed() {
    redraw();
    if (!war.snapshot) return;
    const count = battlesOf(viewOf(war)).filter(({ stage }) => stage === "opened").length;
    if (count > (opened ?? count) && !projector) signal("turn");
    opened = count;
    receivePost(war);
    projector?.follow();
  }

  await war.open(changed);
  rememberRoute();
  changed();
  const timer = setInterval(changed, COUNTDOWN_EVERY_MS);
  return {
    draw: () =>
      projector?.draw() ??
      (war.snapshot ? page(war, extras) : waitingPage(war, extras.master?.notices(war))),
    usable: war.hasView,
    leave() {
      clearInterval(timer);
      projector?.leave();
      war.close();
    },
  };
}

/** @param {string} game */
async function project(game) {
  const [{ openProjector }, { display }] = await Promise.all([
    import("../shared/replay/projector.js"),
    import("../battle/replay/projector.js"),
  ]);
  return openProjector(game, display);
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
    try {
      if (game) next.screen = (await project(game)) ?? undefined;
    } catch {
      // Its code did not come. The next news, or the next countdown, tries again.
      next.game = null;
    }
    if (shown !== next) next.screen?.leave?.();
    redraw();
  }
  function follow() {
    const view = viewOf(war);
    const last = Object.values(view.log).at(-1);
    const justEnded = last?.type === "heard" && nowOf(war) - last.at_ms < RESULT_SHOWN_MS;
    const battle = battlesOf(view).filter(isOn).at(-1) ?? (justEnded && view.battles[last.battle]);
    const game = battle ? gameOf(war, battle) : null;
    show(game === closedBattle ? null : game);
  }
  function leave() {
    closedBattle = shown.game ?? closedBattle;
    show(null);
  }
  return { follow, draw: () => shown.screen?.draw(), leave };
}

/** @param {War} war @param {Extras} extras */
function page(war, { master, tools, practiceButton }) {
  const view = viewOf(war);
  useWarNaming(view.setup);
  const { role } = war.credential;
  const party = partyOf(view, role);
  return html`<div class="war ${role}" ?data-keeps-screen-on=${role === "spectator"}>
    <header class="status">
      <div class="headline">
        ${menuButton(() => menu(war, master))}
        <h1><span>${view.setup.name}</span><small>${party ? seatName(view, role) : t(`role.${role}`)}</small></h1>
        ${dispatchesButton(war)}
      </div>
      <div class="facts">${linkFacts(war)}</div>
    </header>
    <main class="page">
      ${troubles(war)} ${master?.notices(war)} ${deliveries(war, tools)} ${postNotices(war)} ${untoldNotice(war)}
      <div class="war-columns">
        <div class="stack">
          ${view.end ? warResult(war) : battlesAhead(war, tools)}
          ${party && !view.end && !battlesOf(view).some(isOn) ? html`<div class="row">${briefing(war)} ${practiceButton(war)}</div>` : nothing}
          ${tools && [rosterCards(war, tools), tools.buttons(war)]} ${master?.codes(war)}
        </div>
        <div class="stack">${warMap(war, tools)} ${tools ? nothing : rosterCards(war)}</div>
        <div class="stack">${fallen(war)} ${battlesCalledOff(war)} ${battlesPast(war)}</div>
      </div>
    </main>
  </div>`;
}

/** @param {War} war */
function briefing(war) {
  const view = viewOf(war);
  const party = partyOf(view, war.credential.role);
  const { name, rulebook } = view.setup;
  return briefingButton({ name, rulebook, side: party && SIDE_OF[party] });
}

/** @param {War} war @param {MasterTools} [master] */
function menu(war, master) {
  /** @param {"openRules" | "openLog" | "printWarRules"} action */
  const onDemand = (action) => () =>
    import("./reading.js").then(
      (reading) => reading[action](war),
      () => toast(t("refusal.no_link")),
    );
  return html`${master?.menu(war)}
    <div class="row">${briefing(war)} ${button(t("rules.title"), onDemand("openRules"), { icon: "book" })}</div>
    ${button(t("war.log"), onDemand("openLog"), { icon: "log" })}
    ${chronicleButton(war)}
    ${button(t("print.rules"), onDemand("printWarRules"))}
    ${fieldEntries(war)}
    ${war.copy ? button(t("lobby.title"), () => go("#/master"), { icon: "flag" }) : nothing}`;
}
