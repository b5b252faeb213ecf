// What the master reads about who referees, and his ways to change that.

import { isSite } from "../../../sync/site.js";
import { button, confirm, notice } from "../../../ui/controls.js";
import { troubleOf } from "../../../ui/home.js";
import { explain, language, t, timeOfDay } from "../../../ui/i18n.js";
import { closeDialog, go, openDialog, toast } from "../../../ui/screen.js";
import { html, nothing } from "../../../vendor/lit-html/lit-html.js";
import { engineState } from "../../engine/index.js";
import { courierButton } from "../../game/entries.js";
import { lastEntryMs, WarCopy } from "../copies.js";
import { dateText } from "../histories.js";
import { unsavedNotice } from "../unsaved.js";
import { save } from "../war-files.js";
import { fetchLobby, warOf } from "../wars.js";
import { handBackNow, obstacle } from "./returning.js";
import { holdingOf } from "./routing.js";
import { isBeingTaken, overrule, takeFromCopy, takeFromServer } from "./taking.js";

/** @import { Credential, Holding } from "../../../sync/browser-types.js" */
/** @import { Shelf } from "../copies.js" */
/** @typedef {import("../../../sync/replica.js").Replica<any, any>} Game */

/** @param {Game} game */
const shelfOf = ({ copy }) => (copy instanceof WarCopy ? copy.shelf : undefined);

/** In a dialog, since a passing message is too easily missed. @param {unknown} error */
function sayWhy(error) {
  const trouble = troubleOf(error);
  const body = () => notice("bad", explain(trouble));
  openDialog({ title: () => t("referee.title"), body });
}

/** Whether this tablet could referee with no server. */
export function engineNotice() {
  const { stage, share = 0, why } = engineState();
  if (why && (stage === "unsupported" || why.code === "engine_no_room"))
    return notice("warn", explain(why));
  const text = t(`referee.engine.${stage === "failed" ? "absent" : stage}`);
  return html`<p class="hint referee-engine" data-stage=${stage}>${text}
    ${stage === "fetching" ? html`<progress value=${share} aria-label=${text}></progress>` : nothing}
  </p>`;
}

/** At the top of the master's panel. While the server referees there is none. @param {Game} game */
export function refereeNotice(game) {
  const holding = holdingOf(game.game);
  const shelf = shelfOf(game);
  if (isSite() && game.trouble?.code === "copy_damaged")
    return button(t("lobby.yours"), () => go("#/master"), { look: "primary" });
  if (isSite()) return holding ? [unsaved(game, holding), held(game)] : nothing;
  if (isBeingTaken()) return notice("info", t("referee.starting"));
  const isAway = game.trouble?.code === "war_away";
  if (holding)
    return holding.stage === "returning" || isAway ? returning(game, holding) : held(game);
  if (isAway) return away(game);
  const isAlone = game.isUnanswered || (game.isCutOff && !game.trouble);
  return isAlone && shelf ? offer(game.credential, shelf) : nothing;
}

/** @param {Game} game @param {Holding} holding */
const unsaved = ({ credential, game, snapshot }, { war }) =>
  unsavedNotice(war, () => save(credential, game), snapshot?.mark.hash);

/** @param {Game} game */
function held(game) {
  const courier = courierButton(game);
  return html`<div class="row referee-line">
      <p class="hint">${t(game.online ? "referee.keep_awake" : "referee.starting")}</p>${courier}
    </div>
    ${obstacleNotice()}`;
}

/** With no link there is nothing to say. */
export function obstacleNotice() {
  const trouble = obstacle();
  if (!trouble || trouble.code === "no_link") return nothing;
  if (trouble.code !== "unknown_device") return notice("bad", explain(trouble));
  const enterCode = button(t("referee.enter_code"), () => go("#/home"));
  return notice("warn", html`<p>${t("referee.strange_server")}</p>${enterCode}`);
}

/** @param {Game} game @param {Holding} holding */
function returning({ credential }, holding) {
  if (!obstacle()) return notice("info", t("referee.returning"));
  const again = button(t("referee.take_here"), () => askAboutCopy(credential, holding));
  return [notice("warn", html`<p>${t("referee.return_cut_short")}</p>${again}`), obstacleNotice()];
}

