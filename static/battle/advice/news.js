// The news, opening with the reader's own losses and with what is in danger now.

import { button, iconButton } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge } from "../board/emblems.js";
import { select } from "../context.js";
import { logEntries } from "../panels/log.js";
import { markRead } from "../panels/news.js";
import { viewOf } from "../plans.js";
import { sideOf } from "../terms.js";
import { nameOf } from "../words.js";
import { dangersOf, dangerText } from "./dangers.js";
import { lossesIn } from "./losses.js";
import { playButton } from "./playback.js";

/** @import { Seated } from "../context.js" */
/** @import { Entry, View } from "../types.js" */
/** @import { Author, Loss } from "./losses.js" */

/** Once he is at work on his orders, it shrinks to his losses. @param {Seated} context @param {Entry[]} entries Unread. */
export function newsCard(context, entries) {
  const { game, ui, side } = context;
  const view = viewOf(game);
  const losses = lossesIn(view, entries, side);
  const title = headline(entries, losses, context);
  const about = String(entries.length);
  const read = iconButton("check", t("news.read"), () => markRead(game), { look: "bare", about });
  if (ui.selected || ui.orderedAfter === Object.keys(view.log).length) {
    const unfold = () => {
      select(ui, null);
      ui.orderedAfter = undefined;
    };
    const hasMore = entries.some(({ type }) => type !== "report");
    const brief = joined([
      ...losses.map((loss) => briefly(view, loss)),
      hasMore && t("advice.other_news"),
    ]);
    const label = html`<span class="lines"><strong>${title}</strong><span>${brief}</span></span>${icon("down")}`;
    return html`<section class="news folded joined ${losses.length ? "grave" : ""}" aria-label=${t("news.title")}>
      ${button(label, unfold, { look: "item" })}${ui.selected ? nothing : [playButton(context), read]}
    </section>`;
  }
  const isOfBattle = entries.some(({ type }) => type === "report");
  return html`<section class="card stack news unfolded ${losses.length ? "grave" : ""}" aria-label=${t("news.title")}>
    <header role="none"><h2>${title}</h2>${playButton(context)}${read}</header>
    <ul class="losses-list">${losses.map((loss) => lossRow(view, loss))}</ul>
    ${isOfBattle ? dangerList(context) : nothing}
    ${logEntries(view, entries)}
  </section>`;
}

/** @param {Entry[]} entries @param {Loss[]} losses @param {Seated} context */
function headline(entries, losses, { side }) {
  const count = losses.reduce((sum, { dead }) => sum + dead, 0);
  if (count) return t("advice.lost", { men: t("men", { count }) });
  if (losses.some(({ fell }) => fell)) return t("advice.lost_commander");
  const enemyMoved = entries.some((one) => one.type === "report" && sideOf(one.half_turn) !== side);
  return t(enemyMoved ? "advice.no_losses" : "news.title");
}

/** @param {Loss} loss */
function stateOf({ piece, dead, fell, authors }) {
  if (fell) return t(`fate.${piece.fate ?? "destroyed"}`);
  if (dead) return t("advice.left", { left: piece.men });
  return authors.flatMap(({ spell }) => (spell ? t(`spell.${spell}`) : [])).join(", ");
}

/** "Commander A: killed". @param {View} view @param {Loss} loss */
const commandersOf = ({ pieces }, { commanders }) =>
  commanders.flatMap(({ id, fate }) => (fate ? `${nameOf(pieces, id)}: ${t(`fate.${fate}`)}` : []));

/** @param {View} view @param {Loss} loss */
function briefly(view, loss) {
  const state = loss.dead && !loss.fell ? `−${loss.dead}` : stateOf(loss);
  return joined([`${nameOf(view.pieces, loss.piece.id)}: ${state}`, ...commandersOf(view, loss)]);
}

/** @param {View} view @param {Author} author */
function authorName({ pieces }, { id, at, spell }) {
  const details = [at, spell && t(`spell.${spell}`)].filter((one) => one !== undefined);
  return id ? nameOf(pieces, id, ...details) : joined([t("advice.unseen_author"), ...details]);
}

/** @param {View} view @param {Loss} loss */
function lossRow(view, loss) {
  const { piece, at, dead, fell, authors } = loss;
  const enemies = authors.filter(({ isOwn }) => !isOwn).map((one) => authorName(view, one));
  const title = `${nameOf(view.pieces, piece.id, ...(at ? [at] : []))}: ${stateOf(loss)}`;
  return html`<li class=${fell ? "fell" : ""}>
    <span class="emblem">${badge(piece.side, piece.kind)}${fell ? icon("close") : nothing}</span>
    <span class="lines">
      <strong>${title} ${dead ? html`<b class="toll">−${dead}</b>` : nothing}</strong>
      ${commandersOf(view, loss).map((text) => html`<strong>${text}</strong>`)}
      ${enemies.length ? html`<span>${t("advice.by", { enemies: enemies.join(", ") })}</span>` : nothing}
      ${authors.some(({ isOwn }) => isOwn) ? html`<span>${t("advice.by_dragon")}</span>` : nothing}
    </span>
  </li>`;
}

/** @param {Seated} context */
function dangerList(context) {
  const { board, side } = context;
  const dangers = dangersOf(context);
  if (dangers.length === 0) return nothing;
  const hasDragon = board.flier?.uses && board.flier.side !== side;
  return html`<div class="dangers">
    <h3>${icon("warning")}${t("advice.in_danger")}</h3>
    <ul>${dangers.map((danger) => {
      const name = nameOf(board.pieces, danger.piece.id, danger.piece.at);
      return html`<li><b>${name}:</b> ${dangerText(board, danger)}</li>`;
    })}</ul>
    ${hasDragon ? html`<p>${t("advice.dragon_apart")}</p>` : nothing}
  </div>`;
}