/** S14: with no link. @param {Credential} master @param {Shelf} shelf @param {() => void} [taken] */
export function offer(master, shelf, taken) {
  if (isBeingTaken()) return notice("info", t("referee.starting"));
  if (engineState().stage !== "kept") return nothing;
  const take = button(t("referee.take_here"), () => askAboutCopy(master, shelf, taken));
  return notice("warn", html`<p>${t("referee.offer")}</p>${take}`);
}

/** @param {number} ms */
function ageText(ms) {
  const minutes = Math.max(0, Math.round((Date.now() - ms) / 60_000));
  const words = new Intl.RelativeTimeFormat(language());
  if (minutes < 120) return words.format(-minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 48 ? words.format(-hours, "hour") : words.format(-Math.round(hours / 24), "day");
}

/** @param {Credential} master @param {Shelf} shelf @param {() => void} [taken] */
async function askAboutCopy(master, shelf, taken) {
  const lastMs = await lastEntryMs(shelf.war);
  const isRetaken = holdingOf(shelf.war)?.stage === "returning";
  const take = () => {
    closeDialog();
    takeFromCopy(master, shelf).then(taken, sayWhy);
  };
  openDialog({
    title: () => t("referee.take_here"),
    body: () => html`<p>${t("referee.copy_age", { name: shelf.name, time: dateText(lastMs), age: ageText(lastMs) })}</p>
      ${notice("warn", t("referee.may_play_on"))}
      <p class="hint">${t("referee.how_orders_come")} ${t(isRetaken ? "referee.stays" : "referee.goes_back")}</p>
      <div class="row">${button(t("cancel"), closeDialog)}${button(t("referee.take"), take, { look: "primary" })}</div>`,
  });
}

/** The server has given the war to a device: another, or this one, which was cut short. @param {Game} game */
function away(game) {
  const { device, since_ms } = game.trouble?.params ?? {};
  const shelf = shelfOf(game);
  const isMine = device === game.credential.device && shelf;
  const verb = t("referee.overrule");
  const words = { title: verb, text: t("referee.overrule_text"), verb };
  const reclaim = () => reclaimWar(game).catch(sayWhy);
  const finish = () => shelf && takeFromServer(game.credential, shelf).catch(sayWhy);
  const time = timeOfDay(Number(since_ms));
  const text = t(isMine ? "referee.given_here" : "referee.given_away", { time });
  // Both buttons need the server.
  if (game.isUnanswered && shelf) return [notice("warn", text), offer(game.credential, shelf)];
  return notice(
    "warn",
    html`<p>${text}</p>
      ${isMine ? button(t("referee.take_here"), finish, { look: "primary" }) : nothing}
      ${button(verb, () => confirm(words, reclaim))}`,
  );
}

/** @param {Game} game */
async function reclaimWar(game) {
  const war = shelfOf(game)?.war ?? warOf(await fetchLobby(game.credential), game.game)?.id;
  await overrule(game.credential, war ?? "", shelfOf(game));
  game.reconnect();
}

/** @param {Game} game */
export const refereeButton = (game) =>
  button(
    t("referee.title"),
    () => openDialog({ title: () => t("referee.title"), body: () => choices(game) }),
    { icon: "tablet" },
  );

/** @param {Game} game */
function choices(game) {
  const { credential: master } = game;
  const holding = holdingOf(game.game);
  const shelf = shelfOf(game);
  if (holding && holding.stage !== "returning") return whileHeld(master, holding);
  if (holding || !game.online || !shelf) {
    return html`${refereeNotice(game)}${holding ? nothing : engineNotice()}`;
  }
  const take = () => {
    closeDialog();
    takeFromServer(master, shelf).catch(sayWhy);
  };
  const disabled = engineState().stage !== "kept" || isBeingTaken();
  return html`<p>${t("referee.on_server")}</p>
    <p class="hint">${t("referee.how_orders_come")} ${t("referee.stays")}</p>
    ${engineNotice()} ${button(t("referee.take_along"), take, { look: "primary", disabled })}`;
}

/** @param {Credential} master @param {Holding} holding */
function whileHeld(master, holding) {
  const handBack = async () => {
    closeDialog();
    const trouble = await handBackNow(master, holding);
    if (trouble) toast(explain(trouble));
  };
  return html`<p>${t("referee.on_tablet")} ${t("referee.keep_awake")}</p>
    <p class="hint">${t("referee.how_orders_come")} ${t(holding.stage === "stays" ? "referee.stays" : "referee.goes_back")}</p>
    ${obstacleNotice()} ${button(t("referee.hand_back"), handBack)}`;
}
